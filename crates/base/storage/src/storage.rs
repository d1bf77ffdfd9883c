//! Answers the window's requests, and keeps in memory what could not be written yet.

use gridhall_core::{GameKind, Record};
use serde_json::{Map, Value};

use crate::save::{OpenGame, SavePoint, discard_unplayed};
use crate::{Backend, Card, Catalog, Failure, Filter, GameId, Library, Notice, Order};
use crate::{Reply, Request, RoomResult, Verified};

#[derive(Clone)]
pub struct Storage<B> {
    catalog: &'static Catalog,
    pub(crate) backend: B,
    state: State,
}

impl<B: Backend> Storage<B> {
    pub fn new(catalog: &'static Catalog, backend: B) -> Self {
        Self { catalog, backend, state: State::default() }
    }

    pub fn library(&self) -> Library<'_> {
        Library::new(self.catalog, &self.backend)
    }

    /// Whether something could not be written, so that [`retry`](Self::retry) is worth calling.
    pub const fn is_behind(&self) -> bool {
        self.state.failing
    }

    /// Carries out a request, then writes all that is unsaved.
    pub fn handle(&mut self, request: Request) -> Vec<Reply> {
        let mut replies = self.state.answer(&Library::new(self.catalog, &self.backend), request);
        replies.extend(self.retry());
        replies
    }

    /// Writes all that is unsaved, and tells if saving has stopped working or works again.
    pub fn retry(&mut self) -> Option<Reply> {
        let saving = self.state.flush(&self.backend);
        let was_failing = std::mem::replace(&mut self.state.failing, saving.is_err());
        (was_failing != saving.is_err()).then_some(Reply::Saving(saving))
    }
}

/// The part of [`Storage`] that is the same code for every back end.
#[derive(Clone, Default)]
struct State {
    /// The followed game is the last. Any before it still wait to be written.
    games: Vec<OpenGame>,
    unsaved_settings: Map<String, Value>,
    unsaved_cards: Vec<(Card, Option<String>)>,
    failing: bool,
}

impl State {
    fn answer(&mut self, library: &Library, request: Request) -> Vec<Reply> {
        let opened = |reply: Result<Reply, Failure>| vec![reply.unwrap_or_else(Reply::NotOpened)];
        let listed = |reply: Result<Reply, Failure>| vec![reply.unwrap_or_else(Reply::Failed)];
        match request {
            Request::Start(game) => {
                // Failing to tidy up loses nothing, and the save that follows reports the cause.
                let _ = discard_unplayed(library, game.record.game);
                self.games.push(OpenGame::new(game, None));
                Vec::new()
            }
            Request::Append { entries, summary, player, played } => {
                let Some(open) = self.games.last_mut() else { return Vec::new() };
                let record = &mut open.game.record;
                record.journal.extend(entries);
                record.player = player;
                (record.time_ms, record.score) = (summary.time, summary.standing.score);
                (open.game.summary, open.played, open.has_changes) = (summary, played, true);
                Vec::new()
            }
            Request::AddFromRoom(game, room) => {
                self.add_from_room(library, game, room);
                Vec::new()
            }
            Request::Setting { name, value } => {
                self.unsaved_settings.insert(name, value);
                Vec::new()
            }
            Request::Card { card, deck } => {
                self.unsaved_cards.push((card, deck));
                Vec::new()
            }
            // A stored game that does not open must not stand in the way of a new one.
            Request::ResumeLatest(game) => match self.resume_latest(library, game) {
                Ok(reply) => vec![reply],
                Err(failure) => vec![Reply::Failed(failure), Reply::NothingToResume(game)],
            },
            Request::ResumeBoard(game, seed) => {
                let (seeds, order, limit) = (Some(seed..=seed), Order::Latest, Some(1));
                let rows = library.rows(Filter { seeds, order, limit, ..Filter::game(game) });
                let board = rows.unwrap_or_default().pop().map(|row| Request::Resume(row.id));
                self.answer(library, board.unwrap_or(Request::ResumeLatest(game)))
            }
            Request::Resume(id) => opened(self.resume(library, id)),
            Request::Import(game) => opened(self.import(library, game)),
            Request::FirstTry(game) => opened(self.first_try(library, game)),
            Request::Fetch(id) => opened(library.load(id).map(Reply::Fetched)),
            Request::Overview => listed(library.overview().map(Reply::Overview)),
            Request::History { game, most } => {
                listed(library.history(game, most).map(Reply::History))
            }
            Request::Scores(game) => listed(library.scores(game).map(Reply::Scores)),
            Request::Statistics(game) => listed(library.statistics(game).map(Reply::Statistics)),
            Request::Progress { game, utc_offset } => {
                listed(library.progress(game, utc_offset).map(|it| Reply::Progress(game, it)))
            }
            Request::Table { game, setup } => {
                listed(library.table(game, setup, &mut 0).map(|table| Reply::Table(game, table)))
            }
        }
    }

