//! Reads and writes other programs' records of Go and Gomoku, as people really have them. A [`Study`]
//! is a whole tree of variations. A [`Game`] of Go and a [`gomoku::Record`] are one line, and far smaller.
//! The crate is handed bytes, and touches no file.

mod collection;
pub mod cut;
mod game;
mod gib;
pub mod gomoku;
mod ngf;
mod records;
mod sgf;
pub mod study;
mod ugf;
mod words;

use std::iter::once;

use gridhall_core::{Decoded, Decoding};
pub use gridhall_tree::Point;

pub use collection::{Collection, Entry, Skip};
pub use game::{Game, Info, Step};
pub use records::{Records, is_collection};
pub use sgf::point_letters;
pub use study::{Studies, Study};
pub use words::{MESSAGES, place};

/// Each limit is far above real records and collections.
pub mod limits {
    pub const FILE_BYTES: usize = 256 << 20;
    /// Games in one file, and in all that are opened together.
    pub const GAMES: usize = 500_000;
    pub const NESTING: usize = 100_000;
    /// Moves and set-up stones in a game's main line, and nodes in any line of a study.
    pub const STEPS: usize = 10_000;
    /// Nodes and notes in all the studies of a file. A long text or a wide area counts as several.
    pub const NODES: usize = 12_000_000;
    /// No more of one study's faults are named.
    pub const FLAWS: usize = 100;
    /// Archives within archives. All that they hold may together be as large as one file.
    pub const ARCHIVES: usize = 3;
    /// Longer names are cut.
    pub const NAME_CHARS: usize = 200;
    /// The size of all the files that are opened together.
    pub const TOTAL_BYTES: usize = 1 << 30;
    /// How many entries of a folder and its subfolders are looked at.
    pub const LISTED: usize = 1_000_000;
}

/// The endings of the files that a folder is searched for. What a file holds is told by its text.
pub const ENDINGS: [&str; 6] = ["sgf", "sgfs", "gib", "ngf", "ugf", "ugi"];
/// The endings of the other files that can be opened.
pub const OTHER_ENDINGS: [&str; 11] =
    ["psq", "txt", "lib", "pos", "sav", "db", "rif", "xml", "pgn", "zip", "gz"];

/// Why a file, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Fault {
    TooLarge,
    TooManyGames,
    TooDeep,
    TooLong,
    TooManyNodes,
    TooManyArchives,
    Empty,
    /// The file is in no format that is read.
    Unknown,
    /// The file was wanted as Go, and is in none of its formats.
    NotARecord,
    CutShort,
    /// The file breaks its format, for a cause that a library gives, or at the place that is quoted.
    Damaged(String),
    /// A RenLib library promises more moves than it has. RenLib accepts that, and some real files do so.
    OpenBranches,
    /// A RenLib library has this version.
    NewerLibrary([u8; 2]),
    /// So many of a database's positions fit no board.
    BadPositions(usize),
    /// Moves follow the end of an SGF game.
    StrayMoves,
    /// The file is SGF, but of another game.
    NotGo,
    NotGomoku,
    /// The file is SGF, but of neither Go nor Gomoku.
    OtherGame,
    /// The record was wanted as Gomoku, but is of Go.
    Go,
    GomokuSize,
    /// A move of Gomoku, counted from 1, is on a stone.
    Occupied {
        number: usize,
        point: String,
    },
    /// A move of Gomoku, counted from 1, is off the board.
    OffBoard {
        number: usize,
        point: String,
    },
    BadSize(String),
    /// A move or a set-up stone, as written, is no point of the board.
    BadPoint {
        after_moves: usize,
        text: String,
    },
}

impl Fault {
    /// Whether it ends the reading of a whole archive, and not only of one file in it.
    const fn is_limit_of_file(&self) -> bool {
        matches!(self, Self::TooLarge | Self::TooManyGames | Self::TooManyNodes)
    }

    fn bad_size(text: &str) -> Self {
        Self::BadSize(quoted(text))
    }

    fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(gridhall_core::printable(&format!("{cause}"), 80))
    }

    fn bad_point(steps: &[Step], text: &str) -> Self {
        Self::BadPoint { after_moves: game::count_moves(steps), text: quoted(text) }
    }
}

fn quoted(text: &str) -> String {
    gridhall_core::printable(text, 24)
}

/// The games of a file of Go, in order. One that cannot be read does not stop the others.
pub fn read(bytes: &[u8], decoding: Decoding) -> Result<Vec<Result<Game, Fault>>, Fault> {
    parse(&decode(bytes, decoding)?)
}

fn decode(bytes: &[u8], decoding: Decoding) -> Result<Decoded<'_>, Fault> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Fault::TooLarge);
    }
    let declared = gomoku::xml::declared_charset(bytes).or_else(|| ugf::declared_charset(bytes));
    Ok(decoding.decode(bytes, declared.or_else(|| sgf::declared_charset(bytes))))
}

fn parse(decoded: &Decoded) -> Result<Vec<Result<Game, Fault>>, Fault> {
    games(decoded).collect()
}

/// Reads as the games are taken. An outer `Err` is a fault of the whole file, and ends the reading.
type Games<'a> = Box<dyn Iterator<Item = Result<Result<Game, Fault>, Fault>> + 'a>;

fn games<'a>(decoded: &'a Decoded) -> Games<'a> {
    match trimmed(&decoded.text) {
        "" => Box::new(once(Err(Fault::Empty))),
        text if gib::is_gib(text) => match gib::games(text) {
            Ok(games) => Box::new(games.map(Ok)),
            Err(fault) => Box::new(once(Err(fault))),
        },
        text if ugf::is_ugf(text) => Box::new(once(Ok(ugf::game(text)))),
        _ if ngf::is_ngf(&decoded.text) => Box::new(once(Ok(ngf::read(&decoded.text)))),
        _ => Box::new(sgf::games(decoded, sgf::Draft::go)),
    }
}

/// Files that were joined end to end keep their byte order marks.
fn trimmed(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// The lines of a text that are not blank, however they end.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(|row| trimmed(row).trim_end()).filter(|row| !row.is_empty())
}
