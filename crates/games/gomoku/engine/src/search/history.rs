//! What a thread has learnt from its searches, about moves and about the network's errors.

use super::Tuning;
use crate::board::Board;
use crate::board::cells::{CELLS, Cell};

/// A point's successes tend to this, or to its negative.
const MOST_HISTORY: i32 = 8_192;
const PAIRS: usize = 1 << 13;
/// A forced result counts as an error of this size.
const MOST_ERROR: i32 = 400;

#[derive(Clone)]
struct OfSide {
    /// How often a point has been the best move, lately.
    successes: [i16; CELLS],
    /// The move that last refuted each of the opponent's.
    counters: [u16; CELLS],
    /// How far searches have lately been above the evaluation, by the last move and by the last two.
    move_errors: [i16; CELLS],
    pair_errors: [i16; PAIRS],
}

pub struct History(Vec<OfSide>);

impl Default for History {
    fn default() -> Self {
        let side = OfSide {
            successes: [0; CELLS],
            counters: [0; CELLS],
            move_errors: [0; CELLS],
            pair_errors: [0; PAIRS],
        };
        Self(vec![side; 2])
    }
}

fn pair_index(board: &Board) -> usize {
    let [last, before] = board.last_moves();
    (((last * CELLS + before) as u32).wrapping_mul(0x9e37_79b9) >> (32 - PAIRS.ilog2())) as usize
}

impl History {
    #[inline]
    pub fn successes(&self, board: &Board) -> &[i16; CELLS] {
        &self.0[board.mover].successes
    }

    #[inline]
    pub fn counter(&self, board: &Board) -> Cell {
        self.0[board.mover].counters[board.last_moves()[0] % CELLS].into()
    }

    /// Remembers that `best` refuted the last move, where `failures` had not.
    pub fn reward(&mut self, board: &Board, best: Cell, failures: &[Cell], depth: f32) {
        let own = &mut self.0[board.mover];
        own.counters[board.last_moves()[0] % CELLS] = best as u16;
        let bonus = ((24.0 * depth * (depth + 2.0)) as i32).min(MOST_HISTORY / 4);
        for (cell, change) in failures.iter().map(|&cell| (cell, -bonus)).chain([(best, bonus)]) {
            let successes = &mut own.successes[cell % CELLS];
            *successes += (change - i32::from(*successes) * bonus / MOST_HISTORY) as i16;
        }
    }

    /// What to add to the evaluation.
    #[inline]
    pub fn correction(&self, board: &Board, tuning: &Tuning) -> i32 {
        let own = &self.0[board.mover];
        (tuning.move_correction * f32::from(own.move_errors[board.last_moves()[0] % CELLS])
            + tuning.pair_correction * f32::from(own.pair_errors[pair_index(board)])) as i32
    }

    /// A deeper search's `error` counts for more.
    pub fn correct(&mut self, board: &Board, error: i32, depth: f32) {
        let (own, error) = (&mut self.0[board.mover], error.clamp(-MOST_ERROR, MOST_ERROR));
        let follow = |mean: &mut i16, share: f32| {
            *mean += ((error - i32::from(*mean)) as f32 * share) as i16;
        };
        follow(&mut own.move_errors[board.last_moves()[0] % CELLS], (depth / 48.0).min(0.2));
        follow(&mut own.pair_errors[pair_index(board)], (depth / 24.0).min(0.3));
    }
}
