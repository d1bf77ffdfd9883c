//! Games, scores and settings in SQLite: the desktop's [`Archive`](gridhall_storage::Archive).
//!
//! The crate is internal to Gridhall, and its API may change in any release.

mod archive;
mod games;
mod lists;
mod open;
mod practice;

pub use open::{Database, FILE_NAME};
