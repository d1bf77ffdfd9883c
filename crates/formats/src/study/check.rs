//! Finds the variations that no board can hold.

use std::collections::{HashMap, HashSet};

use gridhall_core::{Grid, Pos, Size, Stone, Stones};
use gridhall_gomoku::{Setup, point_name};
use gridhall_tree::{Move, Node, NodeId, Tree};

use super::Kind;
use crate::{Fault, Game, limits};

/// The first node of each variation that has to be left out, and the first causes.
#[derive(Default)]
pub struct Bad {
    pub nodes: HashSet<NodeId>,
    pub faults: Vec<Fault>,
}

/// What lies on the way to a node.
#[derive(Clone, Copy, Default)]
struct Path {
    nodes: usize,
    moves: usize,
    changes: usize,
}

/// A board of Gomoku that can go back. In Go, nothing is refused as illegal.
struct Board {
    stones: Stones,
    /// Each point that was changed, with what it held.
    changes: Vec<(Pos, Option<Stone>)>,
}

impl Board {
    fn set(&mut self, pos: Pos, stone: Option<Stone>) -> Option<Stone> {
        let before = std::mem::replace(&mut self.stones[pos], stone);
        self.changes.extend((before != stone).then_some((pos, before)));
        before
    }

    /// Gives the point of a move that is on a stone.
    fn enter(&mut self, node: &Node, path: Path) -> Option<Pos> {
        for (pos, before) in self.changes.drain(path.changes..).rev() {
            self.stones[pos] = before;
        }
        for (stone, area) in node.setup() {
            area.positions().for_each(|pos| _ = self.set(pos, stone));
        }
        let Move { stone, at } = node.play?;
        let pos = at?.pos();
        self.set(pos, Some(stone)).map(|_| pos)
    }
}

pub fn has_board(kind: Kind, Size { rows, cols }: Size) -> bool {
    match kind {
        Kind::Gomoku => rows == cols && Setup::SIZES.contains(&rows),
        Kind::Go => [rows, cols].iter().all(|lines| (1..=Game::MOST_LINES).contains(lines)),
    }
}

/// Looks at `top` and its descendants.
pub fn check(
    kind: Kind,
    tree: &Tree,
    top: NodeId,
    spoiled: &HashMap<NodeId, Fault>,
) -> Result<Bad, Fault> {
    let size = tree.size();
    if kind == Kind::Gomoku && !has_board(kind, size) {
        return Err(Fault::GomokuSize);
    }
    let mut board = Board { stones: Grid::filled(size, None), changes: Vec::new() };
    let mut bad = Bad::default();
    tree.descend(top, Path::default(), |id, path| {
        let moves = path.moves + usize::from(tree[id].play.is_some());
        let taken = (kind == Kind::Gomoku).then(|| board.enter(&tree[id], path)).flatten();
        let fault = match (spoiled.get(&id), taken) {
            (Some(fault), _) => fault.clone(),
            (_, Some(pos)) => Fault::Occupied { number: moves, point: point_name(size.rows, pos) },
            _ if path.nodes > limits::STEPS => Fault::TooLong,
            _ => return Some(Path { nodes: path.nodes + 1, moves, changes: board.changes.len() }),
        };
        bad.nodes.insert(id);
        bad.faults.extend((bad.faults.len() < limits::FLAWS).then_some(fault));
        None
    });
    Ok(bad)
}
