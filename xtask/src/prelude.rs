//! The names that most tasks use.

pub use std::fs;
pub use std::path::{Path, PathBuf};
pub use std::process::{Command, Stdio};
pub use std::time::Duration;

pub use anyhow::{Context, Result, anyhow, bail, ensure};
pub use gridhall_core::{Game, Outcome, Pos, Record, Rng, Seat, Session, Size, Stream};
pub use gridhall_text::{Language, Text, say};
pub use serde_json::{Value, json};
pub use tempfile::TempDir;

pub use crate::browser::{Fixture, SERVED, Tab};
pub use crate::desktop::Desktop;
pub use crate::display::{Display, Point, SCREEN};
pub use crate::games::{GAMES, Trials};
pub use crate::lan::{Host, Lan};
pub use crate::player::{Player, WON, click, find_cell, finish, finish_preset, play, point_label};
pub use crate::process::{Running, pause, run, wait_for, wait_until, write};
pub use crate::storage::Storage;
pub use crate::together::Pair;
pub use crate::window::{ANY, Labels, Window};
pub(crate) use crate::workspace;
