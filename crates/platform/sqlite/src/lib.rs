//! Games, scores and settings in SQLite: the desktop's [`Backend`](gridhall_storage::Backend).
//!
//! The crate is internal to Gridhall, and its API may change in any release.

mod backend;
mod filter;
mod open;

pub use open::{Database, FILE_NAME};
