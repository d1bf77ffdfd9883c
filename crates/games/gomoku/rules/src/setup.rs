//! What is chosen before a game of Gomoku.

use std::ops::RangeInclusive;

use gridhall_core::{Seat, Stone};
use serde::{Deserialize, Serialize};

use crate::{Refusal, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub size: u8,
    pub rule: Rule,
    /// The colour that the first seat plays. In Swap2, the seat that is Black here opens.
    pub first_seat: Stone,
    /// The level of the computer in the second seat; `None` if a person sits there.
    pub computer: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swap2: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
}

/// What each player has for the game, and the seconds added after each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u8,
    pub increment: u8,
}

impl TimeControl {
    pub const MINUTES: RangeInclusive<u8> = 1..=180;
    pub const INCREMENTS: RangeInclusive<u8> = 0..=60;

    fn is_in_range(self) -> bool {
        Self::MINUTES.contains(&self.minutes) && Self::INCREMENTS.contains(&self.increment)
    }
}

impl Setup {
    pub const SIZES: RangeInclusive<u8> = 9..=20;
    pub const LEVELS: RangeInclusive<u8> = 1..=9;

    const TWO_PLAYERS: Self = Self {
        size: 15,
        rule: Rule::Freestyle,
        first_seat: Stone::Black,
        computer: None,
        swap2: false,
        clock: None,
    };

    pub(crate) const PRESETS: &[(&str, Self)] = &[
        ("computer", Self { computer: Some(1), ..Self::TWO_PLAYERS }),
        ("two-players", Self::TWO_PLAYERS),
    ];

    pub fn seat_of(self, stone: Stone) -> Seat {
        if stone == self.first_seat { Seat::FIRST } else { Seat::SECOND }
    }

    pub fn stone_of(self, seat: Seat) -> Stone {
        if seat == Seat::FIRST { self.first_seat } else { self.first_seat.other() }
    }

    /// The computer's level, if it plays this colour.
    pub fn level_of(self, stone: Stone) -> Option<u8> {
        self.computer.filter(|_| self.seat_of(stone) == Seat::SECOND)
    }

    pub(crate) fn check(self) -> Result<(), Refusal> {
        if !Self::SIZES.contains(&self.size) {
            Err(Refusal::GomokuSize)
        } else if self.computer.is_some_and(|level| !Self::LEVELS.contains(&level)) {
            Err(Refusal::NoSuchLevel)
        } else if self.clock.is_some_and(|clock| !clock.is_in_range()) {
            Err(Refusal::BadClock)
        } else {
            Ok(())
        }
    }
}
