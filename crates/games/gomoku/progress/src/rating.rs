//! A player's strength, in Elo on the scale of the computer's levels.

use gridhall_engine::rating_of;
use gridhall_gomoku::{Level, Setup};
use serde::{Deserialize, Serialize};

const LOWEST: i32 = 0;
/// The most that a result can move a rating is this, shared among the results so far, or else the least step.
const STEPS: f32 = 1_500.0;
const LEAST_STEP: f32 = 48.0;
/// Within so many results, a win lifts the rating to no more than so far below what was beaten.
const PROVISIONAL: u32 = 10;
const LIFT: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub value: i32,
    pub results: u32,
}

impl Rating {
    pub const fn new(value: i32) -> Self {
        Self { value, results: 0 }
    }

    /// `score` is from 0 to 1. The first value weighs as much as so many `earlier` results.
    pub(crate) fn after(self, opponent: i32, score: f32, earlier: u32) -> Self {
        let expected = 1.0 / (1.0 + 10_f32.powf((opponent as f32 - self.value as f32) / 400.0));
        let step = LEAST_STEP.max(STEPS / self.results.saturating_add(earlier) as f32);
        let least =
            if score == 1.0 && self.results < PROVISIONAL { opponent - LIFT } else { LOWEST };
        let value = self.value.saturating_add((step * (score - expected)).round() as i32);
        Self { value: value.max(least).max(LOWEST), results: self.results.saturating_add(1) }
    }

    /// The opponent who makes the most even game.
    pub fn fair_level(self) -> Level {
        Setup::LEVELS.min_by_key(|&level| rating_of(level).abs_diff(self.value)).unwrap_or(1)
    }
}
