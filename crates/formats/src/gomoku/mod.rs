//! The formats that only Gomoku has, and a game of it as one line of moves.

pub mod choices;
mod contest;
mod moves;
mod playok;
pub(crate) mod pos;
mod psq;
mod record;
pub(crate) mod renlib;
mod sav;
pub(crate) mod xml;
pub(crate) mod yixin_db;

use gridhall_core::{Decoding, Size};

pub use self::record::{Record, transcript};
use crate::study::{Builder, Entry, Kind};
use crate::{Fault, Studies, Study, sgf, trimmed};

pub(crate) const USUAL_LINES: u8 = 15;
pub(crate) const USUAL_SIZE: Size = Size::square(USUAL_LINES);
/// What kind of game a file holds is told from this much of it, if its first game is no longer.
const HEAD_BYTES: usize = 64 << 10;

/// Takes each game of a file. An `Err` from it ends the reading.
type Take<'a> = &'a mut dyn FnMut(Result<Builder, Fault>) -> Result<(), Fault>;

#[derive(Clone, Copy)]
pub(crate) enum TextFormat {
    Psq,
    Xml,
    PlayOk,
    Contest,
    Sav,
    Moves,
}

impl TextFormat {
    /// Plain moves have no mark to be told by, so they are [tried last](Self::is_moves).
    pub fn of(text: &str) -> Option<Self> {
        match text {
            _ if psq::is_psq(text) => Some(Self::Psq),
            _ if xml::is_xml(text) => Some(Self::Xml),
            _ if playok::is_playok(text) => Some(Self::PlayOk),
            _ if contest::is_contest(text) => Some(Self::Contest),
            _ => sav::is_sav(text).then_some(Self::Sav),
        }
    }

    pub fn is_moves(text: &str) -> bool {
        moves::is_moves(text)
    }

    pub fn read(self, text: &str, take: Take) -> Result<(), Fault> {
        match self {
            Self::Psq => take(psq::read(text)),
            Self::Xml => xml::read(text, take),
            Self::PlayOk => playok::read(text, take),
            Self::Contest => contest::read(text, take),
            Self::Sav => take(sav::read(text)),
            Self::Moves => moves::read(text, take),
        }
    }
}

/// The main line of each game of a file, in order. One that cannot be read does not stop the others.
pub fn read(
    name: &str,
    bytes: &[u8],
    decoding: Decoding,
) -> Result<Vec<Result<Record, Fault>>, Fault> {
    let as_gomoku = |fault| match fault {
        Fault::Unknown | Fault::OtherGame => Fault::NotGomoku,
        fault => fault,
    };
    // A line is so small that the limit on games is enough.
    let main_line = |study: Study| (0, (study.kind == Kind::Gomoku).then(|| Record::from(&study)));
    let record = |Entry { study, flaws, .. }| match study.map_err(as_gomoku)? {
        None => Err(Fault::Go),
        // The last position of such a game is not its end.
        Some(_) if flaws.contains(&Fault::CutShort) => Err(Fault::CutShort),
        Some(record) => Ok(record),
    };
    let studies = Studies::read_as(name, bytes, Kind::Gomoku, decoding, main_line, &|_| {})
        .map_err(as_gomoku)?;
    Ok(studies.entries.into_iter().map(record).collect())
}

/// Whether a text, which might be of Go or of anything else, says that it is of Gomoku.
pub(crate) fn is_gomoku(bytes: &[u8], decoding: Decoding) -> bool {
    let verdict = |bytes| {
        let decoded = &crate::decode(bytes, decoding).ok()?;
        let text = trimmed(&decoded.text);
        match sgf::first_game(decoded) {
            _ if TextFormat::of(text).is_some() => Some(true),
            Some((draft, is_whole)) => {
                Some(draft.is_marked_as_gomoku()).filter(|&is_marked| is_marked || is_whole)
            }
            None => Some(moves::is_moves(text)),
        }
    };
    verdict(&bytes[..bytes.len().min(HEAD_BYTES)]).or_else(|| verdict(bytes)).unwrap_or(false)
}
