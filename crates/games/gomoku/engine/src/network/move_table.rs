//! The scores of moves that are looked up, laid out for speed and on the policy's scale.

use super::Policy;
use crate::SideWeights;
use crate::board::Side;
use crate::board::cells::NEARNESS;
use crate::shape::Threat;

pub struct MoveTable {
    /// By a move's offset from the last move, and from the one before.
    pub by_offset: [Vec<i16>; 2],
    /// By whether an open three must be answered, and by Black's and White's threats at the point.
    pub by_threats: [[[i16; Threat::COUNT]; Threat::COUNT]; 2],
}

impl MoveTable {
    pub fn new(weights: &SideWeights, mover: Side) -> Self {
        use std::array::from_fn;
        let score = |index: usize| Policy::from_value_scale(weights.move_scores[index][0]);
        let by_offset =
            |first: usize| NEARNESS.iter().map(|&it| score(first + usize::from(it))).collect();
        let by_threats = |must_defend: bool, both: [usize; 2]| {
            score(SideWeights::by_threats(must_defend, both[mover], both[1 - mover]))
        };
        Self {
            by_offset: [0, SideWeights::NEARNESSES].map(by_offset),
            by_threats: [false, true]
                .map(|must| from_fn(|black| from_fn(|white| by_threats(must, [black, white])))),
        }
    }
}
