//! Decks of shapes, and when each card is due.
//!
//! No schedule is stored. FSRS works it out from the rounds in which a card's shape was drilled, of
//! which the first on each day counts. So a shape that is drilled and only then kept loses nothing.

use std::collections::{BTreeMap, HashMap};

use gridhall_core::{Millis, printable};
use gridhall_memory::{Drill, starter};
use gridhall_storage::{Card as StoredCard, Date, Request};
use rs_fsrs::Rating;
use serde::{Deserialize, Serialize};
use serde_json::{from_value, json};

use crate::rounds::{Report, Round};
use crate::schedule::due;

pub const DECK_NAME_CHARS: usize = 40;
/// A shape that is right after so short a look was known already.
const GLANCE: Millis = 3_000;

/// The request that puts a drill in a deck, taking it from any other. No deck removes it.
pub fn keep(drill: &Drill, deck: Option<String>) -> Request {
    let (exercise, shape) = (json!(drill.exercise), json!(drill.shape));
    Request::Card { card: StoredCard { name: drill.name.clone(), exercise, shape }, deck }
}

/// `None` if the stored card is damaged.
fn drill_of(StoredCard { name, exercise, shape }: StoredCard) -> Option<Drill> {
    let (exercise, shape) = (from_value(exercise).ok()?, from_value(shape).ok()?);
    Some(Drill { name, starter: false, exercise, shape }).filter(|drill| drill.check().is_ok())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub drill: Drill,
    /// `None` until it has been drilled.
    pub due: Option<Date>,
}

impl Card {
    /// The player's own cards are due as soon as they are kept. The starter deck waits to be asked.
    pub fn is_due(&self, today: Date) -> bool {
        self.due.map_or(!self.drill.starter, |due| due <= today)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// `None` for the starter deck.
    pub name: Option<String>,
    pub cards: Vec<Card>,
}

impl Deck {
    pub fn first_new(&self) -> Option<&Card> {
        self.cards.iter().find(|card| card.due.is_none())
    }
}

/// The player's own by name, and then the starter deck.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Decks(pub Vec<Deck>);

impl Decks {
    pub(crate) fn new(cards: Vec<(String, StoredCard)>, rounds: &[Round]) -> Self {
        let mut reviews = HashMap::<_, BTreeMap<Date, Rating>>::new();
        for round @ Round { day, drill, .. } in rounds {
            if let Some(drill) = drill {
                reviews.entry(drill.identity()).or_default().entry(*day).or_insert(rating(round));
            }
        }
        let card = |drill: Drill| Card { due: reviews.get(&drill.identity()).and_then(due), drill };
        let mut own = BTreeMap::<_, Vec<_>>::new();
        for (deck, stored) in cards {
            let Some(drill) = drill_of(stored) else { continue };
            own.entry(printable(&deck, DECK_NAME_CHARS)).or_default().push(card(drill));
        }
        let cards = starter::deck().iter().cloned().map(card).collect();
        let own = own.into_iter().map(|(name, cards)| Deck { name: Some(name), cards });
        Self(own.chain([Deck { name: None, cards }]).collect())
    }

    pub fn due(&self, today: Date) -> impl Iterator<Item = &Card> {
        self.0.iter().flat_map(|deck| &deck.cards).filter(move |card| card.is_due(today))
    }

    pub fn find(&self, drill: &Drill) -> Option<(&Deck, &Card)> {
        let mut cards =
            self.0.iter().flat_map(|deck| deck.cards.iter().map(move |card| (deck, card)));
        cards.find(|(_, card)| card.drill.identity() == drill.identity())
    }

    /// What follows a card: another that is due, or else a new one from its deck.
    pub fn after(&self, drill: &Drill, today: Date) -> Option<&Card> {
        let (deck, _) = self.find(drill)?;
        let new = deck.cards.iter().filter(|card| card.due.is_none());
        self.due(today).chain(new).find(|card| card.drill.identity() != drill.identity())
    }
}

fn rating(Round { report: Report { review, gave_up, .. }, is_second_look, .. }: &Round) -> Rating {
    if *gave_up || *is_second_look || !review.is_passed() {
        Rating::Again
    } else if review.misses() > 0 {
        Rating::Hard
    } else if review.studied <= GLANCE {
        Rating::Easy
    } else {
        Rating::Good
    }
}
