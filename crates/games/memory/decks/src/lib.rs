//! Decks of Go cards as a teacher uses them: made from books, sent as files, put to a class, set as
//! homework and printed. Nothing here is stored or scheduled.

mod book;
mod card;
pub mod class;
mod deck;
mod diagram;
mod file;
mod homework;
mod quiz;
mod results;
mod words;
mod worksheet;

pub use book::{Book, main_line};
pub use card::{Card, CardError, Content};
pub use deck::{Deck, Update};
pub use diagram::Diagram;
pub use file::{DeckError, File};
pub use homework::{Homework, Mark, Marks, Pupil};
pub use quiz::{Placed, Question, Quiz, Solution, Task};
pub use results::{Results, Table, Work};
pub use words::{problem_task, title};
pub use worksheet::worksheet;

/// Each limit is above real books and clubs.
pub mod limits {
    pub const DECKS: usize = 100;
    /// In one deck, and in all of a player's.
    pub const CARDS: usize = 5_000;
    pub const ALL_CARDS: usize = 10_000;
    /// The SGF of one card, and of all of a player's.
    pub const CARD_BYTES: usize = 256 << 10;
    pub const ALL_CARD_BYTES: usize = 16 << 20;
    /// A file of a deck or of homework, packed or unpacked.
    pub const FILE_BYTES: usize = 32 << 20;
    pub const DECK_NAME_CHARS: usize = 40;
    pub const NOTE_CHARS: usize = 300;
    /// Those whose results one deck keeps.
    pub const PUPILS: usize = 500;
}

/// A deck's or a pupil's id, from 64 random bits.
pub fn new_id(random: u64) -> String {
    format!("{random:016x}")
}

/// An id from a file or a class becomes part of a row's name.
fn is_id(id: &str) -> bool {
    id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit())
}
