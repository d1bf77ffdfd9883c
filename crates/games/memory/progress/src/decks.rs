//! A player's decks, and the changes to them. Each change gives the requests that store it.

use std::collections::BTreeMap;

use gridhall_memory::starter;
use gridhall_memory_decks::{Card, Content, Deck, DeckError, Homework, Update, limits};
use gridhall_storage::{Card as ReleasedCard, Facts, Puzzles, Request};
use serde::{Deserialize, Serialize};

use crate::deck_rows::{self, Stored};
use crate::rounds::Round;
use crate::{Recitals, Schedule, tries};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Decks {
    /// By name.
    own: Vec<Deck>,
    /// Its cards wait to be asked for. It is `None` until storage has answered.
    starter: Option<Deck>,
    /// By the keys of the cards that have been tried.
    schedules: BTreeMap<String, Schedule>,
    /// A deck's first change moves them into its rows.
    released: Vec<(String, ReleasedCard)>,
    /// Stored rows that make no sense.
    pub unreadable: usize,
    /// How many changes the decks have had, by which a reading that is out of date is known.
    revision: i64,
}

const REVISION: &str = "decks/revision";

/// What a deck's file has done.
pub struct Imported {
    pub id: String,
    pub update: Update,
    pub requests: Vec<Request>,
}

impl Decks {
    /// The id of the starter deck, which has no name and cannot be changed.
    pub const STARTER: &str = "starter";

    pub(crate) fn new(
        stored: Stored,
        rounds: &[Round],
        facts: &Facts,
        puzzles: &Puzzles,
        recitals: &Recitals,
    ) -> Self {
        let Stored { decks: mut own, released, unreadable } = stored;
        own.sort_by(|one, other| one.name.cmp(&other.name));
        let mut schedules = tries::of_shapes(rounds);
        for card in own.iter().flat_map(|deck| &deck.cards) {
            let schedule = match card.content {
                Content::Shape(..) => None,
                Content::Problem(_) => tries::of_problem(facts, puzzles, card.key()),
                Content::Game(_) => recitals.game(card.key(), card.stretches.unwrap_or(0)),
            };
            schedules.extend(schedule.map(|schedule| (card.key().into(), schedule)));
        }
        let cards = starter::deck().iter().map(Card::of_drill).collect();
        let starter =
            Deck { id: Self::STARTER.into(), new_per_day: Some(0), cards, ..Deck::default() };
        let revision = facts.rank(REVISION).first().copied().unwrap_or(0);
        Self { own, starter: Some(starter), schedules, released, unreadable, revision }
    }

    /// Takes in what storage has read. That lacks the changes which were made since, or could not be written.
    pub fn merge(&mut self, stored: Self) {
        match stored.revision < self.revision {
            true => self.schedules.extend(stored.schedules),
            false => *self = stored,
        }
    }

    pub const fn is_loaded(&self) -> bool {
        self.starter.is_some()
    }

    pub fn own(&self) -> &[Deck] {
        &self.own
    }

    /// The player's own, and then the starter deck.
    pub fn all(&self) -> impl Iterator<Item = &Deck> + Clone {
        self.own.iter().chain(&self.starter)
    }

    pub fn get(&self, id: &str) -> Option<&Deck> {
        self.all().find(|deck| deck.id == id)
    }

    /// Spacing makes no difference.
    pub fn named(&self, name: &str) -> Option<&Deck> {
        let name = Deck::tidy_name(name);
        self.own.iter().find(|deck| deck.name == name)
    }

    /// The first card that has this key.
    pub fn find(&self, key: &str) -> Option<(&Deck, &Card)> {
        self.all().find_map(|deck| Some((deck, deck.cards.iter().find(|card| card.key() == key)?)))
    }

    /// `None` until it has been tried.
    pub fn schedule(&self, key: &str) -> Option<Schedule> {
        self.schedules.get(key).copied()
    }

