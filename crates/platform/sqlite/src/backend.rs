//! Reading and writing the rows of the database.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use gridhall_core::{Entry, Record, RecordError, Standing, Summary};
use gridhall_storage::{Backend, Card, Failure, Filter, GameId, GameRow, Group, Notice};
use gridhall_storage::{DamagedRows, PlayerId, PlayerRow};
use rusqlite::types::Type;
use rusqlite::{Error, ErrorCode, Row, ToSql, Transaction, TransactionBehavior};
use rusqlite::{params, params_from_iter};
use serde_json::{Map, Value, from_str, json};

use crate::Database;
use crate::filter::{conditions, order, setup_key};

/// The columns that [`game_row`] reads.
const COLUMNS: &str =
    "id, game, rules, setup, seed, started, imported, company, seen_before, player,
    played, entries, touched, moves, score, tiebreak, outcome, assisted, time_ms, owner, deleted";

/// `last` has the set-up last parsed, with its text. The next row often has the same.
fn game_row(row: &Row, last: &mut Option<(String, Value)>) -> rusqlite::Result<GameRow> {
    let setup = parsed(row, 3, |text| match last {
        Some((same, setup)) if same == text => Ok(setup.clone()),
        _ => from_str(text).map(|setup| last.insert((text.into(), setup)).1.clone()),
    })?;
    let unsigned = |column: usize| row.get(column).map(i64::cast_unsigned);
    let is_null = |column: usize| row.get_ref(column).map(|it| it.data_type() == Type::Null);
    let standing = Standing {
        moves: row.get(13)?,
        score: row.get(14)?,
        tiebreak: unsigned(15)?,
        outcome: if is_null(16)? { None } else { parsed(row, 16, |text| from_str(text))? },
    };
    Ok(GameRow {
        id: row.get(0)?,
        owner: row.get(19)?,
        deleted: row.get(20)?,
        game: parsed(row, 1, str::parse)?,
        rules: row.get(2)?,
        setup,
        seed: unsigned(4)?,
        started: row.get(5)?,
        imported: row.get(6)?,
        room: if is_null(7)? { None } else { parsed(row, 7, |text| from_str(text)).ok() },
        seen_before: row.get(8)?,
        player: row.get(9)?,
        played: row.get(10)?,
        entries: row.get::<_, u32>(11)? as usize,
        touched: row.get(12)?,
        summary: Summary { standing, assisted: row.get(17)?, time: unsigned(18)? },
    })
}

fn parsed<T, E: std::error::Error + Send + Sync + 'static>(
    row: &Row,
    column: usize,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> rusqlite::Result<T> {
    let damaged = |error| Error::FromSqlConversionFailure(column, Type::Text, error);
    let text = row.get_ref(column)?.as_str().map_err(|error| damaged(error.into()))?;
    parse(text).map_err(|error| damaged(error.into()))
}

const fn table(group: Group) -> &'static str {
    match group {
        Group::Settings => "settings",
        Group::Times => "times",
        Group::Pictures => "pictures",
        Group::Studies => "studies",
    }
}

fn written<T>(result: rusqlite::Result<T>) -> Result<T, Notice> {
    result.map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => Notice::Full,
        _ => Notice::CannotSave(error.to_string()),
    })
}

impl Database {
    /// Hands over the rows one at a time, until `take` breaks off.
    fn each_row(
        &self,
        sql: &str,
        values: &[rusqlite::types::Value],
        mut take: impl FnMut(&Row) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        let read = self.reader().prepare_cached(sql).and_then(|mut statement| {
            let mut rows = statement.query(params_from_iter(values))?;
            while rows.next()?.is_some_and(|row| take(row).is_continue()) {}
            Ok(())
        });
        read.map_err(|error| Failure::Unreadable(error.to_string()))
    }

