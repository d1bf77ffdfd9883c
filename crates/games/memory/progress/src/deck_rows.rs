//! Decks as rows of storage. Each card, each pupil's homework and each card's answers in class has a row
//! of its own, so two windows or a backup overwrite none of another's.

use std::collections::{BTreeMap, HashMap};

use gridhall_memory::Drill;
use gridhall_memory_decks::{Card, Deck};
use gridhall_storage::{Blob, Card as ReleasedCard, Failure, Library, Request};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{from_value, json};

const PREFIX: &str = "memory-decks/";

#[derive(PartialEq, Serialize, Deserialize)]
struct About {
    name: String,
    new_per_day: Option<u16>,
}

#[derive(Default)]
pub struct Stored {
    pub decks: Vec<Deck>,
    /// The cards that are still as the first release kept them, each with the id of its deck.
    pub released: Vec<(String, ReleasedCard)>,
    /// Rows that make no sense. They are left as they are.
    pub unreadable: usize,
}

/// What the first release stored to put a drill in a deck, or with `None` to take it out.
pub fn keep_as_released(drill: &Drill, deck: Option<String>) -> Request {
    let (exercise, shape) = (json!(drill.exercise), json!(drill.shape));
    Request::Card { card: ReleasedCard { name: drill.name.clone(), exercise, shape }, deck }
}

pub fn read(library: &Library) -> Result<Stored, Failure> {
    let (mut decks, mut stored) =
        (BTreeMap::<String, (Deck, Vec<String>)>::new(), Stored::default());
    for (name, content) in library.studies_under(PREFIX)? {
        let (id, name) = name.split_once('/').unwrap_or((&name, ""));
        let (deck, order) = decks.entry(id.into()).or_default();
        stored.unreadable += usize::from(take_row(deck, order, name, content).is_none());
    }
    for (id, (mut deck, order)) in decks {
        // A card that another window has added meanwhile is not in the order, and comes last.
        let places: HashMap<_, _> = order.iter().zip(0..).collect();
        deck.cards.sort_by_key(|card| places.get(&card.id).copied().unwrap_or(usize::MAX));
        stored.decks.push(Deck { id, ..deck });
    }
    let mut ids = HashMap::new();
    for (name, stored_card) in library.cards()? {
        let Some(card) = card_of(stored_card.clone()) else { continue };
        let id = ids.entry(name.clone()).or_insert_with(|| Deck::id_from(&name, &card)).clone();
        // The first release had all of a deck's cards due at once.
        let id = stored.add_released(Deck { new_per_day: None, ..Deck::new(id, &name) }, card);
        stored.released.push((id, stored_card));
    }
    Ok(stored)
}

fn card_of(ReleasedCard { name, exercise, shape }: ReleasedCard) -> Option<Card> {
    let (exercise, shape) = (from_value(exercise).ok()?, from_value(shape).ok()?);
    let drill = Drill { name, starter: false, exercise, shape };
    drill.check().ok().map(|()| Card::of_drill(&drill))
}

fn take_row(
    deck: &mut Deck,
    order: &mut Vec<String>,
    name: &str,
    content: Option<Blob>,
) -> Option<()> {
    fn parse<T: DeserializeOwned>(content: Option<Blob>) -> Option<T> {
        serde_json::from_slice(&content?.0).ok()
    }
    match name.split_once('/').unwrap_or((name, "")) {
        ("about", "") => {
            let About { name, new_per_day } = parse(content)?;
            (deck.name, deck.new_per_day) = (Deck::tidy_name(&name), new_per_day);
        }
        ("order", "") => *order = parse(content)?,
        ("received", "") => deck.received = parse(content)?,
        ("card", id) => deck.cards.push(Card { id: id.into(), ..parse(content)? }),
        ("homework", pupil) => drop(deck.results.homework.insert(pupil.into(), parse(content)?)),
        ("class", key) => drop(deck.results.in_class.insert(key.into(), parse(content)?)),
        _ => return None,
    }
    Some(())
}

impl Stored {
    /// Gives the id of the deck that has taken the card: `new`, unless one has its id or its name.
    fn add_released(&mut self, new: Deck, card: Card) -> String {
        let known = self.decks.iter().position(|deck| deck.id == new.id || deck.name == new.name);
        let place = known.unwrap_or(self.decks.len());
        self.decks.extend(known.is_none().then_some(new));
        let deck = &mut self.decks[place];
        if deck.cards.iter().all(|other| other.id != card.id) {
            deck.cards.push(card);
        }
        deck.id.clone()
    }
}

pub fn remove(id: &str) -> Request {
    Request::RemoveStudies(format!("{PREFIX}{id}/"))
}

/// What turns the rows of one state of a deck into those of another. `rewrites` also gives the rows that are the same.
pub fn write(before: Option<&Deck>, after: &Deck, rewrites: bool) -> Option<Request> {
    let mut rows = Rows { prefix: format!("{PREFIX}{}/", after.id), rewrites, changes: Vec::new() };
    let both = [before, Some(after)];
    let about = |deck: &Deck| About { name: deck.name.clone(), new_per_day: deck.new_per_day };
    rows.compare("about", both.map(|it| it.iter().map(|deck| ("", about(deck))).collect()));
    let order =
        both.map(|it| it.map(|deck| ("", Vec::from_iter(deck.cards.iter().map(|card| &card.id)))));
    rows.compare("order", order.map(BTreeMap::from_iter));
    rows.compare("received", both.map(|it| it.iter().map(|deck| ("", &deck.received)).collect()));
    let cards = both.map(|it| it.into_iter().flat_map(|deck| &deck.cards));
    rows.compare("card/", cards.map(|cards| cards.map(|card| (&*card.id, card)).collect()));
    let homework = both.map(|it| it.into_iter().flat_map(|deck| &deck.results.homework));
    rows.compare("homework/", homework.map(|it| it.map(|(id, work)| (&**id, work)).collect()));
    let in_class = both.map(|it| it.into_iter().flat_map(|deck| &deck.results.in_class));
    rows.compare("class/", in_class.map(|it| it.map(|(key, marks)| (&**key, marks)).collect()));
    (!rows.changes.is_empty()).then_some(Request::KeepStudies(rows.changes))
}

struct Rows {
    prefix: String,
    rewrites: bool,
    changes: Vec<(String, Option<Blob>)>,
}

impl Rows {
    fn compare<T: PartialEq + Serialize>(
        &mut self,
        kind: &str,
        [before, after]: [BTreeMap<&str, T>; 2],
    ) {
        let row = |name: &str, content| (format!("{}{kind}{name}", self.prefix), content);
        let gone = before.keys().filter(|name| !after.contains_key(*name));
        let new = after.iter().filter(|(name, it)| self.rewrites || before.get(*name) != Some(it));
        let packed =
            |value| Some(Blob(serde_json::to_vec(value).expect("plain data converts to JSON")));
        self.changes.extend(
            gone.map(|name| row(name, None)).chain(new.map(|(name, it)| row(name, packed(it)))),
        );
    }
}
