//! The database as the keeper sees it.

use std::collections::BTreeMap;

use gridhall_catalog::practice::Report;
use gridhall_catalog::storage::{Failure, GameId, Listing, Notice};
use gridhall_core::{GameKind, Record, RecordError};
use gridhall_memory::Drill;
use gridhall_storage::{Archive, Held, Query, Stored};
use rusqlite::{Error, ErrorCode};
use serde_json::{Map, Value};

use crate::{Database, games, lists, practice};

fn unreadable(error: &Error) -> Failure {
    Failure::Unreadable(error.to_string())
}

fn read<T>(result: rusqlite::Result<T>) -> Result<T, Failure> {
    result.map_err(|error| unreadable(&error))
}

fn written<T>(result: rusqlite::Result<T>) -> Result<T, Notice> {
    result.map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => Notice::Full,
        _ => Notice::CannotSave(error.to_string()),
    })
}

impl Archive for Database {
    fn save(&mut self, held: &Held) -> Result<Stored, Notice> {
        written(games::save(&mut self.connection, held))
    }

    fn discard_unplayed(&mut self, game: GameKind) -> Result<(), Notice> {
        written(games::discard_unplayed(&self.connection, game))
    }

    fn record(&self, id: GameId) -> Result<Record, Failure> {
        games::record(&self.connection, id).map_err(|error| match error {
            Error::QueryReturnedNoRows => Failure::NoSuchGame(id),
            Error::SqliteFailure(..) => unreadable(&error),
            _ => Failure::BadRecord(id, RecordError::malformed(error)),
        })
    }

    fn list(&self, query: Query) -> Result<Vec<Listing>, Failure> {
        read(lists::list(&self.connection, query))
    }

    fn scored_setups(&self, game: GameKind) -> Result<Vec<Value>, Failure> {
        read(lists::scored_setups(&self.connection, game))
    }

    fn settings(&self) -> Result<Map<String, Value>, Failure> {
        let rows = || -> rusqlite::Result<Vec<(String, String)>> {
            let mut statement = self.connection.prepare("SELECT name, value FROM settings")?;
            statement.query_map([], |row| row.try_into())?.collect()
        };
        let rows = read(rows())?.into_iter();
        Ok(rows.filter_map(|(name, text)| Some((name, text.parse().ok()?))).collect())
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<(), Notice> {
        let sql = "INSERT OR REPLACE INTO settings VALUES (?, ?)";
        written(self.connection.execute(sql, (name, value.to_string())).map(drop))
    }

    fn cards(&self) -> Result<Vec<(String, Drill)>, Failure> {
        read(practice::cards(&self.connection))
    }

    fn set_card(&mut self, drill: &Drill, deck: Option<&str>) -> Result<(), Notice> {
        written(practice::set_card(&self.connection, drill, deck))
    }

    fn reports(&self) -> BTreeMap<GameId, Report> {
        practice::reports(&self.connection).unwrap_or_default()
    }

    fn keep_reports(&self, reports: &[(GameId, Report)]) {
        let _ = practice::keep_reports(&self.connection, reports);
    }
}