    /// The rows that `read` can make sense of.
    fn select<T>(
        &self,
        sql: &str,
        values: &[rusqlite::types::Value],
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Failure> {
        let mut rows = Vec::new();
        self.each_row(sql, values, |row| {
            rows.extend(read(row).ok());
            ControlFlow::Continue(())
        })?;
        Ok(rows)
    }

    fn execute(&self, sql: &str, values: &[&dyn ToSql]) -> Result<(), Notice> {
        written(written(self.writer()?.prepare_cached(sql))?.execute(values)).map(drop)
    }

    fn read_record(&self, id: GameId) -> rusqlite::Result<Record> {
        // Both reads see one snapshot, in case another window saves between them.
        let reader = self.reader();
        let _snapshot =
            reader.is_autocommit().then(|| reader.unchecked_transaction()).transpose()?;
        let journal = reader
            .prepare_cached("SELECT entry FROM journal WHERE game_id = ? ORDER BY number")?
            .query_map([id], |row| parsed(row, 0, |text| from_str(text)))?
            .collect::<Result<_, _>>()?;
        let sql = format!("SELECT {COLUMNS}, deal FROM games WHERE id = ?");
        reader.prepare_cached(&sql)?.query_row([id], |row| {
            Ok(game_row(row, &mut None)?.into_record(parsed(row, 21, str::parse)?, journal))
        })
    }
}

impl Backend for Database {
    fn each_game(
        &self,
        filter: &Filter,
        take: &mut dyn FnMut(GameRow) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        let ((conditions, values), order) = (conditions(filter), order(filter.order));
        let sql = format!("SELECT {COLUMNS} FROM games WHERE {conditions} ORDER BY {order}");
        let (mut last, mut wanted) = (None, filter.limit.unwrap_or(usize::MAX));
        self.each_row(&sql, &values, |row| match game_row(row, &mut last) {
            _ if wanted == 0 => ControlFlow::Break(()),
            Ok(row) => {
                wanted -= 1;
                take(row)
            }
            Err(_) => ControlFlow::Continue(()),
        })
    }

    fn setups(&self, filter: &Filter) -> Result<Vec<Value>, Failure> {
        let (conditions, values) = conditions(filter);
        let sql = format!("SELECT DISTINCT setup FROM games WHERE {conditions} ORDER BY setup");
        self.select(&sql, &values, |row| parsed(row, 0, str::parse))
    }

    fn record(&self, id: GameId) -> Result<Record, Failure> {
        self.read_record(id).map_err(|error| match error {
            Error::QueryReturnedNoRows => Failure::NoSuchGame(id),
            Error::SqliteFailure(..) => Failure::Unreadable(error.to_string()),
            _ => Failure::BadRecord(id, RecordError::malformed(error)),
        })
    }

    fn players(&self) -> Result<Vec<PlayerRow>, Failure> {
        let player = |row: &Row| Ok(PlayerRow { id: row.get(0)?, deleted: row.get(1)? });
        self.select("SELECT id, deleted FROM players ORDER BY id", &[], player)
    }

    fn values(&self, owner: PlayerId, group: Group) -> Result<Map<String, Value>, Failure> {
        let sql = format!("SELECT name, value FROM {} WHERE owner = ?", table(group));
        let value = |row: &Row| Ok((row.get(0)?, parsed(row, 1, str::parse)?));
        self.select(&sql, &[owner.into()], value).map(Map::from_iter)
    }

    fn names(&self, owner: PlayerId, group: Group) -> Result<Vec<String>, Failure> {
        let sql = format!("SELECT name FROM {} WHERE owner = ?", table(group));
        self.select(&sql, &[owner.into()], |row| row.get(0))
    }

    fn value(&self, owner: PlayerId, group: Group, name: &str) -> Result<Option<Value>, Failure> {
        let sql = format!("SELECT value FROM {} WHERE owner = ? AND name = ?", table(group));
        let key = [owner.into(), name.to_owned().into()];
        Ok(self.select(&sql, &key, |row| parsed(row, 0, str::parse))?.pop())
    }

    fn cards(&self, owner: PlayerId) -> Result<Vec<(String, Card)>, Failure> {
        let sql = "SELECT deck, name, exercise, shape FROM cards WHERE owner = ? ORDER BY id";
        self.select(sql, &[owner.into()], |row| {
            let (exercise, shape) = (parsed(row, 2, str::parse)?, parsed(row, 3, str::parse)?);
            Ok((row.get(0)?, Card { name: row.get(1)?, exercise, shape }))
        })
    }

    fn reports(&self) -> Result<BTreeMap<GameId, String>, Failure> {
        let sql = "SELECT game_id, report FROM round_reports";
        self.select(sql, &[], |row| row.try_into()).map(BTreeMap::from_iter)
    }

    fn damaged_rows(&self) -> Result<DamagedRows, Failure> {
        let (mut damaged, mut last) = (DamagedRows::default(), None);
        self.each_row(&format!("SELECT {COLUMNS} FROM games"), &[], |row| {
            if game_row(row, &mut last).is_err() {
                damaged.games.extend(row.get::<_, GameId>(0).ok());
            }
            ControlFlow::Continue(())
        })?;
        let values = Group::ALL.map(|it| format!("{} WHERE NOT json_valid(value)", table(it)));
        let cards = "cards WHERE NOT (json_valid(exercise) AND json_valid(shape))".into();
        for rows in values.into_iter().chain([cards]) {
            let sql = format!("SELECT count(*) FROM {rows}");
            damaged.others += self.select(&sql, &[], |row| row.get(0))?.pop().unwrap_or(0_u32);
        }
        Ok(damaged)
    }

