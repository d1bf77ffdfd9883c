//! Whole games of Go, and playing them again from memory or by guessing.

pub mod famous;
mod guessing;
mod playback;
mod recital;

use std::ops::Range;

use gridhall_core::{Grid, Pos, Size, Stone, Stones};
use serde::{Deserialize, Serialize};

pub use self::guessing::{Guess, Guessing};
pub use self::playback::Playback;
pub use self::recital::{Grade, Hint, Recital};
use crate::{Shape, go};

/// A game is learnt so many moves at a time.
pub const STRETCH: usize = 10;

/// The record of a whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kifu {
    pub size: u8,
    /// Those that stand before the first move.
    pub stones: Vec<(Pos, Stone)>,
    /// A move with no point is a pass.
    pub moves: Vec<(Stone, Option<Pos>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum KifuError {
    OddBoard,
    NoMoves,
    TooLong,
    /// Stones are put on or taken off between moves.
    LateSetup,
}

impl Kifu {
    pub const MOST_MOVES: usize = 1_000;

    /// Passes at the end are left out, as there is nothing in them to remember.
    pub fn new(start: &Stones, mut moves: Vec<(Stone, Option<Pos>)>) -> Result<Self, KifuError> {
        while moves.pop_if(|last| last.1.is_none()).is_some() {}
        let Size { rows, cols } = start.size();
        let kifu = Self { size: rows, stones: start.pieces().collect(), moves };
        if rows == cols { kifu.check().map(|()| kifu) } else { Err(KifuError::OddBoard) }
    }

    pub fn check(&self) -> Result<(), KifuError> {
        let played = self.moves.iter().filter_map(|step| step.1);
        let mut points = self.stones.iter().map(|stone| stone.0).chain(played);
        let board = Size::square(self.size);
        match self.moves.len() {
            _ if !Shape::SIZES.contains(&self.size) => Err(KifuError::OddBoard),
            _ if !points.all(|pos| board.contains(pos)) => Err(KifuError::OddBoard),
            0 => Err(KifuError::NoMoves),
            1..=Self::MOST_MOVES => Ok(()),
            _ => Err(KifuError::TooLong),
        }
    }

    /// Progress is stored under it, so it must never change. It follows from the stones and moves alone.
    pub fn key(&self) -> String {
        let stones = self.stones.iter().map(|&(pos, stone)| (stone, Some(pos)));
        let steps = stones.chain(self.moves.iter().copied()).flat_map(|(stone, at)| {
            let [row, col] = at.map_or([u8::MAX; 2], |at| [at.row as u8, at.col as u8]);
            [u8::from(stone == Stone::White), row, col]
        });
        format!("{:08x}", crc32fast::hash(&Vec::from_iter([self.size].into_iter().chain(steps))))
    }

    /// The board after so many moves, with their captures.
    pub fn after(&self, count: usize) -> Stones {
        let mut board = Grid::filled(Size::square(self.size), None);
        self.stones.iter().for_each(|&(pos, stone)| board[pos] = Some(stone));
        for &(stone, at) in self.moves.iter().take(count) {
            at.into_iter().for_each(|at| drop(go::play(&mut board, at, stone)));
        }
        board
    }

    pub const fn stretches(&self) -> usize {
        self.moves.len().div_ceil(STRETCH)
    }

    /// The moves of some stretches. Both count from 0.
    pub fn moves_of(&self, stretches: Range<usize>) -> Range<usize> {
        let start_of = |stretch: usize| self.moves.len().min(stretch * STRETCH);
        start_of(stretches.start)..start_of(stretches.end)
    }
}
