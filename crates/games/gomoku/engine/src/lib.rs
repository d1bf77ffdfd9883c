//! The Gomoku engine, for freestyle, standard, renju and Caro rules.
//!
//! The engine reads no clock: a search is bounded by nodes, or by a caller who says stop. On one
//! thread the same question always gets the same answer.

pub mod bench;
mod board;
mod chances;
pub mod coach;
pub mod defences;
mod engine;
pub mod features;
mod levels;
pub mod network;
pub mod opening;
mod opening_plan;
pub mod opponent;
pub mod prover;
pub mod review;
mod search;
pub mod shape;
pub mod solver;
mod starters;
mod steadiness;
mod table;
mod threads;
mod value;
mod weights;

pub use chances::{Calibration, Curve};
pub use engine::{Analysis, Engine, Limits, Line};
pub use gridhall_gomoku::Position;
pub use levels::{Question, best_move, rating_of};
pub use search::Tuning;
pub use steadiness::Steadiness;
pub use value::{Value, logistic};
pub use weights::{FILES as WEIGHT_FILES, SideWeights, Weights, WeightsError};

/// A search asks this now and then, and ends when it says yes.
pub type Stop<'a> = &'a dyn Fn() -> bool;

/// Room for the deepest search.
const STACK_BYTES: usize = 8 << 20;

/// Makes a rule's tables now, so that no search has to.
pub fn prepare(rule: gridhall_gomoku::Rule) {
    board::Board::new(&Position::empty(rule, 9), Weights::fitted(rule));
}

/// Runs `work` on a thread with room for the deepest search. A main thread on Windows has only 1
/// MiB.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> std::io::Result<T> {
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        Ok(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}
