//! Memory Go's decks, and what its rounds add up to. Both follow from the stored games and cards alone.

mod decks;
mod practice;
mod rounds;

pub use decks::{Card, DECK_NAME_CHARS, Deck, Decks, keep};
pub use practice::{HEAT_LINES, Heat, Practice};
