//! Black and white stones.

use serde::{Deserialize, Serialize};

use crate::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stone {
    Black,
    White,
}

pub type Stones = Grid<Option<Stone>>;

impl Stone {
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// A cell of a [diagram](Grid::from_diagram): `X` is black, `O` is white.
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'X' => Some(Self::Black),
            'O' => Some(Self::White),
            _ => None,
        }
    }
}
