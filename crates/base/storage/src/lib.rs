//! What is kept of games, and what is shown of them, wherever they are stored.
//!
//! [`Storage`] answers the window's requests, and [`Library`] decides what is listed, ranked and
//! counted. A [`Backend`] only holds rows: SQLite on the desktop, a [`RowStore`] in the browser. The
//! games are known only through a [`Catalog`].

mod activity;
mod backend;
pub mod backup;
mod blob;
mod browser;
mod catalog;
mod changes;
pub mod daily;
mod facts;
mod library;
mod local_time;
mod messages;
mod open_games;
mod overview;
mod players;
mod presence;
mod puzzles;
mod save;
mod scores;
mod statistics;
mod storage;
mod studies;
mod trash;
mod unsaved;

pub use activity::{Activity, GameActivity, Sitting};
pub use backend::{Backend, Card, DamagedRows, Filter, GameId, GameRow, Group, Order};
pub use backup::BackupError;
pub use blob::Blob;
pub use browser::{BrowserStore, Draft, Row, RowStore};
pub use catalog::{CAMPAIGN, Catalog, Progress, StoredGame, Verified, preset_name};
pub use changes::{Change, Refusal};
pub use facts::Facts;
pub use jiff::civil::Date;
pub use library::{HistoryFilter, Library, Listing, Only, RoomResult};
pub use local_time::LocalTime;
pub use messages::{Failure, Followed, Notice, Reply, Request};
pub use overview::Overview;
pub use players::{FIRST_PLAYER, Household, MOST_PLAYERS, Player, PlayerId, PlayerRow, Profile};
pub use puzzles::{Puzzles, Solved};
pub use scores::{PLACES, ScoreTable, Scores, TALLY_PROOFS, Tally};
pub use statistics::{Chart, Statistics};
pub use storage::{OWN_PICTURES, Storage};
pub use studies::StudyRows;
pub use trash::{Deleted, TRASH_DAYS, Trash};
