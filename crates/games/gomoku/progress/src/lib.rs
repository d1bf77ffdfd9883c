//! How far the player has come in Gomoku: the level to try next, and the puzzles.

mod export;
mod level;

use gridhall_core::{Record, Session};
use gridhall_formats::Study;
use gridhall_storage::{Failure, Library, Progress};
use serde::{Deserialize, Serialize};

pub use self::export::record_of;
pub use gridhall_storage::{Puzzles, Solved};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GomokuProgress {
    pub suggested_level: Option<u8>,
    /// The highest that the player has beaten without help, which may be 0. `None` until they have tried.
    pub beaten_level: Option<u8>,
    pub puzzles: Puzzles,
}

impl Progress for GomokuProgress {
    fn read(library: &Library, _: i32) -> Result<Self, Failure> {
        let puzzles = Puzzles::among(&library.settings()?);
        Ok(Self {
            suggested_level: level::suggested(library)?,
            beaten_level: level::beaten(library)?,
            puzzles,
        })
    }

    fn as_study(record: &Record) -> Option<Vec<u8>> {
        Some(Study::from(&record_of(&Session::replay(record).ok()?)).to_bytes())
    }
}
