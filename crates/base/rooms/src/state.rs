//! All that one member of a room may know. The server sends it whole after every change.

use gridhall_core::{Avatar, Millis, Record, RoomFormat, Seat, Seating, Snapshot};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{ClassState, Code, Contest, Phrase, Seen, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub code: Code,
    pub contest: Contest,
    /// The format is not sent: each side derives it from the contest.
    #[serde(skip)]
    pub format: RoomFormat,
    pub private: bool,
    /// The server also serves the site for browsers.
    pub has_site: bool,
    /// The version rises with every change in the room.
    pub version: u64,
    /// The number of this member's last act that has been carried out or refused.
    pub acted: u64,
    /// How many games the room has started.
    pub game: u32,
    /// Rounds count from 0.
    pub round: u8,
    pub phase: Phase,
    /// Those of the present game in the order of their seats, then any who wait for the next.
    pub players: Vec<Player>,
    /// This member's place among them; `None` for a watcher.
    pub you: Option<usize>,
    pub watchers: usize,
    pub offer: Option<Offer>,
    /// The latest phrases.
    pub chat: Vec<Said>,
    pub board: Option<BoardState>,
    /// This player's own, once the game is over for all.
    pub records: Vec<Record>,
    /// Whether this member may send [`Claim`](crate::Action::Claim).
    #[serde(default)]
    pub may_claim: bool,
    /// Whether this member may send [`Start`](crate::Action::Start).
    #[serde(default)]
    pub may_start: bool,
    /// In a class, `players` has only this member, and `game` counts the slides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<ClassState>,
}

/// An interval lies between two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum Phase {
    Waiting,
    Starting { left: Millis },
    Playing,
    Interval { left: Millis },
    Over,
}

impl Phase {
    pub const fn is_under_way(self) -> bool {
        !matches!(self, Self::Waiting | Self::Over)
    }

    pub const fn left(self) -> Option<Millis> {
        match self {
            Self::Starting { left } | Self::Interval { left } => Some(left),
            Self::Waiting | Self::Playing | Self::Over => None,
        }
    }

    pub(crate) const fn pass(&mut self, time: Millis) {
        if let Self::Starting { left } | Self::Interval { left } = self {
            *left = left.saturating_sub(time);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// An earlier server sends none. [`shown_avatar`](Self::shown_avatar) always gives one.
    #[serde(default)]
    pub avatar: Option<Avatar>,
    /// The player has a seat in the present game.
    pub plays: bool,
    /// That seat, in a melee. The others are computers'.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// The player is ready for the next game.
    pub ready: bool,
    /// How much longer a player who is cut off is waited for.
    pub grace: Option<Millis>,
    /// The player is cut off, but keeps nobody waiting.
    #[serde(default)]
    pub grace_stands: bool,
    /// The player is no longer in the room.
    pub gone: bool,
    pub exit: Option<Exit>,
    /// The player is done with this round.
    pub finished: bool,
    /// In a race: moves where it has a goal, and otherwise points.
    pub progress: u32,
    /// The time in which the player reached a race's goal.
    pub cleared: Option<Millis>,
    /// The place as things stand, from 1. Equal results share one.
    pub place: Option<usize>,
}

/// The avatars of those who have not chosen one. None of them says anything of a person.
pub const ANIMALS: [Avatar; 6] =
    [Avatar::Fox, Avatar::Rabbit, Avatar::Cat, Avatar::Owl, Avatar::Tiger, Avatar::Panda];

impl Player {
    /// Where the server knows no avatar, the name picks one, so that every member sees the same.
    pub fn shown_avatar(&self) -> Avatar {
        let by_name = || ANIMALS[self.name.bytes().map(usize::from).sum::<usize>() % ANIMALS.len()];
        self.avatar.unwrap_or_else(by_name)
    }

    /// What is left of the grace of one whose absence holds up the game.
    pub fn holds_up(&self) -> Option<Millis> {
        self.grace.filter(|_| self.plays && !self.finished && !self.grace_stands)
    }
}

/// How a player dropped out of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Exit {
    Resigned,
    Left,
    CutOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: usize,
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    /// The room's version when the phrase was said.
    pub version: u64,
    pub name: String,
    pub phrase: Phrase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardState {
    /// The length of the board's journal.
    pub step: usize,
    pub snapshot: Snapshot<Value>,
    /// What led here from the step `since`, which is `None` after a take-back or a restart.
    pub events: Vec<Value>,
    pub since: Option<usize>,
    /// Whether the board's clock runs.
    pub running: bool,
    /// The time on that clock at which a racer is stopped.
    pub limit: Option<Millis>,
}

impl State {
    pub fn seen(&self) -> Seen {
        let step = self.board.as_ref().map_or(0, |board| board.step);
        Seen { game: self.game, round: self.round, step }
    }

    pub fn me(&self) -> Option<&Player> {
        self.players.get(self.you?)
    }

    /// Whether the room has two players or more.
    pub fn has_company(&self) -> bool {
        self.players.iter().filter(|player| !player.gone).count() > 1
    }

    /// Who sits where in the present melee.
    pub fn seating(&self) -> Option<Seating> {
        self.format.melee?.seating(self.players.iter().filter(|player| player.plays).count())
    }

    /// Whether leaving now would give up a game or the record of one, or end a class.
    pub fn is_at_stake(&self) -> bool {
        self.phase.is_under_way() && self.me().is_some_and(|me| me.plays)
            || self.class.as_ref().is_some_and(|class| class.is_teacher)
    }

    /// Runs its clocks on, as far as the next thing that only the server can decide.
    pub fn pass(&mut self, time: Millis) {
        self.phase.pass(time);
        let waited_for = self.players.iter_mut().filter(|player| !player.grace_stands);
        for grace in waited_for.filter_map(|player| player.grace.as_mut()) {
            *grace = grace.saturating_sub(time);
        }
        if let Some(BoardState { snapshot, limit, running: true, .. }) = &mut self.board {
            let end = snapshot.deadline.into_iter().chain(*limit).min().unwrap_or(Millis::MAX);
            let clock = &mut snapshot.summary.time;
            *clock = clock.saturating_add(time).min(end).max(*clock);
        }
    }
}
