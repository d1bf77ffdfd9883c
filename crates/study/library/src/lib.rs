//! One player's studies and collections of one game.
//!
//! A [`Library`] is all in memory. It is filled from storage's replies a little at a time, and gives the
//! requests that store its changes. It touches no file and reads no clock.

mod collection;
mod editing;
mod loading;
mod moves;
mod rows;
mod search;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use gridhall_core::GameKind;
use gridhall_formats::Study;
use gridhall_formats::study::Kind;
use gridhall_storage::{Blob, Request};

pub use self::collection::{Collection, CollectionId, Entry, Keeping, Outcome};
use self::editing::Journal;
pub use self::editing::Stamp;
use self::loading::Loader;
pub use self::moves::Continuation;
use self::rows::{About, Names};
pub use self::search::{Hit, Query, Scope};

/// The packed studies of one library, which take about twelve times as much in memory.
pub const MOST_BYTES: usize = 32 << 20;

/// One study of a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub collection: CollectionId,
    pub index: usize,
}

pub struct Library {
    pub game: GameKind,
    pub kind: Kind,
    collections: BTreeMap<CollectionId, Collection>,
    journal: Journal,
    /// What an engine has found, by the hash of its position.
    findings: HashMap<u64, Vec<u8>>,
    loader: Loader,
    requests: Vec<Request>,
    revision: u64,
}

impl Library {
    pub fn new(game: GameKind, kind: Kind) -> Self {
        let (collections, journal, findings, loader, requests) = Default::default();
        Self { game, kind, collections, journal, findings, loader, requests, revision: 0 }
    }

    const fn names(&self) -> Names {
        Names(self.game)
    }

    /// Counts up whenever a study has come, gone or changed.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// What storage is to be asked now.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn collection(&self, id: CollectionId) -> Option<&Collection> {
        self.collections.get(&id)
    }

    pub fn entry(&self, key: Key) -> Option<&Entry> {
        self.collection(key.collection)?.entries.get(key.index)
    }

    /// What is stored, and the player's own games. The latest come first.
    pub fn collections(&self) -> Vec<&Collection> {
        let mut listed: Vec<_> = self.collections.values().filter(|it| it.is_listed()).collect();
        listed.sort_by_key(|it| std::cmp::Reverse((it.added, it.played)));
        listed
    }

    /// Stores studies as a collection. If they are here already, they stay as they have been edited.
    pub fn add(&mut self, name: &str, studies: Vec<Study>, now: i64) -> CollectionId {
        let is_in_use =
            |it: &Collection| it.entries.iter().any(|it| Arc::strong_count(&it.study) > 1);
        self.collections.retain(|_, it| it.keeping != Keeping::NoRoom || is_in_use(it));
        self.journal.retain(|id| self.collections.contains_key(&id));
        let stored = self.collections.values().filter(|it| it.keeping == Keeping::Stored);
        let room = MOST_BYTES.saturating_sub(stored.map(|it| it.bytes).sum());
        let bytes: Vec<u8> = studies.iter().map(Study::to_bytes).collect::<Vec<_>>().concat();
        let collection = self.insert(CollectionId::of(&bytes, 0), studies);
        let id = collection.id;
        match collection.keeping {
            Keeping::OnFirstEdit if bytes.len() > room => collection.keeping = Keeping::NoRoom,
            // Another window may have removed what is known here as stored.
            Keeping::OnFirstEdit | Keeping::Stored => self.store(id, name, &bytes, now),
            Keeping::NoRoom => {}
        }
        id
    }

    /// A study that is stored only once it is edited. Equal studies with the same `seed` are one.
    pub fn draft(&mut self, study: Study, seed: u64) -> Key {
        let id = CollectionId::of(&study.to_bytes(), seed);
        Key { collection: self.insert(id, vec![study]).id, index: 0 }
    }

    fn insert(&mut self, id: CollectionId, studies: Vec<Study>) -> &mut Collection {
        self.revision += 1;
        self.collections
            .entry(id)
            .or_insert_with(|| Collection::new(id, studies.into_iter().map(Entry::new).collect()))
    }

    fn store(&mut self, id: CollectionId, name: &str, bytes: &[u8], now: i64) {
        let about = About::new(name, now, bytes.len());
        let rows = self.names().rows(id, &about, bytes).into_iter();
        self.requests.push(Request::KeepStudies(rows.map(|(name, it)| (name, Some(it))).collect()));
        if let Some(collection) = self.collections.get_mut(&id) {
            collection.set_stored(about);
        }
    }

    /// With its edits, and for good.
    pub fn remove(&mut self, id: CollectionId) {
        let played = self.collections.remove(&id).and_then(|it| it.played);
        self.loader.forget(id, played.is_some());
        self.journal.retain(|other| other != id);
        self.requests.push(Request::RemoveStudies(self.names().of_collection(id)));
        self.revision += 1;
    }

    /// `position` is any bytes that tell one position from all others.
    pub fn findings(&self, position: &[u8]) -> Option<&[u8]> {
        self.findings.get(&rows::hash(position, 0)).map(Vec::as_slice)
    }

    pub fn set_findings(&mut self, position: &[u8], findings: Vec<u8>, is_stored: bool) {
        let hash = rows::hash(position, 0);
        if is_stored {
            let row = (self.names().of_findings(hash), Some(Blob(findings.clone())));
            self.requests.push(Request::KeepStudies(vec![row]));
        }
        self.findings.insert(hash, findings);
    }
}
