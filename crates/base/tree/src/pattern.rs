//! Finds a position in a tree, whatever the order of its moves, and in any turn or mirror image.
//!
//! A line can lead to a position only while each of its stones is one of the position's. Nearly every line
//! fails that within a few moves, so the search needs no index. It knows nothing of captures, and ends a
//! line at a set-up that empties a point.

use gridhall_core::{Grid, Stone, Stones, Symmetry};

use crate::{Node, NodeId, Tree};

/// A bit for each of [`Symmetry::ALL`].
type Symmetries = u8;

pub struct Pattern {
    /// For each point and colour, the symmetries that take such a stone to one of the position's.
    fits: Grid<[Symmetries; 2]>,
    stones: usize,
    to_move: Stone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub node: NodeId,
    /// Takes the tree's points to the position's.
    pub symmetry: Symmetry,
    pub is_on_main_line: bool,
}

#[derive(Clone, Copy)]
struct Progress {
    symmetries: Symmetries,
    stones: usize,
}

impl Pattern {
    pub fn new(stones: &Stones, to_move: Stone) -> Self {
        let mut fits = Grid::filled(stones.size(), [0; 2]);
        for (bit, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            for (pos, stone) in stones.pieces() {
                let from = symmetry.inverse().apply(stones.size().rows, pos);
                if stones.size().contains(from) {
                    fits[from][stone as usize] |= 1 << bit;
                }
            }
        }
        Self { fits, stones: stones.pieces().count(), to_move }
    }

    /// Depth first.
    pub fn matches<'a>(&'a self, tree: &'a Tree) -> impl Iterator<Item = Match> + 'a {
        let start = Progress { symmetries: Symmetries::MAX, stones: 0 };
        let mut next = (tree.size() == self.fits.size()).then_some((NodeId::ROOT, start, true));
        let mut siblings = Vec::new();
        std::iter::from_fn(move || {
            loop {
                let (node, before, is_on_main_line) = next.take().or_else(|| siblings.pop())?;
                siblings.extend(tree.next_sibling(node).map(|id| (id, before, false)));
                let Some(after) = self.enter(&tree[node], before) else { continue };
                next = tree.first_child(node).map(|id| (id, after, is_on_main_line));
                let has_turn = tree[node].play.is_none_or(|play| play.stone != self.to_move);
                if after.stones == self.stones && has_turn {
                    let symmetry = Symmetry::ALL[after.symmetries.trailing_zeros() as usize];
                    return Some(Match { node, symmetry, is_on_main_line });
                }
            }
        })
    }

    fn enter(&self, node: &Node, mut progress: Progress) -> Option<Progress> {
        let has_stones = progress.stones > 0;
        let mut put = |pos, stone: Stone| {
            progress.symmetries &= self.fits[pos][stone as usize];
            progress.stones += 1;
        };
        for (stone, area) in node.setup() {
            match stone {
                Some(stone) => area.positions().for_each(|pos| put(pos, stone)),
                None if has_stones => return None,
                None => {}
            }
        }
        if let Some((at, stone)) = node.play.and_then(|play| Some((play.at?, play.stone))) {
            put(at.pos(), stone);
        }
        (progress.symmetries != 0 && progress.stones <= self.stones).then_some(progress)
    }
}
