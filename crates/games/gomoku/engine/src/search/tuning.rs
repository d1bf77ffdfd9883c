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
    pub root_unpromising: f32,
    /// The reduction by how far the evaluation is below alpha.
    pub behind: f32,
    /// The depth that the first move gains by its lead over the second one's score.
    pub obvious: f32,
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
    /// What it loses if another is about as good.
    pub plural: f32,
    /// The share of a move's history that is added to its score.
    pub history: f32,
    /// How far the first window reaches on either side of the last depth's value.
    pub window: f32,
    /// What is added to the score of the move that last refuted the opponent's.
    pub counter: f32,
    /// The share of the network's recent error, after the same two moves, that is taken off.
    pub correction: f32,
    /// The share of its lead over beta that a position loses when it is not searched.
    pub softening: f32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            futility: 140.0,
            improving: 0.59,
            razor_base: 150.0,
            razor: 81.0,
            fewest_moves: 1.5,
            moves_a_ply: 1.4,
            more_moves: 2.6,
            hopeless_base: 140.0,
            hopeless: 140.0,
            lateness: 0.7,
            root_lateness: 0.34,
            unpromising: 0.0027,
            root_unpromising: 0.0035,
            behind: 0.00089,
            obvious: 0.00042,
            cut_node: 1.7,
            principal: 0.61,
            four: 0.48,
            three: 0.42,
            defence: 0.61,
            singular: 1.3,
            singular_depth: 7.0,
            singular_margin: 4.6,
            plural: 0.38,
            history: 0.058,
            window: 24.0,
            counter: 120.0,
            correction: 0.47,
            softening: 0.45,
        }
    }
}
