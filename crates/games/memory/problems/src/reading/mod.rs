//! A small local search: whether a chain can be captured, and whether a group can be killed.

mod board;
mod capture;
mod life;

pub use board::{Board, Points};
pub use capture::Chase;
pub use life::{Life, Siege};
