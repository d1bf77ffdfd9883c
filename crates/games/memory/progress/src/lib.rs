//! Memory Go's decks and whole games, its trainer's count, and what its rounds add up to.

mod decks;
mod practice;
mod recitals;
mod rounds;
mod schedule;
mod trainer;
mod whole_games;

pub use decks::{Card, DECK_NAME_CHARS, Deck, Decks, keep};
pub use practice::{HEAT_LINES, Heat, Practice};
pub use recitals::{Recitals, Stretch};
pub use trainer::Trainer;
pub use whole_games::{Learnt, WholeGame, WholeGames};
