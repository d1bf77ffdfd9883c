//! A tree of variations, for games of black and white stones. It knows no rules.
//!
//! The nodes lie in one list and nothing recurses, so no tree can overflow the stack.

mod edit;
mod flat;
mod merge;
mod node;
mod pattern;
mod tree;

pub use edit::{Action, Changes, Edit, Step};
pub use merge::{Merged, merge};
pub use node::{Area, Mark, Move, Node, Note, Point};
pub use pattern::{Match, Pattern};
pub use tree::{NodeId, Tree, Visit};
