//! Score tables, and Gomoku's tallies.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridhall_core::{GameKind, Outcome, Seat, Standing, Summary};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::storage::Listing;

/// How many results a table keeps, unassisted and assisted each.
pub const PLACES: usize = 10;

/// Whether a game's results are wins and losses, not points.
pub fn is_tallied(game: GameKind) -> bool {
    game == GameKind::Gomoku
}

/// Sorts the better result first.
pub fn merit(standing: &Standing) -> impl Ord + use<> {
    (Reverse(standing.score), standing.tiebreak)
}

/// The best results of one game and set-up, best first. Each was replayed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreTable {
    pub setup: Value,
    pub unassisted: Vec<Listing>,
    pub assisted: Vec<Listing>,
}

impl ScoreTable {
    pub fn best(&self) -> Option<u32> {
        self.unassisted.first().map(|listing| listing.summary.standing.score)
    }

    /// The place, from 1, that a new result takes. Of two equal results the earlier stays ahead.
    pub fn place_of(&self, summary: &Summary) -> Option<usize> {
        let rivals = if summary.assisted { &self.assisted } else { &self.unassisted };
        let new = merit(&summary.standing);
        let ahead = rivals.iter().filter(|old| merit(&old.summary.standing) <= new).count();
        (summary.standing.ranks() && ahead < PLACES).then_some(ahead + 1)
    }
}

/// The player's results against one level of the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub level: u8,
    pub assisted: bool,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// The computer's level in a game of Gomoku; `None` if two people played.
pub fn level_played(game: &Listing) -> Option<u8> {
    gridhall_gomoku::Setup::deserialize(&game.setup).ok()?.computer
}

/// Unassisted first, each by level.
pub fn tally(games: &[Listing]) -> Vec<Tally> {
    let mut tallies = BTreeMap::new();
    for game @ Listing { summary, .. } in games {
        let (Some(level), Some(outcome)) = (level_played(game), summary.standing.outcome) else {
            continue;
        };
        let blank = Tally { level, assisted: summary.assisted, ..Tally::default() };
        let tally = tallies.entry((summary.assisted, level)).or_insert(blank);
        match outcome {
            Outcome::Won(Seat::FIRST) => tally.wins += 1,
            Outcome::Draw => tally.draws += 1,
            _ => tally.losses += 1,
        }
    }
    tallies.into_values().collect()
}

/// All that the score pages show of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub game: GameKind,
    pub tables: Vec<ScoreTable>,
    pub tallies: Vec<Tally>,
    /// Stored results that their records do not replay to.
    pub left_out: u32,
}

/// The level to try next, after the first of these games of Gomoku; the latest come first. Two wins in
/// the last three at a level lead up, and three losses in a row lead down. Assisted games do not count.
pub fn suggested_level(games: &[Listing]) -> Option<u8> {
    let level = games.first().filter(|game| !game.summary.assisted).and_then(level_played)?;
    let counts = |game: &&Listing| !game.summary.assisted && level_played(game) == Some(level);
    let outcomes = games.iter().filter(counts).filter_map(|game| game.summary.standing.outcome);
    let last: Vec<_> = outcomes.take(3).collect();
    let wins_of = |seat| last.iter().filter(|&&outcome| outcome == Outcome::Won(seat)).count();
    let next = match last.first()? {
        Outcome::Won(Seat::FIRST) if wins_of(Seat::FIRST) >= 2 => level + 1,
        _ if wins_of(Seat::SECOND) == 3 => level - 1,
        _ => return None,
    };
    gridhall_gomoku::Setup::LEVELS.contains(&next).then_some(next)
}
