//! How far the player has come in Gomoku: their rating, the course and the puzzles.

mod export;
mod games;
mod learning;
mod rating;

use gridhall_core::{Record, Session};
use gridhall_storage::{Failure, Library, Progress};
use serde::{Deserialize, Serialize};

pub use self::export::{record_of, study_of};
pub use self::games::Games;
pub use self::learning::{Learning, daily_puzzle};
pub use self::rating::Rating;
pub use gridhall_storage::{Puzzles, Solved};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GomokuProgress {
    pub games: Games,
    pub learning: Learning,
}

impl Progress for GomokuProgress {
    fn read(library: &Library, _: i32) -> Result<Self, Failure> {
        Ok(Self { games: Games::read(library)?, learning: Learning::among(&library.settings()?) })
    }

    fn as_study(record: &Record) -> Option<Vec<u8>> {
        Some(study_of(&Session::replay(record).ok()?).to_bytes())
    }
}
