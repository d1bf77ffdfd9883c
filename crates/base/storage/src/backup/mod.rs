//! One file with everything that a household has stored: lines of JSON, in gzip. docs/dev/formats.md
//! has the format. Both directions take one game at a time.

mod games;
mod lines;
mod pairing;
mod reading;
mod restoring;
mod writing;

use gridhall_core::{Record, Summary};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Blob, Card, Player, PlayerId, RoomResult};

pub use self::restoring::Restored;
pub use self::writing::Backup;
pub(crate) use self::writing::Waiting;

/// Each is far above a lifetime of play.
pub mod limits {
    pub const FILE_BYTES: usize = 256 << 20;
    pub const UNPACKED_BYTES: usize = 1 << 30;
    pub const LINE_BYTES: usize = gridhall_core::limits::RECORD_BYTES;
    /// A full sheet that does not compress at all is 12 MiB in Base64.
    pub const PICTURE_LINE_BYTES: usize = 16 << 20;
    pub const GAMES: u32 = 200_000;
}

/// What a backup's file name ends in.
pub const ENDING: &str = "gridhall";

/// The rank of this fact is the time of the last backup.
pub const MADE: &str = "backup/made";
/// The rank of this fact is the time at which the player last turned the offer of one down.
pub const DECLINED: &str = "backup/declined";
/// This and a random number name a fact by which a player is known again, under any name.
const KEY: &str = "backup/key/";

const FORMAT: &str = "gridhall-backup";
const VERSION: u64 = 1;

/// Is told the share of the work that is done, from 0 to 1.
pub type Report<'a> = &'a dyn Fn(f32);

/// The first line of a backup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    format: String,
    version: u64,
    /// In seconds since 1970 UTC.
    pub made: i64,
    pub players: Vec<Player>,
    pub games: u32,
}

fn is_picture_name(name: &str) -> bool {
    name.len() <= 64
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte))
}

fn is_study_name(name: &str) -> bool {
    name.len() <= 128 && name.split('/').all(is_picture_name)
}

/// Each further line. All players come first.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    Player(SavedPlayer),
    Picture {
        owner: PlayerId,
        name: String,
        #[serde(alias = "png")]
        content: Blob,
    },
    Study {
        owner: PlayerId,
        name: String,
        content: Blob,
    },
    Card {
        owner: PlayerId,
        deck: String,
        card: Card,
    },
    Game(SavedGame),
}

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    id: PlayerId,
    settings: Map<String, Value>,
    times: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    id: u32,
    owner: PlayerId,
    played: i64,
    /// Of two games, the one with the higher number was played later.
    order: i64,
    imported: bool,
    room: Option<RoomResult>,
    summary: Summary,
    record: Record,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    NotABackup,
    CutShort,
    /// The cause is harmless to show.
    Damaged(String),
    Newer(u64),
    /// The file, what it unpacks to, or one line has more bytes than this.
    TooLarge(usize),
    TooManyGames,
}

impl BackupError {
    fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(gridhall_core::printable(&cause.to_string(), 200))
    }
}

/// Reports once for each hundredth.
fn report_step(report: Report, done: u32, all: u32) {
    if done.is_multiple_of(all.div_ceil(100).max(1)) {
        report(done as f32 / all.max(1) as f32);
    }
}
