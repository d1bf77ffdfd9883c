//! The rooms on disk.

use std::fs;
use std::path::Path;
use std::time::Duration;

use gridhall_core::Record;
use gridhall_rooms::{RoomError, SavedBoard, SavedRoom, Write};
use rusqlite::{Connection, ErrorCode, Params};
use rusqlite_migration::{M, Migrations};
use serde_json::json;

const FILE_NAME: &str = "rooms.db";
/// One for each version of the file. A released migration never changes.
const MIGRATIONS: &[M<'static>] = &[M::up(include_str!("rooms.sql"))];

pub struct Journal(Connection);

type Failure = rusqlite_migration::Error;

fn code_of(failure: &Failure) -> Option<ErrorCode> {
    let Failure::RusqliteError { err, .. } = failure else { return None };
    err.sqlite_error_code()
}

impl Journal {
    /// The journal and its rooms. A damaged file is set aside, so that it stops no new game.
    pub fn open(folder: &Path) -> Result<(Self, Vec<SavedRoom>), RoomError> {
        let path = folder.join(FILE_NAME);
        let failed = |cause: &dyn ToString| {
            RoomError::CannotHost(format!("{}: {}", path.display(), cause.to_string()))
        };
        fs::create_dir_all(folder).map_err(|error| failed(&error))?;
        let mut opened = Self::read(&path);
        let code = opened.as_ref().err().and_then(code_of);
        if matches!(code, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) {
            let mut names = (1..=u32::MAX).map(|n| folder.join(format!("rooms-damaged-{n}.db")));
            let aside = names.find(|name| !name.exists()).unwrap_or_default();
            fs::rename(&path, &aside).map_err(|error| failed(&error))?;
            let _ = fs::rename(path.with_extension("db-wal"), aside.with_extension("db-wal"));
            tracing::warn!(path = %aside.display(), "the journal was damaged, and is set aside");
            opened = Self::read(&path);
        }
        opened.map_err(|failure| match &failure {
            _ if code_of(&failure) == Some(ErrorCode::DatabaseBusy) => RoomError::FolderInUse,
            Failure::RusqliteError { err, .. } => failed(err),
            _ => failed(&"it is from a newer version"),
        })
    }

    fn read(path: &Path) -> Result<(Self, Vec<SavedRoom>), Failure> {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_millis(200))?;
        // Two servers must not share the rooms, so the first keeps the file locked.
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        // A commit then needs no fsync, and still survives the death of the process.
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "NORMAL")?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        // A host that runs only now and then would keep its old rooms for ever. This also fails on
        // a read-only file, which SQLite opens without a word.
        connection.execute_batch(
            "BEGIN IMMEDIATE;
            DELETE FROM rooms WHERE written < unixepoch('now', '-7 days');
            DELETE FROM boards WHERE code NOT IN (SELECT code FROM rooms);
            DELETE FROM steps WHERE code NOT IN (SELECT code FROM rooms);
            COMMIT",
        )?;

        let journal = Self(connection);
        let rooms = journal.rooms()?;
        Ok((journal, rooms))
    }

    fn rooms(&self) -> rusqlite::Result<Vec<SavedRoom>> {
        let mut statement = self.0.prepare("SELECT code, header FROM rooms")?;
        let rooms = statement.query_map([], |row| {
            Ok(SavedRoom { header: row.get(1)?, boards: self.boards(&row.get::<_, String>(0)?)? })
        })?;
        rooms.collect()
    }

    /// A board that cannot be read is left out, and its room then does not open.
    fn boards(&self, code: &str) -> rusqlite::Result<Vec<Record>> {
        let sql = "SELECT record, (SELECT group_concat(entry, ',' ORDER BY step) FROM steps
            WHERE steps.code = boards.code AND steps.board = boards.board)
            FROM boards WHERE code = ? ORDER BY board";
        let parsed = |record: String, steps: Option<String>| {
            let journal = serde_json::from_str(&format!("[{}]", steps.unwrap_or_default())).ok()?;
            Some(Record { journal, ..serde_json::from_str(&record).ok()? })
        };
        let mut statement = self.0.prepare_cached(sql)?;
        let records = statement.query_map([code], |row| Ok(parsed(row.get(0)?, row.get(1)?)))?;
        records.filter_map(Result::transpose).collect()
    }

    /// All or nothing.
    pub fn write(&mut self, writes: &[Write]) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        for write in writes {
            match write {
                Write::Gone(code) => {
                    let code = code.to_string();
                    execute(&transaction, "DELETE FROM rooms WHERE code = ?", [&code])?;
                    clear_boards(&transaction, &code)?;
                }
                Write::Room { code, header, is_new_game, boards } => {
                    let code = code.to_string();
                    let sql = "INSERT INTO rooms VALUES (?1, ?2, unixepoch())
                        ON CONFLICT DO UPDATE SET header = ?2, written = unixepoch()";
                    execute(&transaction, sql, [&code, header])?;
                    if *is_new_game {
                        clear_boards(&transaction, &code)?;
                    }
                    boards.iter().try_for_each(|board| write_board(&transaction, &code, board))?;
                }
            }
        }
        transaction.commit()
    }
}

fn execute(connection: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute(values).map(drop)
}

fn clear_boards(connection: &Connection, code: &str) -> rusqlite::Result<()> {
    execute(connection, "DELETE FROM boards WHERE code = ?", [code])?;
    execute(connection, "DELETE FROM steps WHERE code = ?", [code])
}

fn write_board(connection: &Connection, code: &str, board: &SavedBoard) -> rusqlite::Result<()> {
    let index = board.index as i64;
    let head = Record { journal: Vec::new(), ..board.record.clone() };
    let sql = "INSERT INTO boards VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET record = ?3";
    execute(connection, sql, (code, index, json!(head).to_string()))?;
    let sql = "INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?)";
    for (step, entry) in (board.first_step as i64..).zip(&board.record.journal) {
        execute(connection, sql, (code, index, step, json!(entry).to_string()))?;
    }
    Ok(())
}
