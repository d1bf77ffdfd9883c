//! Answers the window's requests, and keeps in memory what could not be written yet.

use gridhall_catalog::Verified;
use gridhall_catalog::storage::{Company, Failure, GameId, Notice, Reply, Request};
use gridhall_core::{GameKind, Record};
use gridhall_memory::Drill;
use serde_json::{Map, Value};

use crate::{Archive, Held, Query, Stored, overview, scores, statistics};

#[derive(Clone)]
pub struct Keeper<A> {
    pub(crate) archive: A,
    /// The followed game is the last. Any before it still wait to be written.
    games: Vec<Held>,
    unsaved_settings: Map<String, Value>,
    unsaved_cards: Vec<(Drill, Option<String>)>,
    failing: bool,
}

impl<A: Archive> Keeper<A> {
    pub fn new(archive: A) -> Self {
        Self {
            archive,
            games: Vec::new(),
            unsaved_settings: Map::new(),
            unsaved_cards: Vec::new(),
            failing: false,
        }
    }

    pub fn archive(&self) -> &A {
        &self.archive
    }

    /// Whether something could not be written, so that [`retry`](Self::retry) is worth calling.
    pub fn is_behind(&self) -> bool {
        self.failing
    }

    /// Carries out a request, then writes all that is unsaved.
    pub fn handle(&mut self, request: Request) -> Vec<Reply> {
        let mut replies = self.answer(request);
        replies.extend(self.retry());
        replies
    }

    /// Writes all that is unsaved, and tells if saving has stopped working or works again.
    pub fn retry(&mut self) -> Option<Reply> {
        let saving = self.flush();
        let was_failing = std::mem::replace(&mut self.failing, saving.is_err());
        (was_failing != self.failing).then_some(Reply::Saving(saving))
    }

    fn answer(&mut self, request: Request) -> Vec<Reply> {
        let opened = |reply: Result<Reply, Failure>| vec![reply.unwrap_or_else(Reply::NotOpened)];
        let listed = |reply: Result<Reply, Failure>| vec![reply.unwrap_or_else(Reply::Failed)];
        match request {
            Request::Start(game) => {
                // Failing to tidy up loses nothing, and the save that follows reports the cause.
                let _ = self.archive.discard_unplayed(game.record.game);
                self.follow(game, None, false);
                Vec::new()
            }
            Request::Progress { entries, summary, player, played } => {
                if let Some(held) = self.games.last_mut() {
                    let record = &mut held.game.record;
                    record.journal.extend(entries);
                    record.player = player;
                    (record.time_ms, record.score) = (summary.time, summary.standing.score);
                    (held.game.summary, held.played, held.unsaved) = (summary, played, true);
                }
                Vec::new()
            }
            Request::File(game, company) => {
                self.file(game, company);
                Vec::new()
            }
            Request::Setting { name, value } => {
                self.unsaved_settings.insert(name, value);
                Vec::new()
            }
            Request::Card { drill, deck } => {
                self.unsaved_cards.push((drill, deck));
                Vec::new()
            }
            // A stored game that does not open must not stand in the way of a new one.
            Request::ResumeLatest(game) => match self.resume_latest(game) {
                Ok(reply) => vec![reply],
                Err(failure) => vec![Reply::Failed(failure), Reply::NothingToResume(game)],
            },
            Request::ResumeBoard(game, seed) => {
                let games = self.archive.history(Some(game), usize::MAX).unwrap_or_default();
                let board = games.iter().find(|listing| listing.seed == seed);
                self.answer(board.map_or(Request::ResumeLatest(game), |it| Request::Resume(it.id)))
            }
            Request::Resume(id) => opened(self.resume(id)),
            Request::Import(game) => opened(self.import(game)),
            Request::FirstTry(game) => opened(self.first_try(game)),
            Request::Fetch(id) => opened(self.archive.load(id).map(Reply::Fetched)),
            Request::Overview => listed(overview::overview(&self.archive).map(Reply::Overview)),
            Request::History { game, most } => {
                listed(self.archive.history(game, most).map(Reply::History))
            }
            Request::Scores(game) => listed(scores::scores(&self.archive, game).map(Reply::Scores)),
            Request::Statistics(game) => {
                listed(statistics::statistics(&self.archive, game).map(Reply::Statistics))
            }
            Request::Practice { utc_offset } => {
                listed(crate::practice(&self.archive, utc_offset).map(Reply::Practice))
            }
            Request::Table { game, setup } => {
                let table = scores::table(&self.archive, game, setup, &mut 0);
                listed(table.map(|table| Reply::Table(game, table)))
            }
        }
    }

