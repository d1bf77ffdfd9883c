//! Reads what the program has stored.

use gridhall_sqlite::Database;
use gridhall_storage::{BrowserStore, Library};

use crate::prelude::*;

pub enum Storage {
    Desktop(Database),
    Browser(Box<BrowserStore>),
}

impl Storage {
    /// `rows` are all that a browser has in IndexedDB.
    pub fn of_rows(rows: Value) -> Result<Self> {
        let mut store = Box::new(BrowserStore::new(&gridhall_app::GAMES.catalog));
        store.apply_rows(serde_json::from_value(rows)?);
        Ok(Self::Browser(store))
    }

    pub fn library(&self) -> Library<'_> {
        match self {
            Self::Desktop(database) => Library::new(&gridhall_app::GAMES.catalog, database),
            Self::Browser(store) => store.storage().library(),
        }
    }

    pub fn last_played<G: Game>(&self) -> Option<Record> {
        let id = self.library().history(Some(G::KIND), 1).ok()?.pop()?.id;
        Some(self.library().load(id).ok()?.record)
    }

    /// Every record, oldest first.
    pub fn records(&self) -> Vec<Record> {
        (1..).map_while(|id| self.library().load(id).ok()).map(|game| game.record).collect()
    }

    pub fn moves_in_history(&self) -> Result<u32> {
        let games = self.library().history(None, usize::MAX).ok().context("no history")?;
        Ok(games.iter().map(|game| game.summary.standing.moves).sum())
    }

    pub fn setting(&self, name: &str) -> Result<Value> {
        let settings = self.library().settings().ok().context("no settings")?;
        Ok(settings.get(name).cloned().unwrap_or_default())
    }
}

/// The first board of the room that a data folder hosts, as it was dealt.
pub fn hosted_board(folder: &Path) -> Result<Record> {
    // The journal is locked, so a copy is read.
    let copy = TempDir::new()?;
    for name in ["rooms.db", "rooms.db-wal"] {
        fs::copy(folder.join(name), copy.path().join(name))?;
    }
    let journal = rusqlite::Connection::open(copy.path().join("rooms.db"))?;
    let record: String = journal.query_row("SELECT record FROM boards", [], |row| row.get(0))?;
    Ok(serde_json::from_str(&record)?)
}
