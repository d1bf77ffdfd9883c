//! Score tables. A result is shown only if its record replays to it.

use gridhall_catalog::campaign::goal_of;
use gridhall_catalog::preset_name;
use gridhall_catalog::scores::{PLACES, ScoreTable, Scores, is_tallied, level_played, tally};
use gridhall_catalog::storage::{Failure, Listing};
use gridhall_core::GameKind;
use serde_json::Value;

use crate::{Archive, Query};

/// A tally takes older games at their word, or it would grow slower with each one.
pub const TALLY_PROOFS: usize = 100;

/// The presets' tables come first, then those of custom set-ups. Empty tables are left out.
pub fn scores(archive: &dyn Archive, game: GameKind) -> Result<Scores, Failure> {
    let mut scores = Scores { game, tables: Vec::new(), tallies: Vec::new(), left_out: 0 };
    if is_tallied(game) {
        let mut finished = archive.list(Query::OwnFinished(game))?;
        finished.retain(|listing| level_played(listing).is_some());
        let latest = finished.split_off(finished.len().saturating_sub(TALLY_PROOFS));
        finished.extend(proven(archive, latest, usize::MAX, &mut scores.left_out)?);
        scores.tallies = tally(&finished);
        return Ok(scores);
    }
    for setup in archive.scored_setups(game)? {
        let table = table(archive, game, setup, &mut scores.left_out)?;
        if !table.unassisted.is_empty() || !table.assisted.is_empty() {
            scores.tables.push(table);
        }
    }
    let presets = gridhall_catalog::presets(game);
    scores.tables.sort_by_cached_key(|table| {
        let name = preset_name(game, &table.setup);
        let place = presets.iter().position(|preset| Some(preset.0) == name);
        (place.unwrap_or(usize::MAX), goal_of(game, &table.setup).map(|goal| goal.number))
    });
    Ok(scores)
}

pub fn table(
    archive: &dyn Archive,
    game: GameKind,
    setup: Value,
    left_out: &mut u32,
) -> Result<ScoreTable, Failure> {
    let mut best = |assisted: bool| {
        let claims = archive.list(Query::Ranked { game, setup: &setup, assisted })?;
        let mut proven = proven(archive, claims, PLACES, left_out)?;
        proven.retain(|listing| listing.summary.standing.ranks());
        Ok(proven)
    };
    Ok(ScoreTable { unassisted: best(false)?, assisted: best(true)?, setup })
}

/// The first `most` claims that replay to what they say.
pub fn proven(
    archive: &dyn Archive,
    claims: Vec<Listing>,
    most: usize,
    left_out: &mut u32,
) -> Result<Vec<Listing>, Failure> {
    let mut proven = Vec::new();
    for claim in claims {
        if proven.len() == most {
            break;
        }
        match archive.load(claim.id) {
            Ok(game) if game.summary == claim.summary => proven.push(claim),
            Err(failure @ Failure::Unreadable(_)) => return Err(failure),
            _ => *left_out += 1,
        }
    }
    Ok(proven)
}
