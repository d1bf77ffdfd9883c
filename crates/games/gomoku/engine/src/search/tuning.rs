//! The margins of the search. Values are on the evaluation's scale, and depths in plies.

use serde::{Deserialize, Serialize};

/// A greater upside makes the moves of a position no more worth searching.
const MOST_UPSIDE: f32 = 200.0;

/// `cargo xtask match --tuning` tries other numbers against these.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// The futility margin a ply: a position this far above beta is not searched.
    pub futility: f32,
    /// How many times the position's downside is added to it, at the least and a ply.
    pub futility_downside_base: f32,
    pub futility_downside: f32,
    /// The plies taken off the futility margin, if the position is better than at the last turn.
    pub improving: f32,
    /// The razoring margin, at the least and a ply: a position this far below alpha is only
    /// searched for fours.
    pub razor_base: f32,
    pub razor: f32,
    /// How many times the position's upside is added to it.
    pub razor_upside: f32,
    /// How many moves are tried at the least, and how many more for each ply left.
    pub fewest_moves: f32,
    pub moves_a_ply: f32,
    /// The factor on that count, on the best line or in a position that is improving.
    pub more_moves: f32,
    /// The pruning margin, at the least and a ply: a move this far below the top score is not
    /// tried.
    pub hopeless_base: f32,
    pub hopeless: f32,
    /// How many times the position's upside is added to it.
    pub hopeless_upside: f32,
    /// The reduction of late moves, by their number and by their gap to the top score.
    pub lateness: f32,
    pub root_lateness: f32,
    pub unpromising: f32,
    pub root_unpromising: f32,
    /// The reduction by how far the evaluation is below alpha.
    pub behind: f32,
    /// The reduction by how far the position's upside is below `usual_upside`.
    pub calm: f32,
    pub usual_upside: f32,
    /// The reduction once a move has raised alpha.
    pub outdone: f32,
    /// The depth that a reduced move's next search loses, if it beat alpha by less than `narrow`.
    pub narrow_reduction: f32,
    pub narrow: f32,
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
    /// The shares of the network's recent errors that are taken off: of those after the same move,
    /// and after the same two.
    pub move_correction: f32,
    pub pair_correction: f32,
    /// The share of its lead over beta that a position loses when it is not searched.
    pub softening: f32,
}

impl Tuning {
    #[inline]
    pub(crate) fn futility_margin(&self, plies: f32, downside: f32) -> i32 {
        (self.futility * plies
            + downside * (self.futility_downside_base + self.futility_downside * plies))
            as i32
    }

    #[inline]
    pub(crate) fn razoring_margin(&self, depth: f32, upside: f32) -> i32 {
        (self.razor_base + self.razor * depth + self.razor_upside * upside) as i32
    }

    #[inline]
    pub(crate) fn pruning_margin(&self, depth: f32, upside: f32) -> f32 {
        self.hopeless_base + self.hopeless * depth + self.hopeless_upside * upside.min(MOST_UPSIDE)
    }

    /// Negative in a position that is sharper than usual.
    #[inline]
    pub(crate) fn calm_reduction(&self, upside: f32) -> f32 {
        self.calm * (self.usual_upside - upside.min(MOST_UPSIDE))
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            futility: 45.0,
            futility_downside_base: 1.2,
            futility_downside: 1.5,
            improving: 0.59,
            razor_base: 25.0,
            razor: 81.0,
            razor_upside: 1.8,
            fewest_moves: 1.5,
            moves_a_ply: 1.4,
            more_moves: 2.6,
            hopeless_base: 70.0,
            hopeless: 175.0,
            hopeless_upside: 1.0,
            lateness: 0.65,
            root_lateness: 0.42,
            unpromising: 0.0023,
            root_unpromising: 0.0035,
            behind: 0.00089,
            calm: 0.006,
            usual_upside: 70.0,
            outdone: 0.6,
            narrow_reduction: 0.7,
            narrow: 20.0,
            obvious: 0.00055,
            cut_node: 1.9,
            principal: 0.61,
            four: 0.4,
            three: 0.33,
            defence: 0.61,
            singular: 1.3,
            singular_depth: 8.5,
            singular_margin: 4.6,
            plural: 0.38,
            history: 0.04,
            window: 24.0,
            counter: 120.0,
            move_correction: 0.4,
            pair_correction: 0.47,
            softening: 0.55,
        }
    }
}
