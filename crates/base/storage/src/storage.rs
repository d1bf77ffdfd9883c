//! Answers the window's requests, and keeps in memory what could not be written yet.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::backend::atomically;
use crate::backup::{Report, Waiting};
use crate::open_games::OpenGames;
use crate::save::{OpenGame, mark_as_seen};
use crate::unsaved::Unsaved;
use crate::{
    Backend, Blob, Catalog, FIRST_PLAYER, Facts, Failure, Filter, GameId, Group, Household,
};
use crate::{Library, Notice, PlayerId, Profile, Refusal, Reply, Request};

/// The name of the one sheet in which the first release kept all of a player's pictures.
pub const OWN_PICTURES: &str = "tiles.png";

#[derive(Clone)]
pub struct Storage<B> {
    catalog: &'static Catalog,
    pub(crate) backend: B,
    state: State,
}

impl<B: Backend> Storage<B> {
    pub fn new(catalog: &'static Catalog, backend: B) -> Self {
        Self { catalog, backend, state: State { player: FIRST_PLAYER, ..State::default() } }
    }

    /// The present player's.
    pub fn library(&self) -> Library<'_> {
        Library::new(self.catalog, &self.backend).of(self.state.player)
    }

    /// Makes the `wanted` player the present one, or else whoever played last.
    pub fn enter(&mut self, wanted: Option<PlayerId>) -> Profile {
        // What cannot be read is told when the hall asks for it.
        self.state.enter(&Library::new(self.catalog, &self.backend), wanted).unwrap_or_default()
    }

    /// Whether something could not be written, so that [`retry`](Self::retry) is worth calling.
    pub const fn is_behind(&self) -> bool {
        self.state.failing
    }

    /// Carries out a request, then writes all that is unsaved.
    pub fn handle(&mut self, request: Request) -> Vec<Reply> {
        self.handle_and_report(request, &|_| {})
    }

    /// A backup or a restore tells `report` how far it has come.
    pub fn handle_and_report(&mut self, request: Request, report: Report) -> Vec<Reply> {
        let library = Library::new(self.catalog, &self.backend).of(self.state.player);
        let mut replies = self.state.answer(&library, request, report);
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
    player: PlayerId,
    games: OpenGames,
    unsaved_marks: Vec<GameId>,
    unsaved: BTreeMap<PlayerId, Unsaved>,
    failing: bool,
}

impl State {
    fn answer(&mut self, library: &Library, request: Request, report: Report) -> Vec<Reply> {
        let opened = |reply: Result<Reply, Failure>| vec![reply.unwrap_or_else(Reply::NotOpened)];
        let listed = |reply: Result<Reply, Failure>| vec![reply.unwrap_or_else(Reply::Failed)];
        let refusable =
            |replies: Result<_, _>| replies.unwrap_or_else(|it| vec![Reply::Refused(it)]);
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
            Request::AddFromRoom(owner, game, room) => {
                self.games.add_from_room(&library.of(owner), game, room);
                Vec::new()
            }
            Request::Raise(facts) => {
                self.unsaved().facts.merge(facts);
                Vec::new()
            }
            Request::Facts => listed(
                self.values(library, Group::Settings).map(|it| Reply::Facts(Facts::among(&it))),
            ),
            Request::Setting { name, value } => self.set(Group::Settings, name, value),
            Request::NoteTime(it) => self.set(Group::Times, it.name(), it.seconds.into()),
            Request::KeepPicture { name, content } => {
                self.set(Group::Pictures, name, json!(content))
            }
            Request::Pictures => listed(self.values(library, Group::Pictures).map(|pictures| {
                let read = |(name, value)| (name, Blob::deserialize(value).unwrap_or_default());
                Reply::Pictures(pictures.into_iter().map(read).collect())
            })),
            Request::Studies { prefix, after } => listed(
                library
                    .study_rows(self.unsaved.get(&self.player), prefix, after)
                    .map(Reply::Studies),
            ),
            Request::KeepStudies(rows) => rows
                .into_iter()
                .flat_map(|(name, it)| self.set(Group::Studies, name, json!(it)))
                .collect(),
            Request::RemoveStudies(prefix) => {
                match library.study_names(self.unsaved.get(&self.player), &prefix) {
                    Ok(names) => names
                        .into_iter()
                        .flat_map(|it| self.set(Group::Studies, it, Value::Null))
                        .collect(),
                    Err(failure) => vec![Reply::Failed(failure)],
                }
            }
            Request::PlayedStudies { game, most } => {
                listed(library.played_studies(game, most).map(|it| Reply::PlayedStudies(game, it)))
            }
            Request::Card { card, deck } => {
                self.unsaved().cards.push((card, deck));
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
            Request::History { games, most } => {
                listed(library.history(games, most).map(Reply::History))
            }
            Request::Scores(game) => listed(library.scores(game).map(Reply::Scores)),
            Request::Statistics(game) => listed(library.statistics(game).map(Reply::Statistics)),
            Request::Progress { game, utc_offset } => {
                listed(library.progress(game, utc_offset).map(|it| Reply::Progress(game, it)))
            }
            Request::Table { game, setup } => {
                listed(library.table(game, setup, &mut 0).map(|table| Reply::Table(game, table)))
            }
            Request::Stars => listed(library.stars().map(Reply::Stars)),
            Request::Trash => listed(library.trash().map(Reply::Trash)),
            Request::Activity { player, utc_offset } => {
                listed(library.of(player).activity(utc_offset).map(Reply::Activity))
            }
            Request::Switch(id) => opened(self.enter(library, Some(id)).map(Reply::Switched)),
            Request::Household => listed(self.household(library)),
            Request::Change(change, now) => refusable(
                library.change(&change, now).and_then(|()| Ok(vec![self.household(library)?])),
            ),
            Request::Backup { now, random } => {
                let (games, values) = (self.games.unsaved().collect(), &self.unsaved);
                let waiting = Waiting { games, values, marks: &self.unsaved_marks };
                let backup = library.backup(&waiting, now, random, report);
                refusable(backup.map(|it| vec![Reply::Backup(it)]))
            }
            Request::Restore(file) => refusable(self.restore(library, &file, report)),
        }
    }

