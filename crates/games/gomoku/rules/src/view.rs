//! How a game stands. Nothing in Gomoku is secret, so every seat sees all of it.

use gridhall_core::{Pos, Seat, Stone};
use serde::{Deserialize, Serialize};

use crate::{Clocks, Position, Setup, Transcript};

/// A board is full when no point is empty, or in renju Black has only forbidden points left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Five { winner: Stone },
    Resigned { winner: Stone },
    OutOfTime { winner: Stone },
    FullBoard,
    AgreedDraw,
}

impl Ending {
    pub const fn winner(&self) -> Option<Stone> {
        use Ending::*;
        match *self {
            Five { winner } | Resigned { winner } | OutOfTime { winner } => Some(winner),
            FullBoard | AgreedDraw => None,
        }
    }
}

/// The steps of the Swap2 opening, by which neither player can choose a won start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Swap2 {
    /// The opener places three stones.
    PlaceThree,
    /// The other takes a colour, or asks to add two.
    Answer,
    PlaceTwo,
    /// The opener takes a colour.
    LastChoice,
}

impl Swap2 {
    pub const fn is_choice(self) -> bool {
        matches!(self, Self::Answer | Self::LastChoice)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The set-up, with the colours as they are now.
    pub setup: Setup,
    pub position: Position,
    pub moves: Vec<Pos>,
    /// The step of Swap2; `None` once the colours are settled.
    pub swap2: Option<Swap2>,
    pub clocks: Option<Clocks>,
    pub ending: Option<Ending>,
}

impl View {
    /// The seat that the game waits for.
    pub fn actor(&self) -> Seat {
        self.setup.seat_of(match self.swap2 {
            Some(Swap2::PlaceThree | Swap2::LastChoice) => Stone::Black,
            Some(Swap2::Answer | Swap2::PlaceTwo) => Stone::White,
            None => self.position.to_move,
        })
    }

    /// The computer's level, if the game waits for it.
    pub fn computer_to_move(&self) -> Option<u8> {
        self.setup.computer.filter(|_| self.actor() == Seat::SECOND && self.ending.is_none())
    }

    pub fn transcript(&self) -> Transcript {
        let mut start = self.position.clone();
        let take_up = |&pos: &Pos| Some((pos, start.stones[pos].take()?));
        let moves: Vec<_> = self.moves.iter().filter_map(take_up).collect();
        start.to_move = moves.first().map_or(start.to_move, |first| first.1);
        Transcript { start, moves }
    }
}
