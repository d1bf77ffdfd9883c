//! The four games behind one name, for code that handles records of any game, and the messages
//! that pass between the window and its storage.
//!
//! The crate is pure, and internal to Gridhall: its API may change in any release.

pub mod campaign;
pub mod daily;
pub mod decks;
mod local_time;
pub mod practice;
pub mod scores;
pub mod statistics;
pub mod storage;

use gridhall_core::{Game, GameKind, Record, RecordError, Session, Summary};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use crate::local_time::LocalTime;

/// Runs `$body` with `$G` naming the rules of `$kind`.
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        match $kind {
            GameKind::Link => with_game!(@ gridhall_link::Link, $G, $body),
            GameKind::Lines => with_game!(@ gridhall_lines::Lines, $G, $body),
            GameKind::Memory => with_game!(@ gridhall_memory::Memory, $G, $body),
            GameKind::Gomoku => with_game!(@ gridhall_gomoku::Gomoku, $G, $body),
        }
    };
    (@ $rules:ty, $G:ident, $body:expr) => {{
        type $G = $rules;
        $body
    }};
}

/// A record that has been replayed, in the form in which this program would write it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verified {
    pub record: Record,
    pub summary: Summary,
}

impl Verified {
    pub fn of<G: Game>(session: &Session<G>) -> Self {
        Self { record: session.record(), summary: session.summary() }
    }

    /// A game that has just been dealt; `None` if the set-up makes no game.
    pub fn deal(game: GameKind, setup: &Value, seed: u64) -> Option<Self> {
        with_game!(game, G => {
            let setup = Deserialize::deserialize(setup).ok()?;
            Some(Self::of(&Session::<G>::new(setup, seed).ok()?))
        })
    }

    pub fn replay(record: &Record) -> Result<Self, RecordError> {
        with_game!(record.game, G => Ok(Self::of(&Session::<G>::replay(record)?)))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::replay(&Record::from_bytes(bytes)?)
    }
}

/// The named set-ups of a game, the default first. The campaign's is its first level.
pub fn presets(game: GameKind) -> Vec<(&'static str, Value)> {
    let mut presets: Vec<_> = with_game!(game, G => {
        G::PRESETS.iter().map(|(name, setup)| (*name, json!(setup))).collect()
    });
    if game == GameKind::Link {
        presets.push((campaign::PRESET, json!(campaign::Progress::default().next().setup)));
    }
    presets
}

pub fn preset_name(game: GameKind, setup: &Value) -> Option<&'static str> {
    if campaign::goal_of(game, setup).is_some() {
        return Some(campaign::PRESET);
    }
    with_game!(game, G => {
        let setup = <G as Game>::Setup::deserialize(setup).ok()?;
        G::PRESETS.iter().find(|(_, preset)| *preset == setup).map(|(name, _)| *name)
    })
}
