//! Finds an order of moves for each position of a set, so that they form a tree.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gridhall_core::{Pos, Size, Symmetry};
use gridhall_gomoku::Rule;
use gridhall_tree::{Move, NodeId, Point};

use crate::study::{Builder, Kind};

/// Black's moves and White's, in any order. Black has as many, or one more.
pub type Stones = [Vec<Option<Point>>; 2];

/// A position's hash under each symmetry: the sum of its moves' keys.
type Hashes = [u64; 8];

pub struct Positions {
    pub builder: Builder,
    pub lines: u8,
    /// For each colour, those of every point and last of a pass.
    keys: [Vec<Hashes>; 2],
    /// By its least hash, each position's node, and what turns the position with that hash into the node's.
    known: HashMap<u64, (NodeId, Symmetry)>,
}

fn least(hashes: Hashes) -> (u64, Symmetry) {
    hashes.into_iter().zip(Symmetry::ALL).min_by_key(|pair| pair.0).unwrap_or_default()
}

fn combined(a: Hashes, b: Hashes, combine: fn(u64, u64) -> u64) -> Hashes {
    std::array::from_fn(|index| combine(a[index], b[index]))
}

impl Positions {
    pub fn new(rule: Rule, lines: u8) -> Self {
        let size = Size::square(lines);
        let mut builder = Builder::new(Kind::Gomoku, size).without_main_line();
        builder.describe("RU", rule.into());
        // Fixed keys, so that a file always gives the same tree.
        let key = |side: usize, pos: Option<Pos>| {
            BuildHasherDefault::<DefaultHasher>::new().hash_one((side, pos))
        };
        let keys = [0, 1].map(|side| {
            let points = size.positions().map(Some).chain([None]);
            let turned =
                |pos: Option<Pos>| Symmetry::ALL.map(|it| pos.map(|pos| it.apply(lines, pos)));
            points.map(|pos| turned(pos).map(|pos| key(side, pos))).collect()
        });
        Self { builder, lines, keys, known: HashMap::from([(0, Default::default())]) }
    }

    fn key(&self, side: usize, at: Option<Point>) -> Hashes {
        let lines = usize::from(self.lines);
        let index = |at: Point| usize::from(at.row) * lines + usize::from(at.col);
        self.keys[side][at.map_or(lines * lines, index)]
    }

    /// The node, and what turns the position as it is given into the node's.
    fn find(&self, hashes: Hashes) -> Option<(NodeId, Symmetry)> {
        let (hash, to_least) = least(hashes);
        self.known.get(&hash).map(|&(node, to_node)| (node, to_least.then(to_node)))
    }

    /// Gives what [`find`](Self::find) does. Where the set lacks the positions on the way, they are added.
    pub fn place(&mut self, mut stones: Stones) -> (NodeId, Symmetry) {
        let keys = (0..2).flat_map(|side| stones[side].iter().map(move |&at| (side, at)));
        let add = |sum, (side, at)| combined(sum, self.key(side, at), u64::wrapping_add);
        let (mut hashes, mut taken_back) = (keys.fold([0; 8], add), Vec::new());
        let (mut node, symmetry) = loop {
            let moves = stones[0].len() + stones[1].len();
            match self.find(hashes) {
                Some(found) => break found,
                None if moves == 0 => break Default::default(),
                None => {}
            }
            let side = (moves - 1) % 2;
            let before = |at| combined(hashes, self.key(side, at), u64::wrapping_sub);
            let last = stones[side].iter().position(|&at| self.find(before(at)).is_some());
            let at = stones[side].remove(last.unwrap_or(stones[side].len() - 1));
            taken_back.push((Builder::turn_after(moves - 1), at, hashes));
            hashes = before(at);
        };
        for (stone, at, hashes) in taken_back.into_iter().rev() {
            let turned =
                |at: Point| Point::on(self.builder.size(), symmetry.apply(self.lines, at.pos()));
            node = self.builder.add(node, Some(Move { stone, at: at.and_then(turned) }));
            let (hash, to_least) = least(hashes);
            self.known.insert(hash, (node, to_least.inverse().then(symmetry)));
        }
        (node, symmetry)
    }
}
