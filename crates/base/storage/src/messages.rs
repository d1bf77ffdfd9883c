//! What the window asks of its storage, and what comes back. Requests are handled in order, and
//! the window never waits for one.

use gridhall_core::{Entry, GameKind, RecordError, Summary};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::backup::{Backup, Restored};
use crate::{
    Activity, Blob, Card, Change, Facts, GameId, HistoryFilter, Household, Listing, Overview,
};
use crate::{
    PlayerId, Profile, Refusal, RoomResult, ScoreTable, Scores, Sitting, Statistics, StudyRows,
    Trash, Verified,
};

/// A request is about the present player, unless it names another.
/// Storage follows one game at a time: the last that was started, resumed or imported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Start(Verified),
    /// What has changed in the followed game.
    Append {
        entries: Vec<Entry>,
        summary: Summary,
        player: String,
        played: i64,
    },
    /// Looks at what other windows have done to the followed game. Answered only if there is news.
    CatchUp,
    /// Answered by [`Reply::Opened`].
    Resume(GameId),
    /// Answered by [`Reply::Opened`] or [`Reply::NothingToResume`].
    ResumeLatest(GameKind),
    /// The player's own latest game with this seed, or else as [`ResumeLatest`](Self::ResumeLatest).
    ResumeBoard(GameKind, u64),
    /// The game with this seed and id, or else as [`ResumeBoard`](Self::ResumeBoard). An id alone
    /// may come from another browser's link, or from before the store was emptied.
    ResumeExactly(GameKind, u64, GameId),
    /// Adds a record from a file, unless it is stored already. Answered by [`Reply::Opened`].
    Import(Verified),
    /// Adds a game that a player finished in a room, unless it is stored already. It is not followed.
    AddFromRoom(PlayerId, Verified, RoomResult),
    /// Resumes the player's own first try at this board, or else starts it. Answered by
    /// [`Reply::Opened`].
    FirstTry(Verified),
    /// Reads a game without following it. Answered by [`Reply::Fetched`].
    Fetch(GameId),
    /// Reads the game in progress without following it. Answered by [`Reply::Peeked`] if there is one.
    Peek(GameKind),
    /// Makes a stored game assisted, because its board has been studied outside it.
    MarkAsSeen(GameId),
    Overview,
    History {
        games: HistoryFilter,
        most: usize,
    },
    Scores(GameKind),
    Statistics(GameKind),
    /// Reads a game's [`Progress`](crate::Progress). Answered by [`Reply::Progress`].
    Progress {
        game: GameKind,
        utc_offset: i32,
    },
    /// Puts a card in a deck, taking it from any other. A `deck` of `None` removes the card.
    Card {
        card: Card,
        deck: Option<String>,
    },
    Table {
        game: GameKind,
        setup: Value,
    },
    Setting {
        name: String,
        /// A null removes the setting.
        value: Value,
    },
    /// Answered by [`Reply::Facts`].
    Facts,
    /// Stores each of these facts, unless it is stored with a higher rank.
    Raise(Facts),
    NoteTime(Sitting),
    /// Answered by [`Reply::Pictures`].
    Pictures,
    /// `None` removes it.
    KeepPicture {
        name: String,
        content: Option<Blob>,
    },
    /// Asks for the next rows of studies whose names begin with `prefix`. Answered by [`Reply::Studies`].
    Studies {
        prefix: String,
        after: String,
    },
    /// Writes all these rows, or none. `None` removes a row.
    KeepStudies(Vec<(String, Option<Blob>)>),
    /// Removes the rows of studies whose names begin so.
    RemoveStudies(String),
    /// The player's latest finished games. Answered by [`Reply::PlayedStudies`].
    PlayedStudies {
        game: GameKind,
        most: usize,
    },
    /// Answered by [`Reply::Switched`].
    Switch(PlayerId),
    /// Answered by [`Reply::Household`], or by [`Reply::Switched`] if the present player has gone.
    Household,
    /// Answered by [`Reply::Refused`], or else as [`Household`](Self::Household). The number is the
    /// time, in seconds since 1970 UTC.
    Change(Change, i64),
    /// Answered by [`Reply::Stars`].
    Stars,
    /// Answered by [`Reply::Trash`].
    Trash,
    /// Answered by [`Reply::Activity`].
    Activity {
        player: PlayerId,
        utc_offset: i32,
    },
    /// Answered by [`Reply::Backup`] or [`Reply::Refused`].
    Backup {
        now: i64,
        random: u64,
    },
    /// Answered by [`Reply::Switched`] and then [`Reply::Restored`], or by [`Reply::Refused`].
    Restore(Blob),
}

/// How the followed game is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Followed {
    pub id: GameId,
    pub game: GameKind,
    pub seed: u64,
    /// It did not come from a file.
    pub is_own: bool,
    /// Another window can make this so, by opening a copy of the board.
    pub seen_before: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Opened(Verified),
    NothingToResume(GameKind),
    /// Comes once the followed game is stored, and again whenever any of this changes.
    Following(Followed),
    /// Another window has played on in the followed game. Nothing more is saved until it is resumed.
    Overtaken(GameId),
    Fetched(Verified),
    Peeked(GameId, Verified),
    Overview(Overview),
    History(Vec<Listing>),
    Scores(Scores),
    Statistics(Statistics),
    /// The game's own type is sent as JSON, since a reply may cross from a worker.
    Progress(GameKind, Value),
    Table(GameKind, ScoreTable),
    Facts(Facts),
    /// The player's own pictures, each with its name.
    Pictures(Vec<(String, Blob)>),
    Studies(StudyRows),
    PlayedStudies(GameKind, Vec<(GameId, Blob)>),
    /// All that the window knew of its player is out of date.
    Switched(Profile),
    Household(Household),
    Stars(Vec<(PlayerId, u32)>),
    Trash(Trash),
    Activity(Activity),
    /// A backup or a restore has come so far, from 0 to 1.
    Working(f32),
    Backup(Backup),
    Restored(Restored),
    Refused(Refusal),
    /// A request for one game has failed.
    NotOpened(Failure),
    /// Anything else that the player should know has failed.
    Failed(Failure),
    /// Saving has stopped working, for this reason, or works again.
    Saving(Result<(), Notice>),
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
    /// The database was damaged, and now has this path.
    SetAside(String),
    /// The database is from a newer version, and is left alone. Nothing will be saved.
    Newer,
    /// Nothing will be saved, for this reason.
    CannotSave(String),
    Full,
    /// The browser lets the page store nothing.
    Blocked,
}

/// A save reads before it writes, and fails if it cannot.
impl From<Failure> for Notice {
    fn from(failure: Failure) -> Self {
        Self::CannotSave(match failure {
            Failure::NoSuchGame(id) => format!("no game {id}"),
            Failure::BadRecord(_, error) => error.to_string(),
            Failure::Unreadable(cause) => cause,
        })
    }
}
