//! Memory Go's stored decks and whole games with their schedules, its trainer's count, and what its rounds
//! add up to.

mod deck_rows;
mod decks;
mod practice;
mod recitals;
mod rounds;
mod schedule;
mod today;
mod trainer;
mod tries;
mod whole_games;

pub use deck_rows::keep_as_released;
pub use decks::{Decks, Imported};
pub use practice::{HEAT_LINES, Heat, Practice};
pub use recitals::{Recitals, Stretch};
pub use schedule::Schedule;
pub use trainer::Trainer;
pub use tries::note_try;
pub use whole_games::{Learnt, WholeGame, WholeGames};
