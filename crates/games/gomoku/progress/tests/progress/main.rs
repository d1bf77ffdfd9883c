//! Which level is suggested after a run of results, and how long help with a puzzle counts.

#![cfg(test)]

use std::sync::LazyLock;

use gridhall_core::{Game, Seat, Session};
use gridhall_gomoku::{Action, Gomoku, Setup};
use gridhall_gomoku_progress::{GomokuProgress, Puzzles, Solved};
use gridhall_storage::{Catalog, Date, Progress, Request, RowStore, Storage, StoredGame, Verified};

static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new(vec![StoredGame::of::<Gomoku, GomokuProgress>()]));

/// `results` has `w` for a win, `l` for a loss, and `a` for an assisted win.
fn after(level: u8, results: &str) -> Option<u8> {
    let mut storage = Storage::new(&CATALOG, RowStore::default());
    for (seed, result) in (1..).zip(results.chars()) {
        let setup = Setup { computer: Some(level), ..Gomoku::PRESETS[0].1 };
        let mut session = Session::<Gomoku>::new(setup, seed).unwrap();
        session.seen_before = result == 'a';
        session.play(Seat((result != 'l').into()), Action::Resign).unwrap();
        storage.handle(Request::Start(Verified::of(&session)));
    }
    GomokuProgress::read(&storage.library(), 0).unwrap().suggested_level
}

#[test]
fn two_wins_in_three_lead_up_and_three_losses_down_and_assisted_games_do_not_count() {
    let suggested = ["ww", "wlw", "lll", "llal"].map(|results| after(2, results));
    assert_eq!(suggested, [3, 3, 1, 1].map(Some));
    assert_eq!(["", "w", "wwl", "wllw", "aw", "wwa"].map(|results| after(2, results)), [None; 6]);
    assert_eq!([after(1, "lll"), after(*Setup::LEVELS.end(), "ww")], [None; 2]);
}

#[test]
fn help_counts_until_the_puzzle_is_solved_and_for_the_rest_of_its_day() {
    let (mut puzzles, days) =
        (Puzzles::default(), [1, 2].map(|day| Date::new(2027, 1, day).unwrap()));
    puzzles.note_help("a", days[0]);
    assert_eq!(days.map(|day| puzzles.worth("a", day)), [Solved::WithHelp; 2]);
    assert_eq!(puzzles.worth("b", days[0]), Solved::Alone);
    puzzles.note_solved("a", Solved::WithHelp);
    assert_eq!(days.map(|day| puzzles.worth("a", day)), [Solved::WithHelp, Solved::Alone]);
}
