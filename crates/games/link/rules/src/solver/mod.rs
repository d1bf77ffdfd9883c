//! Finds a way to clear a board, or proves that there is none.
//!
//! Both searches start afresh now and then, in another order and with more patience, because
//! one early mistake can hide behind millions of positions.

mod sliding;
mod still;

use crate::{Board, Pair, Shift};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Each pair is given as the board then stands.
    Solved(Vec<Pair>),
    Unsolvable,
    /// The effort ran out.
    Unknown,
}

/// How much searching is allowed, counted in tests of a path.
pub struct Effort<'a> {
    pub left: u64,
    /// Asked now and then; `true` ends the search.
    pub stop: &'a dyn Fn() -> bool,
}

impl Effort<'_> {
    pub const fn of(tests: u64) -> Self {
        Self { left: tests, stop: &|| false }
    }

    fn spend(&mut self, tests: usize) -> Result<(), Halt> {
        self.left = self.left.saturating_sub(tests as u64);
        if self.left == 0 || (self.stop)() { Err(Halt::Spent) } else { Ok(()) }
    }
}

enum Halt {
    Spent,
    /// This attempt has met all the dead ends that it may.
    Impatient,
}

/// Counts down the dead ends of one attempt.
struct Patience(u64);

impl Patience {
    fn lose(&mut self) -> Result<(), Halt> {
        self.0 = self.0.checked_sub(1).ok_or(Halt::Impatient)?;
        Ok(())
    }
}

/// A solution, or `None` for the proof that there is none.
type Attempt = Result<Option<Vec<Pair>>, Halt>;

pub fn solve(board: &Board, effort: &mut Effort) -> Verdict {
    if board.kinds().chunk_by(|a, b| a == b).any(|twins| twins.len() % 2 == 1) {
        Verdict::Unsolvable
    } else if board.shift == Shift::None {
        let mut search = still::Search::new(board);
        persist(|patience| search.attempt(patience, effort))
    } else {
        let mut search = sliding::Search::new();
        persist(|patience| search.attempt(board, patience, effort))
    }
}

fn persist(mut attempt: impl FnMut(&mut Patience) -> Attempt) -> Verdict {
    let mut dead_ends = 16;
    loop {
        match attempt(&mut Patience(dead_ends)) {
            Ok(solution) => return solution.map_or(Verdict::Unsolvable, Verdict::Solved),
            Err(Halt::Spent) => return Verdict::Unknown,
            Err(Halt::Impatient) => dead_ends += dead_ends / 8,
        }
    }
}
