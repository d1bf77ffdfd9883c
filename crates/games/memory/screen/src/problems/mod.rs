//! Problems of Go, solved in sight, from memory or blind.

mod board;
mod books;
mod list;
mod source;

use serde::{Deserialize, Serialize};

pub use self::board::ProblemBoard;
pub use self::books::Books;
pub use self::source::Source;

/// How much of a problem is seen while it is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sight {
    All,
    /// The problem's stones are hidden after a look.
    Moves,
    /// So are the moves, but for the last reply.
    Nothing,
}

impl Sight {
    /// Each with the name of its message.
    const NAMED: [(Self, &str); 3] = [
        (Self::All, "problem-in-sight"),
        (Self::Moves, "problem-from-memory"),
        (Self::Nothing, "problem-blind"),
    ];
}