    /// Adds a deck, or puts it in place of the one with its id. If another has its name, it gets a number.
    pub fn save(&mut self, mut deck: Deck) -> Result<Vec<Request>, DeckError> {
        self.check_room_for(&deck)?;
        let is_free =
            |name: &String| self.own.iter().all(|it| it.name != *name || it.id == deck.id);
        let stem: String =
            deck.name.chars().take(limits::DECK_NAME_CHARS - " (100)".len()).collect();
        let numbered = (2..).map(|number| format!("{} ({number})", stem.trim_end()));
        deck.name =
            [deck.name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        Ok(self.replace(deck))
    }

    /// Its cards' schedules stay.
    pub fn remove(&mut self, id: &str) -> Vec<Request> {
        self.own.retain(|deck| deck.id != id);
        self.complete(id, deck_rows::remove(id))
    }

    /// A deck that two windows have filled past a limit can still be changed, if it does not grow.
    fn check_room_for(&self, deck: &Deck) -> Result<(), DeckError> {
        let size = |deck: &Deck| [deck.cards.len(), deck.cards.iter().map(Card::bytes).sum()];
        let (before, [cards, bytes]) = (self.get(&deck.id).map(size), size(deck));
        let others = self.own.iter().filter(|other| other.id != deck.id).map(size);
        let [all_cards, all_bytes] =
            others.fold([cards, bytes], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
        match before {
            Some(before) if cards <= before[0] && bytes <= before[1] => Ok(()),
            None if self.own.len() >= limits::DECKS => Err(DeckError::TooManyDecks),
            _ if cards > limits::CARDS => Err(DeckError::TooManyCards),
            _ if all_cards > limits::ALL_CARDS || all_bytes > limits::ALL_CARD_BYTES => {
                Err(DeckError::NoRoom)
            }
            _ => Ok(()),
        }
    }

    fn replace(&mut self, deck: Deck) -> Vec<Request> {
        let (id, before) =
            (deck.id.clone(), self.own.extract_if(.., |own| own.id == deck.id).next());
        let rows =
            deck_rows::write(before.as_ref(), &deck, self.released.iter().any(|it| it.0 == id));
        self.own.push(deck);
        self.own.sort_by(|one, other| one.name.cmp(&other.name));
        rows.map(|rows| self.complete(&id, rows)).unwrap_or_default()
    }

    /// The `rows` are written before the released cards go, so a crash between the two loses nothing.
    fn complete(&mut self, id: &str, rows: Request) -> Vec<Request> {
        self.revision = self.revision.saturating_add(1);
        let released = self.released.extract_if(.., |(deck, _)| deck == id);
        let released = released.map(|(_, card)| Request::Card { card, deck: None });
        [rows]
            .into_iter()
            .chain(released)
            .chain([Request::Raise(Facts::one(REVISION, &[self.revision]))])
            .collect()
    }

    /// Takes the deck of a file, or updates the one that an earlier file brought.
    pub fn import(&mut self, sent: Deck) -> Result<Imported, DeckError> {
        let (id, new_per_day) = (sent.id.clone(), sent.new_per_day);
        let mut deck = self.get(&id).cloned().unwrap_or(Deck {
            id: id.clone(),
            new_per_day,
            ..Deck::default()
        });
        let update = deck.update(sent);
        Ok(Imported { id, update, requests: self.save(deck)? })
    }

    /// Gives the id of the first deck that it is for.
    pub fn take_homework(
        &mut self,
        homework: &Homework,
    ) -> Result<(String, Vec<Request>), DeckError> {
        let mut marked = BTreeMap::new();
        for work in &homework.decks {
            if let Some(deck) = self.own.iter().find(|deck| deck.id == work.id) {
                let deck = marked.entry(deck.id.clone()).or_insert_with(|| deck.clone());
                deck.note_homework(&homework.pupil, &work.marks)?;
            }
        }
        let unknown = || {
            DeckError::OtherDeck(
                homework.decks.first().map(|it| it.name.clone()).unwrap_or_default(),
            )
        };
        let first = marked.keys().next().cloned().ok_or_else(unknown)?;
        Ok((first, marked.into_values().flat_map(|deck| self.replace(deck)).collect()))
    }
}
