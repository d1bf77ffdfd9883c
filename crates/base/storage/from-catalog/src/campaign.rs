//! How far the player has come in Link's campaign. It follows from the stored games alone.

use std::collections::BTreeMap;

use gridhall_core::GameKind;
use gridhall_link::campaign::{Level, levels};
use gridhall_link::{Goal, Setup};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const PRESET: &str = "campaign";

/// What a set-up asks, if it is a level.
pub fn goal_of(game: GameKind, setup: &Value) -> Option<Goal> {
    Setup::deserialize(setup).ok().filter(|_| game == GameKind::Link)?.goal()
}

/// The most stars earned in each level that has been cleared, by its number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress(pub BTreeMap<u8, u8>);

impl Progress {
    pub fn stars(&self, level: &Level) -> u8 {
        self.0.get(&level.goal.number).copied().unwrap_or(0)
    }

    /// The stars earned in these levels, and how many there are.
    pub fn tally(&self, levels: &[Level]) -> (u32, u32) {
        let earned = levels.iter().map(|level| u32::from(self.stars(level))).sum();
        (earned, levels.len() as u32 * u32::from(Goal::MOST_STARS))
    }

    /// A level opens once the one before it is cleared.
    pub fn is_open(&self, level: &Level) -> bool {
        let number = level.goal.number;
        number == 1 || self.0.contains_key(&(number - 1)) || self.0.contains_key(&number)
    }

    /// The first level not cleared; after that, the first with the fewest stars.
    pub fn next(&self) -> &'static Level {
        levels().iter().min_by_key(|level| self.stars(level)).expect("there are levels")
    }
}
