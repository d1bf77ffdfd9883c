//! What the statistics page shows of one game.

use gridhall_core::GameKind;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Failure, Filter, Library, Listing};

/// How many set-ups get a chart.
const CHARTS: usize = 4;
const RESULTS_A_CHART: usize = 20;

/// The totals cover the games that were played here and have a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub game: GameKind,
    /// When each was last played, in seconds since 1970 UTC.
    pub played: Vec<i64>,
    pub finished: u32,
    pub moves: u32,
    /// The set-up that last scored comes first. A campaign has its map instead.
    pub charts: Vec<Chart>,
}

/// The latest results of one set-up, oldest first. Each was replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub setup: Value,
    pub results: Vec<Listing>,
}

impl Library<'_> {
    pub fn statistics(&self, game: GameKind) -> Result<Statistics, Failure> {
        let mut games = self.list(Filter { has_moves: Some(true), ..Filter::own(game) })?;
        let standings = || games.iter().map(|listing| listing.summary.standing);
        let mut statistics = Statistics {
            game,
            played: games.iter().map(|listing| listing.played).collect(),
            finished: standings().filter(|standing| standing.is_over()).count() as u32,
            moves: standings().fold(0, |sum, standing| standing.moves.saturating_add(sum)),
            charts: Vec::new(),
        };
        games.retain(|listing| {
            listing.summary.standing.ranks()
                && !self.catalog.is_tallied(game)
                && self.catalog.facts(game, &listing.setup).campaign_level.is_none()
        });
        while let Some(latest) = games.first().filter(|_| statistics.charts.len() < CHARTS) {
            let setup = latest.setup.clone();
            let claims = games.extract_if(.., |listing| listing.setup == setup).collect();
            let mut results = self.proven(claims, RESULTS_A_CHART, &mut 0)?;
            results.reverse();
            statistics.charts.extend((!results.is_empty()).then_some(Chart { setup, results }));
        }
        Ok(statistics)
    }
}
