//! What the weights make of a board: its value, and the score of each move.

use std::cmp::Reverse;

use super::Board;
use super::cells::{Cell, nearness};
use crate::SideWeights;
use crate::network::threat_inputs;
use crate::shape::Threat;
use crate::value::DECIDED;

impl Board {
    /// The value for the side to move.
    #[inline]
    pub fn evaluate(&mut self) -> i32 {
        let value = self.accumulator.value(&self.weights.network, &self.totals.threats, self.mover);
        value.clamp(-DECIDED / 2, DECIDED / 2)
    }

    /// Which of the [`SideWeights::move_scores`] apply to a move.
    #[inline(always)]
    pub fn score_indices(&self, cell: Cell) -> [usize; 5] {
        let (own, other, codes) = (self.mover & 1, !self.mover & 1, self.codes(cell));
        let nearness = |which: usize| {
            let first = SideWeights::BY_NEARNESS + which * SideWeights::NEARNESSES;
            first + nearness(cell, self.totals.last_moves[which])
        };
        let must_defend = usize::from(self.threats(other, Threat::OpenFour) > 0);
        let (attack, defence) = (self.threat(cell, own), self.threat(cell, other));
        let by_threats =
            (must_defend * Threat::COUNT + attack as usize) * Threat::COUNT + defence as usize;
        [
            SideWeights::BY_CODE[0] + usize::from(codes[own]),
            SideWeights::BY_CODE[1] + usize::from(codes[other]),
            nearness(0),
            nearness(1),
            SideWeights::BY_THREATS + by_threats,
        ]
    }

    /// A move's score by the tables alone, which is quick.
    #[inline(always)]
    pub fn table_score(&self, cell: Cell) -> i32 {
        let move_scores =
            &self.weights.for_side(self.mover).move_scores[..SideWeights::MOVE_SCORES];
        self.score_indices(cell).into_iter().map(|index| i32::from(move_scores[index])).sum()
    }

    /// Fills `moves` with each cell and its score: the logarithm of how likely it is to be the best
    /// move, on the scale of values.
    #[inline]
    pub fn score_moves(&mut self, cells: impl Iterator<Item = Cell>, moves: &mut Vec<(Cell, i32)>) {
        moves.clear();
        moves.extend(cells.map(|cell| (cell, self.table_score(cell))));
        self.accumulator.add_policy(&self.weights.network, &self.totals.threats, self.mover, moves);
    }

    /// Each cell with its score, the highest first.
    pub fn ranked(&mut self, cells: impl Iterator<Item = Cell>) -> Vec<(Cell, i32)> {
        let mut moves = Vec::new();
        self.score_moves(cells, &mut moves);
        moves.sort_by_key(|&(_, score)| Reverse(score));
        moves
    }

    pub fn threat_inputs(&self) -> [[f32; Threat::COUNT]; 2] {
        threat_inputs(&self.totals.threats, self.mover)
    }

    /// The patterns as Black sees them, which are right only after an evaluation.
    pub const fn patterns(&self, cell: Cell) -> [u16; 4] {
        self.accumulator.patterns(cell)
    }
}
