//! What a place of storage must be able to do.

use std::collections::BTreeMap;

use gridhall_catalog::Verified;
use gridhall_catalog::practice::Report;
use gridhall_catalog::storage::{Company, Failure, GameId, Listing, Notice};
use gridhall_core::{GameKind, Millis, Record};
use gridhall_memory::Drill;
use serde_json::{Map, Value};

/// A board that was looked at for less than this, and never played, is not a game.
pub const GLANCE: Millis = 3_000;

/// Where a game is stored, and how much of its journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stored {
    pub id: GameId,
    pub entries: usize,
}

/// A game in memory, and where it is stored.
#[derive(Clone)]
pub struct Held {
    pub game: Verified,
    pub played: i64,
    pub stored: Option<Stored>,
    /// It came from a file already finished.
    pub imported: bool,
    pub company: Option<Company>,
    pub(crate) unsaved: bool,
}

impl Held {
    /// Whether it is assisted when it is stored anew beside so many unfinished `copies` of its board.
    /// A line of play that has forked is, since each shows what the other still hides.
    pub fn is_seen_before(&self, copies: usize) -> bool {
        self.game.record.seen_before
            || self.stored.is_some_and(|stored| stored.entries > 0 || copies > 0)
    }
}

/// Which games to list. Own games are those that did not come finished from a file.
#[derive(Clone, Copy, Debug)]
pub enum Query<'a> {
    /// This and the next three come with the last played first.
    Latest {
        game: Option<GameKind>,
        most: usize,
    },
    LatestWithMoves {
        most: usize,
    },
    LastOwn(GameKind),
    OwnWithMoves(GameKind),
    /// In the order in which they were last played.
    OwnFinished(GameKind),
    /// Those dealt from the same seed, the earliest first.
    SameBoard(&'a Record),
    FirstOwnTry(&'a Record),
    /// The first own try at each board with a day's seed, by seed. One that was finished after its
    /// board had been seen is left out.
    Dailies,
    /// Own results in Link's campaign.
    Levels,
    /// The best first, and of equals the earlier.
    Ranked {
        game: GameKind,
        setup: &'a Value,
        assisted: bool,
    },
}

/// One entry that makes no sense never hides the others.
pub trait Archive {
    /// Appends what is new, wholly or not at all. If another window has played on from the same point,
    /// this line of play becomes a game of its own, so neither is lost. A new game makes the unfinished
    /// copies of its board assisted.
    fn save(&mut self, held: &Held) -> Result<Stored, Notice>;

    /// Forgets boards that had only a [`GLANCE`]. A daily board would be dealt again, so it is kept.
    fn discard_unplayed(&mut self, game: GameKind) -> Result<(), Notice>;

    fn record(&self, id: GameId) -> Result<Record, Failure>;

    fn list(&self, query: Query) -> Result<Vec<Listing>, Failure>;

    /// Those with a result that ranks.
    fn scored_setups(&self, game: GameKind) -> Result<Vec<Value>, Failure>;

    fn settings(&self) -> Result<Map<String, Value>, Failure>;

    fn set(&mut self, name: &str, value: &Value) -> Result<(), Notice>;

    /// Each with its deck, in the order in which they were kept.
    fn cards(&self) -> Result<Vec<(String, Drill)>, Failure>;

    fn set_card(&mut self, drill: &Drill, deck: Option<&str>) -> Result<(), Notice>;

    /// An archive may keep the reports of Memory Go's rounds. Any that is missing is made again.
    fn reports(&self) -> BTreeMap<GameId, Report> {
        BTreeMap::new()
    }

    fn keep_reports(&self, _reports: &[(GameId, Report)]) {}

    /// Reads a game and replays it.
    fn load(&self, id: GameId) -> Result<Verified, Failure> {
        Verified::replay(&self.record(id)?).map_err(|error| Failure::BadRecord(id, error))
    }

    fn history(&self, game: Option<GameKind>, most: usize) -> Result<Vec<Listing>, Failure> {
        self.list(Query::Latest { game, most })
    }
}
