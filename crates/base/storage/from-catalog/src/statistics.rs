//! What the statistics page shows of one game.

use gridhall_core::GameKind;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::storage::Listing;

/// How many set-ups get a chart, and how many results it has.
pub const CHARTS: usize = 4;
pub const RESULTS_A_CHART: usize = 20;

/// It covers the games that were played here and have a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub game: GameKind,
    /// When each was last played, in seconds since 1970 UTC.
    pub played: Vec<i64>,
    pub finished: u32,
    pub moves: u32,
    /// The set-up that last scored comes first. The campaign has its map instead.
    pub charts: Vec<Chart>,
}

/// The latest results of one set-up, oldest first. Each was replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub setup: Value,
    pub results: Vec<Listing>,
}
