//! Reads what the program has stored. No other file of xtask uses the storage crates.

use gridhall_core::Record;
use gridhall_sqlite::Database;
use gridhall_storage::{Archive, Clerk};

use crate::prelude::*;

pub enum Storage {
    Desktop(Database),
    Browser(Box<Clerk>),
}

impl Storage {
    pub fn in_folder(folder: &Path) -> Self {
        Self::Desktop(Database::open(folder).0)
    }

    /// `rows` are all that a browser has in IndexedDB.
    pub fn of_rows(rows: Value) -> Result<Self> {
        let mut clerk = Box::<Clerk>::default();
        clerk.hear(serde_json::from_value(rows)?);
        Ok(Self::Browser(clerk))
    }

    fn archive(&self) -> &dyn Archive {
        match self {
            Self::Desktop(database) => database,
            Self::Browser(clerk) => clerk.keeper().archive(),
        }
    }

    pub fn last_played<G: Game>(&self) -> Option<Record> {
        self.archive().record(self.archive().history(Some(G::KIND), 1).ok()?.pop()?.id).ok()
    }

    /// Every record, oldest first.
    pub fn records(&self) -> Vec<Record> {
        (1..).map_while(|id| self.archive().record(id).ok()).collect()
    }

    pub fn moves_in_history(&self) -> Result<u32> {
        let games = self.archive().history(None, usize::MAX).ok().context("no history")?;
        Ok(games.iter().map(|game| game.summary.standing.moves).sum())
    }

    pub fn setting(&self, name: &str) -> Result<Value> {
        let settings = self.archive().settings().ok().context("no settings")?;
        Ok(settings.get(name).cloned().unwrap_or_default())
    }

    /// Whether each card of each deck has a day for its next review.
    pub fn scheduled_cards(&self) -> Result<Vec<Vec<bool>>> {
        let decks = gridhall_storage::practice(self.archive(), 0).ok().context("no decks")?.decks;
        let scheduled = decks.0.iter().map(|deck| deck.cards.iter().map(|it| it.due.is_some()));
        Ok(scheduled.map(Iterator::collect).collect())
    }
}

/// The first board of the room that a data folder hosts, as it was dealt.
pub fn hosted_board(folder: &Path) -> Result<Record> {
    // The journal is locked, so a copy is read.
    let copy = tempfile::TempDir::new()?;
    for name in ["rooms.db", "rooms.db-wal"] {
        std::fs::copy(folder.join(name), copy.path().join(name))?;
    }
    let journal = rusqlite::Connection::open(copy.path().join("rooms.db"))?;
    let record: String = journal.query_row("SELECT record FROM boards", [], |row| row.get(0))?;
    Ok(serde_json::from_str(&record)?)
}