    fn transaction(&self, work: &mut dyn FnMut() -> bool) -> Result<(), Notice> {
        let behavior = TransactionBehavior::Immediate;
        let transaction = written(Transaction::new_unchecked(self.writer()?, behavior))?;
        // SQLite may have rolled back already, as on a full disk, so dropping does the rest.
        if work() { written(transaction.commit()) } else { Ok(()) }
    }

    fn next_save(&self) -> Result<i64, Notice> {
        let mut last = self.select("SELECT max(touched) FROM games", &[], |row| row.get(0))?;
        Ok(last.pop().unwrap_or(0_i64).saturating_add(1))
    }

    fn insert_game(&self, row: &GameRow, deal: &Value) -> Result<GameId, Notice> {
        self.execute(
            "INSERT INTO games
                (id, owner, game, rules, setup, seed, deal, seen_before, started, imported, company)
                VALUES (
                    (SELECT ?1 WHERE ?1 > (SELECT total(seq) FROM sqlite_sequence WHERE name = 'games')),
                    ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
                )",
            params![
                row.id,
                row.owner,
                row.game.name(),
                row.rules,
                setup_key(&row.setup),
                row.seed.cast_signed(),
                deal.to_string(),
                row.seen_before,
                row.started,
                row.imported,
                row.room.as_ref().map(|room| json!(room).to_string()),
            ],
        )?;
        Ok(self.writer()?.last_insert_rowid())
    }

    fn update_game(&self, row: &GameRow) -> Result<(), Notice> {
        let Summary { standing, assisted, time } = row.summary;
        self.execute(
            "UPDATE games SET seen_before = ?, player = ?, played = ?, entries = ?, touched = ?,
                moves = ?, score = ?, tiebreak = ?, outcome = ?, ranks = ?, assisted = ?, time_ms = ?,
                deleted = ? WHERE id = ?",
            params![
                row.seen_before,
                row.player,
                row.played,
                row.entries as i64,
                row.touched,
                standing.moves,
                standing.score,
                standing.tiebreak.cast_signed(),
                standing.outcome.map(|outcome| json!(outcome).to_string()),
                standing.ranks(),
                assisted,
                time.cast_signed(),
                row.deleted,
                row.id,
            ],
        )
    }

    fn append_journal(&self, id: GameId, journal: &[Entry], stored: usize) -> Result<(), Notice> {
        (0_i64..).zip(journal).skip(stored).try_for_each(|(number, entry)| {
            let entry = json!(entry).to_string();
            self.execute("INSERT INTO journal VALUES (?, ?, ?)", params![id, number, entry])
        })
    }

    fn delete_game(&self, id: GameId) -> Result<(), Notice> {
        self.execute("DELETE FROM journal WHERE game_id = ?", params![id])?;
        self.execute("DELETE FROM round_reports WHERE game_id = ?", params![id])?;
        self.execute("DELETE FROM games WHERE id = ?", params![id])
    }

    fn insert_player(&self) -> Result<PlayerId, Notice> {
        self.execute("INSERT INTO players DEFAULT VALUES", &[])?;
        Ok(self.writer()?.last_insert_rowid())
    }

    fn set_player(&self, row: PlayerRow) -> Result<(), Notice> {
        self.execute("INSERT OR REPLACE INTO players VALUES (?, ?)", params![row.id, row.deleted])
    }

    fn delete_player(&self, id: PlayerId) -> Result<(), Notice> {
        self.execute("DELETE FROM players WHERE id = ?", params![id])
    }

    fn set_value(
        &self,
        owner: PlayerId,
        group: Group,
        name: &str,
        value: &Value,
    ) -> Result<(), Notice> {
        let table = table(group);
        if value.is_null() {
            let sql = format!("DELETE FROM {table} WHERE owner = ? AND name = ?");
            return self.execute(&sql, params![owner, name]);
        }
        let sql = format!("INSERT OR REPLACE INTO {table} (owner, name, value) VALUES (?, ?, ?)");
        self.execute(&sql, params![owner, name, value.to_string()])
    }

    fn set_card(&self, owner: PlayerId, card: &Card, deck: Option<&str>) -> Result<(), Notice> {
        let (exercise, shape) = (card.exercise.to_string(), card.shape.to_string());
        let Some(deck) = deck else {
            let sql = "DELETE FROM cards WHERE owner = ? AND exercise = ? AND shape = ?";
            return self.execute(sql, params![owner, exercise, shape]);
        };
        let sql = "INSERT OR REPLACE INTO cards (owner, deck, name, exercise, shape) VALUES (?, ?, ?, ?, ?)";
        self.execute(sql, params![owner, deck, card.name, exercise, shape])
    }

    fn set_report(&self, id: GameId, report: &Value) -> Result<(), Notice> {
        let sql = "INSERT OR REPLACE INTO round_reports VALUES (?, ?)";
        self.execute(sql, params![id, report.to_string()])
    }
}
