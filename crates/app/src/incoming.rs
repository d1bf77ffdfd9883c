//! What the machine tells the window.

use gridhall_formats::Collection;
use gridhall_play::prelude::*;
use gridhall_play::{JobAnswer, Reading, SourceId, Ticket, Unfit};
use gridhall_rooms::{Found, RoomError, RoomEvent, Token};

use crate::{FileError, Opened};

#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    Storage(Reply),
    Answer(Ticket, JobAnswer),
    /// A job has ended with no answer, for this reason.
    JobFailed(String),
    /// A job waits for a download, which the network does not give.
    JobDelayed,
    /// The last window ended in a panic, whose log is at this path.
    Crashed(String),
    /// Files that the player chose, pasted, or dropped on the window.
    Import(Import<Result<Opened, FileError>>),
    /// A large file of studies is being read, and so many of its games are done.
    Reading(usize),
    FileSaved {
        path: String,
        result: Result<(), String>,
    },
    /// A browser has been given the file, and does not tell what it did with it.
    FileHandedOver {
        path: String,
        bytes: Vec<u8>,
    },
    BackupSaved(String),
    /// The format that the name asks for cannot hold the document.
    FileUnfit {
        path: String,
        cause: Unfit,
    },
    NoFileDialog,
    Pictures(Pictures),
    Room(Token, RoomEvent),
    /// The program's server has started, and others reach it at `urls`.
    Hosting {
        port: u16,
        urls: Vec<String>,
    },
    NearbyRooms(Result<Vec<Found>, RoomError>),
}

impl From<Reply> for Incoming {
    fn from(reply: Reply) -> Self {
        Self::Storage(reply)
    }
}

impl Incoming {
    pub fn collection(source: Option<SourceId>, collection: Collection) -> Self {
        let content = Ok(Opened::Records(collection.into()));
        Self::Import(Import::Loaded { name: String::new(), source, content })
    }

    /// The answer to [`Outgoing::ReadText`](gridhall_play::Outgoing::ReadText).
    pub fn text(name: String, text: &str, reading: Reading) -> Self {
        let reading = reading.of_text();
        if let Some(Expected::Collection(_)) = reading.expected {
            let mut collection = Collection::new(reading.decoding);
            collection.add(&name, Ok(text.as_bytes()));
            return Self::collection(None, collection);
        }
        let content = Opened::read(&name, text.as_bytes(), reading);
        Self::Import(Import::Loaded { name, source: None, content })
    }
}
