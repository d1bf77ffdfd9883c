//! What a place of storage must be able to do: hold rows, and find them by one kind of filter.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, RangeInclusive};

use gridhall_core::{Entry, GameKind, Record, Summary};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Failure, Notice, RoomResult};

pub type GameId = i64;

/// A stored game without its deal and journal. The field names are those of the browser's rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameRow {
    #[serde(skip)]
    pub id: GameId,
    pub game: GameKind,
    pub rules: u32,
    pub setup: Value,
    pub seed: u64,
    pub started: i64,
    /// The game came from a file, so it may be someone else's.
    pub imported: bool,
    #[serde(rename = "company")]
    pub room: Option<RoomResult>,
    // The fields above never change.
    pub seen_before: bool,
    pub player: String,
    pub played: i64,
    /// The length of the journal.
    pub entries: usize,
    pub summary: Summary,
    /// The number of the last save, so the history keeps its order when the system clock jumps.
    pub touched: i64,
}

impl GameRow {
    pub fn into_record(self, deal: Value, journal: Vec<Entry>) -> Record {
        let Self { game, rules, setup, seed, seen_before, started, player, summary, .. } = self;
        let (time_ms, score) = (summary.time, summary.standing.score);
        Record {
            game,
            rules,
            setup,
            seed,
            deal,
            seen_before,
            started,
            player,
            time_ms,
            score,
            journal,
        }
    }
}

/// An exercise that the player has kept. Cards with the same `exercise` and `shape` are one card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    pub exercise: Value,
    pub shape: Value,
}

/// A row must meet every condition that is given.
#[derive(Clone, Debug, Default)]
pub struct Filter<'a> {
    pub id: Option<GameId>,
    pub games: Option<Vec<GameKind>>,
    pub setup: Option<&'a Value>,
    pub seeds: Option<RangeInclusive<u64>>,
    pub imported: Option<bool>,
    pub has_entries: Option<bool>,
    pub has_moves: Option<bool>,
    pub is_over: Option<bool>,
    pub ranks: Option<bool>,
    pub assisted: Option<bool>,
    pub order: Order,
    pub limit: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Order {
    #[default]
    ById,
    /// The highest `touched` first.
    Latest,
    /// The highest score first, then the lowest tiebreak, then by id.
    Best,
}

impl<'a> Filter<'a> {
    pub(crate) fn game(game: GameKind) -> Self {
        Self { games: Some(vec![game]), ..Self::default() }
    }

    /// The games that did not come from a file, the last played first.
    pub(crate) fn own(game: GameKind) -> Self {
        Self { imported: Some(false), order: Order::Latest, ..Self::game(game) }
    }

    pub(crate) fn same_board(Record { game, setup, seed, .. }: &'a Record) -> Self {
        Self { setup: Some(setup), seeds: Some(*seed..=*seed), ..Self::game(*game) }
    }
}

/// A row that makes no sense is skipped, and never hides the others.
pub trait Backend {
    /// Hands the rows to `take` one at a time, until it breaks off.
    fn each_game(
        &self,
        filter: &Filter,
        take: &mut dyn FnMut(GameRow) -> ControlFlow<()>,
    ) -> Result<(), Failure>;

    fn games(&self, filter: &Filter) -> Result<Vec<GameRow>, Failure> {
        let mut rows = Vec::new();
        self.each_game(filter, &mut |row| {
            rows.push(row);
            ControlFlow::Continue(())
        })?;
        Ok(rows)
    }

    /// The distinct set-ups of the rows that meet the conditions, in the order of their JSON.
    fn setups(&self, filter: &Filter) -> Result<Vec<Value>, Failure>;

    fn record(&self, id: GameId) -> Result<Record, Failure>;

    fn settings(&self) -> Result<Map<String, Value>, Failure>;

    /// Each card comes with its deck, in the order in which they were kept.
    fn cards(&self) -> Result<Vec<(String, Card)>, Failure>;

    fn reports(&self) -> Result<BTreeMap<GameId, String>, Failure>;

    /// No other window writes while `work` runs, and its writes are kept wholly or not at all.
    fn transaction(&self, work: &mut dyn FnMut() -> Result<(), Notice>) -> Result<(), Notice>;

    /// A number above every row's `touched`.
    fn next_save(&self) -> Result<i64, Notice>;

    /// The row gets a new id. It is whole once [`update_game`](Self::update_game) has followed.
    fn insert_game(&self, row: &GameRow, deal: &Value) -> Result<GameId, Notice>;

    fn update_game(&self, row: &GameRow) -> Result<(), Notice>;

    /// The first `stored` entries of `journal` are there already.
    fn append_journal(&self, id: GameId, journal: &[Entry], stored: usize) -> Result<(), Notice>;

    /// The game must have no journal.
    fn delete_game(&self, id: GameId) -> Result<(), Notice>;

    fn set_setting(&self, name: &str, value: &Value) -> Result<(), Notice>;

    /// A `deck` of `None` removes the card.
    fn set_card(&self, card: &Card, deck: Option<&str>) -> Result<(), Notice>;

    fn set_report(&self, id: GameId, report: &Value) -> Result<(), Notice>;
}
