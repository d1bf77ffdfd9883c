//! A win as a tree that can be followed, and checked, with no search.

use std::collections::HashMap;

use gridhall_core::Pos;

use super::fours::with_blocks;
use super::graph::{Graph, NodeId, ROOT};
use super::numbers::Numbers;
use crate::board::Board;
use crate::board::cells::{Cell, cell_of, pos_of};
use crate::{Position, Weights};

/// What the attacker does in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The attacker's fours, and last its five. Each of the defender's moves between is forced.
    Fours(Vec<Pos>),
    Threat {
        play: Pos,
        /// The replies that may spoil `fours`, each with the number of the step that beats it.
        defences: Vec<(Pos, usize)>,
        /// The win against a pass and every other reply, in the form of [`Step::Fours`].
        fours: Vec<Pos>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The last is the first to be played, and each leads only to earlier ones. A position that is
    /// reached in several ways has one step. A win in Caro has none.
    pub steps: Vec<Step>,
    /// Both sides' moves up to the five, against the defence that lasts longest in this tree.
    pub line: Vec<Pos>,
    /// Up to the five, against any reply. One that ignores a threat may last longer than `line`.
    pub most_plies: usize,
}

impl Proof {
    pub fn is_by_fours(&self) -> bool {
        matches!(self.steps[..], [Step::Fours(_)])
    }

    /// Both sides' moves up to the five, against each defence in the proof of `position`. Positions that
    /// are reached in several ways come as often, so there may be very many.
    pub fn variations(&self, position: &Position) -> impl Iterator<Item = Vec<Pos>> {
        let mut board = Board::new(position, Weights::fitted(position.rule));
        let mut open =
            Vec::from_iter(self.steps.len().checked_sub(1).map(|first| (Vec::new(), first)));
        std::iter::from_fn(move || {
            let (line, run) = loop {
                let (line, step): (Vec<Pos>, _) = open.pop()?;
                match &self.steps[step] {
                    Step::Fours(fours) => break (line, fours.clone()),
                    Step::Threat { play, defences, fours } if defences.is_empty() => {
                        break (line, [&[*play], &fours[..]].concat());
                    }
                    Step::Threat { play, defences, .. } => {
                        let next = |&(reply, step)| ([&line[..], &[*play, reply]].concat(), step);
                        open.extend(defences.iter().rev().map(next));
                    }
                }
            };
            line.iter().for_each(|&pos| board.play(cell_of(pos)));
            let end = with_blocks(&mut board, &Vec::from_iter(run.into_iter().rev().map(cell_of)));
            line.iter().for_each(|_| board.undo());
            Some(line.into_iter().chain(end.into_iter().map(pos_of)).collect())
        })
    }

    /// `line` has both sides' moves.
    pub(super) fn of_line(line: &[Cell]) -> Self {
        let line: Vec<_> = line.iter().copied().map(pos_of).collect();
        Self { steps: Vec::new(), most_plies: line.len(), line }
    }

    pub(super) fn by_fours(line: &[Cell]) -> Self {
        let fours = line.iter().copied().step_by(2).map(pos_of).collect();
        Self { steps: vec![Step::Fours(fours)], ..Self::of_line(line) }
    }

    /// `graph` has been solved as a win for the side to move on `board`.
    pub(super) fn from_graph(graph: &Graph, board: &mut Board) -> Self {
        let mut reader = Reader { graph, steps: Vec::new(), known: HashMap::new() };
        let (_, most_plies) = reader.add_step(ROOT);
        let (mut line, mut node) = (Vec::new(), ROOT);
        let run = loop {
            let Some((attack, threatened)) = reader.attack(node) else { break graph.run(node) };
            let defences = graph.moves(threatened, Numbers::SUCCEEDED);
            let Some((defence, next)) = defences.max_by_key(|(_, next)| reader.known[next].1)
            else {
                break [graph.run(threatened), vec![attack]].concat();
            };
            line.extend([attack, defence]);
            node = next;
        };
        line.iter().for_each(|&cell| board.play(cell));
        let end = with_blocks(board, &run);
        line.iter().for_each(|_| board.undo());
        let line = line.into_iter().chain(end).map(pos_of).collect();
        Self { steps: reader.steps, line, most_plies }
    }
}

struct Reader<'a> {
    graph: &'a Graph,
    steps: Vec<Step>,
    /// The number of each node's step, and the most plies from there to the five.
    known: HashMap<NodeId, (usize, usize)>,
}

impl Reader<'_> {
    /// `None` where a run of fours wins.
    fn attack(&self, node: NodeId) -> Option<(Cell, NodeId)> {
        self.graph.moves(node, Numbers::FAILED).next()
    }

    fn add_step(&mut self, node: NodeId) -> (usize, usize) {
        if let Some(&found) = self.known.get(&node) {
            return found;
        }
        let (graph, attack) = (self.graph, self.attack(node));
        let run = graph.run(attack.map_or(node, |(_, threatened)| threatened));
        let mut plies = 2 * run.len() - 1;
        let fours = run.into_iter().rev().map(pos_of).collect();
        let step = match attack {
            None => Step::Fours(fours),
            Some((attack, threatened)) => {
                let mut defences = Vec::new();
                for (defence, next) in graph.moves(threatened, Numbers::SUCCEEDED) {
                    let (step, rest) = self.add_step(next);
                    defences.push((pos_of(defence), step));
                    plies = plies.max(rest);
                }
                plies += 2;
                Step::Threat { play: pos_of(attack), defences, fours }
            }
        };
        self.steps.push(step);
        *self.known.entry(node).or_insert((self.steps.len() - 1, plies))
    }
}
