//! What storage and rooms must know of a game beyond its rules. The defaults suit a game that is
//! played alone for points.

use crate::{Game, Millis, Seat};

/// How a game's results are listed.
pub trait ScorePolicy: Game {
    /// The preset that is dealt as the daily board.
    const DAILY: Option<&'static str> = None;
    /// Results are wins and losses against the computer's levels, not points.
    const IS_TALLIED: bool = false;

    /// The level of the computer opponent, if there is one.
    fn computer_level(_setup: &Self::Setup) -> Option<u8> {
        None
    }

    /// The set-up's number in the game's campaign, from 1, if it is a level.
    fn campaign_level(_setup: &Self::Setup) -> Option<u8> {
        None
    }

    /// The first level, in a game that has a campaign.
    fn campaign_start() -> Option<Self::Setup> {
        None
    }
}

/// How a room plays one set-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomFormat {
    /// `None` where two players share a board.
    pub race: Option<Race>,
    /// The board is shown only after a countdown.
    pub has_countdown: bool,
    /// A player may offer a draw, and ask to take a move back.
    pub has_offers: bool,
}

/// Each racer has a copy of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    /// For each board.
    pub time_limit: Millis,
    pub rounds: u8,
    /// The moves that clear the board, where the first to clear it wins. Otherwise points decide.
    pub goal: Option<u32>,
}

impl RoomFormat {
    pub const fn race(race: Race) -> Self {
        Self { race: Some(race), has_countdown: true, has_offers: false }
    }

    pub const fn is_race(self) -> bool {
        self.race.is_some()
    }

    pub const fn rounds(self) -> u8 {
        if let Some(race) = self.race { race.rounds } else { 1 }
    }

    pub fn goal(self) -> Option<u32> {
        self.race?.goal
    }
}

/// How a game is played in rooms.
pub trait RoomPolicy: Game {
    /// The version of the rules that rooms play, which every client of the protocol must have.
    const ROOM_RULES: u32 = 1;
    /// A game that has no such intent is halted when its board is given up.
    const RESIGNATION: Option<Self::Intent> = None;
    const DRAW: Option<Self::Intent> = None;

    /// `None` if no room plays this set-up. Anyone can ask a server for one, so none may be slow to deal.
    fn room_format(_setup: &Self::Setup) -> Option<RoomFormat> {
        None
    }

    /// Whether a player may do this without the others' consent.
    fn is_move(_intent: &Self::Intent) -> bool {
        true
    }

    /// Whether a board with so many steps has had enough of this.
    fn is_used_up(&self, _intent: &Self::Intent, _steps: usize) -> bool {
        false
    }

    /// Whose turn it is, where two share the board.
    fn actor(_view: &Self::View) -> Seat {
        Seat::FIRST
    }

    /// Takes out of a finished board's view what would help those who still play it.
    fn hide_answers(_view: &mut Self::View) {}

    /// Whether a screen can safely index and count by what a server has sent, which may be anything.
    fn is_valid(_setup: &Self::Setup, _view: &Self::View, _events: &[Self::Event]) -> bool {
        false
    }
}
