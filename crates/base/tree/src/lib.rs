//! A tree of variations, for games of black and white stones. It knows no rules.
//!
//! The nodes lie in one list and nothing recurses, so no tree can overflow the stack.

mod merge;
mod node;
mod symmetry;
mod tree;

pub use merge::{Merged, merge};
pub use node::{Area, Mark, Move, Node, Note, Point};
pub use symmetry::Symmetry;
pub use tree::{NodeId, Tree, Visit};
