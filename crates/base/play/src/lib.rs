//! What every screen stands on, and the one screen on which every game is played.
//!
//! A [`PlayScreen`] shows a board with its panel, and a [`Driver`] decides what a press does there. A
//! game joins in through the traits of [`game`]. The crate knows no game.

mod alerts;
pub mod badges;
mod bar;
pub mod board;
mod confirm;
mod context;
mod document;
mod driver;
mod drivers;
pub mod game;
mod import;
mod jobs;
pub mod panel;
mod platform;
mod play_screen;
pub mod prelude;
pub mod result;
pub mod room;
mod screen;
mod settings;
mod shelf;
mod sound;
pub mod teaching;

pub use alerts::{Alerts, show_banners, show_toast};
pub use bar::{BarItems, MenuLink, TopBar, page};
pub use confirm::{Closing, confirm, dialog};
pub use context::Cx;
pub use document::{Document, Format, NamedFile, Unfit};
pub use driver::Driver;
pub use drivers::{Local, Remote, Replay, RoomBoard};
pub use import::{Expected, Import, Origin, Pictures, Reading, SourceId};
pub use jobs::{Job, JobAnswer, JobRequest, Task, Ticket, Worker, run_job};
pub use platform::{Device, Outgoing, Place, Platform, RoomCommand, seed_of};
pub use play_screen::PlayScreen;
pub use screen::{Opening, Placement, Route, Screen, Subject, level_fragment};
pub use settings::{Motion, Placing, Setting, Settings, StoredSettings, Theme};
pub use shelf::Shelf;
pub use sound::{Piece, SAMPLE_RATE, Sound};
