//! Opening the database, whatever state it is in.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use gridhall_storage::Notice;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use tempfile::TempDir;

use crate::former_pictures;

pub const FILE_NAME: &str = "gridhall.db";

/// One for each version of the database. A released migration never changes.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("migrations/01.sql")),
    M::up(include_str!("migrations/02.sql")),
    M::up(include_str!("migrations/03.sql")),
    M::up(include_str!("migrations/04.sql")),
];
const APPLICATION_ID: i32 = 0x4752_4944;
/// The files that SQLite keeps beside a database, then the database itself.
const SUFFIXES: [&str; 4] = ["-wal", "-shm", "-journal", ""];

pub struct Database {
    connection: Connection,
    /// The database that was locked as it was opened, and the way to it once it has been let go.
    /// Until then `connection` is to a copy, which is only read.
    awaited: Option<(PathBuf, OnceCell<Connection>)>,
    /// Holds the working copy of a database that cannot be written where it is.
    scratch: Option<TempDir>,
}

#[derive(Debug, thiserror::Error)]
enum OpenError {
    #[error("the database is damaged")]
    Damaged,
    #[error("the database is from a newer version")]
    Newer,
    #[error("another program has locked the database")]
    Locked,
    #[error("{0}")]
    Unusable(String),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            _ => Self::Unusable(error.to_string()),
        }
    }
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl Database {
    /// Always gives a working database. The notices say if it is not the one that was asked for.
    pub fn open(folder: &Path) -> (Self, Vec<Notice>) {
        let path = folder.join(FILE_NAME);
        let mut notices = Vec::new();
        let mut opened =
            fs::create_dir_all(folder).map_err(Into::into).and_then(|()| connect(&path));
        if matches!(opened, Err(OpenError::Damaged)) {
            opened = set_aside(&path).map_err(Into::into).and_then(|new_path| {
                notices.push(Notice::SetAside(new_path.display().to_string()));
                connect(&path)
            });
        }
        let database = match opened {
            Ok(connection) => Self { connection, awaited: None, scratch: None },
            // A write that fails is told then, and tried again, as when a lock comes in mid-game.
            Err(OpenError::Locked) => {
                let copy = Self::working_copy(&path).unwrap_or_else(|_| Self::in_memory());
                Self { awaited: Some((path, OnceCell::new())), ..copy }
            }
            Err(OpenError::Newer) => {
                notices.push(Notice::Newer);
                Self::in_memory()
            }
            Err(error) => {
                notices.push(Notice::CannotSave(format!("{}: {error}", folder.display())));
                Self::working_copy(&path).unwrap_or_else(|_| Self::in_memory())
            }
        };
        // If this fails, the file stays for the next start.
        let _ = former_pictures::take_over(&database, folder);
        (database, notices)
    }

    pub fn in_memory() -> Self {
        let mut connection = Connection::open_in_memory().expect("SQLite works in memory");
        migrate(&mut connection, MIGRATIONS).expect("the migrations apply to an empty database");
        Self { connection, awaited: None, scratch: None }
    }

    /// Whether what is written reaches the data folder at once.
    pub(crate) fn is_in_place(&self) -> bool {
        let has_file = self.connection.path().is_some_and(|path| !path.is_empty());
        has_file && self.scratch.is_none()
    }

    pub(crate) fn reader(&self) -> &Connection {
        self.awaited.as_ref().and_then(|(_, real)| real.get()).unwrap_or(&self.connection)
    }

    pub(crate) fn writer(&self) -> Result<&Connection, Notice> {
        if let Some((path, real)) = self.awaited.as_ref().filter(|(_, real)| real.get().is_none()) {
            let connection =
                connect(path).map_err(|error| Notice::CannotSave(error.to_string()))?;
            real.get_or_init(|| connection);
        }
        Ok(self.reader())
    }

    /// A copy lets a player whose folder is read-only still see their games and scores.
    fn working_copy(path: &Path) -> Result<Self, OpenError> {
        let scratch = TempDir::new()?;
        let copy = scratch.path().join(FILE_NAME);
        for suffix in ["", "-wal"].into_iter().filter(|suffix| beside(path, suffix).exists()) {
            // `fs::copy` would carry the read-only permissions over.
            let mut original = fs::File::open(beside(path, suffix))?;
            io::copy(&mut original, &mut fs::File::create(beside(&copy, suffix))?)?;
        }
        Ok(Self { connection: connect(&copy)?, awaited: None, scratch: Some(scratch) })
    }
}

fn connect(path: &Path) -> Result<Connection, OpenError> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(2))?;
    // Until the file is known to be sound and ours, closing it must not write to it.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    inspect(&mut connection)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    // A commit then needs no fsync, and still survives the death of the process.
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    // What is erased must not stay readable in the file.
    connection.pragma_update(None, "secure_delete", "ON")?;
    // Another process may be migrating the same file; if it wins, the second try has no work.
    migrate(&mut connection, MIGRATIONS).or_else(|_| migrate(&mut connection, MIGRATIONS))?;
    // SQLite opens a read-only file without a word.
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
    }
    let trial = connection.transaction_with_behavior(TransactionBehavior::Immediate);
    match trial.and_then(Transaction::rollback).map_err(OpenError::from) {
        // Whoever is writing shows that it can be done.
        Ok(()) | Err(OpenError::Locked) => Ok(connection),
        Err(error) => Err(error),
    }
}

fn inspect(connection: &mut Connection) -> Result<(), OpenError> {
    let snapshot = connection.transaction()?;
    let number = |sql| snapshot.query_row(sql, [], |row| row.get::<_, i32>(0));
    let version =
        usize::try_from(number("PRAGMA user_version")?).map_err(|_| OpenError::Damaged)?;
    if version > 0 && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(OpenError::Damaged);
    }
    let migrations = MIGRATIONS.get(..version).ok_or(OpenError::Newer)?;
    let found = columns(&snapshot)?;
    let is_whole = if migrations.is_empty() {
        found.is_empty()
    } else {
        let mut model = Connection::open_in_memory()?;
        migrate(&mut model, migrations)?;
        columns(&model)?.is_subset(&found)
    };
    let check: String = snapshot.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if is_whole && check == "ok" { Ok(()) } else { Err(OpenError::Damaged) }
}

/// Every column, as `table.column`.
fn columns(connection: &Connection) -> rusqlite::Result<BTreeSet<String>> {
    let sql = "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c";
    connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

fn migrate(connection: &mut Connection, migrations: &[M]) -> Result<(), OpenError> {
    let migrated = Migrations::from_slice(migrations).to_latest(connection);
    migrated.map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => OpenError::Unusable(other.to_string()),
    })
}

/// Renames a damaged database and its side files, never over an earlier one.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|n| path.with_file_name(format!("gridhall-damaged-{n}.db")));
    let new_path = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    for suffix in SUFFIXES.into_iter().filter(|suffix| beside(path, suffix).exists()) {
        fs::rename(beside(path, suffix), beside(&new_path, suffix))?;
    }
    Ok(new_path)
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
