//! A try at a problem, in which the program answers from the tree.

use std::rc::Rc;

use gridhall_core::{Pos, Stones};
use gridhall_memory::go;
use gridhall_tree::{Node, NodeId};

use crate::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Open,
    Solved,
    /// The refutation can be played on, as far as the tree has it.
    Failed,
}

#[derive(Clone)]
pub struct Attempt {
    pub problem: Rc<Problem>,
    /// From the start, which is the first.
    line: Vec<NodeId>,
    pub board: Stones,
}

impl Attempt {
    pub fn new(problem: Rc<Problem>) -> Self {
        Self { line: vec![problem.start], board: problem.stones.clone(), problem }
    }

    fn tip(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.line.iter().map(|&id| &self.problem.tree()[id])
    }

    /// The points that have been played, by both sides.
    pub fn moves(&self) -> Vec<Pos> {
        self.nodes().skip(1).filter_map(|node| Some(node.play?.at?.pos())).collect()
    }

    fn point_of(&self, id: NodeId) -> Option<Pos> {
        let play =
            self.problem.tree()[id].play.filter(|play| play.stone == self.problem.to_move)?;
        Some(play.at?.pos())
    }

    /// A right move, while there is one.
    pub fn hint(&self) -> Option<Pos> {
        self.problem.right_moves(self.tip()).find_map(|id| self.point_of(id))
    }

    pub fn outcome(&self) -> Outcome {
        match self.hint() {
            _ if !self.problem.is_right(self.tip()) => Outcome::Failed,
            None if self.line.len() > 1 => Outcome::Solved,
            _ => Outcome::Open,
        }
    }

    /// Plays a move and its reply; `false`, and nothing changes, if the tree lacks the move. `random`
    /// chooses among the replies that resist.
    pub fn play(&mut self, pos: Pos, random: u64) -> bool {
        let (problem, tip) = (self.problem.clone(), self.tip());
        let (tree, is_it) = (problem.tree(), |&id: &NodeId| self.point_of(id) == Some(pos));
        let Some(own) = problem.right_moves(tip).chain(problem.moves(tip)).find(is_it) else {
            return false;
        };
        self.go_to(own);
        let is_reply = |&id: &NodeId| tree[id].play.is_some_and(|it| it.stone != problem.to_move);
        let replies: Vec<_> = match problem.is_right(own) {
            true => problem.right_moves(own).filter(is_reply).collect(),
            false => problem.moves(own).filter(is_reply).take(1).collect(),
        };
        if let Some(index) = (random as usize).checked_rem(replies.len()) {
            self.go_to(replies[index]);
        }
        true
    }

    /// Goes through any nodes that lie between.
    fn go_to(&mut self, id: NodeId) {
        let (tree, tip) = (self.problem.tree(), self.tip());
        let way =
            std::iter::successors(Some(id), |&id| tree.parent(id)).take_while(|&id| id != tip);
        Vec::from_iter(way).into_iter().rev().for_each(|id| self.enter(id));
    }

    fn enter(&mut self, id: NodeId) {
        let node = &self.problem.tree()[id];
        for (stone, area) in node.setup() {
            area.positions().for_each(|pos| self.board[pos] = stone);
        }
        if let Some((at, stone)) = node.play.and_then(|play| Some((play.at?, play.stone))) {
            go::play(&mut self.board, at.pos(), stone);
        }
        self.line.push(id);
    }
}