    fn follow(&mut self, game: Verified, stored: Option<Stored>, imported: bool) {
        let played = game.record.started;
        self.games.push(Held {
            game,
            played,
            stored,
            imported,
            company: None,
            unsaved: stored.is_none(),
        });
    }

    fn file(&mut self, game: Verified, company: Company) {
        let relatives = self.archive.list(Query::SameBoard(&game.record)).unwrap_or_default();
        let stored = relatives.iter().filter_map(|relative| self.archive.load(relative.id).ok());
        let mut known = stored.chain(self.games.iter().map(|held| held.game.clone()));
        if !known.any(|known| {
            is_same_play(&known.record, &game.record) && known.record.seed == game.record.seed
        }) {
            let played = game.record.started.saturating_add_unsigned(game.record.time_ms / 1_000);
            let held = Held {
                game,
                played,
                stored: None,
                imported: false,
                company: Some(company),
                unsaved: true,
            };
            self.games.insert(self.games.len().saturating_sub(1), held);
        }
    }

    /// Follows again the latest such game that is further on in memory than on disk.
    fn resume_unsaved(&mut self, wanted: impl Fn(&Held) -> bool) -> Option<Reply> {
        let index = self.games.iter().rposition(|held| held.unsaved && wanted(held))?;
        self.games[index..].rotate_left(1);
        self.games.last().map(|held| Reply::Opened(held.game.clone()))
    }

    fn resume(&mut self, id: GameId) -> Result<Reply, Failure> {
        if let Some(reply) = self.resume_unsaved(|held| held.stored.is_some_and(|s| s.id == id)) {
            return Ok(reply);
        }
        let game = self.archive.load(id)?;
        self.follow(game.clone(), Some(Stored { id, entries: game.record.journal.len() }), false);
        Ok(Reply::Opened(game))
    }

    fn resume_latest(&mut self, game: GameKind) -> Result<Reply, Failure> {
        let last_unsaved =
            self.games.iter().rfind(|held| held.unsaved && held.game.record.game == game);
        let reply = match last_unsaved.map(|held| held.game.summary.standing.is_over()) {
            Some(true) => None,
            Some(false) => self.resume_unsaved(|held| held.game.record.game == game),
            None => overview::in_progress(&self.archive, game)?
                .map(|last| self.resume(last.id))
                .transpose()?,
        };
        Ok(reply.unwrap_or(Reply::NothingToResume(game)))
    }

    fn first_try(&mut self, game: Verified) -> Result<Reply, Failure> {
        if let Some(first) = self.archive.list(Query::FirstOwnTry(&game.record))?.pop() {
            return self.resume(first.id);
        }
        let is_same_board = |held: &Held| held.game.record.deal == game.record.deal;
        Ok(self.resume_unsaved(is_same_board).unwrap_or_else(|| {
            self.follow(game.clone(), None, false);
            Reply::Opened(game)
        }))
    }

    fn import(&mut self, mut game: Verified) -> Result<Reply, Failure> {
        let relatives = self.archive.list(Query::SameBoard(&game.record))?;
        let mut seen_further = false;
        for relative in relatives {
            let Ok(stored) = self.archive.load(relative.id) else { continue };
            if is_same_play(&stored.record, &game.record) {
                return self.resume(relative.id);
            }
            seen_further |= !game.record.journal.starts_with(&stored.record.journal);
        }
        // Going back to an older save of a game that went on is an undo by other means.
        if seen_further && !game.summary.standing.is_over() {
            game.record.seen_before = true;
            game.summary.assisted = true;
        }
        self.follow(game.clone(), None, game.summary.standing.is_over());
        Ok(Reply::Opened(game))
    }

    fn flush(&mut self) -> Result<(), Notice> {
        for held in self.games.iter_mut().filter(|held| held.unsaved) {
            held.stored = Some(self.archive.save(held)?);
            held.unsaved = false;
        }
        self.games.drain(..self.games.len().saturating_sub(1));
        for (name, value) in &self.unsaved_settings {
            self.archive.set(name, value)?;
        }
        self.unsaved_settings.clear();
        for (drill, deck) in &self.unsaved_cards {
            self.archive.set_card(drill, deck.as_deref())?;
        }
        self.unsaved_cards.clear();
        Ok(())
    }
}

fn is_same_play(a: &Record, b: &Record) -> bool {
    (&a.deal, &a.journal) == (&b.deal, &b.journal)
}
