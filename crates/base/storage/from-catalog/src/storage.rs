//! What the window asks of its storage, and what comes back. Requests are handled in order, and
//! the window never waits for one.

use gridhall_core::{Entry, GameKind, RecordError, Summary};
use gridhall_memory::Drill;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::daily::{self, Date};
use crate::practice::Practice;
use crate::scores::{ScoreTable, Scores};
use crate::statistics::Statistics;
use crate::{Verified, campaign};

pub type GameId = i64;

/// A stored game, without its journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: GameId,
    pub game: GameKind,
    pub setup: Value,
    pub seed: u64,
    pub player: String,
    /// When it was last played, in seconds since 1970 UTC.
    pub played: i64,
    pub summary: Summary,
    pub company: Option<Company>,
}

/// Who else played a game in a room, and how the player came out of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    pub others: Vec<String>,
    /// From 1. A first place that is shared is not won.
    pub place: usize,
    pub is_won: bool,
    pub is_race: bool,
}

impl Listing {
    /// The day whose board this is, if any.
    pub fn daily(&self) -> Option<Date> {
        daily::date_of(self.game, &self.setup, self.seed)
    }
}

/// Storage follows one game at a time: the last that was started, resumed or imported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Start(Verified),
    /// What has changed in the followed game.
    Progress {
        entries: Vec<Entry>,
        summary: Summary,
        player: String,
        played: i64,
    },
    /// Answered by [`Reply::Opened`].
    Resume(GameId),
    /// Answered by [`Reply::Opened`] or [`Reply::NothingToResume`].
    ResumeLatest(GameKind),
    /// The latest game with this seed, or else as [`ResumeLatest`](Self::ResumeLatest).
    ResumeBoard(GameKind, u64),
    /// Adds a record from a file, unless it is stored already. Answered by [`Reply::Opened`].
    Import(Verified),
    /// Adds a game that was finished in a room, unless it is stored already. It is not followed.
    File(Verified, Company),
    /// Resumes the first try at this board, or else starts it. Answered by [`Reply::Opened`].
    FirstTry(Verified),
    /// Reads a game without following it. Answered by [`Reply::Fetched`].
    Fetch(GameId),
    Overview,
    History {
        game: Option<GameKind>,
        most: usize,
    },
    Scores(GameKind),
    Statistics(GameKind),
    /// Days are those of a clock that is `utc_offset` seconds ahead of UTC.
    Practice {
        utc_offset: i32,
    },
    /// Puts a card in a deck, taking it from any other. With no deck, removes it.
    Card {
        drill: Drill,
        deck: Option<String>,
    },
    Table {
        game: GameKind,
        setup: Value,
    },
    Setting {
        name: String,
        value: Value,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Opened(Verified),
    NothingToResume(GameKind),
    Fetched(Verified),
    Overview(Overview),
    History(Vec<Listing>),
    Scores(Scores),
    Statistics(Statistics),
    Practice(Practice),
    Table(GameKind, ScoreTable),
    /// A request for one game has failed.
    NotOpened(Failure),
    /// Anything else that the player should know has failed.
    Failed(Failure),
    /// Saving has stopped working, for this reason, or works again.
    Saving(Result<(), Notice>),
}

/// What the hall shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// For each game, the one last played, if it is unfinished.
    pub in_progress: Vec<Listing>,
    pub last_played: Option<GameId>,
    /// Without the boards on which no move was made.
    pub recent: Vec<Listing>,
    /// The first try at each daily board.
    pub dailies: Vec<Listing>,
    pub campaign: campaign::Progress,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    NoSuchGame(GameId),
    BadRecord(GameId, RecordError),
    Unreadable(String),
}

/// What the player must be told about where games are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// It was damaged, and now has this path.
    SetAside(String),
    /// It is from a newer version, and is left alone. Nothing will be saved.
    Newer,
    /// Nothing will be saved, for this reason.
    CannotSave(String),
    Full,
    /// The browser lets the page store nothing.
    Blocked,
}
