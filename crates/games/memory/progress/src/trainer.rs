//! How many stones the trainer deals next, on each size of board.

use gridhall_memory::trainer::FIRST_COUNT;
use gridhall_storage::{Facts, Request};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The setting in which earlier releases kept the stones of all sizes.
const FORMER_SETTING: &str = "trainer_stones";

/// A size's fact ranks as its rounds so far and then its stones, so the later count stands even if it
/// is the lower.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trainer(Facts);

fn fact(size: impl std::fmt::Display) -> String {
    format!("trainer/{size}")
}

impl Trainer {
    pub fn among(settings: &Map<String, Value>) -> Self {
        Self(
            Facts::among_with_former(settings, FORMER_SETTING, |size, stones| {
                Some(Facts::one(&fact(size), &[0, stones.as_i64()?]))
            })
            .only("trainer/"),
        )
    }

    pub fn merge(&mut self, other: Self) {
        self.0.merge(other.0);
    }

    pub fn stones(&self, size: u8) -> u8 {
        let stones = self.0.rank(&fact(size)).get(1);
        stones.and_then(|&stones| stones.try_into().ok()).unwrap_or(FIRST_COUNT)
    }

    /// Gives the request that stores it.
    pub fn note_round(&mut self, size: u8, next_stones: u8) -> Request {
        let rounds = self.0.rank(&fact(size)).first().map_or(1, |rounds| rounds.saturating_add(1));
        self.0.raise(&fact(size), &[rounds, next_stones.into()])
    }
}
