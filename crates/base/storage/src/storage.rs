//! Answers the window's requests, and keeps in memory what could not be written yet.

use serde_json::{Map, Value};

use crate::open_games::OpenGames;
use crate::save::{OpenGame, mark_as_seen};
use crate::{
    Backend, Card, Catalog, Facts, Failure, Filter, GameId, Library, Notice, Reply, Request,
};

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

    /// Writes all that is unsaved. Tells if saving has stopped working or works again, and what has
    /// become of the followed game.
    pub fn retry(&mut self) -> Vec<Reply> {
        let saving = self.state.flush(&self.backend);
        let was_failing = std::mem::replace(&mut self.state.failing, saving.is_err());
        let saving = (was_failing != saving.is_err()).then_some(Reply::Saving(saving));
        saving.into_iter().chain(self.state.games.followed().and_then(OpenGame::news)).collect()
    }
}

/// The part of [`Storage`] that is the same code for every back end.
#[derive(Clone, Default)]
struct State {
    games: OpenGames,
    unsaved_settings: Map<String, Value>,
    unsaved_marks: Vec<GameId>,
    unsaved_facts: Facts,
    unsaved_cards: Vec<(Card, Option<String>)>,
    failing: bool,
}

impl State {
    fn answer(&mut self, library: &Library, request: Request) -> Vec<Reply> {
        let opened = |reply: Result<Reply, Failure>| vec![reply.unwrap_or_else(Reply::NotOpened)];
        let listed = |reply: Result<Reply, Failure>| vec![reply.unwrap_or_else(Reply::Failed)];
        match request {
            Request::Start(game) => {
                self.games.start(library, game);
                Vec::new()
            }
            Request::Append { entries, summary, player, played } => {
                if let Some(open) = self.games.followed() {
                    open.append(entries, summary, player, played);
                }
                Vec::new()
            }
            Request::CatchUp => {
                let read = self.games.followed().map(|open| open.catch_up(library.backend));
                read.and_then(Result::err).map(Reply::Failed).into_iter().collect()
            }
            Request::AddFromRoom(game, room) => {
                self.games.add_from_room(library, game, room);
                Vec::new()
            }
            Request::Raise(facts) => {
                self.unsaved_facts.merge(facts);
                Vec::new()
            }
            Request::Facts => listed(library.settings().map(|settings| {
                let mut facts = Facts::among(&settings);
                facts.merge(self.unsaved_facts.clone());
                Reply::Facts(facts)
            })),
            Request::Setting { name, value } => {
                self.unsaved_settings.insert(name, value);
                Vec::new()
            }
            Request::Card { card, deck } => {
                self.unsaved_cards.push((card, deck));
                Vec::new()
            }
            // A stored game that does not open must not stand in the way of a new one.
            Request::ResumeLatest(game) => match self.games.resume_latest(library, game) {
                Ok(reply) => vec![reply],
                Err(failure) => vec![Reply::Failed(failure), Reply::NothingToResume(game)],
            },
            Request::ResumeBoard(game, seed) => {
                let own = Filter { seeds: Some(seed..=seed), ..Filter::own(game) };
                self.resume_or(library, own, Request::ResumeLatest(game))
            }
            Request::ResumeExactly(game, seed, id) => {
                let exact = Filter { id: Some(id), seeds: Some(seed..=seed), ..Filter::game(game) };
                self.resume_or(library, exact, Request::ResumeBoard(game, seed))
            }
            Request::Resume(id) => opened(self.games.resume(library, id)),
            Request::Import(game) => opened(self.games.import(library, game)),
            Request::FirstTry(game) => opened(self.games.first_try(library, game)),
            Request::Fetch(id) => opened(library.load(id).map(Reply::Fetched)),
            Request::Peek(game) => {
                // A game that cannot be read is reported when it is opened.
                let id = library.in_progress(game).unwrap_or_default().map(|listing| listing.id);
                Vec::from_iter(id.and_then(|id| Some(Reply::Peeked(id, library.load(id).ok()?))))
            }
            Request::MarkAsSeen(id) => {
                self.unsaved_marks.push(id);
                Vec::new()
            }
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

    fn resume_or(&mut self, library: &Library, wanted: Filter, otherwise: Request) -> Vec<Reply> {
        let found = library.first_row(wanted).unwrap_or_default();
        self.answer(library, found.map_or(otherwise, |row| Request::Resume(row.id)))
    }

    fn flush(&mut self, backend: &dyn Backend) -> Result<(), Notice> {
        self.games.save(backend)?;
        for &id in &self.unsaved_marks {
            let game = Filter { id: Some(id), ..Filter::default() };
            backend.transaction(&mut || mark_as_seen(backend, game.clone()).map(drop))?;
        }
        self.unsaved_marks.clear();
        self.unsaved_facts.save(backend)?;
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
