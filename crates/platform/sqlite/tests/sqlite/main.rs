//! Storage on both of its back ends, and what is particular to each.

#![cfg(test)]

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use gridhall_core::{Game, Rng, Seat, Session, Stream};
use gridhall_gomoku::{Action, Gomoku};
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::{Drill, Memory};
use gridhall_memory_progress::{Practice, keep_as_released};
use gridhall_sqlite::{Database, FILE_NAME};
use gridhall_storage::{
    Blob, BrowserStore, Catalog, Change, Date, Failure, Household, Library, Notice, OWN_PICTURES,
    PlayerId, Progress, Refusal, Reply, Request, Row, Storage, StoredGame, Verified,
};
use serde_json::Value;
use tempfile::TempDir;

use crate::crowd::CATALOG;
use crate::disk::{Disk, FULL, Window, run_sql};

/// Makes each function a test on SQLite, and another on the browser's rows. One that is not listed
/// is reported as dead code.
macro_rules! on_both_backends {
    ($($name:ident),* $(,)?) => {$(
        mod $name {
            #[test]
            fn sqlite() {
                super::$name(&crate::disk::Disk::sqlite());
            }

            #[test]
            fn browser() {
                super::$name(&crate::disk::Disk::browser());
            }
        }
    )*};
}

mod backups;
mod browser;
mod crowd;
mod disk;
mod endings;
mod kills;
mod open;
mod owners;
mod players;
mod released;
mod rules;
mod studies;
mod suite;
mod windows;
mod years;

fn keep_picture(bytes: Vec<u8>) -> Request {
    Request::KeepPicture { name: OWN_PICTURES.into(), content: Some(Blob(bytes)) }
}

fn one_picture(bytes: Vec<u8>) -> Reply {
    Reply::Pictures(vec![(OWN_PICTURES.into(), Blob(bytes))])
}
