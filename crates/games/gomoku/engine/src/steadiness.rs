//! How much of its usual time a move deserves.

use gridhall_core::Pos;

use crate::{Analysis, Value};

/// The factor for a search that never wavers, and what a change of move and of value add.
const LEAST: f32 = 0.5;
const A_CHANGE: f32 = 0.45;
const A_SWING: f32 = 10.0;
/// What a change still counts for, one depth later.
const FADING: f32 = 0.7;

/// Follows a search from depth to depth.
#[derive(Default)]
pub struct Steadiness {
    best: Option<Pos>,
    /// The best move's changes, of which the older count for less.
    changes: f32,
    /// The mean of the recent values, squeezed to between −1 and 1.
    level: Option<f32>,
}

impl Steadiness {
    /// The most that [`Self::factor_after`] gives.
    pub const MOST: f32 = 3.0;

    /// The factor on the time after which no new depth is begun. It is high while the choice keeps
    /// changing or its value moves.
    pub fn factor_after(&mut self, analysis: &Analysis) -> f32 {
        let (best, value) = (analysis.best_move(), analysis.value().0 as f32);
        let has_changed =
            std::mem::replace(&mut self.best, best).is_some_and(|old| Some(old) != best);
        self.changes = FADING * self.changes + f32::from(has_changed);
        // Unlike the chance of winning, this is the same on every machine.
        let now = value / (value.abs() + 2.0 * Value::SCALE);
        let before = self.level.unwrap_or(now);
        self.level = Some((before + now) / 2.0);
        ((LEAST + A_CHANGE * self.changes) * (1.0 + A_SWING * (before - now).abs())).min(Self::MOST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Line;

    fn factor(depths: [(i32, i32); 4]) -> f32 {
        let mut steadiness = Steadiness::default();
        depths.map(|(col, value)| {
            let lines = vec![Line { moves: vec![Pos::new(0, col)], value: Value(value) }];
            steadiness.factor_after(&Analysis { lines, depth: 1, nodes: 0 })
        })[3]
    }

    #[test]
    fn a_changing_choice_and_a_falling_value_get_more_time_than_a_steady_one() {
        let steady = factor([(1, 0); 4]);
        assert!(steady < 1.0);
        assert!(factor([(1, 0), (2, 0), (1, 0), (3, 0)]) > 1.2);
        assert!(factor([(1, 60), (1, 60), (1, 50), (1, -60)]) > 1.2);
        assert_eq!(factor([(1, 900), (2, 900), (3, 900), (4, 0)]), Steadiness::MOST);
    }
}
