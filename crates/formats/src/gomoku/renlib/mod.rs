//! RenLib's libraries: a header, and then the tree in pre-order, as a point and flags for each node.
//! Colours alternate from Black, on 15 lines.

mod read;
mod write;

pub use self::read::read;
pub use self::write::write;

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
/// The newest that RenLib reads, which has labels.
const VERSION: [u8; 2] = [3, 4];
/// The oldest files have no header, and begin with this move.
const CENTRE: u8 = 0x78;
/// As the first point it is the root, and later a pass.
const NO_POINT: u8 = 0;
/// Parts a comment's one-line title from its text.
const END_OF_TITLE: char = '\x08';
/// A library names no rule.
const RULE: &str = "renju";

mod flag {
    /// A later sibling follows this node's descendants.
    pub const SIBLING: u8 = 0x80;
    pub const LEAF: u8 = 0x40;
    pub const OLD_COMMENT: u8 = 0x20;
    pub const MARK: u8 = 0x10;
    pub const COMMENT: u8 = 0x08;
    pub const START: u8 = 0x04;
    /// The node only holds a label on its point.
    pub const NO_MOVE: u8 = 0x02;
    /// Two more bytes of flags follow, the high one first.
    pub const MORE: u8 = 0x01;
    /// In the second of those.
    pub const LABEL: u8 = 0x01;
}

/// Our properties for what SGF has no word for: the library's start position, and that the first line
/// of a comment is its title.
const START: &str = "RLSTART";
const TITLED: &str = "RLTITLE";

pub fn is_library(bytes: &[u8], has_ending: bool) -> bool {
    bytes.starts_with(MAGIC) || has_ending && bytes.first() == Some(&CENTRE)
}