    fn resume_or(&mut self, library: &Library, wanted: Filter, otherwise: Request) -> Vec<Reply> {
        let found = library.first_row(wanted).unwrap_or_default();
        self.answer(library, found.map_or(otherwise, |row| Request::Resume(row.id)), &|_| {})
    }

    fn unsaved(&mut self) -> &mut Unsaved {
        self.unsaved.entry(self.player).or_default()
    }

    fn set(&mut self, group: Group, name: String, value: Value) -> Vec<Reply> {
        self.unsaved().values.insert((group, name), value);
        Vec::new()
    }

    /// The present player's, with those that are not written yet.
    fn values(&self, library: &Library, group: Group) -> Result<Map<String, Value>, Failure> {
        let mut values = library.of(self.player).values(group)?;
        self.unsaved.get(&self.player).iter().for_each(|it| it.lay_over(group, &mut values));
        Ok(values)
    }

    fn enter(&mut self, library: &Library, wanted: Option<PlayerId>) -> Result<Profile, Failure> {
        let players = library.players()?;
        self.player = match wanted.filter(|&id| players.iter().any(|player| player.id == id)) {
            Some(id) => id,
            None => library.last_player()?,
        };
        let household = Household { players, current: self.player };
        Ok(Profile { household, settings: self.values(library, Group::Settings)? })
    }

    fn household(&mut self, library: &Library) -> Result<Reply, Failure> {
        let before = self.player;
        let profile = self.enter(library, Some(before))?;
        Ok(if self.player == before {
            Reply::Household(profile.household)
        } else {
            Reply::Switched(profile)
        })
    }

    fn restore(
        &mut self,
        library: &Library,
        file: &Blob,
        report: Report,
    ) -> Result<Vec<Reply>, Refusal> {
        // Games that wait to be written are part of what the backup is merged with.
        self.flush(library.backend)?;
        let restored = library.restore(&file.0, report)?;
        Ok(vec![
            Reply::Switched(self.enter(library, Some(self.player))?),
            Reply::Restored(restored),
        ])
    }

    fn flush(&mut self, backend: &dyn Backend) -> Result<(), Notice> {
        self.games.save(backend)?;
        for &id in &self.unsaved_marks {
            let game = Filter { id: Some(id), ..Filter::default() };
            atomically(backend, || mark_as_seen(backend, game.clone()))?;
        }
        self.unsaved_marks.clear();
        while let Some(unsaved) = self.unsaved.first_entry() {
            unsaved.get().save(backend, *unsaved.key())?;
            unsaved.remove();
        }
        Ok(())
    }
}
