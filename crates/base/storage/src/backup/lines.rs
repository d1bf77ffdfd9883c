//! What a line of a backup may hold. The writer asks this too, so whatever is written can be read.

use gridhall_core::{Bulk, RecordWeight, Weight};
use serde::Deserialize;

use super::{BackupError, limits};

/// However it is made up, a line of this length takes little memory.
const LIGHT_BYTES: usize = 64 << 10;

/// The parts of a [`Line`](super::Line) that can take more memory than text.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LineWeight {
    Player(Weight),
    Card(Weight),
    Game { record: Box<RecordWeight>, room: Option<RoomWeight> },
}

#[derive(Deserialize)]
struct RoomWeight {
    others: Weight,
    #[serde(default)]
    rounds: Vec<RecordWeight>,
}

impl LineWeight {
    fn bytes(&self) -> usize {
        match self {
            Self::Player(weight) | Self::Card(weight) => weight.bytes,
            Self::Game { record, room } => {
                let rounds = room.iter().flat_map(|room| &room.rounds).map(RecordWeight::bytes);
                let others = room.iter().map(|room| room.others.bytes);
                rounds.chain(others).fold(record.bytes(), usize::saturating_add)
            }
        }
    }
}

/// Checks a line before it is parsed.
pub(super) fn check(line: &str) -> Result<(), BackupError> {
    // A picture or a row of studies is one long string, and is no larger in memory than here.
    let is_blob = [r#"{"picture":"#, r#"{"study":"#].iter().any(|start| line.starts_with(start));
    let most_bytes = if is_blob { limits::PICTURE_LINE_BYTES } else { limits::LINE_BYTES };
    if line.len() > most_bytes {
        return Err(BackupError::TooLarge(most_bytes));
    }
    if is_blob {
        return Ok(());
    }
    let too_many = || BackupError::damaged("a line holds too many values");
    Bulk::check(line).map_err(|_| too_many())?;
    if line.len() > LIGHT_BYTES {
        let weight: LineWeight = serde_json::from_str(line).map_err(BackupError::damaged)?;
        if weight.bytes().saturating_add(line.len()) > Bulk::Memory.limit() * 1_000_000 {
            return Err(too_many());
        }
    }
    Ok(())
}
