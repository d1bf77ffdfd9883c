//! What a pupil hands in.

use std::collections::BTreeMap;

use gridhall_core::harmless_name;
use serde::{Deserialize, Serialize};

use crate::{Deck, is_id};

/// How a card has gone. Of two marks the higher stands, so results merge in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// Tried, and not yet right.
    Wrong,
    /// A game of which some stretches are still to be learnt.
    Begun,
    /// Right after a slip or with help.
    Corrected,
    /// Right at the first try.
    Right,
}

impl Mark {
    /// The best comes first.
    pub const ALL: [Self; 4] = [Self::Right, Self::Corrected, Self::Begun, Self::Wrong];
}

/// By the cards' keys. A card that has not been tried has none.
pub type Marks = BTreeMap<String, Mark>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    /// Drawn once by the pupil's own device, since two may have one name.
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub pupil: Pupil,
    pub decks: Vec<MarkedDeck>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkedDeck {
    pub id: String,
    pub name: String,
    pub marks: Marks,
}

impl Homework {
    /// It tells only of the cards that the teacher has sent.
    pub fn new<'a>(
        pupil: Pupil,
        decks: impl IntoIterator<Item = &'a Deck>,
        mark: impl Fn(&str) -> Option<Mark>,
    ) -> Self {
        let marked = |deck: &Deck| {
            let sent = deck.cards.iter().filter(|card| deck.received.contains(&card.id));
            let marks =
                sent.filter_map(|card| Some((card.key().into(), mark(card.key())?))).collect();
            MarkedDeck { id: deck.id.clone(), name: deck.name.clone(), marks }
        };
        Self { pupil, decks: decks.into_iter().map(marked).collect() }
    }

    /// For one that has come from elsewhere.
    pub(crate) fn checked(mut self) -> Option<Self> {
        self.pupil.name = harmless_name(&self.pupil.name);
        self.decks.iter_mut().for_each(|deck| deck.name = Deck::tidy_name(&deck.name));
        is_id(&self.pupil.id).then_some(self)
    }
}
