//! The database of someone who has played for years.

use gridhall_catalog::Verified;
use gridhall_catalog::storage::Request;
use gridhall_core::GameKind;
use gridhall_sqlite::Database;
use gridhall_storage::Keeper;

pub const GAMES: usize = 10_000;

/// Stores a finished game of each kind again and again.
pub fn fill(database: Database) -> Keeper<Database> {
    let games = [
        &include_bytes!("../../../../../tests/golden/v1/link.json")[..],
        include_bytes!("../../../../../tests/golden/v1/lines98.json"),
        include_bytes!("../../../../../tests/golden/v1/memory-find.json"),
        include_bytes!("../../../../../tests/golden/v1/gomoku.json"),
    ];
    let games = games.map(|bytes| Verified::from_bytes(bytes).expect("it is golden"));
    let mut keeper = Keeper::new(database);
    for (seed, mut game) in (1..).zip(games.into_iter().cycle().take(GAMES)) {
        // The balls follow from the seed; the other boards are recorded.
        if game.record.game != GameKind::Lines {
            game.record.seed = seed;
        }
        assert_eq!(keeper.handle(Request::Start(game)), []);
    }
    keeper
}
