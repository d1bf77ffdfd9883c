//! How a game stands. Nothing in Gomoku is secret, so every seat sees all of it.

use gridhall_core::{Pos, Seat, Stone};
use serde::{Deserialize, Serialize};

use crate::{
    Area, Clocks, Foul, Level, NamedOpening, Opening, Position, Refusal, Setup, Step, Transcript,
};

/// Nobody may pass sooner.
const MOVES_BEFORE_A_PASS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Five {
        winner: Stone,
    },
    Resigned {
        winner: Stone,
    },
    OutOfTime {
        winner: Stone,
    },
    Foul(Foul),
    /// No point is empty, or Black has only forbidden ones and may neither pass nor foul.
    FullBoard,
    AgreedDraw,
    TwoPasses,
}

impl Ending {
    pub const fn winner(&self) -> Option<Stone> {
        use Ending::*;
        match *self {
            Five { winner } | Resigned { winner } | OutOfTime { winner } => Some(winner),
            Foul(_) => Some(Stone::White),
            FullBoard | AgreedDraw | TwoPasses => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The set-up, with the colours as they are now.
    pub setup: Setup,
    pub position: Position,
    /// Passes are not among them.
    pub moves: Vec<Pos>,
    /// `None` once play is free.
    #[serde(flatten, with = "crate::opening::fields")]
    pub opening: Option<Opening>,
    /// The last turn was a pass.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_passed: bool,
    pub clocks: Option<Clocks>,
    pub ending: Option<Ending>,
}

impl View {
    /// The seat that the game waits for.
    pub fn actor(&self) -> Seat {
        self.setup.seat_of(self.opening.as_ref().map_or(self.position.to_move, Opening::actor))
    }

    /// The step of the opening rule; `None` once play is free.
    pub fn step(&self) -> Option<Step> {
        self.opening.as_ref().map(Opening::step)
    }

    /// The fifth moves that White is to pick from.
    pub fn offers(&self) -> &[Pos] {
        self.opening.as_ref().map_or(&[], |opening| &opening.offers)
    }

    pub fn area(&self) -> Area {
        if let Some(Step::Place { area, .. }) = self.step() { area } else { Area::Anywhere }
    }

    /// Whether the next stone may go on `pos`.
    pub fn check_point(&self, pos: Pos) -> Result<(), Refusal> {
        let stones = &self.position.stones;
        match self.step() {
            Some(Step::Choose { .. } | Step::Declare { .. } | Step::Offer(_)) => {
                Err(Refusal::ChooseFirst)
            }
            _ if stones.get(pos).ok_or(Refusal::OffBoard)?.is_some() => Err(Refusal::Occupied),
            Some(Step::Pick) if !self.offers().contains(&pos) => Err(Refusal::NotOffered),
            _ if !self.area().contains(stones.size(), self.moves.len(), pos) => {
                Err(Refusal::OutsideArea)
            }
            _ if self.setup.fouls_lose => Ok(()),
            _ => self.position.foul(pos).map_or(Ok(()), |foul| Err(foul.into())),
        }
    }

    pub fn may_pass(&self) -> bool {
        let has_begun = self.position.stones.pieces().count() >= MOVES_BEFORE_A_PASS;
        self.setup.passing && self.opening.is_none() && has_begun
    }

    /// `None` also for a game that began with stones on the board.
    pub fn named_opening(&self) -> Option<&'static NamedOpening> {
        self.transcript().named_opening()
    }

    /// The computer's level, if the game waits for it.
    pub fn computer_to_move(&self) -> Option<Level> {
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
