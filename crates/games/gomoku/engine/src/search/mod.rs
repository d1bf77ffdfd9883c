//! Principal-variation search, on one thread.

mod branches;
mod history;
mod leaves;
mod moves;
mod picker;
mod root;
mod tuning;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

pub use self::history::History;
use self::leaves::decided;
use self::moves::Moves;
pub use self::tuning::Tuning;
use crate::board::Board;
use crate::board::cells::{Cell, NOWHERE};
use crate::network::Estimate;
use crate::table::{Bound, Entry, Table};
use crate::threads::{Claim, Claims, Depths};
use crate::value::{DECIDED, INFINITE};
use crate::{Limits, Stop};

/// Threads share out the moves of positions with so much depth left.
const SHARING_DEPTH: f32 = 3.0;
const MAX_PLY: usize = 120;
const NODES_BETWEEN_CHECKS: u64 = 256;

/// What all the threads of a search have in common.
pub struct Shared<'a> {
    pub table: &'a Table,
    pub limits: &'a Limits,
    pub tuning: Tuning,
    pub nodes: AtomicU64,
    pub is_stopped: AtomicBool,
    pub depths: Depths,
    pub claims: Claims,
}

pub struct Searcher<'a> {
    board: Board,
    shared: &'a Shared<'a>,
    stop: Stop<'a>,
    /// The nodes not yet added to the shared count.
    nodes: u64,
    is_stopped: bool,
    moves: Moves,
    history: &'a mut History,
    is_helper: bool,
    /// The estimate at each ply. A forced move's takes only its value, from two plies before.
    estimates: [Estimate; MAX_PLY],
}

/// Where a position stands in the tree.
#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    depth: f32,
    /// The node is expected to fail high.
    is_cut: bool,
    /// A move to leave out, to see if the others are much worse.
    skipped: Cell,
}

impl Node {
    const fn child(self, depth: f32, is_cut: bool) -> Self {
        Self { ply: self.ply + 1, depth, is_cut, skipped: NOWHERE }
    }
}

/// An approximate natural logarithm that is the same on every machine.
fn log(number: f32) -> f32 {
    const STEP: f32 = std::f32::consts::LN_2 / (1 << 23) as f32;
    (number.max(1.0).to_bits() - 1.0_f32.to_bits()) as f32 * STEP
}

impl<'a> Searcher<'a> {
    pub fn new(
        board: Board,
        history: &'a mut History,
        is_helper: bool,
        shared: &'a Shared<'a>,
        stop: Stop<'a>,
    ) -> Self {
        let (moves, estimates) = (Moves::new(&shared.tuning), [Estimate::default(); MAX_PLY]);
        Self {
            board,
            shared,
            stop,
            nodes: 0,
            is_stopped: false,
            moves,
            history,
            is_helper,
            estimates,
        }
    }

    #[inline]
    fn play(&mut self, cell: Cell) {
        self.nodes += 1;
        self.board.play(cell);
    }

    fn check_limits(&mut self) {
        let Shared { nodes, limits, is_stopped, .. } = self.shared;
        let total = nodes.fetch_add(self.nodes, Relaxed) + std::mem::take(&mut self.nodes);
        self.is_stopped = total >= limits.nodes || is_stopped.load(Relaxed) || (self.stop)();
    }

    #[inline]
    fn check_limits_now_and_then(&mut self) {
        if self.nodes >= NODES_BETWEEN_CHECKS && !self.is_stopped {
            self.check_limits();
        }
    }

    /// The hash after `cell`, if threads share out the moves at this depth.
    #[inline]
    fn shared_hash(&self, cell: Cell, depth: f32) -> Option<u64> {
        (self.shared.limits.threads > 1 && depth >= SHARING_DEPTH)
            .then(|| self.board.hash_after(cell))
    }

    /// Whether another thread is searching `cell`.
    #[inline]
    fn is_taken(&self, cell: Cell, Node { ply, depth, .. }: Node) -> bool {
        self.shared_hash(cell, depth).is_some_and(|hash| self.shared.claims.has(hash, ply))
    }

