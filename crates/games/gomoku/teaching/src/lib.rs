//! Gomoku's lessons and puzzles, and what a finished game has to teach.
//!
//! Only [`Goal::AnyWin`] needs the engine's weights.

mod debrief;
mod goal;
mod lessons;
mod puzzles;

pub use debrief::{Advice, Debrief, Praise};
pub use goal::{Goal, Judgement};
pub use lessons::{Exercise, LESSONS, Lesson};
pub use puzzles::{PUZZLES, Puzzle, Theme};
