//! Whole games: watching them, learning them by heart, and guessing their moves.

mod activity;
mod board;
mod list;
mod own;
mod strip;
mod words;

pub use board::WholeGameBoard;
pub use own::{of_game, of_study};
