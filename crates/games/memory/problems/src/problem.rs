//! A study as a problem: its position, and which of its lines are right.

use std::collections::HashSet;
use std::sync::Arc;

use gridhall_core::{Grid, Pos, Stone, Stones, Symmetry, printable};
use gridhall_formats::Study;
use gridhall_memory::{Drill, Exercise, Region, Shape};
use gridhall_tree::{Node, NodeId, Note, Tree};

use crate::beginners::Theme;

#[derive(Clone)]
pub struct Problem {
    study: Arc<Study>,
    /// The last node before the first move.
    pub(crate) start: NodeId,
    pub stones: Stones,
    pub to_move: Stone,
    /// The nodes on the lines that solve it.
    right: HashSet<NodeId>,
}

/// How a problem is shown, so that the shape is learnt and not its place or colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    pub symmetry: Symmetry,
    pub swaps_colours: bool,
}

impl Variant {
    pub const fn colour(self, stone: Stone) -> Stone {
        if self.swaps_colours { stone.other() } else { stone }
    }
}

/// Books write `RIGHT`, "correct" or 正解, or mark the `solver`'s tesuji. A refutation may speak of the answer too.
fn is_marked_right(node: &Node, solver: Option<Stone>) -> bool {
    const DENIALS: [&str; 10] = [
        "incorrect",
        "not correct",
        "n't correct",
        "wrong",
        "fails",
        "不正解",
        "非正解",
        "不是正解",
        "失败",
        "失敗",
    ];
    let text = node.comment().unwrap_or_default() + " " + node.property("N").unwrap_or_default();
    let plain = text.to_lowercase();
    let is_said = (plain.contains("correct") || plain.contains("正解"))
        && (plain.starts_with("correct") || !DENIALS.iter().any(|denial| plain.contains(denial)));
    let is_tesuji = node.property("TE").is_some() && node.play.map(|play| play.stone) == solver;
    is_said || is_tesuji || text.contains("RIGHT")
}

/// The moves that may follow a node. Nodes with no move are looked through.
fn next_moves(tree: &Tree, id: NodeId) -> Vec<NodeId> {
    let (mut moves, mut waiting) = (Vec::new(), vec![id]);
    while let Some(next) = waiting.pop() {
        match tree[next].play.filter(|_| next != id) {
            Some(_) => moves.push(next),
            None => waiting.extend(Vec::from_iter(tree.children(next)).into_iter().rev()),
        }
    }
    moves
}

/// A mark may stand anywhere on its line. With none, the main line is the answer.
fn right_nodes(tree: &Tree, start: NodeId) -> HashSet<NodeId> {
    let (mut marked, mut waiting) = (Vec::new(), Vec::from_iter(tree.children(start)));
    let solver = next_moves(tree, start).first().and_then(|&id| tree[id].play).map(|it| it.stone);
    while let Some(id) = waiting.pop() {
        marked.extend(is_marked_right(&tree[id], solver).then_some(id));
        waiting.extend(tree.children(id));
    }
    marked.extend(marked.is_empty().then_some(start));
    let mut right = HashSet::new();
    for &id in &marked {
        let mut next = Some(id);
        while let Some(id) = next.filter(|&id| right.insert(id)) {
            next = tree.parent(id);
        }
    }
    marked.retain(|&id| !tree.children(id).any(|child| right.contains(&child)));
    right.extend(marked.into_iter().flat_map(|id| tree.line_from(id)));
    right
}

impl Problem {
    /// The study's board must be square.
    pub fn new(study: Arc<Study>) -> Self {
        let tree = &study.tree;
        let (mut stones, mut turn) = (Grid::filled(tree.size(), None), None);
        let is_last = |&id: &NodeId| {
            tree.branches_at(id)
                || tree.first_child(id).is_none_or(|next| tree[next].play.is_some())
        };
        let start = tree.main_line().find(is_last).unwrap_or(NodeId::ROOT);
        for note in tree.line_to(start).into_iter().flat_map(|id| &tree[id].notes) {
            match *note {
                Note::Set(stone, area) => area.positions().for_each(|pos| stones[pos] = stone),
                Note::Turn(stone) => turn = Some(stone),
                _ => {}
            }
        }
        let right = right_nodes(tree, start);
        let first = next_moves(tree, start).into_iter().find(|id| right.contains(id));
        let first = first.and_then(|id| tree[id].play).map(|play| play.stone);
        let to_move = first.or(turn).unwrap_or(Stone::Black);
        Self { study, start, stones, to_move, right }
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    /// A beginner's problem has its theme for a name.
    pub fn theme(&self) -> Option<Theme> {
        self.study.text(&["GN"]).parse().ok()
    }

    pub fn tree(&self) -> &Tree {
        &self.study.tree
    }

    fn first_answer(&self) -> Option<Pos> {
        Some(self.tree()[self.right_moves(self.start).next()?].play?.at?.pos())
    }

    /// Every move that begins a right line.
    pub fn answers(&self) -> impl Iterator<Item = Pos> {
        self.right_moves(self.start).filter_map(|id| Some(self.tree()[id].play?.at?.pos()))
    }

    /// The node that poses it, with its comment and its marks.
    pub fn posed(&self) -> &Node {
        &self.tree()[self.start]
    }

    /// The nodes of the first right line that have a move.
    pub fn solution(&self) -> impl Iterator<Item = &Node> {
        let line = std::iter::successors(Some(self.start), |&id| self.right_moves(id).next());
        line.skip(1).map(|id| &self.tree()[id])
    }

    pub fn has_answer(&self) -> bool {
        self.first_answer().is_some()
    }

    pub(crate) fn is_right(&self, id: NodeId) -> bool {
        self.right.contains(&id)
    }

    pub(crate) fn moves(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<> {
        next_moves(self.tree(), id).into_iter()
    }

    pub(crate) fn right_moves(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.moves(id).filter(|&next| self.is_right(next))
    }

    /// Its stones and all its moves, with room round them.
    pub fn region(&self) -> Region {
        let moves = self.tree().nodes().filter_map(|node| Some(node.play?.at?.pos()));
        let (points, size) = (self.stones.pieces().map(|it| it.0), self.stones.size());
        Region::around(points.chain(moves), size).unwrap_or(Region::whole(size))
    }

    /// Its stones, to be learnt by heart.
    pub fn drill(&self, name: &str) -> Drill {
        let stones = Shape::still(self.stones.size().rows, self.stones.pieces().collect());
        let (name, shape) =
            (printable(name, Drill::NAME_CHARS), Shape { region: self.region(), ..stones });
        Drill { name, starter: false, exercise: Exercise::Rebuild, shape }
    }

    /// Comments speak of Black and White, so a problem that has any keeps its colours.
    pub fn variant(&self, random: u64) -> Variant {
        let swaps_colours = random & 8 != 0 && self.study.comments() == 0;
        Variant { symmetry: Symmetry::ALL[random as usize % 8], swaps_colours }
    }

    /// Progress is stored under it, so it must never change.
    pub fn key(&self) -> String {
        let stone = |(pos, stone): (Pos, Stone)| {
            [pos.row as u8, pos.col as u8, u8::from(stone == self.to_move)]
        };
        let answer = self.first_answer().map(|pos| (pos, self.to_move));
        let bytes =
            self.stones.pieces().chain(answer).flat_map(stone).chain([self.stones.size().rows]);
        format!("go-{:08x}", crc32fast::hash(&Vec::from_iter(bytes)))
    }
}
