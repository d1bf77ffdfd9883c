//! What a place of storage must be able to do: hold rows, and find them by one kind of filter.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, RangeInclusive};

use gridhall_core::{Entry, GameKind, Record, Summary};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{FIRST_PLAYER, Failure, Notice, PlayerId, PlayerRow, RoomResult};

pub type GameId = i64;

/// A stored game without its deal and journal. The field names are those of the browser's rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameRow {
    #[serde(skip)]
    pub id: GameId,
    #[serde(default = "first_player", skip_serializing_if = "is_first_player")]
    pub owner: PlayerId,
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
    /// When it went into the trash, in seconds since 1970 UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deleted: Option<i64>,
}

const fn first_player() -> PlayerId {
    FIRST_PLAYER
}

const fn is_first_player(id: &PlayerId) -> bool {
    *id == FIRST_PLAYER
}

impl GameRow {
    /// The row of a game that is not stored yet, and has none of its journal.
    pub fn new(owner: PlayerId, record: &Record) -> Self {
        Self {
            id: 0,
            owner,
            game: record.game,
            rules: record.rules,
            setup: record.setup.clone(),
            seed: record.seed,
            started: record.started,
            imported: false,
            room: None,
            seen_before: record.seen_before,
            player: String::new(),
            played: 0,
            entries: 0,
            summary: Summary::default(),
            touched: 0,
            deleted: None,
        }
    }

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

impl Card {
    pub(crate) fn key(&self) -> String {
        json!([self.exercise, self.shape]).to_string()
    }
}

/// Each player has named values in each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// [`Facts`](crate::Facts) are among them.
    Settings,
    /// The seconds of each [`Sitting`](crate::Sitting).
    Times,
    /// Each is a [`Blob`](crate::Blob).
    Pictures,
    /// Each is a [`Blob`](crate::Blob), and a part of a game's library of studies.
    Studies,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Settings, Self::Times, Self::Pictures, Self::Studies];
}

/// A row must meet every condition that is given.
#[derive(Clone, Debug, Default)]
pub struct Filter<'a> {
    pub id: Option<GameId>,
    pub owners: Option<Vec<PlayerId>>,
    pub deleted: Option<bool>,
    pub in_room: Option<bool>,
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

/// The rows that make no sense.
#[derive(Default)]
pub struct DamagedRows {
    pub games: Vec<GameId>,
    /// How many values and cards.
    pub others: u32,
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

    /// In the order of their ids.
    fn players(&self) -> Result<Vec<PlayerRow>, Failure>;

    fn values(&self, owner: PlayerId, group: Group) -> Result<Map<String, Value>, Failure>;

    /// Also those whose values make no sense.
    fn names(&self, owner: PlayerId, group: Group) -> Result<Vec<String>, Failure>;

    fn value(&self, owner: PlayerId, group: Group, name: &str) -> Result<Option<Value>, Failure>;

    /// Each card comes with its deck, in the order in which they were kept.
    fn cards(&self, owner: PlayerId) -> Result<Vec<(String, Card)>, Failure>;

    fn reports(&self) -> Result<BTreeMap<GameId, String>, Failure>;

    fn damaged_rows(&self) -> Result<DamagedRows, Failure>;

    /// No other window writes while `work` runs. Its writes are all kept if it gives `true`, and else none.
    fn transaction(&self, work: &mut dyn FnMut() -> bool) -> Result<(), Notice>;

    /// A number above every row's `touched`.
    fn next_save(&self) -> Result<i64, Notice>;

    /// The row gets a new id, no lower than the one it has. It is whole once
    /// [`update_game`](Self::update_game) has followed.
    fn insert_game(&self, row: &GameRow, deal: &Value) -> Result<GameId, Notice>;

    fn update_game(&self, row: &GameRow) -> Result<(), Notice>;

    /// The first `stored` entries of `journal` are there already.
    fn append_journal(&self, id: GameId, journal: &[Entry], stored: usize) -> Result<(), Notice>;

    fn delete_game(&self, id: GameId) -> Result<(), Notice>;

    /// The id is one that no player has ever had, nor [`FIRST_PLAYER`].
    fn insert_player(&self) -> Result<PlayerId, Notice>;

    fn set_player(&self, row: PlayerRow) -> Result<(), Notice>;

    /// Removes only the player's own row.
    fn delete_player(&self, id: PlayerId) -> Result<(), Notice>;

    /// A null removes the value.
    fn set_value(
        &self,
        owner: PlayerId,
        group: Group,
        name: &str,
        value: &Value,
    ) -> Result<(), Notice>;

    /// A `deck` of `None` removes the card.
    fn set_card(&self, owner: PlayerId, card: &Card, deck: Option<&str>) -> Result<(), Notice>;

    fn set_report(&self, id: GameId, report: &Value) -> Result<(), Notice>;
}

/// Does `work` in a [transaction](Backend::transaction), which keeps nothing if it fails.
pub(crate) fn atomically<T, E: From<Notice>>(
    backend: &dyn Backend,
    mut work: impl FnMut() -> Result<T, E>,
) -> Result<T, E> {
    let mut outcome = None;
    backend.transaction(&mut || outcome.insert(work()).is_ok())?;
    outcome.expect("a transaction does its work")
}
