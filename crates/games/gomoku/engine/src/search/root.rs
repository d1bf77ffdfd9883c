//! Deepening the search at the root, for one best line or several.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::atomic::Ordering::Relaxed;

use super::leaves::decided;
use super::{Node, Searcher, log};
use crate::board::cells::{Cell, NOWHERE, pos_of};
use crate::board::key;
use crate::shape::Threat;
use crate::value::{DECIDED, INFINITE, WIN};
use crate::{Analysis, Limits, Line, Value};

/// A forced result that has stood for this many depths will not get shorter.
const DEPTHS_TO_CONFIRM: u8 = 6;

struct RootMove {
    cell: Cell,
    /// What is added to the move's value, to vary the play.
    noise: i32,
    /// The value with its noise, from the last search in which the move was among the best.
    value: i32,
    /// How far its score is below the highest.
    score_gap: i32,
}

impl RootMove {
    const fn with_noise(&self, value: i32) -> i32 {
        if value.abs() > DECIDED - 1_000 { value } else { value + self.noise }
    }

    const fn without_noise(&self, noisy: i32) -> i32 {
        if noisy.abs() > DECIDED - 1_000 { noisy } else { noisy - self.noise }
    }
}

/// The noise is the same for one seed, position and move, and otherwise as good as random.
fn noise(limits: &Limits, position: u64, cell: Cell) -> i32 {
    const CELL_BITS: u32 = 10;
    let occasion = (limits.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ position) >> 44;
    let random = key(cell ^ (occasion as usize) << CELL_BITS, 0);
    (random % (2 * u64::from(limits.noise) + 1)) as i32 - i32::from(limits.noise)
}

