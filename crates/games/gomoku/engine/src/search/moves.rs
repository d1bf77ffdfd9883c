//! The order in which moves are tried.

use fearless_simd::{Level, dispatch};

use super::{History, Tuning};
use crate::board::Board;
use crate::board::cells::{CELLS, Cell};

/// More than the largest board has points.
const MOST_MOVES: usize = 512;

/// The moves still to be tried, at every ply of the present line.
pub struct Moves {
    instructions: Level,
    /// Each move is packed as its score above its cell, so the greatest number is the best move.
    packed: Vec<i32>,
    /// The weight of a move's successes, in 1,024ths.
    history_share: i32,
    counter_bonus: i32,
}

impl Moves {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            instructions: Level::new(),
            packed: Vec::new(),
            history_share: (tuning.history * 1024.0) as i32,
            counter_bonus: tuning.counter as i32,
        }
    }

    /// Where the moves that are listed next will start.
    pub const fn end(&self) -> usize {
        self.packed.len()
    }

    pub fn forget_from(&mut self, first: usize) {
        self.packed.truncate(first);
    }

    pub fn list(&mut self, board: &mut Board, history: &History, left_out: [Cell; 2]) {
        let (successes, counter) = (history.successes(board), history.counter(board));
        let Self { history_share, counter_bonus, .. } = *self;
        let (mut listed, mut count) = ([0; MOST_MOVES], 0);
        board.score_moves(&board.candidates(), |cell, score| {
            let score = score
                + ((i32::from(successes[cell % CELLS]) * history_share) >> 10)
                + counter_bonus * i32::from(cell == counter);
            listed[count % MOST_MOVES] = score << CELLS.ilog2() | cell as i32;
            count += usize::from((cell != left_out[0]) & (cell != left_out[1]));
        });
        self.packed.extend_from_slice(&listed[..count]);
    }

    /// The score of the best move that is listed from `first` on.
    pub fn peek(&self, first: usize) -> Option<i32> {
        self.packed[first..].iter().max().map(|best| best >> CELLS.ilog2())
    }

    /// Takes out the best move that is listed from `first` on, with its score.
    pub fn take(&mut self, first: usize) -> Option<(Cell, i32)> {
        let last = self.packed.get(first..)?.last().copied()?;
        let best = dispatch!(self.instructions, _ => {
            let (moves, mut best) = (&mut self.packed[first..], last);
            for &packed in &*moves {
                best = best.max(packed);
            }
            for packed in moves {
                *packed = if *packed == best { last } else { *packed };
            }
            best
        });
        self.packed.pop();
        Some((best as usize % CELLS, best >> CELLS.ilog2()))
    }
}
