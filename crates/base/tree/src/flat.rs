//! A tree as it is stored: a row for each node, depth first.

use std::borrow::Cow;

use gridhall_core::{Size, Stone};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Move, NodeId, Note, Point, Tree, Visit};

#[derive(Serialize, Deserialize)]
struct Flat<'a> {
    rows: u8,
    cols: u8,
    nodes: Vec<Row<'a>>,
}

#[derive(Serialize, Deserialize)]
struct Row<'a> {
    /// How many steps back from the node before lead to this one's parent.
    steps_back: u32,
    /// 0 for none. Otherwise it is odd for Black, and counts up in twos: the pass, and then the points.
    play: u32,
    notes: Cow<'a, [Note]>,
}

fn number_of(size: Size, Move { stone, at }: Move) -> u32 {
    let place = |at: Point| 1 + u32::from(at.row) * u32::from(size.cols) + u32::from(at.col);
    1 + stone as u32 + 2 * at.map_or(0, place)
}

/// `None` off the board.
fn move_of(size: Size, number: u32) -> Option<Move> {
    let stone = if number % 2 == 1 { Stone::Black } else { Stone::White };
    let Some(place) = ((number - 1) / 2).checked_sub(1) else {
        return Some(Move { stone, at: None });
    };
    let row = place.checked_div(size.cols.into())?.try_into().ok()?;
    let at = Point { row, col: (place % u32::from(size.cols)) as u8 };
    at.fits(size).then_some(Move { stone, at: Some(at) })
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (size, mut nodes, mut steps_back) = (self.size(), Vec::new(), 0);
        for visit in self.walk(NodeId::ROOT) {
            match visit {
                Visit::Enter(id) => nodes.push(Row {
                    steps_back: std::mem::take(&mut steps_back),
                    play: self[id].play.map_or(0, |play| number_of(size, play)),
                    notes: Cow::Borrowed(&self[id].notes),
                }),
                Visit::Leave(_) => steps_back += 1,
            }
        }
        Flat { rows: size.rows, cols: size.cols, nodes }.serialize(serializer)
    }
}

impl Flat<'_> {
    fn into_tree(self) -> Option<Tree> {
        let size = Size::new(self.rows, self.cols);
        let (mut tree, mut tip) = (Tree::new(size), NodeId::ROOT);
        for (index, Row { steps_back, play, notes }) in self.nodes.into_iter().enumerate() {
            if index > 0 {
                let parent = (0..steps_back).try_fold(tip, |id, _| tree.parent(id))?;
                tip = tree.add(parent, if play == 0 { None } else { Some(move_of(size, play)?) });
            }
            notes.iter().all(|note| note.fits(size)).then_some(())?;
            tree[tip].notes = notes.into_owned();
        }
        tree.shrink_to_fit();
        Some(tree)
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tree = Flat::deserialize(deserializer)?.into_tree();
        tree.ok_or_else(|| de::Error::custom("a node is off the board or has no parent"))
    }
}
