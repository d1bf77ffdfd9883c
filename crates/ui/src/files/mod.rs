//! What files hold, apart from where they are: the window, the command line and every platform share it.

mod document;
mod opened;

pub use document::{Document, Format, Unfit, gomoku_record};
pub use opened::{FileError, Opened};
