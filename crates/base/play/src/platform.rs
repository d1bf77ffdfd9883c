//! All that the screens ask of the machine. Nothing here blocks.

use gridhall_rooms::{Action, Hello, Seen};
use gridhall_storage::{LocalTime, Request};
use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::{JobRequest, Reading, SourceId, Ticket};

pub trait Platform {
    fn send(&mut self, message: Outgoing);

    fn random(&mut self) -> u64;

    /// Seconds since 1970 UTC. This clock dates games, and never times them.
    fn unix_time(&self) -> i64;

    /// How many seconds the local clock is ahead of UTC at that time.
    fn utc_offset_at(&self, unix_time: i64) -> i32;

    /// The address of the site that the program was loaded from.
    fn site(&self) -> Option<String> {
        None
    }

    fn can_buzz(&self) -> bool {
        false
    }

    /// Whether the device has a voice for this language. It may take a moment to find out.
    fn can_speak(&self, _language: Language) -> bool {
        false
    }

    fn fresh_seed(&mut self) -> u64 {
        seed_of(self.random())
    }

    fn local_time(&self, unix_time: i64) -> LocalTime {
        LocalTime::new(unix_time, self.utc_offset_at(unix_time))
    }
}

/// 53 bits, which every JSON reader keeps exactly.
pub const fn seed_of(random: u64) -> u64 {
    random & ((1 << 53) - 1)
}

/// What the program runs in. The screens ask only what it can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Device {
    Computer { data_folder: String },
    Browser,
}

impl Device {
    /// Whether it can run a server, and look for those of others.
    pub const fn can_listen(&self) -> bool {
        matches!(self, Self::Computer { .. })
    }

    /// Where the games are kept.
    pub fn storage(&self, text: &Text) -> String {
        match self {
            Self::Computer { data_folder } => data_folder.clone(),
            Self::Browser => text.get("about-data-browser"),
        }
    }
}

pub enum Outgoing {
    Storage(Request),
    /// Starts background work, and stops any that came before.
    StartJob(Ticket, JobRequest),
    StopJob,
    /// A sound, at a volume from 0 to 1.
    Sound(Sound, f32),
    /// The piece to play round and round from now on, and its volume.
    Music(Option<(Piece, f32)>),
    /// Reads words aloud, in place of any that are being read. `None` only stops those.
    Speak(Option<(String, Language)>),
    /// Shakes a phone for so many milliseconds.
    Buzz(u32),
    /// Lets the player choose a record to open. `kind` names the file type in the dialog.
    OpenFile {
        kind: String,
        reading: Reading,
    },
    /// Each format has its name in the dialog. The first is offered, and the name's ending decides.
    SaveFile(Box<dyn Document>, Vec<(Format, String)>),
    /// `kind` names the file type in the dialog.
    SaveBackup {
        name: String,
        kind: String,
        bytes: Vec<u8>,
    },
    /// `kind` names them in the dialog. A browser offers files either way.
    ChoosePictures {
        kind: String,
        is_folder: bool,
    },
    StopPictures,
    /// Lets the player choose the files of a collection of records.
    ChooseFiles {
        kind: String,
        reading: Reading,
    },
    ChooseFolder(Reading),
    /// A paste is answered as a file of this name would be.
    ReadText {
        name: String,
        text: String,
        reading: Reading,
    },
    ReadAgain(SourceId, Reading),
    StopCollecting,
    Room(RoomCommand),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomCommand {
    /// Drops any room that came before.
    Enter(Place, Hello),
    /// After [`Action::Leave`] the client goes on by itself until the server has heard of it, and a
    /// server in this program ends with its last room.
    Act(Seen, Action),
    /// Drops the connection, and keeps the seat.
    HangUp,
    Look,
    StopLooking,
}

/// Where a room's server runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    /// In this program, and on this port if it has run before.
    Here(Option<u16>),
    At(Vec<String>),
}
