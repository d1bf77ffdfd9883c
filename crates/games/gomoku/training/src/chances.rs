//! How the engine's chances of winning compare with how its games end.

use std::fmt;

use gridhall_core::{Rng, Stone, Stream};
use gridhall_engine::Position;
use gridhall_gomoku::Rule;
use rayon::prelude::*;

use crate::contest::played;
use crate::{Contestant, LINES, Style, balanced_opening};

/// Openings may be far from even, so that the whole scale is seen.
const OPENING_IMBALANCE: i32 = 300;
const OPENING_NODES: u64 = 1_000;

/// The positions in one tenth of the scale.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tenth {
    pub positions: u32,
    chances: f64,
    points: f64,
}

impl Tenth {
    /// How far the mean result is above the mean of the chances, from −1 to 1.
    pub fn error(&self) -> f64 {
        (self.points - self.chances) / f64::from(self.positions.max(1))
    }
}

/// The tenths for Black to move, and for White. A draw counts as half a win.
#[derive(Debug, Default, PartialEq)]
pub struct Chances(pub [[Tenth; 10]; 2]);

impl Chances {
    fn add(&mut self, mover: Stone, chances: f32, winner: Option<Stone>) {
        let tenth = &mut self.0[mover as usize][((10.0 * chances) as usize).min(9)];
        tenth.positions += 1;
        tenth.chances += f64::from(chances);
        tenth.points += winner.map_or(0.5, |winner| f64::from(winner == mover));
    }
}

impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "  shown   Black: positions, error   White: positions, error")?;
        for tenth in 0..10 {
            write!(f, "{:>2}–{:<3}%", 10 * tenth, 10 * tenth + 10)?;
            for side in &self.0 {
                write!(f, "{:>19} {:>+6.1}", side[tenth].positions, 100.0 * side[tenth].error())?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Plays `games` games of `player` against itself.
pub fn chances(player: &Contestant, rule: Rule, seed: u64, games: u32) -> Chances {
    let game = |index| {
        let (engine, rng) = (&mut player.engine(rule), &mut Rng::new(seed, Stream::Rules(index)));
        let style = Style::drawn(rule, rng);
        let opening = balanced_opening(engine, rule, style, rng, OPENING_NODES, OPENING_IMBALANCE);
        played([player; 2], Position::after(rule, LINES, &opening), index.into())
    };
    let mut chances = Chances::default();
    for game in (0..games).into_par_iter().map(game).collect::<Vec<_>>() {
        for (mover, value) in game.values.into_iter().filter(|(_, value)| value.mate_in().is_none())
        {
            chances.add(mover, value.win_rate(), game.winner);
        }
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tenth_compares_the_movers_results_with_their_chances() {
        let mut chances = Chances::default();
        for winner in [Some(Stone::White), Some(Stone::White), Some(Stone::Black), None] {
            chances.add(Stone::White, 0.75, winner);
        }
        let tenth = chances.0[1][7];
        assert_eq!((tenth.positions, tenth.error()), (4, -0.125));
    }
}
