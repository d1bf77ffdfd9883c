//! The chances of winning that players are shown.
//!
//! The network learns from hasty games. Better defence saves some of those that it thinks are
//! slipping away, and in renju a small lead for White often ends in a draw, or in a win for Black.

use gridhall_core::Stone;
use gridhall_gomoku::Rule;

use crate::{Value, Weights, logistic};

/// How one side's leads end. The lead times `steepness`, less `draw_margin`, is the log-odds of a
/// win. Plus `draw_margin`, it is those of not losing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    pub steepness: f32,
    pub draw_margin: f32,
}

/// How the values under one rule turn into chances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// What is added to Black's value first.
    pub black_bonus: i32,
    /// For Black's leads, and for White's.
    pub curves: [Curve; 2],
}

const fn curve(steepness: f32, draw_margin: f32) -> Curve {
    Curve { steepness, draw_margin }
}

/// Under each rule. `cargo xtask chances` fits them.
const CALIBRATIONS: [Calibration; 3] = [
    Calibration { black_bonus: 0, curves: [curve(1.1, 0.8), curve(1.2, 1.0)] },
    Calibration { black_bonus: 0, curves: [curve(1.0, 0.0), curve(0.85, 0.0)] },
    Calibration { black_bonus: 30, curves: [curve(1.0, 0.0), curve(1.45, 2.3)] },
];

impl Curve {
    /// A draw counts as half a win.
    pub fn chances(self, value: Value) -> f32 {
        let lead = self.steepness * value.0 as f32 / Value::SCALE;
        logistic(lead - self.draw_margin).midpoint(logistic(lead + self.draw_margin))
    }
}

impl Calibration {
    /// The chances of `stone`, whose value this is.
    pub fn chances(self, Value(value): Value, stone: Stone) -> f32 {
        let lead = value + if stone == Stone::Black { self.black_bonus } else { -self.black_bonus };
        let leader = if lead >= 0 { stone } else { stone.other() };
        self.curves[leader as usize].chances(Value(lead))
    }
}

impl Value {
    /// The chances of `stone`, whose value this is.
    pub fn chances(self, rule: Rule, stone: Stone) -> f32 {
        CALIBRATIONS[Weights::rule_for(rule) as usize].chances(self, stone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::WIN;

    #[test]
    fn the_chances_of_both_sides_add_up_and_rise_with_the_value() {
        for rule in Rule::ALL {
            let values = [3 - WIN, -900, -100, 0, 100, 900, WIN - 3];
            let black = values.map(|value| Value(value).chances(rule, Stone::Black));
            let white = values.map(|value| Value(-value).chances(rule, Stone::White));
            assert!(black.is_sorted_by(|a, b| a < b), "{black:?}");
            assert_eq!([black[0], black[6]], [0.0, 1.0]);
            assert!(black.iter().zip(white).all(|(b, w)| (b + w - 1.0).abs() < 1e-6));
        }
    }
}
