//! What the weights make of a board: its value, and the score of each move.

use std::cmp::Reverse;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32};

use super::Board;
use super::cells::{CELLS, Cell, CellSet, NOWHERE, SIDE, STEPS, nearness, offset};
use crate::SideWeights;
use crate::network::{Estimate, Policy, Rows, SUMMARY, Summary, WIDTH, threat_inputs};
use crate::shape::Threat;
use crate::value::DECIDED;

const REMEMBERED: usize = 2_048;
/// The nearness of a far point that is on no common line.
const FAR: usize = 10;

/// The steps to the points whose features count for a move: two along each line.
pub const NEIGHBOURS: [isize; 16] = {
    let (mut steps, mut index) = ([0; 16], 0);
    while index < steps.len() {
        steps[index] = STEPS[index / 4] * [-2, -1, 1, 2][index % 4];
        index += 1;
    }
    steps
};

/// The summaries of recent positions, each with its hash.
#[derive(Clone)]
pub struct Summaries(Vec<(u64, Summary)>);

impl Default for Summaries {
    fn default() -> Self {
        Self(vec![(0, [0; SUMMARY]); REMEMBERED])
    }
}

impl Board {
    /// The value for the side to move.
    pub fn evaluate(&mut self) -> i32 {
        self.estimate().value
    }

    pub fn estimate(&mut self) -> Estimate {
        let estimate = dispatch!(self.instructions, simd => {
            let summary = self.summary(simd);
            self.weights.head(self.mover).estimate(&summary)
        });
        Estimate { value: estimate.value.clamp(-DECIDED / 2, DECIDED / 2), ..estimate }
    }

    #[inline(always)]
    fn summary<S: Simd>(&mut self, simd: S) -> Summary {
        let (hash, slot) = (self.hash(), self.hash() as usize % REMEMBERED);
        if self.summaries.0[slot].0 != hash {
            // It would take 259 points with a feature at its greatest to overflow.
            let mut pool = [0_i16; 2 * WIDTH];
            for cell in self.nearby().iter() {
                let features = self.weights.both_views.features(self.rows(cell));
                for lane in 0..2 * WIDTH {
                    pool[lane] = pool[lane].wrapping_add(features[lane].cast_unsigned().into());
                }
            }
            let head = self.weights.head(self.mover);
            let summary = head.summary(simd, &pool, &self.totals.threats, self.mover);
            self.summaries.0[slot] = (hash, summary);
        }
        self.summaries.0[slot].1
    }

    /// An empty point's rows, as Black sees them.
    #[inline(always)]
    pub fn rows(&self, cell: Cell) -> Rows {
        let [a, b, c, d] = self.points.at(cell).patterns;
        [a, b, c, d, self.crowding.at(cell)]
    }

    /// Which of the [`SideWeights::move_scores`] apply to a move.
    pub fn score_indices(&self, cell: Cell) -> [usize; 3] {
        let [last, before] = self
            .totals
            .last_moves
            .map(|played| if played == NOWHERE { FAR } else { nearness(cell, played) });
        let [black, white] = self.points.at(cell).threats;
        let [attack, defence] = if self.mover == 0 { [black, white] } else { [white, black] };
        let by_threats =
            SideWeights::by_threats(self.must_defend(), attack as usize, defence as usize);
        [last, SideWeights::NEARNESSES + before, by_threats]
    }

    /// `take` gets each cell and its score: the logarithm of how likely it is to be the best move,
    /// on the scale of values. The cells count for each other, so they must hold the candidates.
    #[inline]
    pub fn score_moves(&mut self, cells: &CellSet, take: impl FnMut(Cell, i32)) {
        dispatch!(self.instructions, simd => {
            let summary = self.summary(simd);
            self.score_by(simd, &summary, cells, take);
        });
    }

    #[inline(always)]
    fn score_by<S: Simd>(
        &self,
        simd: S,
        summary: &Summary,
        cells: &CellSet,
        mut take: impl FnMut(Cell, i32),
    ) {
        let policy = self.weights.head(self.mover).policy(simd, summary, self.mover);
        let (vectors, table) = (&self.weights.both_views, self.weights.move_table(self.mover));
        let by_threats = &table.by_threats[usize::from(self.must_defend())];
        let (mut scores, mut around) = ([0; CELLS], [0; CELLS]);
        for cell in cells.iter().map(|cell| cell % CELLS) {
            let (own, others) = policy.scores(simd, &vectors.features(self.rows(cell)));
            let [black, white] = self.points.at(cell).threats;
            scores[cell] = own.wrapping_add(by_threats[black as usize][white as usize]);
            around[cell] = others;
        }
        for (row, scores) in scores.as_chunks_mut().0.iter_mut().enumerate() {
            if cells.has_row(row) {
                let mut sums = i16x32::load_array(simd, *scores);
                let rows = &around[(row - 3) * SIDE..][..7 * SIDE];
                for step in NEIGHBOURS {
                    let first = (3 * SIDE).wrapping_add_signed(step);
                    sums += i16x32::from_slice(simd, &rows[first..][..SIDE]);
                }
                for (by_offset, played) in table.by_offset.iter().zip(self.totals.last_moves) {
                    // The root does not know its last moves.
                    if played == NOWHERE {
                        continue;
                    }
                    sums +=
                        i16x32::from_slice(simd, &by_offset[offset(row * SIDE, played)..][..SIDE]);
                }
                *scores = sums.into();
            }
        }
        for cell in cells.iter() {
            take(cell, Policy::on_value_scale(scores[cell % CELLS]));
        }
    }

    /// Each of `cells` with its score, the highest first.
    pub fn ranked(&mut self, cells: impl Iterator<Item = Cell>) -> Vec<(Cell, i32)> {
        let (mut wanted, mut moves) = (CellSet::default(), Vec::new());
        cells.for_each(|cell| wanted.set(cell, true));
        let take = |cell, score| moves.extend(wanted.contains(cell).then_some((cell, score)));
        self.score_moves(&self.candidates().or(&wanted), take);
        moves.sort_by_key(|&(_, score)| Reverse(score));
        moves
    }

    pub fn threat_inputs(&self) -> [[i16; Threat::COUNT]; 2] {
        threat_inputs(&self.totals.threats, self.mover)
    }
}
