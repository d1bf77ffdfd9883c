//! Problems of Go: solving them from their trees, and making and proving those for beginners.

mod attempt;
pub mod beginners;
pub mod generator;
mod problem;
pub mod reading;

pub use attempt::{Attempt, Outcome};
pub use problem::{Problem, Variant};
