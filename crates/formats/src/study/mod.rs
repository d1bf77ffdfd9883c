//! Whole trees of variations, from a file of any format that is read.

mod archive;
mod book;
mod builder;
mod check;
mod file;
mod packing;
mod summary;
mod writing;

use gridhall_core::Size;
use gridhall_tree::{Area, NodeId, Note, Tree};
use serde::{Deserialize, Serialize};

pub(crate) use self::builder::Builder;
pub use self::file::is_binary;
pub use self::file::{Entry, Report, Studies};
pub use self::summary::{NamedOpening, opening_name};
pub use self::writing::{Loss, Refusal, Target, Written, merge, write};
use crate::game::tidy;
use crate::{Fault, Game, Info, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Go,
    Gomoku,
}

/// A game, a problem or a library. Every point is on the board, and in Gomoku no move is on a stone.
/// What is known of the game stands in the root, under its names in SGF.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub kind: Kind,
    pub tree: Tree,
}

impl Study {
    pub fn new(kind: Kind, size: Size, info: &Info) -> Self {
        let Info { black, white, title, date, result } = info;
        let header = [("PB", black), ("PW", white), ("GN", title), ("DT", date), ("RE", result)];
        let known = header.into_iter().filter(|(_, value)| !value.is_empty());
        let mut tree = Tree::new(size);
        tree[NodeId::ROOT].notes.extend(known.map(|(name, value)| Note::property(name, value)));
        Self { kind, tree }
    }

    /// The first of the root's properties that has any text, as one line that is safe to print.
    pub fn text(&self, names: &[&str]) -> String {
        let values = names.iter().filter_map(|name| self.tree[NodeId::ROOT].property(name));
        values.map(tidy).find(|text| !text.is_empty()).unwrap_or_default()
    }

    pub fn info(&self) -> Info {
        Info::from_properties(|names| self.text(names))
    }

    /// In all the variations, passes included.
    pub fn moves(&self) -> usize {
        self.tree.nodes().filter(|node| node.play.is_some()).count()
    }

    /// How many nodes have a comment.
    pub fn comments(&self) -> usize {
        self.tree.nodes().filter(|node| node.comment().is_some()).count()
    }

    pub fn to_sgf(&self) -> String {
        crate::sgf::write(self)
    }

    pub(crate) fn main_game(&self) -> Result<Game, Fault> {
        let steps = self.tree.main_line().flat_map(|id| {
            let node = &self.tree[id];
            let setup = node.setup().map(|(stone, Area(corners))| Step::Set(stone, corners));
            setup.chain(node.play.map(|play| Step::Move(play.stone, play.at)))
        });
        Game::new(self.tree.size(), self.info(), steps.collect())
    }
}
