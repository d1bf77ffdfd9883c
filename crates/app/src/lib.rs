//! Gridhall's screens. All that they need from the machine goes through [`Platform`].
//!
//! The crate is internal to Gridhall, and its API may change in any release.

mod app;
mod art;
mod board;
mod context;
mod files;
mod fonts;
mod games;
mod jobs;
mod labels;
mod messages;
mod pages;
mod platform;
mod screen;
mod settings;
mod sound;
mod table;
mod theme;
mod together;
mod widgets;

pub use app::{App, Launch, Location, Startup};
pub use art::icon;
pub use files::{Document, FileError, Format, Opened, Unfit, has_ending};
pub use fonts::ChineseFonts;
pub use jobs::{Answer, Job, Ticket, Worker};
pub use labels::{report_labels, report_labels_to_file};
pub use platform::{
    Device, Expected, GoRecords, Incoming, Outgoing, Pictures, Place, Platform, RoomOrder, seed_of,
};
pub use settings::Settings;
pub use sound::{SAMPLE_RATE, Sound};
