//! Edits, their undoing, and their rows.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gridhall_storage::{Blob, Request};
use gridhall_tree::{Changes, Edit, NodeId, Tree};

use crate::{CollectionId, Keeping, Key, Library, rows};

/// The time in seconds since 1970 UTC, and a number that no other window has drawn.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub time: i64,
    pub random: u64,
}

struct Done {
    row: (String, Blob),
    node: NodeId,
    /// What takes it to the other list.
    changes: Changes,
}

#[derive(Default)]
struct History {
    done: Vec<Done>,
    undone: Vec<Done>,
}

/// This window's edits.
#[derive(Default)]
pub struct Journal {
    histories: HashMap<Key, History>,
    pub own_rows: HashSet<String>,
    /// Edits keep their order even if the clock is put back.
    pub last_order: u64,
}

impl Journal {
    pub fn retain(&mut self, is_kept: impl Fn(CollectionId) -> bool) {
        self.histories.retain(|key, _| is_kept(key.collection));
    }
}

impl Library {
    /// A study that a screen still holds is copied, so it should let go first.
    pub(crate) fn change<T>(&mut self, key: Key, change: impl FnOnce(&mut Tree) -> T) -> Option<T> {
        let collection = self.collections.get_mut(&key.collection)?;
        let entry = collection.entries.get_mut(key.index)?;
        let result = change(&mut Arc::make_mut(&mut entry.study).tree);
        entry.summarise();
        self.revision += 1;
        Some(result)
    }

    /// Gives the edit's node.
    pub fn edit(&mut self, key: Key, edit: &Edit, Stamp { time, random }: Stamp) -> Option<NodeId> {
        let collection = self.collection(key.collection)?;
        let is_draft = collection.keeping == Keeping::OnFirstEdit;
        let unedited =
            collection.entries.first().filter(|_| is_draft).map(|it| it.study.to_bytes());
        let (node, changes) = self.change(key, |tree| edit.apply(tree))??;
        if changes.is_empty() {
            return Some(node);
        }
        self.collections.get_mut(&key.collection)?.is_edited = true;
        unedited.into_iter().for_each(|bytes| self.store(key.collection, "", &bytes, time));
        let order = (time.max(0) as u64)
            .saturating_mul(1_000)
            .max(self.journal.last_order.saturating_add(1));
        let row =
            (self.names().of_edit(key.collection, order, random), rows::pack(&(key.index, edit)));
        self.journal.last_order = order;
        self.journal.own_rows.insert(row.0.clone());
        self.write(key, row.clone());
        let history = self.journal.histories.entry(key).or_default();
        history.done.push(Done { row, node, changes });
        history.undone.clear();
        Some(node)
    }

    fn write(&mut self, key: Key, (name, content): (String, Blob)) {
        if self.collection(key.collection).is_some_and(|it| it.keeping == Keeping::Stored) {
            self.requests.push(Request::KeepStudies(vec![(name, Some(content))]));
        }
    }

    /// Whether there is something to undo, and to redo.
    pub fn history(&self, key: Key) -> [bool; 2] {
        let history = self.journal.histories.get(&key);
        history.map_or([false; 2], |it| [!it.done.is_empty(), !it.undone.is_empty()])
    }

    /// Gives the edit's node, which may be out of the tree now. Its row is emptied and not removed, so
    /// that no backup brings it back.
    pub fn undo(&mut self, key: Key) -> Option<NodeId> {
        let Done { row, node, changes } = self.journal.histories.get_mut(&key)?.done.pop()?;
        let changes = self.change(key, |tree| changes.apply(tree))?;
        self.write(key, (row.0.clone(), Blob::default()));
        self.journal.histories.get_mut(&key)?.undone.push(Done { row, node, changes });
        Some(node)
    }

    pub fn redo(&mut self, key: Key) -> Option<NodeId> {
        let Done { row, node, changes } = self.journal.histories.get_mut(&key)?.undone.pop()?;
        let changes = self.change(key, |tree| changes.apply(tree))?;
        self.write(key, row.clone());
        self.journal.histories.get_mut(&key)?.done.push(Done { row, node, changes });
        Some(node)
    }
}
