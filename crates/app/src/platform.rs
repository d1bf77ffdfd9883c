//! The one seam between the screens and the machine. Nothing here blocks.

use gridhall_catalog::LocalTime;
use gridhall_catalog::storage::{Reply, Request};
use gridhall_core::Millis;
use gridhall_formats::Shelf;
use gridhall_pictures::{Album, Picture};
use gridhall_rooms::{Deed, Found, Hello, News, Seen, Token};
use gridhall_text::Text;
use serde::{Deserialize, Serialize};

use crate::{Answer, Document, FileError, Format, Job, Opened, Sound, Ticket, Unfit};

pub trait Platform {
    fn send(&mut self, message: Outgoing);

    /// The platform asks egui for a repaint when it has something new.
    fn receive(&mut self) -> Option<Incoming>;

    fn random(&mut self) -> u64;

    /// Seconds since 1970 UTC. It dates games, and never times them.
    fn unix_time(&self) -> i64;

    /// How many seconds the local clock is ahead of UTC at that time.
    fn utc_offset_at(&self, unix_time: i64) -> i32;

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

    /// The messages that tell how to choose pictures: a note, and a button.
    pub const fn picture_words(&self) -> [&'static str; 2] {
        match self {
            Self::Computer { .. } => ["tiles-folder-note", "tiles-choose"],
            Self::Browser => ["tiles-files-note", "tiles-choose-files"],
        }
    }

    /// Where the games are kept.
    pub fn storage(&self, text: &Text) -> String {
        match self {
            Self::Computer { data_folder } => data_folder.clone(),
            Self::Browser => text.get("about-data-browser"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    Storage(Request),
    /// Starts background work, and stops any that came before.
    Work(Ticket, Job),
    StopWork,
    /// `volume` is from 0 to 1.
    Sound {
        sound: Sound,
        volume: f32,
    },
    /// Lets the player choose a record to open. `kind` names the file type in the dialog.
    OpenFile {
        kind: String,
        expected: Option<Expected>,
    },
    /// Each format has its name in the dialog. The first is offered, and the name's ending decides.
    SaveFile {
        formats: Vec<(Format, String)>,
        document: Document,
    },
    /// Lets the player choose pictures for the tiles.
    ChoosePictures,
    StopPictures,
    /// Lets the player choose Go records. `kind` names the file type in the dialog.
    ChooseGoFiles {
        kind: String,
    },
    ChooseGoFolder,
    /// `name` stands where a file's would.
    ReadGoText {
        name: String,
        text: String,
    },
    /// A paste of any kind of record. It is answered as a file of this name would be.
    ReadText {
        name: String,
        text: String,
        expected: Option<Expected>,
    },
    StopGoRecords,
    Room(RoomOrder),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomOrder {
    /// Drops any room that came before.
    Enter(Place, Hello),
    /// After [`Deed::Leave`], a server in this program ends with its last guest.
    Act(Seen, Deed),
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

/// What a folder, or a file that could be several things, is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Pictures,
    GoRecords,
    Gomoku,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    Storage(Reply),
    Answer(Ticket, Answer),
    /// A job has ended with no answer, for this reason.
    WorkFailed(String),
    /// The last window ended in a panic.
    Crashed {
        log: String,
    },
    /// A file that the player chose, or dropped on the window.
    FileOpened {
        path: String,
        game: Result<Opened, FileError>,
    },
    FileSaved {
        path: String,
        result: Result<(), String>,
    },
    /// The format that the name asks for cannot hold the document.
    FileUnfit {
        path: String,
        cause: Unfit,
    },
    NoFileDialog,
    Pictures(Pictures),
    GoRecords(GoRecords),
    /// This kind of import has been cancelled, and no more news of it will come.
    Stopped(Expected),
    /// A state's clocks are right as of [`Platform::receive`].
    Room(Token, News),
    /// With the ways in which others reach this program's server.
    Hosting {
        port: u16,
        urls: Vec<String>,
    },
    Search(Result<Vec<Found>, String>),
}

impl Incoming {
    /// The answer to [`Outgoing::ReadGoText`].
    pub fn go_text(name: &str, text: &str) -> Self {
        let mut shelf = Shelf::default();
        shelf.add(name, Ok(text.as_bytes()));
        Self::GoRecords(GoRecords::Loaded(shelf))
    }

    /// The answer to [`Outgoing::ReadText`].
    pub fn any_text(name: String, text: &str, expected: Option<Expected>) -> Self {
        Self::FileOpened { game: Opened::read(&name, text.as_bytes(), expected), path: name }
    }

    /// Brings its clocks up to date: a window that is out of sight may read its post late.
    pub fn after(mut self, wait: Millis) -> Self {
        if let Self::Room(_, News::State(state)) = &mut self {
            state.pass(wait);
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum GoRecords {
    /// From 0 to 1.
    Loading(f32),
    Loaded(Shelf),
}

/// News of the player's own pictures, from a folder that was chosen or dropped on the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Pictures {
    /// Those of an earlier import.
    Kept(Vec<Picture>),
    /// From 0 to 1.
    Loading(f32),
    /// `not_kept` is why they will be gone at the next start.
    Loaded {
        album: Album,
        not_kept: Option<String>,
    },
    Failed(String),
}
