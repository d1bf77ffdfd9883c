//! Several threads on one search. They share the table, and each puts off a move that another is
//! searching, as in ABDADA.

mod claims;
mod depths;
mod vote;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

pub use self::claims::{Claim, Claims};
pub use self::depths::Depths;
use crate::board::Board;
use crate::search::{History, Searcher, Shared};
use crate::{Analysis, STACK_BYTES, Stop};

/// The threads of an engine, which wait between searches and keep what they have learnt.
#[derive(Default)]
pub struct Threads {
    /// The calling thread's, and then each helper's.
    histories: Vec<History>,
    helpers: Option<ThreadPool>,
}

/// Stops the helpers when it is dropped, as they would otherwise outlast a panic.
struct Stopper<'a>(&'a AtomicBool);

impl Drop for Stopper<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Threads {
    pub fn search(
        &mut self,
        board: Board,
        shared: &Shared,
        stop: Stop,
        report: &mut dyn FnMut(&Analysis) -> bool,
    ) -> Analysis {
        let count = shared.limits.threads.max(1);
        if self.histories.len() != count {
            self.histories.resize_with(count, History::default);
            let pool = ThreadPoolBuilder::new().num_threads(count - 1).stack_size(STACK_BYTES);
            // Threads that cannot be had only make the search slower.
            self.helpers = (count > 1).then(|| pool.build().ok()).flatten();
        }
        let (own, others) = self.histories.split_at_mut(1);
        let Some(helpers) = &self.helpers else {
            return Searcher::new(board, &mut own[0], false, shared, stop).deepen(report);
        };
        let mut results = vec![None; others.len()];
        let first = helpers.in_place_scope(|scope| {
            for (history, result) in others.iter_mut().zip(&mut results) {
                let board = &board;
                scope.spawn(move |_| {
                    let mut helper = Searcher::new(board.clone(), history, true, shared, &|| false);
                    *result = Some(helper.deepen(&mut |_| true));
                });
            }
            let _stopper = Stopper(&shared.is_stopped);
            Searcher::new(board.clone(), &mut own[0], false, shared, stop).deepen(report)
        });
        vote::elected(first, results.into_iter().flatten().collect())
    }
}
