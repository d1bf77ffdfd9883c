//! What a room plays.

use gridhall_core::{Game, GameKind};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Whether a room can play it, only [`RoomGames`](crate::RoomGames) can tell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub game: GameKind,
    pub setup: Value,
}

impl Contest {
    pub fn of<G: Game>(setup: &G::Setup) -> Self {
        Self { game: G::KIND, setup: json!(setup) }
    }
}
