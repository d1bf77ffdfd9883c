//! Principal-variation search, on one thread.

mod leaves;
mod moves;
mod root;
mod tuning;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use self::leaves::decided;
use self::moves::Moves;
pub use self::tuning::Tuning;
use crate::board::Board;
use crate::board::cells::{Cell, NOWHERE};
use crate::shape::Threat;
use crate::table::{Bound, Entry, Table};
use crate::value::{DECIDED, INFINITE};
use crate::{Limits, Stop};

const MAX_PLY: usize = 120;
const NODES_BETWEEN_CHECKS: u64 = 256;

/// What all the threads of a search have in common.
pub struct Shared<'a> {
    pub table: &'a Table,
    pub limits: &'a Limits,
    pub tuning: Tuning,
    pub nodes: AtomicU64,
    pub is_stopped: AtomicBool,
}

pub struct Searcher<'a> {
    board: Board,
    shared: &'a Shared<'a>,
    stop: Stop<'a>,
    /// The nodes not yet added to the shared count.
    nodes: u64,
    is_stopped: bool,
    moves: Moves,
    /// The evaluation at each ply.
    evaluations: [i32; MAX_PLY],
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
    pub fn new(board: Board, shared: &'a Shared<'a>, stop: Stop<'a>) -> Self {
        let (moves, evaluations) = (Moves::new(shared.tuning.history), [0; MAX_PLY]);
        Self { board, shared, stop, nodes: 0, is_stopped: false, moves, evaluations }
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

    /// The value of `cell` to the side that plays it.
    fn try_move(&mut self, cell: Cell, alpha: i32, beta: i32, node: Node) -> i32 {
        self.play(cell);
        let value = -self.search(-beta, -alpha, node);
        self.board.undo();
        value
    }

    /// The result is meaningless once the search is stopped.
    fn search(&mut self, alpha: i32, beta: i32, mut node: Node) -> i32 {
        let Node { ply, depth, .. } = node;
        self.check_limits_now_and_then();
        if depth <= 0.0 || ply >= MAX_PLY {
            return self.leaf(beta, ply);
        }
        if let Some(plies) = self.board.evident_result() {
            return decided(plies, ply);
        }
        let (is_pv, tuning) = (beta > alpha + 1, &self.shared.tuning);
        let (alpha, beta) = (alpha.max(decided(-2, ply)), beta.min(decided(3, ply)));
        if alpha >= beta || self.is_stopped {
            return alpha;
        }
        let before_last = ply.checked_sub(2).map_or(INFINITE, |ply| self.evaluations[ply]);
        if let Some(cell) = self.board.forced_move() {
            self.evaluations[ply] = before_last;
            return self.try_move(cell, alpha, beta, node.child(depth, !node.is_cut && !is_pv));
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
        let evaluation = self.board.evaluate();
        self.evaluations[ply] = evaluation;
        let is_improving = evaluation > before_last;
        if !is_pv && node.skipped == NOWHERE && beta.abs() < DECIDED {
            let is_better =
                |entry: &Entry| settles(entry, evaluation) && entry.value.abs() < DECIDED;
            let guess = entry.filter(is_better).map_or(evaluation, |entry| entry.value);
            let plies = (depth - tuning.improving * f32::from(is_improving)).max(0.0);
            if guess - (tuning.futility * plies) as i32 >= beta {
                return guess;
            }
            if depth < 4.0 && guess + (tuning.razor_base + tuning.razor * depth) as i32 <= alpha {
                return self.leaf(beta, ply);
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
            let entry = Entry { value, bound, depth: node.depth, best };
            self.shared.table.put(self.board.hash(), ply, entry);
        }
        value
    }

    /// Gives the value, and the best move if one beat alpha.
    fn search_moves(
        &mut self,
        mut alpha: i32,
        beta: i32,
        node: Node,
        entry: Option<Entry>,
        is_improving: bool,
    ) -> (i32, Cell) {
        let (Node { ply, depth, .. }, tuning, own) = (node, self.shared.tuning, self.board.mover);
        let (is_pv, first) = (beta > alpha + 1, self.moves.end());
        let must_defend = self.board.threats(1 - own, Threat::OpenFour) > 0;
        let widening = if is_improving || is_pv { tuning.more_moves } else { 1.0 };
        let most_moves = tuning.fewest_moves + tuning.moves_a_ply * depth * widening;
        let hopeless_gap = tuning.hopeless_base + tuning.hopeless * depth;
        let table_move = entry.map_or(NOWHERE, |entry| entry.best);
        let (mut value, mut best, mut count) = (-INFINITE, NOWHERE, 0);
        let (mut pending, mut top) = (entry.map(|entry| (entry.best, 0)), None);
        let mut tried = [NOWHERE; 16];
        // Listing moves is slow, and the table's move often settles the matter.
        while value <= -DECIDED || (count as f32) < most_moves {
            if pending.is_none() && top.is_none() {
                self.moves.list(&mut self.board, [table_move, node.skipped]);
            }
            let Some((cell, score)) = pending.take().or_else(|| self.moves.take(first)) else {
                break;
            };
            let score_gap =
                if cell == table_move { 0 } else { *top.get_or_insert(score) - score } as f32;
            if self.board.is_forbidden(cell, own) {
                continue;
            }
            // A loss is only believed once every move has been tried.
            if value > -DECIDED && !is_pv && score_gap > hopeless_gap {
                break;
            }
            let cost = match self.board.threat(cell, own) {
                threat if threat >= Threat::Four => tuning.four,
                _ if must_defend => tuning.defence,
                threat if threat >= Threat::OpenThree => tuning.three,
                _ => 1.0,
            };
            let mut full = depth - cost;
            let may_be_singular = cell == table_move && depth >= tuning.singular_depth;
            if let Some(entry) = entry.filter(|_| may_be_singular) {
                full += f32::from(self.is_singular(node, entry)) * tuning.singular.min(cost + 0.25);
            }
            let mut result = alpha + 1;
            if count > 0 {
                let reduction = tuning.lateness * log(depth) * log(count as f32 + 1.0)
                    + tuning.unpromising * score_gap
                    + tuning.cut_node * f32::from(node.is_cut)
                    - tuning.principal * f32::from(is_pv);
                if reduction >= 0.5 && full > 1.0 {
                    let reduced = node.child((full - reduction).max(0.5), true);
                    result = self.try_move(cell, alpha, alpha + 1, reduced);
                }
            }
            if result > alpha && (count > 0 || !is_pv) {
                result = self.try_move(cell, alpha, alpha + 1, node.child(full, !node.is_cut));
            }
            if is_pv && result > alpha && (count == 0 || result < beta) {
                result = self.try_move(cell, alpha, beta, node.child(full, false));
            }
            value = value.max(result);
            if self.is_stopped {
                break;
            }
            if result > alpha {
                (alpha, best) = (result, cell);
                if result >= beta {
                    self.moves.reward(own, cell, &tried[..count.min(tried.len())], depth);
                    break;
                }
            }
            tried[count.min(tried.len() - 1)] = cell;
            count += 1;
        }
        match value {
            _ if value > -INFINITE => (value, best),
            _ if node.skipped != NOWHERE => (alpha, NOWHERE),
            _ if must_defend => (decided(-4, ply), NOWHERE),
            _ => (0, NOWHERE),
        }
    }

    /// Whether every other move is clearly worse than the one that is known to be good.
    fn is_singular(&mut self, node: Node, entry: Entry) -> bool {
        let is_trusted = entry.bound != Bound::Upper && entry.depth >= node.depth - 3.0;
        let bar = entry.value - (self.shared.tuning.singular_margin * node.depth) as i32;
        let others = Node { depth: node.depth / 2.0, skipped: entry.best, ..node };
        is_trusted && entry.value.abs() < DECIDED && self.search(bar - 1, bar, others) < bar
    }
}
