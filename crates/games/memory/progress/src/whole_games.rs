//! The games that a player can learn by heart, and how much of each is held.
//!
//! Each of their own is a setting, so two windows or a backup never overwrite another's games.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use gridhall_memory::kifu::{Grade, Kifu, famous};
use gridhall_storage::{Date, Request};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Recitals, Stretch};

const PREFIX: &str = "go_game/";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WholeGame {
    pub name: String,
    /// It is one of the famous games, and `name` names a message.
    #[serde(skip)]
    pub is_famous: bool,
    pub kifu: Kifu,
    /// By the number of the move that each follows.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub comments: BTreeMap<usize, String>,
}

/// A game with the player's progress in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Learnt {
    pub game: Rc<WholeGame>,
    pub key: String,
    /// `None` for one that has not been played from memory.
    pub stretches: Vec<Option<Stretch>>,
    pub is_seen: bool,
}

impl Learnt {
    fn is_due(&self, stretch: usize, today: Date) -> bool {
        self.stretches[stretch].is_some_and(|it| it.due <= today)
    }

    pub fn due_count(&self, today: Date) -> usize {
        (0..self.stretches.len()).filter(|&stretch| self.is_due(stretch, today)).count()
    }

    /// The first that is due, and those due right after it.
    pub fn due_run(&self, today: Date) -> Option<Range<usize>> {
        let count = self.stretches.len();
        let first = (0..count).find(|&stretch| self.is_due(stretch, today))?;
        Some(first..(first..count).find(|&stretch| !self.is_due(stretch, today)).unwrap_or(count))
    }

    pub fn first_new(&self) -> Option<usize> {
        self.stretches.iter().position(Option::is_none)
    }

    pub fn is_begun(&self) -> bool {
        self.stretches.iter().any(Option::is_some)
    }

    /// The moves of the stretches that have been played from memory.
    pub fn moves(&self) -> usize {
        let learnt = (0..self.stretches.len()).filter(|&it| self.stretches[it].is_some());
        learnt.map(|stretch| self.game.kifu.moves_of(stretch..stretch + 1).len()).sum()
    }
}

pub struct WholeGames {
    /// The player's own by name, and then the famous ones that are not among them.
    pub games: Vec<Learnt>,
    /// Stored games that make no sense. They are left as they are.
    pub unreadable: usize,
    recitals: Recitals,
}

impl WholeGames {
    pub const MOST_OWN: usize = 200;
    /// In all the comments of one game.
    pub const MOST_COMMENT_CHARS: usize = 100_000;

    pub fn among(settings: &Map<String, Value>) -> Self {
        let stored = settings.iter().filter(|it| it.0.starts_with(PREFIX) && !it.1.is_null());
        let read = |value| WholeGame::deserialize(value).ok().filter(|it| it.kifu.check().is_ok());
        let own: Vec<_> = stored.map(|it| read(it.1).map(Rc::new)).collect();
        let unreadable = own.iter().filter(|game| game.is_none()).count();
        let mut all = Self { games: Vec::new(), unreadable, recitals: Recitals::among(settings) };
        all.list(own.into_iter().flatten().collect());
        all
    }

    fn list(&mut self, mut own: Vec<Rc<WholeGame>>) {
        own.sort_by(|one, other| one.name.cmp(&other.name));
        let famous = famous::games().map(|(name, kifu)| {
            let (name, comments) = (name.into(), BTreeMap::new());
            Rc::new(WholeGame { name, is_famous: true, kifu, comments })
        });
        self.games.clear();
        for learnt in Vec::from_iter(own.into_iter().chain(famous).map(|it| self.learnt(it))) {
            if self.games.iter().all(|other| other.key != learnt.key) {
                self.games.push(learnt);
            }
        }
    }

    /// The progress in any game, listed or not.
    pub fn learnt(&self, game: Rc<WholeGame>) -> Learnt {
        let key = game.kifu.key();
        let stretches = (0..game.kifu.stretches()).map(|it| self.recitals.stretch(&key, it));
        Learnt { stretches: stretches.collect(), is_seen: self.recitals.is_seen(&key), key, game }
    }

    pub fn own(&self) -> impl Iterator<Item = &Learnt> {
        self.games.iter().filter(|learnt| !learnt.game.is_famous)
    }

    /// Puts `game` under its key in place of any other, or with `None` takes that out. Its progress stays.
    pub fn set_own(&mut self, key: &str, game: Option<Rc<WholeGame>>) -> Request {
        let value = json!(game.as_deref());
        let others = self.own().filter(|other| other.key != key).map(|other| other.game.clone());
        self.list(others.chain(game).collect());
        Request::Setting { name: format!("{PREFIX}{key}"), value }
    }

    pub fn due_count(&self, today: Date) -> usize {
        self.games.iter().map(|learnt| learnt.due_count(today)).sum()
    }

    pub fn first_due(&self, today: Date) -> Option<&Learnt> {
        self.games.iter().find(|learnt| learnt.due_run(today).is_some())
    }

    /// Takes in what storage has, which another window may have added to.
    pub fn merge(&mut self, stored: Recitals) {
        self.recitals.merge(stored);
        self.refresh(|_| true);
    }

    pub fn note_grades(
        &mut self,
        key: &str,
        grades: impl Iterator<Item = (usize, Grade)>,
        today: Date,
    ) -> Vec<Request> {
        let requests = grades.filter_map(|grade| self.recitals.note(key, grade, today)).collect();
        self.refresh(|other| other == key);
        requests
    }

    pub fn note_seen(&mut self, key: &str) -> Request {
        let request = self.recitals.note_seen(key);
        self.refresh(|other| other == key);
        request
    }

    fn refresh(&mut self, has_changed: impl Fn(&str) -> bool) {
        for index in 0..self.games.len() {
            if has_changed(&self.games[index].key) {
                self.games[index] = self.learnt(self.games[index].game.clone());
            }
        }
    }
}
