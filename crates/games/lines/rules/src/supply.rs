//! The balls to come. Their chance is part of the rules, so a record cannot choose its own luck.

use gridhall_core::{Pos, Rng, Stream};
use serde::{Deserialize, Serialize};

use crate::{Balls, Colour, Setup};

pub const BALLS_A_WAVE: usize = 3;

/// A previewed ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coming {
    pub colour: Colour,
    /// Where the ball will land if that cell stays empty; `None` if that is not told.
    pub cell: Option<Pos>,
}

/// Each wave of balls has its own streams, so no move or undo changes the colours to come.
#[derive(Clone, Debug, PartialEq)]
pub struct Supply {
    seed: u64,
    waves: u32,
}

impl Supply {
    pub const fn new(seed: u64) -> Self {
        Self { seed, waves: 0 }
    }

    pub fn next_wave(&mut self, setup: Setup, balls: &Balls) -> Vec<Coming> {
        self.waves += 1;
        let mut rng = Rng::new(self.seed, Stream::Rules(2 * self.waves));
        let colours = [(); BALLS_A_WAVE].map(|()| random_colour(setup, &mut rng));
        let mut cells: Vec<Pos> = balls.free_cells().filter(|_| setup.preview_cells).collect();
        rng.shuffle(&mut cells);
        colours.into_iter().map(|colour| Coming { colour, cell: cells.pop() }).collect()
    }

    /// The stream that places the balls of the previewed wave.
    pub fn landing_stream(&self) -> Rng {
        Rng::new(self.seed, Stream::Rules(2 * self.waves + 1))
    }
}

pub fn random_colour(setup: Setup, rng: &mut Rng) -> Colour {
    1 + rng.below(setup.colours.into()) as Colour
}

/// Where `ball` lands. A ball that lost its cell avoids the cells previewed for `later` balls.
pub fn landing_cell(balls: &Balls, ball: Coming, later: &[Coming], rng: &mut Rng) -> Option<Pos> {
    ball.cell.filter(|&cell| balls.is_free(cell)).or_else(|| {
        let (promised, open): (Vec<Pos>, Vec<Pos>) =
            balls.free_cells().partition(|&pos| later.iter().any(|next| next.cell == Some(pos)));
        rng.pick(if open.is_empty() { &promised } else { &open })
    })
}
