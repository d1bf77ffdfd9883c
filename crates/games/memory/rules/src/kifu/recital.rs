//! Playing stretches of a game from memory.

use std::ops::Range;
use std::rc::Rc;

use gridhall_core::{Pos, Stone};

use super::{Kifu, Playback, STRETCH};
use crate::Region;

/// Each miss, or each asking, gives the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Hint {
    Quarter,
    Area,
    Point,
}

/// How a stretch went. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Grade {
    Clean = 0,
    /// One move needed a hint, but not its point.
    Shaky = 1,
    Lost = 2,
}

#[derive(Clone, Debug)]
pub struct Recital {
    pub playback: Playback,
    /// The wrong clicks at the present move.
    pub misses: Vec<Pos>,
    /// The moves that needed a hint, each with the last that it got.
    pub stumbles: Vec<(usize, Hint)>,
    /// How many moves the player has played.
    pub played: usize,
}

impl Recital {
    /// `side` is the player's colour, or `None` for both.
    pub fn new(kifu: Rc<Kifu>, stretches: Range<usize>, side: Option<Stone>) -> Self {
        let moves = kifu.moves_of(stretches);
        let playback = Playback::new(kifu, moves, side);
        Self { playback, misses: Vec::new(), stumbles: Vec::new(), played: 0 }
    }

    pub const fn stretches(&self) -> Range<usize> {
        self.playback.moves.start / STRETCH..self.playback.moves.end.div_ceil(STRETCH)
    }

    /// Whether the move was right; `None` if the click was no try.
    pub fn try_move(&mut self, pos: Pos) -> Option<bool> {
        (self.playback.takes(pos) && !self.misses.contains(&pos)).then_some(())?;
        let is_right = self.playback.answers().any(|answer| answer == pos);
        if is_right {
            self.playback.play(pos);
            self.misses.clear();
            self.played += 1;
        } else {
            self.misses.push(pos);
            self.ask_hint();
        }
        Some(is_right)
    }

    pub fn ask_hint(&mut self) {
        self.stumble(match self.hint() {
            None => Hint::Quarter,
            Some((Hint::Quarter, _)) => Hint::Area,
            Some(_) => Hint::Point,
        });
    }

    /// The player goes back to look at the game.
    pub fn give_up(&mut self) {
        self.stumble(Hint::Point);
    }

    fn stumble(&mut self, hint: Hint) {
        let count = self.playback.count;
        self.stumbles.pop_if(|last| last.0 == count);
        self.stumbles.extend(self.playback.to_move().map(|_| (count, hint)));
    }

    /// The hint for the present move, and the part of the board that it leaves.
    pub fn hint(&self) -> Option<(Hint, Region)> {
        let &(_, hint) = self.stumbles.last().filter(|last| last.0 == self.playback.count)?;
        let pos = self.playback.answers().next()?;
        let quarter = quarter_with(Region::whole(self.playback.board.size()), pos);
        let region = match hint {
            Hint::Quarter => quarter,
            Hint::Area => quarter_with(quarter, pos),
            Hint::Point => Region::between(pos, pos),
        };
        Some((hint, region))
    }

    /// The stretches that have been played through. A stumble counts at once in one that `is_learnt`.
    pub fn grades(
        &self,
        is_learnt: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = (usize, Grade)> {
        self.stretches().filter_map(move |stretch| {
            let stumbles = self.stumbles.iter().filter(|it| it.0 / STRETCH == stretch);
            let grade = match Vec::from_iter(stumbles.map(|it| it.1))[..] {
                [] => Grade::Clean,
                [Hint::Quarter | Hint::Area] => Grade::Shaky,
                _ => Grade::Lost,
            };
            let end = self.playback.moves.end.min((stretch + 1) * STRETCH);
            (self.playback.count >= end || grade != Grade::Clean && is_learnt(stretch))
                .then_some((stretch, grade))
        })
    }
}

fn quarter_with(Region { min, max }: Region, pos: Pos) -> Region {
    let half = |low: i32, high: i32, line: i32| match low.midpoint(high) {
        middle if line <= middle => [low, middle],
        middle => [middle + 1, high],
    };
    let ([top, bottom], [left, right]) =
        (half(min.row, max.row, pos.row), half(min.col, max.col, pos.col));
    Region::between(Pos::new(top, left), Pos::new(bottom, right))
}
