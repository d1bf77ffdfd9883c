//! Depth-first proof-number search, over a graph of positions that is kept whole.

use std::collections::HashMap;
use std::ops::Range;

use super::Budget;
use super::fours::Run;
use super::hints::Hints;
use super::moves::{Moves, Outlook};
use super::numbers::{INFINITE, Numbers, Survey, guesses};
use crate::Stop;
use crate::board::cells::Cell;
use crate::board::{Board, Side};

const UNSEEN: u32 = u32::MAX;
const NODES_BETWEEN_CHECKS: u64 = 256;
/// So much harder do the other attacks seem, beside one that is hinted.
const BESIDE_A_HINT: u16 = 300;

/// A position's place in the graph.
pub type NodeId = u32;
pub const ROOT: NodeId = 0;

struct Node {
    numbers: Numbers,
    edges: Range<u32>,
    /// The run that wins here or is threatened here, among `runs`.
    run: Range<u32>,
}

#[derive(Clone, Copy)]
struct Edge {
    cell: u16,
    /// What stands for the numbers of the position after the move, until it has been seen.
    guess: [u16; 2],
    node: NodeId,
}

#[derive(Default)]
pub struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    runs: Vec<u16>,
    by_hash: HashMap<u64, NodeId>,
}

const fn span(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl Graph {
    fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
            + self.edges.capacity() * size_of::<Edge>()
            + self.runs.capacity() * size_of::<u16>()
            + self.by_hash.capacity() * size_of::<(u64, NodeId)>() * 5 / 4
    }

    fn numbers(&self, edge: &Edge) -> Numbers {
        let [success, failure] = edge.guess.map(u32::from);
        self.nodes.get(edge.node as usize).map_or(Numbers { success, failure }, |node| node.numbers)
    }

    fn survey(&self, edges: Range<usize>, is_attack: bool) -> Survey {
        Survey::of(self.edges[edges].iter().map(|edge| self.numbers(edge)), is_attack)
    }

    pub fn run(&self, node: NodeId) -> Run {
        self.runs[span(&self.nodes[node as usize].run)].iter().map(|&cell| cell.into()).collect()
    }

    /// The moves from a node after which the side then to move has this outcome.
    pub fn moves(&self, node: NodeId, outcome: Numbers) -> impl Iterator<Item = (Cell, NodeId)> {
        let edges = self.edges[span(&self.nodes[node as usize].edges)].iter();
        let edges = edges.filter(move |edge| self.numbers(edge) == outcome);
        edges.map(|edge| (edge.cell.into(), edge.node))
    }

    /// The hash of each position in which a move is known to succeed, and that move.
    pub fn successes(&self) -> impl Iterator<Item = (u64, Cell)> {
        let success = |(&hash, &node)| Some((hash, self.moves(node, Numbers::FAILED).next()?.0));
        self.by_hash.iter().filter_map(success)
    }
}

pub struct Search<'a> {
    pub graph: Graph,
    pub moves: Moves,
    board: &'a mut Board,
    hints: &'a Hints,
    attacker: Side,
    budget: Budget,
    stop: Stop<'a>,
    next_check: u64,
    is_stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        board: &'a mut Board,
        moves: Moves,
        hints: &'a Hints,
        budget: Budget,
        stop: Stop<'a>,
    ) -> Self {
        let (graph, attacker) = (Graph::default(), board.mover);
        Self {
            graph,
            moves,
            board,
            hints,
            attacker,
            budget,
            stop,
            next_check: 0,
            is_stopped: false,
        }
    }

    /// The numbers of the board's position, once they are settled or a limit is reached.
    pub fn solve(&mut self) -> Numbers {
        let root = self.node();
        self.search(root, Numbers { success: INFINITE, failure: INFINITE });
        self.graph.nodes[root as usize].numbers
    }

    fn check_limits(&mut self) {
        // A list that grows needs room for its old self and for twice as much.
        let is_full = 3 * self.graph.bytes() > self.budget.bytes;
        self.is_stopped |= is_full || self.moves.nodes >= self.budget.nodes;
        if self.moves.nodes >= self.next_check {
            self.next_check = self.moves.nodes + NODES_BETWEEN_CHECKS;
            self.is_stopped |= (self.stop)();
        }
    }

    /// The node of the board's position, which is made if it is new.
    fn node(&mut self) -> NodeId {
        let Self { graph, board, moves, .. } = self;
        let new = graph.nodes.len() as NodeId;
        let known = *graph.by_hash.entry(board.hash()).or_insert(new);
        if known != new {
            return known;
        }
        let is_attack = board.mover == self.attacker;
        let Outlook { has_succeeded, moves, run } =
            if is_attack { moves.of_attacker(board) } else { moves.of_defender(board) };
        let (first_edge, first_cell) = (graph.edges.len() as u32, graph.runs.len() as u32);
        if !moves.is_empty() {
            let value = if is_attack { board.evaluate() } else { -board.evaluate() };
            let guesses = guesses(&moves, value, is_attack, board.forced_move().is_some());
            let edge = |(&(cell, _), guess)| Edge { cell: cell as u16, guess, node: UNSEEN };
            graph.edges.extend(moves.iter().zip(guesses).map(edge));
            let hint = self.hints.attack(board.hash()).filter(|_| is_attack);
            if let Some(hint) = hint.filter(|&hint| moves.iter().any(|it| it.0 == hint)) {
                for Edge { cell, guess: [_, work], .. } in &mut graph.edges[first_edge as usize..] {
                    let is_hinted = Cell::from(*cell) == hint;
                    *work = if is_hinted { 1 } else { work.saturating_add(BESIDE_A_HINT) };
                }
            }
        }
        graph.runs.extend(run.into_iter().map(|cell| cell as u16));
        let (edges, run) =
            (first_edge..graph.edges.len() as u32, first_cell..graph.runs.len() as u32);
        let surveyed = graph.survey(span(&edges), is_attack).numbers;
        let numbers = if has_succeeded { Numbers::SUCCEEDED } else { surveyed };
        graph.nodes.push(Node { numbers, edges, run });
        new
    }

    /// Works below a node until either of its numbers reaches its limit.
    fn search(&mut self, node: NodeId, limits: Numbers) {
        let Node { numbers, ref edges, .. } = self.graph.nodes[node as usize];
        if numbers.is_settled() {
            return;
        }
        let (edges, is_attack) = (span(edges), self.board.mover == self.attacker);
        loop {
            let Survey { numbers, best, second } = self.graph.survey(edges.clone(), is_attack);
            self.graph.nodes[node as usize].numbers = numbers;
            self.check_limits();
            if numbers.success >= limits.success
                || numbers.failure >= limits.failure
                || self.is_stopped
            {
                return;
            }
            let index = edges.start + best;
            let edge = self.graph.edges[index];
            let slack = limits.failure - numbers.failure;
            let child_limits = Numbers {
                success: (self.graph.numbers(&edge).success + slack).min(INFINITE),
                // The margin saves going back and forth between two moves that are as good.
                failure: limits.success.min(second + second / 7 + 1),
            };
            self.moves.nodes += 1;
            self.board.play(edge.cell.into());
            if edge.node == UNSEEN {
                self.graph.edges[index].node = self.node();
            }
            self.search(self.graph.edges[index].node, child_limits);
            self.board.undo();
        }
    }
}
