//! A search from start to end: the win by fours first, then every thread on one table.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use gridhall_core::Pos;
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::board::cells::pos_of;
use crate::search::Shared;
use crate::shape::Threat;
use crate::solver::{FOURS_NODES, Threats, solve_board};
use crate::table::Table;
use crate::threads::{Claims, Depths, Threads};
use crate::value::WIN;
use crate::{Position, Stop, Tuning, Value, Weights};

#[derive(Clone, Debug, PartialEq)]
pub struct Limits {
    pub nodes: u64,
    pub depth: u8,
    /// How many best moves to find.
    pub lines: usize,
    pub threads: usize,
    /// An only move is given at once, without finding what it is worth.
    pub is_hasty: bool,
    /// How many fours in a row are seen at the end of a line.
    pub fours: u8,
    /// How many moves are considered at the root.
    pub breadth: usize,
    /// The most that is added to or taken from each root move's value, at random by `seed`.
    pub noise: u16,
    pub seed: u64,
}

impl Limits {
    /// Full strength, until the search is stopped.
    pub const NONE: Self = Self {
        nodes: u64::MAX,
        depth: 60,
        lines: 1,
        threads: 1,
        is_hasty: true,
        fours: 10,
        breadth: usize::MAX,
        noise: 0,
        seed: 0,
    };

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::NONE }
    }

    /// Limits for a search whose value is wanted, and not only its move.
    pub const fn thorough(nodes: u64) -> Self {
        Self { nodes, is_hasty: false, ..Self::NONE }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// A line has at least one move.
    pub moves: Vec<Pos>,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The lines, the best first. There is none only if no move is allowed.
    pub lines: Vec<Line>,
    /// The last depth that was completed.
    pub depth: u8,
    pub nodes: u64,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Pos> {
        self.lines.first().map(|line| line.moves[0])
    }

    /// What the position is worth; even if no move is allowed.
    pub fn value(&self) -> Value {
        self.lines.first().map_or(Value(0), |line| line.value)
    }
}

/// An engine keeps its transposition table and its threads, so one search helps the next.
pub struct Engine {
    table: Table,
    threads: Threads,
    pub tuning: Tuning,
    /// Weights that replace the bundled ones, under their own rule.
    pub weights: Option<Arc<Weights>>,
}

impl Engine {
    /// The transposition table takes at most `bytes`.
    pub fn new(bytes: usize) -> Self {
        let (table, threads) = (Table::new(bytes), Threads::default());
        Self { table, threads, tuning: Tuning::default(), weights: None }
    }

    pub fn search(&mut self, position: &Position, limits: &Limits) -> Analysis {
        self.search_until(position, limits, &|| false)
    }

    pub fn search_until(&mut self, position: &Position, limits: &Limits, stop: Stop) -> Analysis {
        self.think(position, limits, stop, &mut |_| true)
    }

    /// `stop` is asked every few hundred nodes. `report` gets the result of each depth, and gives
    /// whether to start another.
    pub fn think(
        &mut self,
        position: &Position,
        limits: &Limits,
        stop: Stop,
        report: &mut dyn FnMut(&Analysis) -> bool,
    ) -> Analysis {
        let weights =
            self.weights.clone().filter(|weights| weights.rule == Weights::rule_for(position.rule));
        let mut board =
            Board::new(position, weights.unwrap_or_else(|| Weights::fitted(position.rule)));
        let has_five = board.threats(board.mover, Threat::Five) > 0;
        let budget =
            if limits.fours < Limits::NONE.fours { 0 } else { FOURS_NODES.min(limits.nodes / 4) };
        let (win, nodes) = solve_board(&mut board, Threats::Fours, budget, stop);
        let win = win.map(|cells| Line {
            value: Value(WIN - cells.len() as i32),
            moves: cells.into_iter().map(pos_of).collect(),
        });
        if let Some(line) = win.as_ref().filter(|_| limits.lines == 1 || has_five) {
            let depth = line.moves.len().min(255) as u8;
            return Analysis { depth, lines: vec![line.clone()], nodes };
        }

        self.table.start_search();
        let (table, tuning, is_stopped) = (&self.table, self.tuning, false.into());
        let (nodes, depths) = (nodes.into(), Depths::new(limits.threads));
        let shared = &Shared {
            table,
            limits,
            tuning,
            nodes,
            is_stopped,
            depths,
            claims: Claims::new(limits.threads),
        };
        let mut analysis = self.threads.search(board, shared, stop, report);
        analysis.nodes = shared.nodes.load(Relaxed);
        let best = analysis.lines.first().map(|line| line.value);
        if let Some(win) = win.filter(|win| best < Some(win.value)) {
            analysis.lines.retain(|line| line.moves[0] != win.moves[0]);
            analysis.lines.insert(0, win);
            analysis.lines.truncate(limits.lines);
        }
        analysis
    }
}
