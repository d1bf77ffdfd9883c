//! Two windows or tabs on one store: neither overwrites the other, and the older catches up.

use gridhall_gomoku_progress::{GomokuProgress, Puzzles, Solved};
use gridhall_memory_progress::Trainer;
use gridhall_storage::Facts;
use serde_json::json;

use crate::suite::place;
use crate::*;

on_both_backends![
    puzzles_solved_in_two_windows_add_up_with_those_of_an_earlier_release,
    the_trainers_count_is_that_of_the_latest_round_on_each_board,
    a_fact_that_cannot_be_written_is_known_meanwhile_and_stored_later,
    a_window_that_was_left_catches_up_and_the_game_stays_unassisted,
    a_move_on_a_board_that_is_out_of_date_changes_nothing_stored,
    moves_that_waited_unsaved_become_an_assisted_game_of_their_own,
    a_window_learns_that_another_has_restarted_its_board,
    a_window_learns_that_another_has_studied_its_position,
];

fn setting(name: &str, value: Value) -> Request {
    Request::Setting { name: name.into(), value }
}

fn puzzles_solved_in_two_windows_add_up_with_those_of_an_earlier_release(disk: &Disk) {
    disk.open().handle(setting("gomoku_puzzles", json!({ "1": true, "2": false })));
    let (mut newer, mut older) = (disk.open(), disk.open());
    let mut known = Puzzles::among(&older.library().settings().unwrap());
    newer.handle(known.clone().note_solved("3", Solved::Alone));
    older.handle(known.note_solved("4", Solved::WithHelp));
    older.handle(known.note_solved("3", Solved::WithHelp));

    let puzzles = disk.open().progress::<Gomoku, GomokuProgress>().learning.puzzles;
    let (alone, helped) = (Some(Solved::Alone), Some(Solved::WithHelp));
    let solved = ["1", "2", "3", "4", "5"].map(|key| puzzles.solved(key));
    assert_eq!(solved, [alone, helped, alone, helped, None]);
}

fn the_trainers_count_is_that_of_the_latest_round_on_each_board(disk: &Disk) {
    disk.open().handle(setting("trainer_stones", json!({ "9": 8, "19": 11 })));
    let (mut newer, mut older) = (disk.open(), disk.open());
    let mut known = Trainer::among(&older.library().settings().unwrap());
    let mut stale = known.clone();
    newer.handle(known.note_round(9, 7));
    newer.handle(known.note_round(9, 6));
    older.handle(stale.note_round(13, 4));

    let trainer = disk.open().progress::<Memory, Practice>().trainer;
    assert_eq!([9, 13, 19].map(|size| trainer.stones(size)), [6, 4, 11]);
}

fn a_fact_that_cannot_be_written_is_known_meanwhile_and_stored_later(disk: &Disk) {
    let (mut window, mut session) = under_way(disk);
    let fact = Facts::one("told", &[1]);
    disk.set_full(true);
    window.change(&mut session, place(1));
    window.handle(Request::Raise(fact.clone()));
    assert_eq!(window.handle(Request::Facts), [Reply::Facts(fact.clone())]);
    disk.set_full(false);
    window.retry();
    assert_eq!(disk.open().handle(Request::Facts), [Reply::Facts(fact)]);
}

/// Game 1, with one stone.
fn under_way(disk: &Disk) -> (Window<'_>, Session<Gomoku>) {
    let mut window = disk.open();
    let mut session = window.start::<Gomoku>(Gomoku::PRESETS[1].1, 1);
    window.change(&mut session, place(0));
    (window, session)
}

fn play_on_elsewhere(disk: &Disk, mut session: Session<Gomoku>) -> Session<Gomoku> {
    let mut window = disk.open();
    window.handle(Request::Resume(1));
    window.change(&mut session, place(1));
    session
}

fn a_window_that_was_left_catches_up_and_the_game_stays_unassisted(disk: &Disk) {
    let (mut window, session) = under_way(disk);
    assert_eq!(window.handle(Request::CatchUp), []);
    let mut session = play_on_elsewhere(disk, session);
    assert_eq!(window.handle(Request::CatchUp), [Reply::Overtaken(1)]);
    assert_eq!(window.handle(Request::Resume(1)), [Reply::Opened(Verified::of(&session))]);
    assert_eq!(window.change(&mut session, place(2)), []);
    assert_eq!(window.library().load(1), Ok(Verified::of(&session)));
}

fn a_move_on_a_board_that_is_out_of_date_changes_nothing_stored(disk: &Disk) {
    let (mut window, mut stale) = under_way(disk);
    let session = play_on_elsewhere(disk, stale.clone());
    for stone in [2, 3] {
        assert_eq!(window.change(&mut stale, place(stone)), [Reply::Overtaken(1)]);
    }
    assert_eq!(window.handle(Request::Resume(1)), [Reply::Opened(Verified::of(&session))]);
    assert_eq!(window.library().history(None, 9).unwrap().len(), 1);
}

fn moves_that_waited_unsaved_become_an_assisted_game_of_their_own(disk: &Disk) {
    let (mut window, mut ours) = under_way(disk);
    let before = ours.clone();
    disk.set_full(true);
    (2..5).for_each(|col| drop(window.change(&mut ours, place(col))));
    disk.set_full(false);
    let theirs = play_on_elsewhere(disk, before);
    let followed = window.followed_after(Request::CatchUp).unwrap();
    assert_eq!((followed.id, followed.seen_before), (2, true));
    for (id, mut line) in [(1, theirs), (2, ours)] {
        line.seen_before = true;
        assert_eq!(window.library().load(id), Ok(Verified::of(&line)));
    }
}

fn a_window_learns_that_another_has_restarted_its_board(disk: &Disk) {
    let (mut window, session) = under_way(disk);
    disk.open().handle(Request::Start(Verified::of(&session.restarted().unwrap())));
    assert!(window.followed_after(Request::CatchUp).unwrap().seen_before);
}

fn a_window_learns_that_another_has_studied_its_position(disk: &Disk) {
    let ((mut window, session), mut other) = (under_way(disk), disk.open());
    let peeked = other.handle(Request::Peek(Gomoku::KIND));
    assert_eq!(peeked, [Reply::Peeked(1, Verified::of(&session))]);
    other.handle(Request::MarkAsSeen(1));
    assert!(window.followed_after(Request::CatchUp).unwrap().seen_before);
}
