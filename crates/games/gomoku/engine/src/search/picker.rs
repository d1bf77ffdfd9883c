//! Which of a position's moves are searched, and in what order.

use super::{Node, Searcher};
use crate::board::cells::{Cell, NOWHERE};

#[derive(Clone, Copy)]
pub struct Pick {
    pub cell: Cell,
    /// How many moves come before it, unless it has been put off.
    pub rank: usize,
    /// How far its score is below the highest that was listed.
    pub score_gap: f32,
}

pub struct Picker {
    node: Node,
    is_pv: bool,
    table_move: Cell,
    /// Where the position's moves start in the searcher's list.
    first: usize,
    most_moves: f32,
    picked: usize,
    /// The highest score, once the moves are listed.
    top: Option<i32>,
    is_over: bool,
    /// The moves that another thread was searching at their turn.
    put_off: Vec<Pick>,
}

impl Picker {
    pub(super) fn new(
        searcher: &Searcher,
        node: Node,
        is_pv: bool,
        is_improving: bool,
        table_move: Cell,
    ) -> Self {
        let tuning = &searcher.shared.tuning;
        let widening = if is_improving || is_pv { tuning.more_moves } else { 1.0 };
        Self {
            node,
            is_pv,
            table_move,
            first: searcher.moves.end(),
            most_moves: tuning.fewest_moves + tuning.moves_a_ply * node.depth * widening,
            picked: 0,
            top: None,
            is_over: false,
            put_off: Vec::new(),
        }
    }

    /// A loss is only believed once every move has been tried, so none is left out while `is_lost`.
    #[inline]
    pub fn next(&mut self, searcher: &mut Searcher, is_lost: bool) -> Option<Pick> {
        while !self.is_over {
            let Some(pick) = self.in_order(searcher, is_lost) else { break };
            // The first move most often settles the matter, so every thread helps with it.
            if pick.rank == 0 || !searcher.is_taken(pick.cell, self.node) {
                return Some(pick);
            }
            self.put_off.push(pick);
        }
        self.is_over = true;
        self.put_off.pop()
    }

    /// How far the first move's score is above the next one's, if both were listed.
    pub fn lead(&self, searcher: &Searcher) -> Option<i32> {
        Some(self.top? - searcher.moves.peek(self.first)?)
    }

    #[inline]
    fn in_order(&mut self, searcher: &mut Searcher, is_lost: bool) -> Option<Pick> {
        let (tuning, rank) = (&searcher.shared.tuning, self.picked);
        self.picked += 1;
        let Searcher { board, moves, history, estimates, .. } = searcher;
        // Listing moves is slow, and the table's move often settles the matter.
        if rank == 0
            && self.table_move != NOWHERE
            && !board.is_forbidden(self.table_move, board.mover)
        {
            return Some(Pick { cell: self.table_move, rank, score_gap: 0.0 });
        }
        if !is_lost && rank as f32 >= self.most_moves {
            return None;
        }
        if self.top.is_none() {
            moves.list(board, history, [self.table_move, self.node.skipped]);
        }
        let (cell, score) = std::iter::from_fn(|| moves.take(self.first))
            .find(|&(cell, _)| !board.is_forbidden(cell, board.mover))?;
        let score_gap = (*self.top.get_or_insert(score) - score) as f32;
        let upside = estimates[self.node.ply].upside;
        let is_hopeless = score_gap > tuning.pruning_margin(self.node.depth, upside);
        (is_lost || self.is_pv || !is_hopeless).then_some(Pick { cell, rank, score_gap })
    }
}
