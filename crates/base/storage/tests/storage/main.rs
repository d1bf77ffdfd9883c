//! The catalog with the four games in it. The tests of gridhall-sqlite run storage on both back ends.

#![cfg(test)]

mod daily;
mod properties;
mod records;

use std::sync::LazyLock;

use gridhall_core::{Game, Record, Rng, Stream};
use gridhall_gomoku::Gomoku;
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::Memory;
use gridhall_storage::{Catalog, StoredGame, Verified};

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::new(vec![
        StoredGame::of::<Link, ()>(),
        StoredGame::of::<Lines, ()>(),
        StoredGame::of::<Memory, ()>(),
        StoredGame::of::<Gomoku, ()>(),
    ])
});
