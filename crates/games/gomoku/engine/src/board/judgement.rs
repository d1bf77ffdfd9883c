//! What the weights make of a board: its value, and how promising each move is.

use std::cmp::Reverse;

use super::Board;
use super::cells::{Cell, nearness};
use crate::Half;
use crate::network::threat_inputs;
use crate::shape::Threat;
use crate::value::DECIDED;

impl Board {
    /// For the side to move.
    #[inline]
    pub fn evaluate(&mut self) -> i32 {
        let value = self.pool.value(&self.weights.network, &self.totals.threats, self.mover);
        value.clamp(-DECIDED / 2, DECIDED / 2)
    }

    /// Which of the [`Half::promises`] apply to a move.
    #[inline(always)]
    pub fn circumstances(&self, cell: Cell) -> [usize; 5] {
        let (own, other, codes) = (self.mover & 1, !self.mover & 1, self.codes(cell));
        let nearness = |which: usize| {
            Half::BY_NEARNESS
                + which * Half::NEARNESSES
                + nearness(cell, self.totals.last_moves[which])
        };
        let is_pressed = usize::from(self.threats(other, Threat::OpenFour) > 0);
        let clash = (is_pressed * Threat::COUNT + self.threat(cell, own) as usize) * Threat::COUNT
            + self.threat(cell, other) as usize;
        [
            Half::BY_CODE[0] + usize::from(codes[own]),
            Half::BY_CODE[1] + usize::from(codes[other]),
            nearness(0),
            nearness(1),
            Half::BY_CLASH + clash,
        ]
    }

    /// A move's promise by the tables alone, which is quick.
    #[inline(always)]
    pub fn first_sight(&self, cell: Cell) -> i32 {
        let promises = &self.weights.half(self.mover).promises[..Half::PROMISES];
        self.circumstances(cell).into_iter().map(|index| i32::from(promises[index])).sum()
    }

    /// Fills `moves` with each cell and its promise: the logarithm of how likely it is to be the best
    /// move, on the scale of values.
    #[inline]
    pub fn judge(&mut self, cells: impl Iterator<Item = Cell>, moves: &mut Vec<(Cell, i32)>) {
        moves.clear();
        moves.extend(cells.map(|cell| (cell, self.first_sight(cell))));
        self.pool.judge_moves(&self.weights.network, &self.totals.threats, self.mover, moves);
    }

    /// Each cell with its promise, the highest first.
    pub fn ranked(&mut self, cells: impl Iterator<Item = Cell>) -> Vec<(Cell, i32)> {
        let mut moves = Vec::new();
        self.judge(cells, &mut moves);
        moves.sort_by_key(|&(_, promise)| Reverse(promise));
        moves
    }

    pub fn threat_inputs(&self) -> [[f32; Threat::COUNT]; 2] {
        threat_inputs(&self.totals.threats, self.mover)
    }

    /// As Black sees them. Right only after an evaluation.
    pub const fn patterns(&self, cell: Cell) -> [u16; 4] {
        self.pool.patterns(cell)
    }
}
