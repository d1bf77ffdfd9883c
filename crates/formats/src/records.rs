//! Tells whether a file or a paste is of Go or of Gomoku, and reads it.

use gridhall_core::{Decoding, Game, GameKind};
use gridhall_gomoku::Gomoku;

use crate::study::{Kind, Report, is_binary};
use crate::{Collection, Fault, Skip, Studies, gomoku};

#[derive(Clone, Debug, PartialEq)]
pub enum Records {
    Go(Collection),
    /// At least one of the studies is of Gomoku.
    Gomoku(Studies),
    /// With their variations. At least one is of Go.
    GoStudies(Studies),
}

impl From<Collection> for Records {
    fn from(collection: Collection) -> Self {
        Self::Go(collection)
    }
}

impl Records {
    /// The game that opens them.
    pub const fn game(&self) -> GameKind {
        match self {
            Self::Go(_) | Self::GoStudies(_) => gridhall_memory::Memory::KIND,
            Self::Gomoku(_) => gridhall_gomoku::Gomoku::KIND,
        }
    }

    /// Several files, each with its name, for the study board of the game that is `expected`.
    pub fn read_files(
        files: &[(String, Vec<u8>)],
        expected: Option<GameKind>,
        decoding: Decoding,
        report: Report,
    ) -> Result<Self, Fault> {
        let read = |kind| Studies::read_files(files, kind, decoding, report);
        match expected == Some(Gomoku::KIND) {
            true => read(Kind::Gomoku).map(Self::Gomoku),
            false => read(Kind::Go).map(Self::GoStudies),
        }
    }

    /// As [`read`](Self::read), but where Go is expected, it keeps its variations.
    pub fn read_whole(
        name: &str,
        bytes: &[u8],
        expected: Option<GameKind>,
        decoding: Decoding,
        report: Report,
    ) -> Result<Option<Self>, Fault> {
        let is_go = expected == Some(gridhall_memory::Memory::KIND);
        match is_go.then(|| Studies::read_and_report(name, bytes, Kind::Go, decoding, report)) {
            Some(Ok(studies)) if studies.of_kind(Kind::Go).next().is_some() => {
                Ok(Some(Self::GoStudies(studies)))
            }
            _ => Self::read(name, bytes, expected, decoding, report),
        }
    }

    /// `None` if the bytes are in no known format. A record that could be of either game is taken
    /// for the one `expected`, or else for Go.
    pub fn read(
        name: &str,
        bytes: &[u8],
        expected: Option<GameKind>,
        decoding: Decoding,
        report: Report,
    ) -> Result<Option<Self>, Fault> {
        let is_binary = is_binary(name, bytes);
        let is_expected = expected == Some(Gomoku::KIND);
        let is_no_go_record = is_binary || gomoku::is_gomoku(bytes, decoding);
        if is_expected || is_no_go_record {
            let kind = if is_expected { Kind::Gomoku } else { Kind::Go };
            let has = |studies: &Studies, kind| studies.of_kind(kind).next().is_some();
            let fault = match Studies::read_and_report(name, bytes, kind, decoding, report) {
                Ok(studies) if has(&studies, Kind::Gomoku) => {
                    return Ok(Some(Self::Gomoku(studies)));
                }
                Ok(studies) if is_binary && has(&studies, Kind::Go) => {
                    return Ok(Some(Self::Go(studies.into())));
                }
                Ok(studies) => studies.entries.into_iter().next().and_then(|it| it.study.err()),
                Err(fault) => Some(fault),
            };
            if let Some(fault) = fault.filter(|_| is_no_go_record) {
                return Err(fault);
            }
        }
        let mut collection = Collection::new(decoding);
        collection.add(name, Ok(bytes));
        Ok(match collection.skipped[..] {
            [(_, None, Skip::Fault(Fault::NotARecord | Fault::NotGo))] => None,
            _ => Some(Self::Go(collection)),
        })
    }
}

/// Whether a file that starts with `head` is to be read into a [`Collection`], and not as Gomoku.
pub fn is_collection(head: &[u8]) -> bool {
    !gomoku::is_gomoku(head, Decoding::default())
}
