//! The margins of the search. Values are on the evaluation's scale, and depths in plies.

use serde::{Deserialize, Serialize};

/// `cargo xtask match --tuning` tries other numbers against these.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// The futility margin a ply: a position this far above beta is not searched.
    pub futility: f32,
    /// The plies taken off the futility margin, if the position is better than at the last turn.
    pub improving: f32,
    /// The razoring margin, at the least and a ply: a position this far below alpha is only
    /// searched for fours.
    pub razor_base: f32,
    pub razor: f32,
    /// How many moves are tried at the least, and how many more for each ply left.
    pub fewest_moves: f32,
    pub moves_a_ply: f32,
    /// The factor on that count, on the best line or in a position that is improving.
    pub more_moves: f32,
    /// The pruning margin, at the least and a ply: a move this far below the top score is not
    /// tried.
    pub hopeless_base: f32,
    pub hopeless: f32,
    /// The reduction of late moves, by their number and by their gap to the top score.
    pub lateness: f32,
    pub root_lateness: f32,
    pub unpromising: f32,
    /// The reduction is greater where a refutation is expected, and less on the best line.
    pub cut_node: f32,
    pub principal: f32,
    /// What a four costs with its reply, what an open three costs, and what its answer does.
    pub four: f32,
    pub three: f32,
    pub defence: f32,
    /// What a move gains that is far better than all others, and from what depth that is tested.
    pub singular: f32,
    pub singular_depth: f32,
    /// How much better that move must be, for each ply left.
    pub singular_margin: f32,
    /// The share of a move's history that is added to its score.
    pub history: f32,
    pub window: f32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            futility: 96.0,
            improving: 0.45,
            razor_base: 77.0,
            razor: 100.0,
            fewest_moves: 1.6,
            moves_a_ply: 1.2,
            more_moves: 1.4,
            hopeless_base: 150.0,
            hopeless: 130.0,
            lateness: 0.59,
            root_lateness: 0.47,
            unpromising: 0.0025,
            cut_node: 1.1,
            principal: 0.51,
            four: 0.48,
            three: 0.56,
            defence: 0.71,
            singular: 0.96,
            singular_depth: 6.6,
            singular_margin: 8.9,
            history: 0.035,
            window: 28.0,
        }
    }
}
