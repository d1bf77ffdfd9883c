//! What the study boards of Go and Gomoku share, and the page of the library.
//!
//! A game's driver holds an [`OpenStudy`], which walks and edits a tree. The game adds its rules, and
//! whatever it knows of a position.

mod cards;
mod controls;
mod cursor;
mod dialogs;
mod document;
mod game;
mod import;
mod listing;
mod notes;
mod open_study;
mod page;
mod tools;
mod variations;

use gridhall_play::prelude::*;

pub use controls::Command;
pub use document::StudyDocument;
pub use game::{SharedLibrary, StudyGame};
pub use import::take_studies;
pub use listing::{collection_name, joined, outcome_words};
pub use notes::paint_marks;
pub use open_study::OpenStudy;
pub use page::LibraryPage;

pub const MESSAGES: Messages = messages!();
