//! What storage and rooms must know of a game beyond its rules. The defaults suit a game that is
//! played alone for points.

use crate::{Game, Melee, Millis, Placing, Seat, Seating};

/// How a game's results are listed.
pub trait ScorePolicy: Game {
    /// The preset that is dealt as the daily board.
    const DAILY: Option<&'static str> = None;
    /// Results are wins and losses against the computer's levels, not points.
    const IS_TALLIED: bool = false;

    /// The level of the computer opponent, if there is one. Those for children are below 1.
    fn computer_level(_setup: &Self::Setup) -> Option<i8> {
        None
    }

    /// The set-up's place in the game's campaign, from 1, if it is a level.
    fn campaign_level(_setup: &Self::Setup) -> Option<u8> {
        None
    }

    /// The level that the preset `campaign` stands for, in a game that has a campaign.
    fn campaign_start() -> Option<Self::Setup> {
        None
    }
}

/// How a room plays one set-up: as a race, as a melee, or else as a duel on a shared board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomFormat {
    pub race: Option<Race>,
    pub melee: Option<Melee>,
    /// The board is shown only after a countdown.
    pub has_countdown: bool,
    /// A player may offer a draw, and ask to take a move back.
    pub has_offers: bool,
    /// A client of the first release cannot play it.
    pub has_tournament_rules: bool,
    /// No game is played: a teacher puts questions to pupils.
    pub is_class: bool,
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
    const DUEL: Self = Self {
        race: None,
        melee: None,
        has_countdown: false,
        has_offers: false,
        has_tournament_rules: false,
        is_class: false,
    };
    pub const CLASS: Self = Self { is_class: true, ..Self::DUEL };

    pub const fn race(race: Race) -> Self {
        Self { race: Some(race), has_countdown: true, ..Self::DUEL }
    }

    pub const fn melee(melee: Melee) -> Self {
        Self { melee: Some(melee), has_countdown: true, ..Self::DUEL }
    }

    pub const fn is_melee(self) -> bool {
        self.melee.is_some()
    }

    pub const fn is_duel(self) -> bool {
        !self.is_race() && !self.is_melee() && !self.is_class
    }

    /// Whether so many people make a game.
    pub fn can_start(self, people: usize) -> bool {
        self.melee.map_or(people >= 2 && !self.is_class, |melee| melee.seating(people).is_some())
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
    /// Gives up one seat of a melee, which the others play on.
    const WITHDRAWAL: Option<Self::Intent> = None;
    const HAS_CLASSES: bool = false;

    /// What a host is offered first, if that is not a preset.
    fn usual_contest() -> Option<Self::Setup> {
        None
    }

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

    /// Whose turn it is, where two share the board. In a melee, the seat whose view it is.
    fn actor(_view: &Self::View) -> Seat {
        Seat::FIRST
    }

    /// Takes out of a finished board's view what would help those who still play it.
    fn hide_answers(_view: &mut Self::View) {}

    /// Whether a screen can safely index and count by what a server has sent, which may be anything.
    fn is_valid(_setup: &Self::Setup, _view: &Self::View, _events: &[Self::Event]) -> bool {
        false
    }

    // The rest are for melees.

    /// The set-up that a room's `contest` comes to with these seats.
    fn seated(_contest: &Self::Setup, _seating: &Seating) -> Option<Self::Setup> {
        None
    }

    /// Whether `setup` is the `contest` with some seating.
    fn is_seated(_contest: &Self::Setup, _setup: &Self::Setup) -> bool {
        false
    }

    /// One for each seat.
    fn placings(&self) -> Vec<Placing> {
        Vec::new()
    }

    /// Gives each seat its `new` name, so that a record can have its owner in the first.
    fn reseat_setup(_setup: &mut Self::Setup, _new: &dyn Fn(Seat) -> Seat) {}

    fn reseat_action(_action: &mut Self::Action, _new: &dyn Fn(Seat) -> Seat) {}
}
