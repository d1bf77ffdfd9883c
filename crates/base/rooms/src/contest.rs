//! What a room plays.

use gridhall_core::{Game, GameKind, Millis, Session};
use gridhall_gomoku::Gomoku;
use gridhall_lines::Lines;
use gridhall_link::{Link, Mode};
use gridhall_memory::Memory;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::limits::RACERS;

const MEMORY_ROUNDS: u8 = 5;
/// How long a racer has on one board.
const LINK_TIME: Millis = 20 * 60_000;
const LINES_TIME: Millis = 5 * 60_000;
const MEMORY_TIME: Millis = 90_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", content = "setup", rename_all = "kebab-case")]
pub enum Contest {
    Gomoku(gridhall_gomoku::Setup),
    Link(gridhall_link::Setup),
    Lines(gridhall_lines::Setup),
    Memory(gridhall_memory::Setup),
}

fn presets<G: Game>() -> impl Iterator<Item = G::Setup> {
    G::PRESETS.iter().map(|(_, setup)| setup.clone())
}

impl Contest {
    /// Gomoku may have any set-up for two people, and the others only these: a server must not be
    /// made to deal a board that takes long.
    pub fn presets() -> Vec<Self> {
        let gomoku = presets::<Gomoku>().filter(|setup| setup.computer.is_none());
        let link = presets::<Link>().filter(|setup| setup.mode != Mode::Timed);
        let memory =
            presets::<Memory>().filter(|setup| matches!(setup, gridhall_memory::Setup::Find(_)));
        (gomoku.map(Self::Gomoku).chain(link.map(Self::Link)))
            .chain(presets::<Lines>().map(Self::Lines))
            .chain(memory.map(Self::Memory))
            .collect()
    }

    pub fn is_playable(&self) -> bool {
        match self {
            Self::Gomoku(setup) => {
                setup.computer.is_none() && Session::<Gomoku>::new(*setup, 0).is_ok()
            }
            _ => Self::presets().contains(self),
        }
    }

    pub const fn game(&self) -> GameKind {
        match self {
            Self::Gomoku(_) => GameKind::Gomoku,
            Self::Link(_) => GameKind::Link,
            Self::Lines(_) => GameKind::Lines,
            Self::Memory(_) => GameKind::Memory,
        }
    }

    pub fn setup(&self) -> Value {
        json!(self)["setup"].take()
    }

    /// In a race each player has a copy of the board. Otherwise two share one.
    pub const fn is_race(&self) -> bool {
        self.time_limit().is_some()
    }

    pub const fn seats(&self) -> usize {
        if self.is_race() { RACERS } else { 2 }
    }

    pub const fn rounds(&self) -> u8 {
        if matches!(self, Self::Memory(_)) { MEMORY_ROUNDS } else { 1 }
    }

    pub const fn time_limit(&self) -> Option<Millis> {
        match self {
            Self::Gomoku(_) | Self::Link(gridhall_link::Setup { mode: Mode::Duel, .. }) => None,
            Self::Link(_) => Some(LINK_TIME),
            Self::Lines(_) => Some(LINES_TIME),
            Self::Memory(_) => Some(MEMORY_TIME),
        }
    }
}
