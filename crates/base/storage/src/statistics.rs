//! Totals and recent results, for the statistics page.

use gridhall_catalog::campaign::goal_of;
use gridhall_catalog::scores::is_tallied;
use gridhall_catalog::statistics::{CHARTS, Chart, RESULTS_A_CHART, Statistics};
use gridhall_catalog::storage::Failure;
use gridhall_core::GameKind;

use crate::scores::proven;
use crate::{Archive, Query};

pub fn statistics(archive: &dyn Archive, game: GameKind) -> Result<Statistics, Failure> {
    let mut games = archive.list(Query::OwnWithMoves(game))?;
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
            && !is_tallied(game)
            && goal_of(game, &listing.setup).is_none()
    });
    while let Some(latest) = games.first().filter(|_| statistics.charts.len() < CHARTS) {
        let setup = latest.setup.clone();
        let claims = games.extract_if(.., |listing| listing.setup == setup).collect();
        let mut results = proven(archive, claims, RESULTS_A_CHART, &mut 0)?;
        results.reverse();
        statistics.charts.extend((!results.is_empty()).then_some(Chart { setup, results }));
    }
    Ok(statistics)
}
