//! Writing and reading games.

use gridhall_catalog::storage::GameId;
use gridhall_catalog::{Verified, daily};
use gridhall_core::{GameKind, Record};
use gridhall_storage::{GLANCE, Held, Stored};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};
use serde_json::{Value, json};

pub fn save(connection: &mut Connection, held: &Held) -> rusqlite::Result<Stored> {
    let Verified { record, summary } = &held.game;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let Stored { id, entries } = match held.stored {
        Some(stored) if is_current(&transaction, stored)? => stored,
        Some(stored) if stored.entries == record.journal.len() => return Ok(stored),
        _ => Stored { id: insert(&transaction, held)?, entries: 0 },
    };
    for (number, entry) in (0i64..).zip(&record.journal).skip(entries) {
        transaction.prepare_cached("INSERT INTO journal VALUES (?, ?, ?)")?.execute(params![
            id,
            number,
            json!(entry).to_string()
        ])?;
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

pub fn discard_unplayed(connection: &Connection, game: GameKind) -> rusqlite::Result<()> {
    let sql = "DELETE FROM games WHERE game = ? AND entries = 0 AND time_ms < ?
        AND seed NOT BETWEEN ? AND ?";
    let [first, last] = daily_seeds();
    connection.execute(sql, (<&str>::from(game), GLANCE.cast_signed(), first, last)).map(drop)
}

pub fn daily_seeds() -> [i64; 2] {
    [daily::SEEDS.start(), daily::SEEDS.end()].map(|seed| seed.cast_signed())
}

pub fn record(connection: &Connection, id: GameId) -> rusqlite::Result<Record> {
    // One snapshot, in case another window saves between the two reads.
    let snapshot = connection.unchecked_transaction()?;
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

/// The same text for equal set-ups, whatever the order of their fields.
pub fn setup_key(setup: &Value) -> String {
    let mut setup = setup.clone();
    setup.sort_all_objects();
    setup.to_string()
}

fn is_current(connection: &Connection, stored: Stored) -> rusqlite::Result<bool> {
    let mut statement = connection.prepare_cached("SELECT entries FROM games WHERE id = ?")?;
    let entries: Option<i64> = statement.query_row([stored.id], |row| row.get(0)).optional()?;
    Ok(entries == Some(stored.entries as i64))
}

fn insert(connection: &Connection, held: &Held) -> rusqlite::Result<GameId> {
    let record = &held.game.record;
    let (game, setup, seed) = board_key(record);
    let sql = "UPDATE games SET seen_before = 1, assisted = 1
        WHERE game = ? AND setup = ? AND seed = ? AND outcome IS NULL";
    let copies = connection.prepare_cached(sql)?.execute((game, &setup, seed))?;

    let sql = "INSERT INTO games (game, rules, setup, seed, deal, seen_before, started, imported,
        company) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    connection.prepare_cached(sql)?.insert(params![
        game,
        record.rules,
        setup,
        seed,
        record.deal.to_string(),
        held.is_seen_before(copies),
        record.started,
        held.imported,
        held.company.as_ref().map(|company| json!(company).to_string()),
    ])
}

/// What two games of the same board have in common.
pub fn board_key(record: &Record) -> (&'static str, String, i64) {
    (record.game.into(), setup_key(&record.setup), record.seed.cast_signed())
}

pub fn parsed<T, E: std::error::Error + Send + Sync + 'static>(
    row: &Row,
    column: usize,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> rusqlite::Result<T> {
    parse(&row.get::<_, String>(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}
