//! Writing games: when one forks, is marked as seen, or is discarded.

use gridhall_core::{GameKind, Millis, Summary};

use crate::{Backend, Filter, GameId, GameRow, Library, Notice, RoomResult, Verified, daily};

/// A board that was looked at for less than this, and never played, is not a game.
const GLANCE: Millis = 3_000;

/// Where a game is stored, and how much of its journal.
#[derive(Clone, Copy)]
pub struct SavePoint {
    pub id: GameId,
    pub entries: usize,
}

/// A game in memory, and where it is stored.
#[derive(Clone)]
pub struct OpenGame {
    pub game: Verified,
    pub played: i64,
    pub saved: Option<SavePoint>,
    /// The game came from a file already finished.
    pub imported: bool,
    pub room: Option<RoomResult>,
    pub has_changes: bool,
}

impl OpenGame {
    pub fn new(game: Verified, saved: Option<SavePoint>) -> Self {
        let played = game.record.started;
        Self { game, played, saved, imported: false, room: None, has_changes: saved.is_none() }
    }

    /// Appends what is new, wholly or not at all.
    pub fn save(&mut self, backend: &dyn Backend) -> Result<(), Notice> {
        let mut saved = None;
        backend.transaction(&mut || self.write(backend).map(|point| saved = Some(point)))?;
        (self.saved, self.has_changes) = (saved, false);
        Ok(())
    }

    /// If another window has played on from the same point, this line of play becomes a game of its
    /// own, so neither is lost.
    fn write(&self, backend: &dyn Backend) -> Result<SavePoint, Notice> {
        let Verified { record, summary } = &self.game;
        let find = |saved: SavePoint| {
            // The id alone is not enough, as a store that was emptied gives its ids out again.
            backend.games(&Filter { id: Some(saved.id), ..Filter::same_board(record) })
        };
        let stored = self.saved.map(find).transpose()?.and_then(|mut rows| rows.pop());
        let mut row = match (self.saved, stored) {
            (Some(saved), Some(row)) if row.entries == saved.entries => row,
            (Some(saved), _) if saved.entries == record.journal.len() => return Ok(saved),
            _ => self.insert(backend)?,
        };
        if row.entries < record.journal.len() {
            backend.append_journal(row.id, &record.journal, row.entries)?;
        }
        (row.player, row.played) = (record.player.clone(), self.played);
        (row.entries, row.touched) = (record.journal.len(), backend.next_save()?);
        row.summary = Summary { assisted: summary.assisted || row.seen_before, ..*summary };
        backend.update_game(&row)?;
        Ok(SavePoint { id: row.id, entries: row.entries })
    }

    /// A new game makes the unfinished copies of its board assisted. A line of play that has forked
    /// is assisted too, since each line shows what the other still hides.
    fn insert(&self, backend: &dyn Backend) -> Result<GameRow, Notice> {
        let record = &self.game.record;
        let copies =
            backend.games(&Filter { is_over: Some(false), ..Filter::same_board(record) })?;
        let is_fork = self.saved.is_some_and(|saved| saved.entries > 0 || !copies.is_empty());
        for mut copy in copies.into_iter().filter(|it| !(it.seen_before && it.summary.assisted)) {
            (copy.seen_before, copy.summary.assisted) = (true, true);
            backend.update_game(&copy)?;
        }
        let row = GameRow {
            id: 0,
            game: record.game,
            rules: record.rules,
            setup: record.setup.clone(),
            seed: record.seed,
            started: record.started,
            imported: self.imported,
            room: self.room.clone(),
            seen_before: record.seen_before || is_fork,
            player: String::new(),
            played: 0,
            entries: 0,
            summary: Summary::default(),
            touched: 0,
        };
        Ok(GameRow { id: backend.insert_game(&row, &record.deal)?, ..row })
    }
}

/// Forgets boards that had only a [`GLANCE`]. A daily board would be dealt again, so it is kept.
pub fn discard_unplayed(library: &Library, game: GameKind) -> Result<(), Notice> {
    library.backend.transaction(&mut || {
        let mut rows = library.rows(Filter { has_entries: Some(false), ..Filter::game(game) })?;
        rows.retain(|row| row.summary.time < GLANCE && !daily::SEEDS.contains(&row.seed));
        rows.iter().try_for_each(|row| library.backend.delete_game(row.id))
    })
}
