//! What files hold, apart from where they are: the window, the command line and every platform share it.

mod document;
mod opened;

pub use document::{Document, Format, Unfit, gomoku_record};
pub use opened::{FileError, Opened};

/// In capitals or not.
pub fn has_ending(path: impl AsRef<std::path::Path>, endings: &[&str]) -> bool {
    let ending = path.as_ref().extension().unwrap_or_default();
    endings.iter().any(|known| ending.eq_ignore_ascii_case(known))
}
