//! Writing, reading and listing games.

use gridhall_catalog::storage::{Company, Failure, GameId, Listing};
use gridhall_catalog::{Verified, daily};
use gridhall_kernel::{GameKind, Record, RecordError, Standing, Summary};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior, params};
use serde_json::{Value, json};

use crate::{Database, unreadable};

/// Where a game is stored, and how much of its journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    pub id: GameId,
    pub entries: usize,
}

/// A game in memory, and where it is on disk.
pub(crate) struct Held {
    pub game: Verified,
    pub played: i64,
    pub stored: Option<Stored>,
    /// It came from a file already finished.
    pub imported: bool,
    pub company: Option<Company>,
    pub unsaved: bool,
}

/// A board that was looked at for less than this, and never played, is not a game.
const GLANCE: i64 = 3_000;

impl Database {
    /// Appends what is new in one transaction. If another window has played on from the same
    /// point, this line of play becomes a game of its own, so neither is lost.
    pub(crate) fn save(&mut self, held: &Held) -> rusqlite::Result<Stored> {
        let Verified { record, summary } = &held.game;
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let Stored { id, entries } = match held.stored {
            Some(stored) if is_current(&transaction, stored)? => stored,
            Some(stored) if stored.entries == record.journal.len() => return Ok(stored),
            _ => Stored { id: insert(&transaction, held)?, entries: 0 },
        };
        for (number, entry) in (0i64..).zip(&record.journal).skip(entries) {
            transaction
                .prepare_cached("INSERT INTO journal VALUES (?, ?, ?)")?
                .execute(params![id, number, json!(entry).to_string()])?;
        }
        let standing = summary.standing;
        transaction
            .prepare_cached(
                "UPDATE games SET player = ?, time_ms = ?, score = ?, entries = ?, moves = ?,
                    tiebreak = ?, outcome = ?, ranks = ?, assisted = ? OR seen_before, played = ?,
                    touched = (SELECT max(touched) + 1 FROM games)
                WHERE id = ?",
            )?
            .execute(params![
                record.player,
                record.time_ms.cast_signed(),
                record.score,
                record.journal.len() as i64,
                standing.moves,
                standing.tiebreak.cast_signed(),
                standing.outcome.map(|outcome| json!(outcome).to_string()),
                standing.ranks(),
                summary.assisted,
                held.played,
                id,
            ])?;
        transaction.commit()?;
        Ok(Stored { id, entries: record.journal.len() })
    }

    /// Reads a game and replays it.
    pub fn load(&self, id: GameId) -> Result<Verified, Failure> {
        let record = self.record(id).map_err(|error| match error {
            rusqlite::Error::QueryReturnedNoRows => Failure::NoSuchGame(id),
            rusqlite::Error::SqliteFailure(..) => unreadable(error),
            _ => Failure::BadRecord(id, RecordError::malformed(error)),
        })?;
        Verified::replay(&record).map_err(|error| Failure::BadRecord(id, error))
    }

    /// Stored games, the last played first.
    pub fn history(&self, game: Option<GameKind>, most: usize) -> Result<Vec<Listing>, Failure> {
        let most = i64::try_from(most).unwrap_or(i64::MAX);
        match game.map(<&str>::from) {
            Some(game) => self.listings("game = ? ORDER BY touched DESC LIMIT ?", (game, most)),
            None => self.listings("true ORDER BY touched DESC LIMIT ?", [most]),
        }
    }

    /// Games that were dealt from the same seed as `record`.
    pub(crate) fn same_seed(&self, record: &Record) -> Result<Vec<Listing>, Failure> {
        self.listings("game = ? AND setup = ? AND seed = ?", board_key(record))
    }

    /// The earliest game of `record`'s board that was played here.
    pub(crate) fn first_try(&self, record: &Record) -> Result<Option<Listing>, Failure> {
        let sql = "game = ? AND setup = ? AND seed = ? AND NOT imported ORDER BY id LIMIT 1";
        Ok(self.listings(sql, board_key(record))?.pop())
    }

    /// Forgets boards that were dealt but never played, which would only clutter the history. A
    /// daily board would be dealt again, so even a glance at one is kept.
    pub(crate) fn discard_unplayed(&self, game: GameKind) -> rusqlite::Result<()> {
        let sql = "DELETE FROM games WHERE game = ? AND entries = 0 AND time_ms < ?
            AND seed NOT BETWEEN ? AND ?";
        let [first, last] =
            [daily::SEEDS.start(), daily::SEEDS.end()].map(|seed| seed.cast_signed());
        self.connection.execute(sql, (<&str>::from(game), GLANCE, first, last)).map(drop)
    }

