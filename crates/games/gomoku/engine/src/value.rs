//! How good a position is for the side to move.

use serde::{Deserialize, Serialize};

/// The logarithm of the odds of winning, times [`SCALE`](Self::SCALE), or else a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Value(pub i32);

/// A five on the board. Each ply on the way to it takes one off.
pub(crate) const WIN: i32 = 30_000;
/// Anything further from zero is a forced result.
pub(crate) const DECIDED: i32 = WIN - 1_000;
pub(crate) const INFINITE: i32 = WIN + 1;

/// The chance that has these log-odds.
#[inline]
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Value {
    pub const SCALE: f32 = 200.0;

    /// The chance of winning in a hasty game, with a draw as half a win.
    pub fn win_rate(self) -> f32 {
        logistic(self.0 as f32 / Self::SCALE)
    }

    /// What the previous position was worth, to the side that moved here.
    pub const fn a_move_earlier(self) -> Self {
        Self(if self.0.abs() > DECIDED { self.0.signum() - self.0 } else { -self.0 })
    }

    /// The winner's moves up to its five, and negative if the side to move loses.
    pub fn mate_in(self) -> Option<i32> {
        (self.0.abs() > DECIDED).then(|| self.0.signum() * ((WIN - self.0.abs() + 1) / 2))
    }
}
