//! Finding studies by their words, their result and a position.

use gridhall_core::{Stone, Stones, narrowed};
use gridhall_tree::{NodeId, Pattern};

use crate::{Collection, CollectionId, Entry, Key, Library, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    All,
    Collection(CollectionId),
    /// The player's own games.
    Played,
}

/// A study must meet every condition that is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub scope: Scope,
    /// Each is a part of a player, an event, a date, a file's name or an opening's, or an opening's code.
    pub words: String,
    pub outcome: Option<Outcome>,
    /// With the side to move.
    pub position: Option<(Stones, Stone)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub key: Key,
    /// Where the position first stands, if one was asked for.
    pub node: Option<NodeId>,
}

impl Library {
    pub fn search(&self, Query { scope, words, outcome, position }: &Query) -> Vec<Hit> {
        let collections = match *scope {
            Scope::All => self.collections(),
            Scope::Collection(id) => Vec::from_iter(self.collection(id)),
            Scope::Played => {
                self.collections().into_iter().filter(|it| it.played.is_some()).collect()
            }
        };
        let words = words.chars().map(narrowed).collect::<String>().to_lowercase();
        let pattern = position.as_ref().map(|(stones, to_move)| Pattern::new(stones, *to_move));
        let hit = |(key, entry): (Key, &Entry)| match &pattern {
            Some(pattern) => {
                Some(Hit { key, node: Some(pattern.matches(&entry.study.tree).next()?.node) })
            }
            None => Some(Hit { key, node: None }),
        };
        let hits = |collection: &Collection| {
            let name = collection.name.to_lowercase();
            let words: Vec<_> =
                words.split_whitespace().filter(|word| !name.contains(word)).collect();
            let fits = |entry: &Entry| {
                outcome.is_none_or(|it| entry.outcome == Some(it))
                    && words.iter().all(|word| entry.has(word))
            };
            collection
                .keyed_entries()
                .filter(|(_, entry)| fits(entry))
                .filter_map(hit)
                .collect::<Vec<_>>()
        };
        collections.into_iter().flat_map(hits).collect()
    }
}

impl Entry {
    fn has(&self, word: &str) -> bool {
        let begins =
            |name: &str| name.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        self.words.contains(word)
            || self.opening.is_some_and(|it| {
                it.code.eq_ignore_ascii_case(word) || begins(it.japanese) || begins(it.chinese)
            })
    }
}