    /// `condition` is SQL of this crate's own; values go in `params`.
    pub(crate) fn listings(
        &self,
        condition: &'static str,
        params: impl Params,
    ) -> Result<Vec<Listing>, Failure> {
        let sql = format!(
            "SELECT id, game, setup, player, played, moves, score, tiebreak, outcome, assisted,
                time_ms, seed, company FROM games WHERE {condition}"
        );
        let mut statement = self.connection.prepare_cached(&sql).map_err(unreadable)?;
        // One row that makes no sense must not hide the others.
        let rows = statement.query_map(params, |row| Ok(listing(row).ok())).map_err(unreadable)?;
        rows.filter_map(Result::transpose).collect::<Result<_, _>>().map_err(unreadable)
    }

    fn record(&self, id: GameId) -> rusqlite::Result<Record> {
        // One snapshot, in case another window saves between the two reads.
        let snapshot = self.connection.unchecked_transaction()?;
        let journal = snapshot
            .prepare_cached("SELECT entry FROM journal WHERE game_id = ? ORDER BY number")?
            .query_map([id], |row| parsed(row, 0, |text| serde_json::from_str(text)))?
            .collect::<Result<_, _>>()?;
        let sql = "SELECT game, rules, setup, seed, deal, seen_before, started, player, time_ms,
            score FROM games WHERE id = ?";
        snapshot.prepare_cached(sql)?.query_row([id], |row| {
            Ok(Record {
                game: parsed(row, 0, str::parse)?,
                rules: row.get(1)?,
                setup: parsed(row, 2, str::parse)?,
                seed: row.get::<_, i64>(3)?.cast_unsigned(),
                deal: parsed(row, 4, str::parse)?,
                seen_before: row.get(5)?,
                started: row.get(6)?,
                player: row.get(7)?,
                time_ms: row.get::<_, i64>(8)?.cast_unsigned(),
                score: row.get(9)?,
                journal,
            })
        })
    }
}

/// The same text for equal set-ups, whatever the order of their fields.
pub(crate) fn setup_key(setup: &Value) -> String {
    let mut setup = setup.clone();
    setup.sort_all_objects();
    setup.to_string()
}

fn is_current(connection: &Connection, stored: Stored) -> rusqlite::Result<bool> {
    let mut statement = connection.prepare_cached("SELECT entries FROM games WHERE id = ?")?;
    let entries: Option<i64> = statement.query_row([stored.id], |row| row.get(0)).optional()?;
    Ok(entries == Some(stored.entries as i64))
}

/// A second copy of a board shows what the first still hides, and the other way round. So the
/// unfinished copies that are stored become assisted, and so does a line that has forked.
fn insert(connection: &Connection, held: &Held) -> rusqlite::Result<GameId> {
    let record = &held.game.record;
    let (game, setup, seed) = board_key(record);
    let sql = "UPDATE games SET seen_before = 1, assisted = 1
        WHERE game = ? AND setup = ? AND seed = ? AND outcome IS NULL";
    let copies = connection.prepare_cached(sql)?.execute((game, &setup, seed))?;
    let forked = held.stored.is_some_and(|stored| stored.entries > 0 || copies > 0);

    let sql = "INSERT INTO games (game, rules, setup, seed, deal, seen_before, started, imported,
        company) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    connection.prepare_cached(sql)?.insert(params![
        game,
        record.rules,
        setup,
        seed,
        record.deal.to_string(),
        record.seen_before || forked,
        record.started,
        held.imported,
        held.company.as_ref().map(|company| json!(company).to_string()),
    ])
}

/// What two games of the same board have in common.
fn board_key(record: &Record) -> (&'static str, String, i64) {
    (record.game.into(), setup_key(&record.setup), record.seed.cast_signed())
}

fn listing(row: &Row) -> rusqlite::Result<Listing> {
    let finished = row.get_ref(8)?.data_type() != Type::Null;
    let standing = Standing {
        moves: row.get(5)?,
        score: row.get(6)?,
        tiebreak: row.get::<_, i64>(7)?.cast_unsigned(),
        outcome: if finished { parsed(row, 8, |text| serde_json::from_str(text))? } else { None },
    };
    let time = row.get::<_, i64>(10)?.cast_unsigned();
    Ok(Listing {
        id: row.get(0)?,
        game: parsed(row, 1, str::parse)?,
        setup: parsed(row, 2, str::parse)?,
        seed: row.get::<_, i64>(11)?.cast_unsigned(),
        player: gridhall_kernel::clean_name(&row.get::<_, String>(3)?),
        played: row.get(4)?,
        summary: Summary { standing, assisted: row.get(9)?, time },
        company: parsed(row, 12, |text| serde_json::from_str(text)).ok(),
    })
}

fn parsed<T, E: std::error::Error + Send + Sync + 'static>(
    row: &Row,
    column: usize,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> rusqlite::Result<T> {
    parse(&row.get::<_, String>(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}
