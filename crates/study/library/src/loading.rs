//! Filling the library from storage, so little at a time that no frame has to wait.

use std::collections::{HashSet, VecDeque};

use gridhall_formats::Study;
use gridhall_storage::{Blob, GameId, Reply, Request, StudyRows};
use gridhall_tree::Edit;

use crate::rows::{self, About, Names, Row};
use crate::{Collection, CollectionId, Entry, Key, Library};

const BYTES_A_STEP: usize = 128 << 10;
/// So many of the player's own games are read at first, and then only the latest again.
const PLAYED_GAMES: usize = 1_000;
const LATELY_PLAYED_GAMES: usize = 20;

#[derive(Default)]
pub struct Loader {
    /// The name of the last row that has come.
    after: String,
    has_all_rows: bool,
    is_asking: bool,
    has_played_games: bool,
    wants_played_games: bool,
    /// The last may lack rows still.
    arrivals: VecDeque<Arrival>,
    removed: HashSet<CollectionId>,
    damaged: Vec<(CollectionId, String)>,
}

/// A collection on its way in.
struct Arrival {
    id: CollectionId,
    about: Option<About>,
    bytes: Vec<u8>,
    bytes_read: usize,
    entries: Vec<Entry>,
    /// `None` for one that is damaged.
    edits: Vec<Option<(usize, Edit)>>,
}

impl Loader {
    /// A game of the player's own comes again, without its edits.
    pub fn forget(&mut self, id: CollectionId, is_played: bool) {
        self.removed.extend((!self.has_all_rows).then_some(id));
        self.arrivals.retain(|arrival| arrival.id != id);
        self.damaged.retain(|damaged| damaged.0 != id);
        if is_played {
            (self.has_played_games, self.wants_played_games) = (false, true);
        }
    }

    fn arrival(&mut self, id: CollectionId) -> &mut Arrival {
        if self.arrivals.back().is_none_or(|last| last.id != id) {
            let (about, bytes, entries, edits) = Default::default();
            self.arrivals.push_back(Arrival { id, about, bytes, bytes_read: 0, entries, edits });
        }
        let last = self.arrivals.len() - 1;
        &mut self.arrivals[last]
    }
}

impl Library {
    pub fn is_loaded(&self) -> bool {
        self.loader.has_all_rows && self.loader.arrivals.is_empty()
    }

    /// The collections that could not be read whole, with their names. They stay in storage.
    pub fn damaged(&self) -> &[(CollectionId, String)] {
        &self.loader.damaged
    }

    /// For a screen that has just opened. A reply may have come while none was open, and games may have ended.
    pub const fn refresh(&mut self) {
        (self.loader.is_asking, self.loader.wants_played_games) = (false, true);
    }

    /// Does a little of what is left. Gives whether more can be done without waiting for storage.
    pub fn load_on(&mut self) -> bool {
        let (prefix, loader) = (self.names().prefix(), &mut self.loader);
        if !loader.has_all_rows && !std::mem::replace(&mut loader.is_asking, true) {
            self.requests.push(Request::Studies { prefix, after: loader.after.clone() });
        }
        if std::mem::take(&mut loader.wants_played_games) {
            let most = if loader.has_played_games { LATELY_PLAYED_GAMES } else { PLAYED_GAMES };
            self.requests.push(Request::PlayedStudies { game: self.game, most });
        }
        let mut budget = BYTES_A_STEP;
        while self.loader.arrivals.len() > usize::from(!self.loader.has_all_rows) {
            let Some(arrival) = self.loader.arrivals.pop_front() else { break };
            if let Some(unfinished) = self.unpack(arrival, &mut budget) {
                self.loader.arrivals.push_front(unfinished);
                return true;
            }
        }
        false
    }

    /// The same reply may be handed over more than once.
    pub fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Studies(batch)
                if batch.after == self.loader.after && !self.loader.has_all_rows =>
            {
                self.take_rows(batch)
            }
            Reply::PlayedStudies(game, games) if *game == self.game => self.take_played(games),
            _ => {}
        }
    }

    fn take_rows(&mut self, StudyRows { prefix, rows, is_last, .. }: &StudyRows) {
        if *prefix != self.names().prefix() {
            return;
        }
        let (loader, journal) = (&mut self.loader, &mut self.journal);
        for (name, content) in rows {
            let bytes = content.as_ref().map_or(&[][..], |blob| &blob.0);
            match Names::parse(name) {
                Some(Row::About(id)) => loader.arrival(id).about = rows::unpack(content.as_ref()),
                Some(Row::Page(id)) => loader.arrival(id).bytes.extend(bytes),
                Some(Row::Edit(id, order)) => {
                    journal.last_order = journal.last_order.max(order);
                    if *content != Some(Blob::default()) && !journal.own_rows.contains(name) {
                        loader.arrival(id).edits.push(rows::unpack(content.as_ref()));
                    }
                }
                Some(Row::Findings(hash)) => {
                    _ = self.findings.entry(hash).or_insert_with(|| bytes.into())
                }
                None => {}
            }
            loader.after.clone_from(name);
        }
        (loader.has_all_rows, loader.is_asking) = (*is_last, false);
        loader.arrivals.retain(|arrival| !loader.removed.contains(&arrival.id));
        self.revision += 1;
    }

    fn take_played(&mut self, games: &[(GameId, Blob)]) {
        self.loader.has_played_games = true;
        for (game, Blob(bytes)) in games {
            if let Some((study, _)) = Study::from_bytes(bytes) {
                self.insert(CollectionId::of(bytes, 0), vec![study]).played = Some(*game);
            }
        }
    }

    /// Gives it back if the budget of bytes runs out first.
    fn unpack(&mut self, mut arrival: Arrival, budget: &mut usize) -> Option<Arrival> {
        let id = arrival.id;
        let is_here = self.collections.contains_key(&id);
        let is_whole =
            arrival.about.as_ref().is_none_or(|about| about.bytes == arrival.bytes.len());
        while !is_here && is_whole && arrival.bytes_read < arrival.bytes.len() {
            if *budget == 0 {
                return Some(arrival);
            }
            let unread = &arrival.bytes[arrival.bytes_read..];
            let Some((study, rest)) = Study::from_bytes(unread).filter(|it| it.0.kind == self.kind)
            else {
                break;
            };
            *budget = budget.saturating_sub(unread.len() - rest.len());
            arrival.bytes_read = arrival.bytes.len() - rest.len();
            arrival.entries.push(Entry::new(study));
        }
        let Arrival { about, bytes, bytes_read, entries, edits, .. } = arrival;
        // Another window has edited what this one has removed.
        if about.is_none() && bytes.is_empty() {
            return None;
        }
        let mut is_sound = is_whole && about.is_some() && (is_here || bytes_read == bytes.len());
        let about = about.unwrap_or_else(|| About::new("", 0, bytes.len()));
        let name = about.name.clone();
        if is_here || !entries.is_empty() {
            let collection =
                self.collections.entry(id).or_insert_with(|| Collection::new(id, entries));
            collection.set_stored(about);
            collection.is_edited |= !edits.is_empty();
        }
        for edit in edits {
            let apply = |(index, edit): (usize, Edit)| {
                self.change(Key { collection: id, index }, |tree| edit.apply(tree))?
            };
            is_sound &= edit.and_then(apply).is_some();
        }
        self.loader.damaged.extend((!is_sound).then_some((id, name)));
        self.revision += 1;
        None
    }
}
