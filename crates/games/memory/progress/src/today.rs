//! Which cards are due today, and in which order.

use std::collections::HashSet;

use gridhall_memory_decks::{Card, Deck};
use gridhall_storage::Date;

use crate::Decks;

impl Decks {
    pub fn new_cards<'a>(&'a self, deck: &'a Deck) -> impl Iterator<Item = &'a Card> {
        deck.cards.iter().filter(|card| self.schedule(card.key()).is_none())
    }

    /// In the deck's order: those whose day has come, and as many new ones as today has left.
    pub fn due_in<'a>(&'a self, deck: &'a Deck, today: Date) -> impl Iterator<Item = &'a Card> {
        let begun = deck
            .cards
            .iter()
            .filter(|card| self.schedule(card.key()).is_some_and(|it| it.begun == today));
        let mut new = deck
            .new_per_day
            .map_or(usize::MAX, |most| usize::from(most).saturating_sub(begun.count()));
        deck.cards.iter().filter(move |card| match self.schedule(card.key()) {
            Some(schedule) => schedule.due <= today,
            None => new.checked_sub(1).inspect(|&left| new = left).is_some(),
        })
    }

    /// A card that is in several decks comes once.
    pub fn due(&self, today: Date) -> impl Iterator<Item = (&Deck, &Card)> {
        let mut seen = HashSet::new();
        let due =
            self.all().flat_map(move |deck| self.due_in(deck, today).map(move |card| (deck, card)));
        due.filter(move |(_, card)| seen.insert(card.key()))
    }

    /// The first card that has never been tried.
    pub fn first_new(&self) -> Option<(&Deck, &Card)> {
        self.all().find_map(|deck| Some((deck, self.new_cards(deck).next()?)))
    }

    /// What follows a card of a deck: the next there that is due, or else one that is due elsewhere, or else the next
    /// new one there. With it comes whether it is due.
    pub fn after<'a>(
        &'a self,
        deck: &'a Deck,
        key: &str,
        today: Date,
    ) -> Option<(&'a Deck, &'a Card, bool)> {
        let place = deck.cards.iter().position(|card| card.key() == key).unwrap_or(0);
        let (earlier, later) = deck.cards.split_at(place);
        let others = || later.iter().chain(earlier).filter(|card| card.key() != key);
        let due: HashSet<_> = self.due_in(deck, today).map(Card::key).collect();
        let here = others().find(|card| due.contains(card.key())).map(|card| (deck, card));
        let due = here.or_else(|| self.due(today).find(|(_, card)| card.key() != key));
        let new = || others().find(|card| self.schedule(card.key()).is_none());
        due.map(|(deck, card)| (deck, card, true)).or_else(|| Some((deck, new()?, false)))
    }
}
