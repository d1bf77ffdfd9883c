//! Memory Go's decks, its trainer's count, and what its rounds add up to.

mod decks;
mod practice;
mod rounds;
mod trainer;

pub use decks::{Card, DECK_NAME_CHARS, Deck, Decks, keep};
pub use practice::{HEAT_LINES, Heat, Practice};
pub use trainer::Trainer;
