//! With 10,000 games stored, a page replays only a few. `benches/crowd.rs` has the times.

#![cfg(test)]

mod crowd;

use gridhall_catalog::storage::{Reply, Request};
use gridhall_core::GameKind;
use gridhall_sqlite::{Database, FILE_NAME};
use gridhall_storage::TALLY_PROOFS;

#[test]
fn the_hall_the_history_and_the_scores_read_none_of_the_games_in_the_middle() {
    let folder = tempfile::tempdir().unwrap();
    let mut keeper = crowd::fill(Database::open(folder.path()).0);
    let pages = [
        Request::Overview,
        Request::Practice { utc_offset: 0 },
        Request::History { game: None, most: 50 },
    ];
    let requests: Vec<_> = pages.into_iter().chain(GameKind::ALL.map(Request::Scores)).collect();
    let mut answers =
        || -> Vec<_> { requests.iter().flat_map(|it| keeper.handle(it.clone())).collect() };
    let before = answers();
    let Some(Reply::Scores(gomoku)) = before.last() else { panic!("{before:?}") };
    assert_eq!(gomoku.tallies.iter().map(|it| it.wins + it.losses).sum::<u32>(), 2_500);

    // A page that replayed one of these would leave it out.
    let last = crowd::GAMES - 4 * TALLY_PROOFS;
    let sql = format!("UPDATE games SET deal = 'damaged' WHERE id BETWEEN 100 AND {last}");
    rusqlite::Connection::open(folder.path().join(FILE_NAME)).unwrap().execute_batch(&sql).unwrap();
    assert!(answers() == before);
}
