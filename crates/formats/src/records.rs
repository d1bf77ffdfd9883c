//! Tells whether a file or a paste is of Go or of Gomoku, and reads it.

use gridhall_core::{Decoding, Encoding, Game, GameKind};
use gridhall_gomoku::Gomoku;

use crate::{Collection, Fault, Skip, gomoku};

#[derive(Clone, Debug, PartialEq)]
pub enum Records {
    Go(Collection),
    Gomoku {
        /// At least one of the games could be read.
        games: Vec<Result<gomoku::Record, Fault>>,
        /// The encoding used, as in [`Collection::encoding`].
        encoding: Option<&'static Encoding>,
    },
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
            Self::Go(_) => gridhall_memory::Memory::KIND,
            Self::Gomoku { .. } => gridhall_gomoku::Gomoku::KIND,
        }
    }

    /// `None` if the bytes are in no known format. A record that could be of either game is taken
    /// for the one `expected`, or else for Go.
    pub fn read(
        name: &str,
        bytes: &[u8],
        expected: Option<GameKind>,
        decoding: Decoding,
    ) -> Result<Option<Self>, Fault> {
        if expected == Some(Gomoku::KIND) || gomoku::is_gomoku(bytes, decoding) {
            let decoded = crate::decode(bytes, decoding)?;
            let games = gomoku::parse(&decoded).unwrap_or_else(|fault| vec![Err(fault)]);
            match games.first() {
                _ if games.iter().any(Result::is_ok) => {
                    return Ok(Some(Self::Gomoku { games, encoding: decoded.encoding }));
                }
                None | Some(Ok(_) | Err(Fault::Go | Fault::NotGomoku)) => {}
                Some(Err(fault)) => return Err(fault.clone()),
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
