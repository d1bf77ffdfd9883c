//! Tells what a file or a paste holds, and reads it.

use gridhall_catalog::Verified;
use gridhall_core::RecordError;
use gridhall_formats::{Fault, Shelf, Skip, gomoku};
use gridhall_text::Text;

use crate::Expected;

#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Game(Verified),
    GoRecords(Shelf),
    /// At least one of them could be read.
    Gomoku(Vec<Result<gomoku::Record, Fault>>),
}

impl Opened {
    /// A record that could be of Go or of Gomoku is taken for what is `expected`, or else for Go.
    pub fn read(name: &str, bytes: &[u8], expected: Option<Expected>) -> Result<Self, FileError> {
        let error = match Verified::from_bytes(bytes) {
            Err(error @ (RecordError::NotARecord | RecordError::TooLarge)) => error,
            game => return game.map(Self::Game).map_err(FileError::Record),
        };
        if expected == Some(Expected::Gomoku) || gomoku::is_gomoku(bytes) {
            let games = gomoku::read(bytes).unwrap_or_else(|fault| vec![Err(fault)]);
            match games.first() {
                _ if games.iter().any(Result::is_ok) => return Ok(Self::Gomoku(games)),
                None | Some(Ok(_) | Err(Fault::Go | Fault::NotGomoku)) => {}
                Some(Err(fault)) => return Err(FileError::Foreign(fault.clone())),
            }
        }
        let mut shelf = Shelf::default();
        shelf.add(name, Ok(bytes));
        match (&shelf.skipped[..], error) {
            ([(_, None, Skip::Fault(Fault::NotARecord))], RecordError::NotARecord) => {
                Err(FileError::Unknown)
            }
            ([(_, None, Skip::Fault(Fault::NotARecord))], error) => Err(FileError::Record(error)),
            ([(_, None, Skip::Fault(Fault::NotGo))], _) => Err(FileError::Unknown),
            _ => Ok(Self::GoRecords(shelf)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    Missing,
    Unreadable(String),
    /// It is in no format that Gridhall reads.
    Unknown,
    Record(RecordError),
    /// It is a record of another program.
    Foreign(Fault),
}

impl FileError {
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Missing => text.get("file-missing"),
            Self::Unreadable(cause) => cause.clone(),
            Self::Unknown => text.get("file-unknown"),
            Self::Foreign(fault) => text.go_fault(fault),
            Self::Record(error) => text.record_error(error),
        }
    }
}
