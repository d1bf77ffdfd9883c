//! The four games, and the database of someone who has played them for years.

use std::sync::LazyLock;

use gridhall_core::Game;
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::Memory;
use gridhall_sqlite::Database;
use gridhall_storage::{Catalog, Request, Storage, StoredGame};

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::new(vec![
        StoredGame::of::<Link, gridhall_link_progress::Campaign>(),
        StoredGame::of::<Lines, ()>(),
        StoredGame::of::<Memory, gridhall_memory_progress::Practice>(),
        StoredGame::of::<gridhall_gomoku::Gomoku, gridhall_gomoku_progress::GomokuProgress>(),
    ])
});

pub const GAMES: usize = 10_000;

/// Stores a finished game of each kind again and again.
pub fn fill(database: Database) -> Storage<Database> {
    let games = [
        &include_bytes!("../../../../../tests/golden/v1/link.json")[..],
        include_bytes!("../../../../../tests/golden/v1/lines98.json"),
        include_bytes!("../../../../../tests/golden/v1/memory-find.json"),
        include_bytes!("../../../../../tests/golden/v1/gomoku.json"),
    ];
    let games = games.map(|bytes| CATALOG.read(bytes).expect("it is golden"));
    let mut storage = Storage::new(&CATALOG, database);
    for (seed, mut game) in (1..).zip(games.into_iter().cycle().take(GAMES)) {
        // The balls follow from the seed; the other boards are recorded.
        if game.record.game != Lines::KIND {
            game.record.seed = seed;
        }
        storage.handle(Request::Start(game));
        assert!(!storage.is_behind());
    }
    storage
}

/// What the hall asks at each visit.
pub fn hall() -> [Request; 3] {
    let progress = |game| Request::Progress { game, utc_offset: 0 };
    [Request::Overview, progress(Link::KIND), progress(Memory::KIND)]
}
