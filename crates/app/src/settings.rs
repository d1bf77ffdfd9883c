//! What the player has chosen. No setting touches a game in progress.

use std::collections::BTreeMap;

use gridhall_core::GameKind;
use gridhall_rooms::Contest;
use gridhall_text::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::art::TileSet;
use crate::together::Pass;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    Normal,
    Fast,
    Off,
}

/// The field names are the names in storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) motion: Motion,
    pub(crate) sound: bool,
    /// In per cent.
    pub(crate) volume: u8,
    pub(crate) link_moves_selection: bool,
    pub(crate) link_tiles: TileSet,
    pub(crate) lines_marks: bool,
    pub(crate) lines_route: bool,
    /// The stones of the trainer's next round, for each size of board.
    pub(crate) trainer_stones: BTreeMap<u8, u8>,
    /// The deck that a shape was last kept in.
    pub(crate) deck: String,
    pub(crate) move_numbers: bool,
    pub(crate) coordinates: bool,
    pub(crate) gomoku_warnings: bool,
    /// The puzzles that have been solved, by their keys, each with whether it was without help.
    pub(crate) gomoku_puzzles: BTreeMap<String, bool>,
    /// The name last entered for a score or a room.
    pub(crate) player: String,
    /// What was last typed as a room's address, and last hosted.
    pub room_address: String,
    pub(crate) room_contest: Option<Contest>,
    pub(crate) room_pass: Option<Pass>,
    /// The set-up last played, for each game.
    pub(crate) setups: BTreeMap<GameKind, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            motion: Motion::Normal,
            sound: true,
            volume: 70,
            link_moves_selection: false,
            link_tiles: TileSet::Mixed,
            lines_marks: true,
            lines_route: true,
            trainer_stones: BTreeMap::new(),
            deck: String::new(),
            move_numbers: false,
            coordinates: true,
            gomoku_warnings: false,
            gomoku_puzzles: BTreeMap::new(),
            player: String::new(),
            room_address: String::new(),
            room_contest: None,
            room_pass: None,
            setups: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// A stored value that makes no sense costs only its own setting.
    pub fn from_stored(mut stored: Map<String, Value>) -> Self {
        stored.retain(|name, value| Self::deserialize(json!({ name: value })).is_ok());
        Self::deserialize(Value::Object(stored)).unwrap_or_default()
    }

    pub(crate) fn changes_since(&self, earlier: &Self) -> Vec<(String, Value)> {
        let (Value::Object(now), before) = (json!(self), json!(earlier)) else { return Vec::new() };
        now.into_iter().filter(|(name, value)| before[name] != *value).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_or_unknown_value_leaves_the_others_alone() {
        let stored = json!({ "theme": "dark", "volume": "loud", "from_the_future": 1 });
        let settings = Settings::from_stored(stored.as_object().unwrap().clone());
        assert_eq!(settings, Settings { theme: Theme::Dark, ..Settings::default() });
        assert_eq!(settings.changes_since(&Settings::default()), [("theme".into(), json!("dark"))]);
    }
}