    #[inline]
    fn claim(&self, cell: Cell, Node { ply, depth, .. }: Node) -> Option<Claim<'a>> {
        self.shared_hash(cell, depth).map(|hash| self.shared.claims.claim(hash, ply))
    }

    /// The value of `cell` to the side that plays it.
    fn try_move(&mut self, cell: Cell, alpha: i32, beta: i32, node: Node) -> i32 {
        self.shared.table.prefetch(self.board.hash_after(cell));
        self.play(cell);
        let value = -self.search(-beta, -alpha, node);
        self.board.undo();
        value
    }

    /// The value of the best way to stop the five at `forced`.
    fn try_blocks(&mut self, forced: Cell, alpha: i32, beta: i32, node: Node) -> i32 {
        self.board.blocks(forced).iter().fold(-INFINITE, |best, cell| match best >= beta {
            true => best,
            false => best.max(self.try_move(cell, alpha.max(best), beta, node)),
        })
    }

    /// The result is meaningless once the search is stopped.
    fn search(&mut self, alpha: i32, beta: i32, mut node: Node) -> i32 {
        let Node { ply, depth, .. } = node;
        self.check_limits_now_and_then();
        if let Some(plies) = self.board.evident_result() {
            return decided(plies, ply);
        }
        if ply >= MAX_PLY {
            return self.board.evaluate();
        }
        let (is_pv, tuning) = (beta > alpha + 1, &self.shared.tuning);
        let (alpha, beta) = (alpha.max(decided(-2, ply)), beta.min(decided(3, ply)));
        if alpha >= beta || self.is_stopped {
            return alpha;
        }
        let before_last = ply.checked_sub(2).map_or(INFINITE, |ply| self.estimates[ply].value);
        if let Some(cell) = self.board.forced_move() {
            self.estimates[ply].value = before_last;
            let child = node.child(depth, !node.is_cut && !is_pv);
            return match self.board.rule.is_caro() {
                true => self.try_blocks(cell, alpha, beta, child),
                false => self.try_move(cell, alpha, beta, child),
            };
        }

        let entry =
            self.shared.table.get(self.board.hash(), ply).filter(|_| node.skipped == NOWHERE);
        let settles = |entry: &Entry, bar: i32| match entry.bound {
            Bound::Exact => true,
            bound => (bound == Bound::Lower) == (entry.value >= bar),
        };
        if let Some(entry) = entry.filter(|entry| !is_pv && settles(entry, beta)) {
            let is_proof = entry.value > DECIDED && entry.bound != Bound::Upper
                || entry.value < -DECIDED && entry.bound != Bound::Lower;
            if entry.depth >= depth || is_proof {
                return entry.value;
            }
        }
        let raw = self.board.estimate();
        let evaluation = raw.value + self.history.correction(&self.board, tuning);
        if depth <= 0.0 {
            return self.leaf(evaluation, beta, ply);
        }
        self.estimates[ply] = Estimate { value: evaluation, ..raw };
        let is_improving = evaluation > before_last;
        if !is_pv && node.skipped == NOWHERE && beta.abs() < DECIDED {
            let is_better =
                |entry: &Entry| settles(entry, evaluation) && entry.value.abs() < DECIDED;
            let guess = entry.filter(is_better).map_or(evaluation, |entry| entry.value);
            let plies = (depth - tuning.improving * f32::from(is_improving)).max(0.0);
            if guess - tuning.futility_margin(plies, raw.downside) >= beta {
                return guess - (tuning.softening * (guess - beta) as f32) as i32;
            }
            if depth < 4.0 && guess + tuning.razoring_margin(depth, raw.upside) <= alpha {
                return self.leaf(guess, beta, ply);
            }
        }
        let entry = entry.filter(|entry| self.board.is_empty(entry.best));
        if entry.is_none() && (is_pv || node.is_cut) && depth >= 4.0 {
            node.depth -= 1.0;
        }
        let first = self.moves.end();
        let (value, best) = self.search_moves(alpha, beta, node, entry, is_improving);
        self.moves.forget_from(first);
        if !self.is_stopped && node.skipped == NOWHERE {
            let bound = match value {
                _ if value >= beta => Bound::Lower,
                _ if value > alpha => Bound::Exact,
                _ => Bound::Upper,
            };
            if bound == Bound::Exact || (bound == Bound::Lower) == (value > evaluation) {
                self.history.correct(&self.board, value - raw.value, depth);
            }
            let entry = Entry { value, bound, depth: node.depth, best };
            self.shared.table.put(self.board.hash(), ply, entry);
        }
        value
    }
}
