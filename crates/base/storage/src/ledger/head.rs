//! A ledger's games without their boards and journals, and the lists of them.

use std::cmp::Reverse;

use gridhall_catalog::daily;
use gridhall_catalog::scores::merit;
use gridhall_catalog::storage::{Company, GameId, Listing};
use gridhall_core::{Entry, GameKind, Record, Summary, clean_name};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Held, Query};

/// The field names are the names in storage.
#[derive(Clone, Serialize, Deserialize)]
pub struct Head {
    pub game: GameKind,
    rules: u32,
    pub setup: Value,
    pub seed: u64,
    pub seen_before: bool,
    started: i64,
    imported: bool,
    company: Option<Company>,
    pub player: String,
    pub played: i64,
    pub entries: usize,
    pub summary: Summary,
    /// Counts up with each save, so the history keeps its order when the system clock jumps.
    pub touched: i64,
}

impl Head {
    /// With none of its journal yet.
    pub fn new(held: &Held, seen_before: bool) -> Self {
        let record = &held.game.record;
        Self {
            game: record.game,
            rules: record.rules,
            setup: record.setup.clone(),
            seed: record.seed,
            seen_before,
            started: record.started,
            imported: held.imported,
            company: held.company.clone(),
            player: String::new(),
            played: 0,
            entries: 0,
            summary: Summary::default(),
            touched: 0,
        }
    }

    pub fn is_board_of(&self, record: &Record) -> bool {
        (self.game, self.seed, &self.setup) == (record.game, record.seed, &record.setup)
    }

    pub fn record(&self, deal: Value, journal: Vec<Entry>) -> Record {
        Record {
            game: self.game,
            rules: self.rules,
            setup: self.setup.clone(),
            seed: self.seed,
            deal,
            seen_before: self.seen_before,
            started: self.started,
            player: self.player.clone(),
            time_ms: self.summary.time,
            score: self.summary.standing.score,
            journal,
        }
    }

    fn listing(&self, id: GameId) -> Listing {
        Listing {
            id,
            game: self.game,
            setup: self.setup.clone(),
            seed: self.seed,
            player: clean_name(&self.player),
            played: self.played,
            summary: self.summary,
            company: self.company.clone(),
        }
    }

    fn meets(&self, query: Query) -> bool {
        let (standing, is_own) =
            (self.summary.standing, |game| self.game == game && !self.imported);
        match query {
            Query::Latest { game, .. } => game.is_none_or(|game| game == self.game),
            Query::LatestWithMoves { .. } => standing.moves > 0,
            Query::LastOwn(game) => is_own(game),
            Query::OwnWithMoves(game) => is_own(game) && standing.moves > 0,
            Query::OwnFinished(game) => is_own(game) && standing.is_over(),
            Query::SameBoard(record) => self.is_board_of(record),
            Query::FirstOwnTry(record) => self.is_board_of(record) && !self.imported,
            Query::Dailies => daily::SEEDS.contains(&self.seed) && !self.imported,
            Query::Levels => {
                is_own(GameKind::Link)
                    && standing.ranks()
                    && self.setup["mode"]["level"].is_object()
            }
            Query::Ranked { game, setup, assisted } => {
                (game, assisted, setup) == (self.game, self.summary.assisted, &self.setup)
                    && standing.ranks()
            }
        }
    }
}

/// `games` come in the order of their ids.
pub fn list(mut games: Vec<(GameId, &Head)>, query: Query) -> Vec<Listing> {
    games.retain(|(_, head)| head.meets(query));
    let mut latest = |most| {
        games.sort_by_key(|(_, head)| Reverse(head.touched));
        games.truncate(most);
    };
    match query {
        Query::Latest { most, .. } | Query::LatestWithMoves { most } => latest(most),
        Query::LastOwn(_) => latest(1),
        Query::OwnWithMoves(_) => latest(usize::MAX),
        Query::OwnFinished(_) => games.sort_by_key(|(_, head)| head.touched),
        Query::SameBoard(_) | Query::Levels => {}
        Query::FirstOwnTry(_) => games.truncate(1),
        Query::Dailies => {
            let board = |(_, head): &(_, &Head)| (head.seed, head.game, head.setup.to_string());
            games.sort_by_cached_key(board);
            games.dedup_by_key(|game| board(game));
            games.retain(|(_, head)| !(head.seen_before && head.summary.standing.is_over()));
        }
        Query::Ranked { .. } => games.sort_by_key(|(_, head)| merit(&head.summary.standing)),
    }
    games.into_iter().map(|(id, head)| head.listing(id)).collect()
}
