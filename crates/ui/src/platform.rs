//! The one seam between the screens and the machine. Nothing here blocks.

use gridhall_catalog::daily::Date;
use gridhall_catalog::storage::{Reply, Request};
use gridhall_kifu::Shelf;
use gridhall_pictures::{Album, Picture};
use gridhall_rooms::{Deed, Found, Hello, News, Seen, Token};
use serde::{Deserialize, Serialize};

use crate::{Answer, Document, FileError, Format, Job, Opened, Sound, Ticket, Unfit};

pub trait Platform {
    fn send(&mut self, message: Outgoing);

    /// The platform asks egui for a repaint when it has something new.
    fn receive(&mut self) -> Option<Incoming>;

    fn fresh_seed(&mut self) -> u64;

    /// Seconds since 1970 UTC. It dates games, and never times them.
    fn unix_time(&self) -> i64;

    /// The local date and time of day.
    fn local_time(&self, unix_time: i64) -> String;

    fn local_date(&self, unix_time: i64) -> Date;

    /// How many seconds the local clock is now ahead of UTC.
    fn utc_offset(&self) -> i32;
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
    /// Lets the player choose a folder of pictures for the tiles.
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
