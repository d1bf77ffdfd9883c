//! A deck, and the changes that can be made to it.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use crate::card::one_line;
use crate::limits::DECK_NAME_CHARS;
use crate::{Card, Results};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// It stays with the deck wherever that is sent, so a later file finds the deck that it updates.
    pub id: String,
    pub name: String,
    /// How many cards that have never been tried fall due each day; `None` for all.
    pub new_per_day: Option<u16>,
    pub cards: Vec<Card>,
    /// The ids of the cards that came with the last import. A deck that was made here has none.
    pub received: BTreeSet<String>,
    /// They stay with the teacher.
    pub results: Results,
}

/// What a change has done to a deck's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Update {
    pub added: usize,
    pub changed: usize,
    pub removed: usize,
}

/// `number` counts the cards with this key, from 1.
fn id_of(key: &str, number: usize) -> String {
    if number == 1 { key.into() } else { format!("{key}.{number}") }
}

/// Numbers the cards that have the key of an earlier one.
pub(crate) fn with_ids(mut cards: Vec<Card>) -> Vec<Card> {
    let mut counts = HashMap::<_, usize>::new();
    for card in &mut cards {
        let count = counts.entry(card.key().to_owned()).and_modify(|it| *it += 1).or_insert(1);
        card.id = id_of(card.key(), *count);
    }
    cards
}

impl Deck {
    pub const USUAL_NEW_PER_DAY: u16 = 10;

    pub fn new(id: String, name: &str) -> Self {
        let (name, new_per_day) = (Self::tidy_name(name), Some(Self::USUAL_NEW_PER_DAY));
        Self { id, name, new_per_day, ..Self::default() }
    }

    /// For a deck that has been known only by its name. Many players have one of the same name.
    pub fn id_from(name: &str, first: &Card) -> String {
        let [name, card] =
            [name, first.key()].map(|text| u64::from(crc32fast::hash(text.as_bytes())));
        crate::new_id(name << 32 | card)
    }

    pub fn tidy_name(typed: &str) -> String {
        one_line(typed, DECK_NAME_CHARS).trim_end().into()
    }

    /// Puts cards at the end, and gives how many were new. One that is here already takes the new
    /// content, and keeps its place, its name and its note.
    pub fn add(&mut self, cards: Vec<Card>) -> usize {
        let places: HashMap<_, _> =
            self.cards.iter().map(|card| card.id.clone()).zip(0..).collect();
        let before = self.cards.len();
        for card in with_ids(cards) {
            match places.get(&card.id).and_then(|&place: &usize| self.cards.get_mut(place)) {
                Some(known) => known.content = card.content,
                None => self.cards.push(card),
            }
        }
        self.cards.len() - before
    }

    /// Puts another deck's cards at the end, but for those whose content is here already. Gives the ids
    /// that the rest have there.
    pub fn copy_in<'a>(&mut self, cards: impl Iterator<Item = &'a Card>) -> BTreeSet<String> {
        let here: HashMap<_, _> =
            self.cards.iter().map(|it| (it.id.clone(), it.content.clone())).collect();
        let (mut ids, mut copied) = (BTreeSet::from_iter(here.keys().cloned()), BTreeSet::new());
        for card in cards {
            let mut free = (1..).map(|number| id_of(card.key(), number));
            let id = free.find(|id| !ids.contains(id) || here.get(id) == Some(&card.content));
            if let Some(id) = id.filter(|id| ids.insert(id.clone())) {
                copied.insert(card.id.clone());
                self.cards.push(Card { id, ..card.clone() });
            }
        }
        copied
    }

    /// Takes out the cards with these ids, and gives each with the place that it had.
    pub fn take(&mut self, ids: &BTreeSet<String>) -> Vec<(usize, Card)> {
        let cards = std::mem::take(&mut self.cards).into_iter().enumerate();
        let (taken, kept): (Vec<_>, Vec<_>) = cards.partition(|(_, card)| ids.contains(&card.id));
        self.cards = kept.into_iter().map(|(_, card)| card).collect();
        taken
    }

    /// Undoes [`take`](Self::take).
    pub fn put_back(&mut self, taken: Vec<(usize, Card)>) {
        let here: BTreeSet<_> = self.cards.iter().map(|card| card.id.clone()).collect();
        for (place, card) in taken.into_iter().filter(|(_, card)| !here.contains(&card.id)) {
            self.cards.insert(place.min(self.cards.len()), card);
        }
    }

    /// Moves each of these cards one place towards the front, or the back.
    pub fn shift(&mut self, ids: &BTreeSet<String>, is_earlier: bool) {
        let mut places = Vec::from_iter(1..self.cards.len());
        if !is_earlier {
            places.reverse();
        }
        for place in places {
            let [first, second] = [place - 1, place].map(|it| ids.contains(&self.cards[it].id));
            if first != second && second == is_earlier {
                self.cards.swap(place - 1, place);
            }
        }
    }

    pub fn put_first(&mut self, ids: &BTreeSet<String>) {
        self.cards.sort_by_key(|card| !ids.contains(&card.id));
    }

    /// Takes the name, the cards and their order from a later file. What is the player's own stays: the new
    /// cards a day, cards that no file brought, and notes where the file has none.
    pub fn update(&mut self, Self { name, mut cards, .. }: Self) -> Update {
        let is_own = self.received.is_empty() && !self.cards.is_empty();
        let earlier: HashMap<_, _> = self.cards.iter().map(|card| (&card.id, card)).collect();
        let mut update = Update::default();
        for card in &mut cards {
            let before = earlier.get(&card.id);
            if let Some(before) = before.filter(|_| card.note.is_empty()) {
                card.note.clone_from(&before.note);
            }
            update.added += usize::from(before.is_none());
            update.changed += usize::from(before.is_some_and(|&before| before != card));
        }
        let sent: BTreeSet<_> = cards.iter().map(|card| card.id.clone()).collect();
        let mut others = std::mem::replace(&mut self.cards, cards);
        others.retain(|card| !sent.contains(&card.id));
        update.removed = others.extract_if(.., |card| self.received.contains(&card.id)).count();
        self.cards.append(&mut others);
        (self.name, self.received) = (name, if is_own { BTreeSet::new() } else { sent });
        update
    }
}
