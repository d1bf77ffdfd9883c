//! The four games.

use std::sync::LazyLock;

use gridhall_storage::{Catalog, StoredGame};

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::new(vec![
        StoredGame::of::<gridhall_link::Link, gridhall_link_progress::Campaign>(),
        StoredGame::of::<gridhall_lines::Lines, ()>(),
        StoredGame::of::<gridhall_memory::Memory, gridhall_memory_progress::Practice>(),
        StoredGame::of::<gridhall_gomoku::Gomoku, gridhall_gomoku_progress::SuggestedLevel>(),
    ])
});
