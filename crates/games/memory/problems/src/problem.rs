//! A study as a problem: its position, and which of its lines are right.

use std::collections::HashSet;
use std::sync::Arc;

use gridhall_core::{Grid, Pos, Stone, Stones, Symmetry};
use gridhall_formats::Study;
use gridhall_memory::Region;
use gridhall_tree::{Node, NodeId, Note, Tree};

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

/// Books write `RIGHT`, `Correct` or 正解, or mark a tesuji.
fn is_marked_right(node: &Node) -> bool {
    let text = node.comment().unwrap_or_default() + " " + node.property("N").unwrap_or_default();
    let denials = ["incorrect", "not correct", "不正解", "非正解"];
    let plain = denials.iter().fold(text.to_lowercase(), |text, it| text.replace(it, ""));
    let is_correct = plain.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "correct");
    is_correct || text.contains("RIGHT") || plain.contains("正解") || node.property("TE").is_some()
}

/// A mark may stand anywhere on its line. With none, the main line is the answer.
fn right_nodes(tree: &Tree, start: NodeId) -> HashSet<NodeId> {
    let (mut marked, mut waiting) = (Vec::new(), Vec::from_iter(tree.children(start)));
    while let Some(id) = waiting.pop() {
        marked.extend(is_marked_right(&tree[id]).then_some(id));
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
        let later = tree.main_line().skip(1).take_while(|&id| tree[id].play.is_none());
        let start = later.last().unwrap_or(NodeId::ROOT);
        for note in tree.line_to(start).into_iter().flat_map(|id| &tree[id].notes) {
            match *note {
                Note::Set(stone, area) => area.positions().for_each(|pos| stones[pos] = stone),
                Note::Turn(stone) => turn = Some(stone),
                _ => {}
            }
        }
        let first = tree.children(start).find_map(|id| tree[id].play).map(|play| play.stone);
        let (to_move, right) = (first.or(turn).unwrap_or(Stone::Black), right_nodes(tree, start));
        Self { study, start, stones, to_move, right }
    }

    pub fn tree(&self) -> &Tree {
        &self.study.tree
    }

    pub fn has_answer(&self) -> bool {
        let is_move = |id| self.tree()[id].play.is_some_and(|play| play.at.is_some());
        self.right_children(self.start).any(is_move)
    }

    pub(crate) fn is_right(&self, id: NodeId) -> bool {
        self.right.contains(&id)
    }

    pub(crate) fn right_children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree().children(id).filter(|&child| self.is_right(child))
    }

    /// Its stones and all its moves, with room round them.
    pub fn region(&self) -> Region {
        let moves = self.tree().nodes().filter_map(|node| Some(node.play?.at?.pos()));
        let (points, size) = (self.stones.pieces().map(|it| it.0), self.stones.size());
        Region::around(points.chain(moves), size).unwrap_or(Region::whole(size))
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
        format!("go-{:08x}", crc32fast::hash(&Vec::from_iter(self.stones.pieces().flat_map(stone))))
    }
}
