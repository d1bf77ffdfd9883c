//! The order in which moves are tried.

use fearless_simd::{Level, dispatch};

use crate::board::cells::{CELLS, Cell};
use crate::board::{Board, Side};

const MOST_HISTORY: i32 = 8_192;

/// The moves still to be tried, at every ply of the present line.
pub struct Moves {
    instructions: Level,
    /// Each move is packed as its score above its cell, so the greatest number is the best move.
    packed: Vec<i32>,
    /// Room for the moves of one position, before they are packed.
    scored: Vec<(Cell, i32)>,
    /// How often a point has been the best for each side, lately.
    history: Box<[[i16; CELLS]; 2]>,
    /// The weight of the history, in 1,024ths.
    history_share: i32,
}

impl Moves {
    pub fn new(history_share: f32) -> Self {
        Self {
            instructions: Level::new(),
            packed: Vec::new(),
            scored: Vec::new(),
            history: Box::new([[0; CELLS]; 2]),
            history_share: (history_share * 1024.0) as i32,
        }
    }

    /// Where the moves that are listed next will start.
    pub const fn end(&self) -> usize {
        self.packed.len()
    }

    pub fn forget_from(&mut self, first: usize) {
        self.packed.truncate(first);
    }

    pub fn list(&mut self, board: &mut Board, left_out: [Cell; 2]) {
        let mut cells = board.candidates();
        left_out.into_iter().for_each(|cell| cells.set(cell, false));
        board.score_moves(cells.iter(), &mut self.scored);
        let (history, share) = (&self.history[board.mover], self.history_share);
        self.packed.extend(self.scored.iter().map(|&(cell, score)| {
            let score = score + ((i32::from(history[cell % CELLS]) * share) >> 10);
            score << CELLS.ilog2() | cell as i32
        }));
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

    /// Remembers that `best` refuted a move, where `failures` had not.
    pub fn reward(&mut self, side: Side, best: Cell, failures: &[Cell], depth: f32) {
        let bonus = ((24.0 * depth * (depth + 2.0)) as i32).min(MOST_HISTORY / 4);
        for (cell, change) in failures.iter().map(|&cell| (cell, -bonus)).chain([(best, bonus)]) {
            let history = &mut self.history[side][cell % CELLS];
            *history += (change - i32::from(*history) * bonus / MOST_HISTORY) as i16;
        }
    }
}
