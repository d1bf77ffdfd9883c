//! The name of a game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MOST_LETTERS: usize = 16;

/// A game's name in records, links and commands. Only the list of games knows which exist.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameKind([u8; MOST_LETTERS]);

#[derive(Debug, thiserror::Error)]
#[error("a game's name is 1 to {MOST_LETTERS} small letters, digits or dashes")]
pub struct BadKind;

impl GameKind {
    /// # Panics
    /// If `name` is not a name. This is for constants, where that fails the build.
    pub const fn new(name: &str) -> Self {
        Self::checked(name.as_bytes()).expect("a game's name")
    }

    const fn checked(name: &[u8]) -> Option<Self> {
        let (mut letters, mut count) = ([0; MOST_LETTERS], 0);
        while count < name.len() {
            if count == MOST_LETTERS || !matches!(name[count], b'a'..=b'z' | b'0'..=b'9' | b'-') {
                return None;
            }
            letters[count] = name[count];
            count += 1;
        }
        if count == 0 { None } else { Some(Self(letters)) }
    }

    pub fn name(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl FromStr for GameKind {
    type Err = BadKind;

    fn from_str(name: &str) -> Result<Self, BadKind> {
        Self::checked(name.as_bytes()).ok_or(BadKind)
    }
}

impl TryFrom<String> for GameKind {
    type Error = BadKind;

    fn try_from(name: String) -> Result<Self, BadKind> {
        name.parse()
    }
}

impl From<GameKind> for String {
    fn from(kind: GameKind) -> Self {
        kind.name().into()
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl fmt::Debug for GameKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