impl Searcher<'_> {
    /// `report` gets the best lines after each depth, and gives whether to go on.
    pub fn deepen(&mut self, report: &mut dyn FnMut(&Analysis) -> bool) -> Analysis {
        let (limits, mut moves) = (self.shared.limits, self.root_moves());
        let lines = limits.lines.min(moves.len());
        self.estimates[0] = self.board.estimate();
        let (mut completed, mut decided_for) = (None, 0);
        for depth in (1..=limits.depth).filter(|_| lines > 0) {
            let may_skip = self.is_helper && completed.is_some() && depth < limits.depth;
            if !self.shared.depths.take_up(depth) && may_skip {
                continue;
            }
            for line in 0..lines {
                self.aspiration_search(&mut moves[line..], depth);
            }
            if self.is_stopped {
                break;
            }
            moves[..lines].sort_by_key(|root| Reverse(root.value));
            let is_decided = moves[..lines].iter().all(|root| root.value.abs() > DECIDED);
            decided_for = if is_decided { decided_for + 1 } else { 0 };
            let is_forced = moves.len() == 1 && limits.is_hasty;
            self.check_limits();
            let goes_on = report(completed.insert(self.analysis(&moves[..lines], depth)));
            if !goes_on || is_forced || decided_for > DEPTHS_TO_CONFIRM {
                break;
            }
        }
        self.check_limits();
        match completed {
            // An unfinished depth can better one best line, but would mix up several.
            Some(analysis) if lines > 1 => analysis,
            completed => {
                moves[..lines].sort_by_key(|root| Reverse(root.value));
                self.analysis(&moves[..lines], completed.map_or(0, |analysis| analysis.depth))
            }
        }
    }

    /// The moves, the highest score first. Even a lost position has a move, if any is allowed.
    fn root_moves(&mut self) -> Vec<RootMove> {
        let (value, own, limits) = (self.board.evaluate(), self.board.mover, self.shared.limits);
        let board = &mut self.board;
        let choices =
            [board.candidates(), *board.fours(1 - own), board.nearby(), *board.empty_cells()];
        let mut allowed = choices.iter().map(|cells| board.allowed(cells));
        let cells = allowed.find(|cells| !cells.is_empty()).unwrap_or_default();
        let mut cells = board.ranked(cells.into_iter());
        cells.truncate(limits.breadth);
        let top = cells.first().map_or(0, |best| best.1);
        let root = |(cell, score): (Cell, i32)| {
            let noise = noise(limits, board.hash(), cell);
            RootMove { cell, noise, value: value + noise, score_gap: top - score }
        };
        cells.into_iter().map(root).collect()
    }

    /// Brings the best of `moves` to the front, from a narrow window that widens as it fails.
    fn aspiration_search(&mut self, moves: &mut [RootMove], depth: u8) {
        let guess = moves[0].value;
        let is_unsteady = depth < 4 || guess.abs() > DECIDED;
        let mut margin = if is_unsteady { 2 * INFINITE } else { self.shared.tuning.window as i32 };
        let (mut alpha, mut beta) = (guess - margin, guess + margin);
        while !self.is_stopped {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let value = self.search_root(moves, alpha, beta, depth);
            margin = if value.abs() > DECIDED { 2 * INFINITE } else { margin.saturating_mul(2) };
            match value {
                _ if value <= alpha => alpha = value.saturating_sub(margin),
                _ if value >= beta => beta = value.saturating_add(margin),
                _ => return,
            }
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut alpha: i32, beta: i32, depth: u8) -> i32 {
        let (depth, tuning) = (f32::from(depth), &self.shared.tuning);
        let node = Node { ply: 0, depth, is_cut: false, skipped: NOWHERE };
        let mut best = -INFINITE;
        // A move that another thread is searching goes to the back, once.
        let mut queue: VecDeque<_> =
            moves.iter().zip(0..).map(|(root, rank)| (root.cell, rank, rank > 0)).collect();
        while let Some((cell, rank, may_wait)) = queue.pop_front() {
            if may_wait && self.is_taken(cell, node) {
                queue.push_back((cell, rank, false));
                continue;
            }
            let _claim = self.claim(cell, node);
            // Moves that became the best while this one waited have pushed it back.
            let index = rank + moves[rank..].iter().take_while(|root| root.cell != cell).count();
            let root = &moves[index];
            let (floor, ceiling) = (root.without_noise(alpha), root.without_noise(beta));
            // The first few are there by their values, whatever their scores.
            let score_gap = if rank > 2 { root.score_gap as f32 } else { 0.0 };
            let reduction = tuning.root_lateness * log(depth) * log(rank as f32)
                + tuning.root_unpromising * score_gap;
            let mut result = floor + 1;
            if reduction >= 0.5 {
                let reduced = node.child(depth - 1.0 - reduction, true);
                result = self.try_move(cell, floor, floor + 1, reduced);
            }
            if rank > 0 && result > floor {
                result = self.try_move(cell, floor, floor + 1, node.child(depth - 1.0, true));
            }
            if result > floor {
                result = self.try_move(cell, floor, ceiling, node.child(depth - 1.0, false));
            }
            let result = root.with_noise(result);
            if self.is_stopped {
                break;
            }
            best = best.max(result);
            if result > alpha {
                (moves[index].value, alpha) = (result, result);
                moves[..=index].rotate_right(1);
                if result >= beta {
                    break;
                }
            }
        }
        best
    }

    fn analysis(&mut self, moves: &[RootMove], depth: u8) -> Analysis {
        let line = |root: &RootMove| {
            let moves = self.continuation(root.cell).into_iter().map(pos_of).collect();
            Line { moves, value: Value(root.without_noise(root.value).clamp(decided(-2, 0), WIN)) }
        };
        let lines = moves.iter().map(line).collect();
        Analysis { lines, depth, nodes: self.shared.nodes.load(Relaxed) }
    }

    /// A move and what the table expects to follow it.
    fn continuation(&mut self, first: Cell) -> Vec<Cell> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next {
            let is_five = self.board.threat(cell, self.board.mover) == Threat::Five;
            line.push(cell);
            self.board.play(cell);
            let (board, own) = (&self.board, self.board.mover);
            let known = || Some(self.shared.table.get(board.hash(), 0)?.best);
            let block =
                || board.forced_move().map(|at| board.blocks(at).iter().next().unwrap_or(at));
            next = board.five_point(own).or_else(block).or_else(known);
            next.take_if(|&mut at| is_five || !board.is_empty(at) || board.is_forbidden(at, own));
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }
}
