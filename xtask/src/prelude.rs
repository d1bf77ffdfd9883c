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

pub use crate::desktop::Desktop;
pub use crate::display::{Point, SCREEN};
pub use crate::games::{GAMES, Trials};
pub use crate::lan::{Host, Lan};
pub use crate::player::{Player, WON, click, find_cell, finish, play};
pub use crate::process::{Running, pause, wait_for, wait_until};
pub use crate::storage::Storage;
pub use crate::window::{ANY, Window};
pub(crate) use crate::workspace;
