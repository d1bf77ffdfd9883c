//! How good a position is for the side to move.

use gridhall_core::Stone;
use gridhall_gomoku::Rule;
use serde::{Deserialize, Serialize};

/// The logarithm of the odds of winning, times [`SCALE`](Self::SCALE), or else a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Value(pub i32);

/// A five on the board. Each ply on the way to it takes one off.
pub(crate) const WIN: i32 = 30_000;
/// Anything further from zero is a forced result.
pub(crate) const DECIDED: i32 = WIN - 1_000;
pub(crate) const INFINITE: i32 = WIN + 1;

/// How much of a lead comes true, under each rule, when Black has it and when White has. The network
/// learns from hasty games, and better defence saves some of them. `cargo xtask chances` fits these.
const LEAD_SHARES: [[f32; 2]; 3] = [[0.9, 0.9], [0.9, 0.9], [0.9, 0.7]];

impl Value {
    pub const SCALE: f32 = 200.0;

    /// The chance of winning as training sees it, with a draw as half a win.
    pub fn win_rate(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / Self::SCALE).exp())
    }

    /// The chance to show, if this is `stone`'s value.
    pub fn chances(self, rule: Rule, stone: Stone) -> f32 {
        self.discounted(LEAD_SHARES[rule as usize][self.leader(stone) as usize]).win_rate()
    }

    /// Who is ahead, if this is `stone`'s value.
    pub const fn leader(self, stone: Stone) -> Stone {
        if self.0 >= 0 { stone } else { stone.other() }
    }

    /// A `share` of the lead. A forced result stays as it is.
    pub fn discounted(self, share: f32) -> Self {
        if self.mate_in().is_some() { self } else { Self((self.0 as f32 * share).round() as i32) }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_of_both_sides_add_up_and_rise_with_the_value() {
        for rule in Rule::ALL {
            let values = [3 - WIN, -900, -100, 0, 100, 900, WIN - 3];
            let black = values.map(|value| Value(value).chances(rule, Stone::Black));
            let white = values.map(|value| Value(-value).chances(rule, Stone::White));
            assert!(black.is_sorted_by(|a, b| a < b), "{black:?}");
            assert_eq!([black[0], black[3], black[6]], [0.0, 0.5, 1.0]);
            assert!(black.iter().zip(white).all(|(b, w)| (b + w - 1.0).abs() < 1e-6));
        }
    }
}
