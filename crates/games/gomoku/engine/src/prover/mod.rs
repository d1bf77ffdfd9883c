//! Proves wins by threats. A threat is any move after which a pass would lose to a run of fours.

mod fours;
mod graph;
mod hints;
mod moves;
mod numbers;
mod proof;

use self::fours::{Effort, Fours};
use self::graph::Search;
pub(crate) use self::hints::Hints;
use self::moves::Moves;
use self::numbers::Numbers;
pub use self::proof::{Proof, Step};
use crate::board::Board;
use crate::shape::Shape;
use crate::solver::{FOURS_NODES, Threats, solve_board};
use crate::{Position, Stop, Weights};

/// The least shape that an attack makes, and the effort for each run of fours. A round follows if the
/// one before has found no win, but may have missed one.
const ROUNDS: [(Shape, Effort); 3] = [
    (Shape::Two, Effort { nodes: 72, is_selective: true }),
    (Shape::Two, Effort { nodes: 1_000, is_selective: false }),
    (Shape::Dead, Effort { nodes: 10_000, is_selective: false }),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Proof),
    /// There is no win by threats, although quieter play may still win.
    None,
    /// A limit was reached.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub nodes: u64,
    pub bytes: usize,
}

/// Whether the side to move wins by threats, in a position that has no five.
pub fn prove(position: &Position, budget: Budget, stop: Stop) -> Verdict {
    prove_with(position, &mut Hints::default(), budget, stop)
}

/// Hints only change the order of the search, so a wrong one costs only time.
pub(crate) fn prove_with(
    position: &Position,
    hints: &mut Hints,
    budget: Budget,
    stop: Stop,
) -> Verdict {
    let board = &mut Board::new(position, Weights::fitted(position.rule));
    // The graph takes a four to have one block, which in Caro it need not.
    if position.rule.is_caro() {
        let (line, _) = solve_board(board, Threats::FoursAndThrees, budget.nodes, stop);
        return line.map_or(Verdict::Unknown, |line| Verdict::Win(Proof::of_line(&line)));
    }
    // A win by fours alone is the plainest to follow.
    let (line, mut nodes) =
        solve_board(board, Threats::Fours, FOURS_NODES.min(budget.nodes / 4), stop);
    if let Some(line) = line {
        return Verdict::Win(Proof::by_fours(&line));
    }
    for (weakest, effort) in ROUNDS {
        let moves = Moves { fours: Fours::new(effort), weakest, nodes };
        let mut search = Search::new(board, moves, hints, budget, stop);
        let numbers = search.solve();
        let Search { graph, moves, .. } = search;
        match numbers {
            Numbers::SUCCEEDED => {
                hints.learn(&graph);
                return Verdict::Win(Proof::from_graph(&graph, board));
            }
            Numbers::FAILED if moves.fours.may_have_missed => nodes = moves.nodes,
            Numbers::FAILED => return Verdict::None,
            _ => break,
        }
    }
    Verdict::Unknown
}
