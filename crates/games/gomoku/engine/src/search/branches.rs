//! How deeply each of a position's moves is searched.

use super::leaves::decided;
use super::picker::{Pick, Picker};
use super::{Node, Searcher, log};
use crate::board::cells::{Cell, NOWHERE};
use crate::shape::Threat;
use crate::table::{Bound, Entry};
use crate::value::{DECIDED, INFINITE};

/// The best move's lead in score at which it costs its usual depth, and the most lead that counts.
const USUAL_LEAD: i32 = 150;
const MOST_LEAD: i32 = 600;
/// A move with a great lead still costs so much depth.
const LEAST_COST: f32 = 0.2;
/// An evaluation further below alpha reduces a move no more.
const MOST_BEHIND: i32 = 400;

/// How the other moves compare with the one that is known to be good.
enum Others {
    Worse,
    /// One of them is worth this much too.
    Reach(i32),
}

impl Searcher<'_> {
    /// Gives the value, and the best move if one beat alpha.
    pub(super) fn search_moves(
        &mut self,
        mut alpha: i32,
        beta: i32,
        node: Node,
        entry: Option<Entry>,
        is_improving: bool,
    ) -> (i32, Cell) {
        let (Node { ply, depth, .. }, tuning, is_pv) =
            (node, &self.shared.tuning, beta > alpha + 1);
        let table_move = entry.map_or(NOWHERE, |entry| entry.best);
        let mut picker = Picker::new(self, node, is_pv, is_improving, table_move);
        let (mut value, mut best, mut tried, mut failures) = (-INFINITE, NOWHERE, [NOWHERE; 16], 0);
        while let Some(Pick { cell, rank, score_gap }) = picker.next(self, value <= -DECIDED) {
            let _claim = self.claim(cell, node);
            let cost = self.cost(cell);
            let mut full = depth - cost;
            if cell == table_move {
                match entry.and_then(|entry| self.others(node, entry)) {
                    Some(Others::Worse) => full += tuning.singular.min(cost + 0.25),
                    Some(Others::Reach(bar)) if bar >= beta && !is_pv => return (bar, cell),
                    Some(Others::Reach(_)) if !is_pv => full -= tuning.plural,
                    _ => {}
                }
            } else if rank == 0 {
                let lead = picker.lead(self).unwrap_or(MOST_LEAD);
                let bonus = tuning.obvious * (lead.min(MOST_LEAD) - USUAL_LEAD) as f32;
                full += bonus.min(cost - LEAST_COST);
            }
            let mut result = alpha + 1;
            if rank > 0 {
                let estimate = self.estimates[ply];
                let behind = (alpha - estimate.value).clamp(0, MOST_BEHIND);
                let reduction = tuning.lateness * log(depth) * log(rank as f32 + 1.0)
                    + tuning.unpromising * score_gap
                    + tuning.cut_node * f32::from(node.is_cut)
                    + tuning.behind * behind as f32
                    + tuning.calm_reduction(estimate.upside)
                    + tuning.outdone * f32::from(best != NOWHERE)
                    - tuning.principal * f32::from(is_pv);
                if reduction >= 0.5 && full > 1.0 {
                    let reduced = node.child((full - reduction).max(0.5), true);
                    result = self.try_move(cell, alpha, alpha + 1, reduced);
                    full -=
                        tuning.narrow_reduction * f32::from(result < alpha + tuning.narrow as i32);
                }
            }
            if result > alpha && (rank > 0 || !is_pv) {
                result = self.try_move(cell, alpha, alpha + 1, node.child(full, !node.is_cut));
            }
            if is_pv && result > alpha && (rank == 0 || result < beta) {
                result = self.try_move(cell, alpha, beta, node.child(full, false));
            }
            value = value.max(result);
            if self.is_stopped {
                break;
            }
            if result > alpha {
                (alpha, best) = (result, cell);
                if result >= beta {
                    self.history.reward(&self.board, cell, &tried[..failures], depth);
                    break;
                }
            }
            tried[failures] = cell;
            failures = (failures + 1).min(tried.len() - 1);
        }
        match value {
            _ if value > -INFINITE => (value, best),
            _ if node.skipped != NOWHERE => (alpha, NOWHERE),
            _ if self.board.must_defend() => (decided(-4, ply), NOWHERE),
            _ => (0, NOWHERE),
        }
    }

    /// The depth that a move takes. Threats and their answers take part of a ply.
    #[inline]
    fn cost(&self, cell: Cell) -> f32 {
        let tuning = &self.shared.tuning;
        match self.board.threat(cell, self.board.mover) {
            threat if threat >= Threat::Four => tuning.four,
            _ if self.board.must_defend() => tuning.defence,
            threat if threat >= Threat::OpenThree => tuning.three,
            _ => 1.0,
        }
    }

    /// Searches the moves other than the table's, if the depth and the entry are worth that.
    fn others(&mut self, node: Node, entry: Entry) -> Option<Others> {
        let tuning = &self.shared.tuning;
        let is_trusted = entry.bound != Bound::Upper && entry.depth >= node.depth - 3.0;
        if node.depth < tuning.singular_depth || !is_trusted || entry.value.abs() >= DECIDED {
            return None;
        }
        let bar = entry.value - (tuning.singular_margin * node.depth) as i32;
        let others = Node { depth: node.depth / 2.0, skipped: entry.best, ..node };
        Some(if self.search(bar - 1, bar, others) < bar {
            Others::Worse
        } else {
            Others::Reach(bar)
        })
    }
}
