//! The studies that came together, and what lists and searches need of each.

use std::cell::OnceCell;
use std::sync::Arc;

use gridhall_core::Stone;
use gridhall_formats::Study;
use gridhall_formats::study::NamedOpening;
use gridhall_storage::GameId;

use crate::Key;
use crate::rows::{self, About};

/// What is searched, by its names in SGF.
const SEARCHED: [&str; 10] = ["PB", "PW", "GN", "EV", "CP", "TE", "RO", "PC", "DT", "ON"];

/// A hash of the studies as they came, so that the same file is the same collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CollectionId(pub(crate) u64);

impl CollectionId {
    pub(crate) fn of(bytes: &[u8], seed: u64) -> Self {
        Self(rows::hash(bytes, seed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    Stored,
    OnFirstEdit,
    /// It would take the library past its limit, so neither it nor its edits are stored.
    NoRoom,
}

pub struct Collection {
    pub id: CollectionId,
    /// That of its file, or empty.
    pub name: String,
    /// In seconds since 1970 UTC.
    pub added: i64,
    pub entries: Vec<Entry>,
    pub keeping: Keeping,
    /// It is this game of the player's own.
    pub played: Option<GameId>,
    pub is_edited: bool,
    pub(crate) bytes: usize,
}

impl Collection {
    pub(crate) fn new(id: CollectionId, entries: Vec<Entry>) -> Self {
        let (name, keeping) = (String::new(), Keeping::OnFirstEdit);
        Self { id, name, added: 0, entries, keeping, played: None, is_edited: false, bytes: 0 }
    }

    pub(crate) fn set_stored(&mut self, About { name, added, bytes }: About) {
        (self.name, self.added, self.bytes, self.keeping) = (name, added, bytes, Keeping::Stored);
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.keeping == Keeping::Stored || self.played.is_some()
    }

    pub fn keyed_entries(&self) -> impl Iterator<Item = (Key, &Entry)> {
        self.entries
            .iter()
            .enumerate()
            .map(|(index, entry)| (Key { collection: self.id, index }, entry))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Stone),
    Draw,
}

pub struct Entry {
    pub study: Arc<Study>,
    /// Its main line is a game, and not only the first of a library's lines.
    pub is_game: bool,
    pub outcome: Option<Outcome>,
    pub opening: Option<&'static NamedOpening>,
    /// In small letters.
    pub(crate) words: String,
    moves: OnceCell<usize>,
}

impl Entry {
    pub(crate) fn new(study: Study) -> Self {
        let is_game = study.tree.is_one_line() && study.tree.main_line().nth(1).is_some();
        let (outcome, opening, words, moves) = Default::default();
        let mut entry = Self { study: Arc::new(study), is_game, outcome, opening, words, moves };
        entry.summarise();
        entry
    }

    /// In the whole tree.
    pub fn moves(&self) -> usize {
        *self.moves.get_or_init(|| self.study.moves())
    }

    pub(crate) fn summarise(&mut self) {
        let (study, tree) = (&self.study, &self.study.tree);
        let root = &tree[Default::default()];
        let texts: Vec<_> = SEARCHED.iter().filter_map(|name| root.property(name)).collect();
        self.words = texts.join("\n").to_lowercase();
        self.is_game |= ["PB", "PW", "RE"].iter().any(|name| root.property(name).is_some());
        let is_game = self.is_game || tree.is_one_line();
        self.outcome =
            result(study).or_else(|| is_game.then(|| study.closing_five())?.map(Outcome::Won));
        self.opening = study.named_opening();
        self.moves.take();
    }
}

fn result(study: &Study) -> Option<Outcome> {
    let result = gridhall_formats::Info { result: study.text(&["RE"]), ..Default::default() };
    result.winner().map(Outcome::Won).or(result.is_drawn().then_some(Outcome::Draw))
}
