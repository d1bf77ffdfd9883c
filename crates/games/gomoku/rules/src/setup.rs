//! What is chosen before a game of Gomoku.

use std::ops::{Not, RangeInclusive};

use gridhall_core::{Seat, Stone};
use serde::{Deserialize, Serialize};

use crate::{OpeningRule, Refusal, Rule};

/// The computer's strength. The starters, for children, are below 1.
pub type Level = i8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Setup {
    pub size: u8,
    pub rule: Rule,
    /// The colour that the first seat plays. Where the opening has a swap, the seat that is Black
    /// here opens.
    pub first_seat: Stone,
    /// The computer in the second seat; `None` if a person sits there.
    pub computer: Option<Level>,
    pub opening: OpeningRule,
    pub clock: Option<TimeControl>,
    pub passing: bool,
    /// A foul can be played, and loses. Otherwise it is refused.
    pub fouls_lose: bool,
}

/// A set-up as it is stored and sent. One that the first release had is written as it was there.
#[derive(Serialize, Deserialize)]
struct Fields {
    size: u8,
    rule: Rule,
    first_seat: Stone,
    computer: Option<Level>,
    #[serde(default, skip_serializing_if = "Not::not")]
    swap2: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<OpeningRule>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<TimeControl>,
    #[serde(default, skip_serializing_if = "Not::not")]
    passing: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    fouls_lose: bool,
}

impl From<Setup> for Fields {
    fn from(setup: Setup) -> Self {
        let Setup { size, rule, first_seat, computer, opening, clock, passing, fouls_lose } = setup;
        let swap2 = opening == OpeningRule::Swap2;
        let opening = Some(opening).filter(|&it| !swap2 && it != OpeningRule::Free);
        Self { size, rule, first_seat, computer, swap2, opening, clock, passing, fouls_lose }
    }
}

impl TryFrom<Fields> for Setup {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let Fields { size, rule, first_seat, computer, clock, passing, fouls_lose, .. } = fields;
        let opening = match (fields.swap2, fields.opening) {
            (true, None | Some(OpeningRule::Swap2)) => OpeningRule::Swap2,
            (true, Some(_)) => return Err("`swap2` and `opening` name two opening rules"),
            (false, opening) => opening.unwrap_or_default(),
        };
        Ok(Self { size, rule, first_seat, computer, opening, clock, passing, fouls_lose })
    }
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
    pub const LEVELS: RangeInclusive<Level> = -2..=9;

    const TWO_PLAYERS: Self = Self {
        size: 15,
        rule: Rule::Freestyle,
        first_seat: Stone::Black,
        computer: None,
        opening: OpeningRule::Free,
        clock: None,
        passing: false,
        fouls_lose: false,
    };

    /// Renju as a club plays it, between two people.
    pub const TOURNAMENT: Self = Self {
        rule: Rule::Renju,
        opening: OpeningRule::Taraguchi10,
        clock: Some(TimeControl { minutes: 15, increment: 5 }),
        passing: true,
        fouls_lose: true,
        ..Self::TWO_PLAYERS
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
    pub fn level_of(self, stone: Stone) -> Option<Level> {
        self.computer.filter(|_| self.seat_of(stone) == Seat::SECOND)
    }

    /// Whether it has a rule that the first release lacks.
    pub(crate) fn has_tournament_rules(self) -> bool {
        let has_new_opening = !matches!(self.opening, OpeningRule::Free | OpeningRule::Swap2);
        has_new_opening || self.rule.is_caro() || self.passing || self.fouls_lose
    }

    pub(crate) fn check(self) -> Result<(), Refusal> {
        if !Self::SIZES.contains(&self.size) {
            Err(Refusal::GomokuSize)
        } else if self.computer.is_some_and(|level| !Self::LEVELS.contains(&level)) {
            Err(Refusal::NoSuchLevel)
        } else if self.clock.is_some_and(|clock| !clock.is_in_range()) {
            Err(Refusal::BadClock)
        } else if self.opening.needs_centre() && self.size.is_multiple_of(2) {
            Err(Refusal::NoCentre)
        } else if self.fouls_lose && self.rule != Rule::Renju {
            Err(Refusal::NoFouls)
        } else {
            Ok(())
        }
    }
}