    fn add_from_room(&mut self, library: &Library, game: Verified, room: RoomResult) {
        // If the copies cannot be read, storing the game twice is better than losing it.
        let copies = library.rows(Filter::same_board(&game.record)).unwrap_or_default();
        let stored = copies.iter().filter_map(|copy| library.load(copy.id).ok());
        let mut known = stored.chain(self.games.iter().map(|open| open.game.clone()));
        let is_same = |it: &Record| it.seed == game.record.seed && is_same_play(it, &game.record);
        if !known.any(|known| is_same(&known.record)) {
            let played = game.record.started.saturating_add_unsigned(game.record.time_ms / 1_000);
            let open = OpenGame { played, room: Some(room), ..OpenGame::new(game, None) };
            self.games.insert(self.games.len().saturating_sub(1), open);
        }
    }

    /// Follows again the latest such game that is further on in memory than on disk.
    fn resume_unsaved(&mut self, wanted: impl Fn(&OpenGame) -> bool) -> Option<Reply> {
        let index = self.games.iter().rposition(|open| open.has_changes && wanted(open))?;
        self.games[index..].rotate_left(1);
        self.games.last().map(|open| Reply::Opened(open.game.clone()))
    }

    fn resume(&mut self, library: &Library, id: GameId) -> Result<Reply, Failure> {
        if let Some(reply) = self.resume_unsaved(|open| open.saved.is_some_and(|s| s.id == id)) {
            return Ok(reply);
        }
        let game = library.load(id)?;
        let saved = SavePoint { id, entries: game.record.journal.len() };
        self.games.push(OpenGame::new(game.clone(), Some(saved)));
        Ok(Reply::Opened(game))
    }

    fn resume_latest(&mut self, library: &Library, game: GameKind) -> Result<Reply, Failure> {
        let unsaved = self.games.iter().rfind(|it| it.has_changes && it.game.record.game == game);
        let reply = match unsaved.map(|open| open.game.summary.standing.is_over()) {
            Some(true) => None,
            Some(false) => self.resume_unsaved(|open| open.game.record.game == game),
            None => library.in_progress(game)?.map(|it| self.resume(library, it.id)).transpose()?,
        };
        Ok(reply.unwrap_or(Reply::NothingToResume(game)))
    }

    fn first_try(&mut self, library: &Library, game: Verified) -> Result<Reply, Failure> {
        let own = Filter { imported: Some(false), ..Filter::same_board(&game.record) };
        if let Some(first) = library.rows(Filter { limit: Some(1), ..own })?.pop() {
            return self.resume(library, first.id);
        }
        let is_same_board = |open: &OpenGame| open.game.record.deal == game.record.deal;
        Ok(self.resume_unsaved(is_same_board).unwrap_or_else(|| {
            self.games.push(OpenGame::new(game.clone(), None));
            Reply::Opened(game)
        }))
    }

    fn import(&mut self, library: &Library, mut game: Verified) -> Result<Reply, Failure> {
        let mut seen_further = false;
        for copy in library.rows(Filter::same_board(&game.record))? {
            let Ok(stored) = library.load(copy.id) else { continue };
            if is_same_play(&stored.record, &game.record) {
                return self.resume(library, copy.id);
            }
            seen_further |= !game.record.journal.starts_with(&stored.record.journal);
        }
        let is_over = game.summary.standing.is_over();
        // Going back to an older save of a game that went on is an undo by other means.
        if seen_further && !is_over {
            game.record.seen_before = true;
            game.summary.assisted = true;
        }
        self.games.push(OpenGame { imported: is_over, ..OpenGame::new(game.clone(), None) });
        Ok(Reply::Opened(game))
    }

    fn flush(&mut self, backend: &dyn Backend) -> Result<(), Notice> {
        for open in self.games.iter_mut().filter(|open| open.has_changes) {
            open.save(backend)?;
        }
        self.games.drain(..self.games.len().saturating_sub(1));
        for (name, value) in &self.unsaved_settings {
            backend.set_setting(name, value)?;
        }
        self.unsaved_settings.clear();
        for (card, deck) in &self.unsaved_cards {
            backend.set_card(card, deck.as_deref())?;
        }
        self.unsaved_cards.clear();
        Ok(())
    }
}

fn is_same_play(a: &Record, b: &Record) -> bool {
    (a.rules, &a.deal, &a.journal) == (b.rules, &b.deal, &b.journal)
}
