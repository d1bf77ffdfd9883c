//! What is kept of games, and what is shown of them, wherever they are stored.
//!
//! [`Storage`] answers the window's requests, and [`Library`] decides what is listed, ranked and
//! counted. A [`Backend`] only holds rows: SQLite on the desktop, a [`RowStore`] in the browser. The
//! games are known only through a [`Catalog`].

mod backend;
mod browser;
mod catalog;
pub mod daily;
mod facts;
mod library;
mod local_time;
mod messages;
mod open_games;
mod overview;
mod save;
mod scores;
mod statistics;
mod storage;

pub use backend::{Backend, Card, Filter, GameId, GameRow, Order};
pub use browser::{BrowserStore, Draft, Row, RowStore};
pub use catalog::{CAMPAIGN, Catalog, Progress, StoredGame, Verified, preset_name};
pub use facts::Facts;
pub use jiff::civil::Date;
pub use library::{Library, Listing, RoomResult};
pub use local_time::LocalTime;
pub use messages::{Failure, Followed, Notice, Reply, Request};
pub use overview::Overview;
pub use scores::{PLACES, ScoreTable, Scores, TALLY_PROOFS, Tally};
pub use statistics::{Chart, Statistics};
pub use storage::Storage;
