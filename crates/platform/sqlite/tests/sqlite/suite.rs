//! Saving, resuming, importing and scoring, through the window's requests, on both back ends.

use gridhall_core::Pos;
use gridhall_link::Intent;
use gridhall_link_progress::{Campaign, LinkProgress};
use gridhall_storage::Tally;
use serde_json::json;

use crate::browser::golden;
use crate::*;

on_both_backends![
    a_game_resumes_exactly_in_another_process,
    a_new_game_keeps_one_in_progress_but_not_an_untouched_board,
    a_failed_write_is_told_once_and_made_good_later,
    opening_a_file_twice_stores_it_once_and_an_older_save_is_assisted,
    a_restart_makes_the_unfinished_original_assisted_too,
    a_board_that_was_studied_is_kept_even_with_no_move,
    a_finished_game_from_a_file_is_listed_under_its_name_but_is_not_ones_own,
    a_stored_game_that_does_not_replay_is_reported_and_a_new_one_can_start,
    scores_rank_by_points_then_time_with_assisted_runs_apart,
    awkward_names_are_stored_as_that_text,
    a_changed_number_is_noticed_and_left_out,
    a_game_that_is_given_up_is_in_the_history_but_not_the_scores,
    gomoku_counts_results_against_the_computer_only,
    stars_count_only_for_ones_own_levels_that_replay,
    a_round_is_replayed_once_and_then_read_from_its_report,
    the_history_is_handed_over_game_by_game_until_the_taker_fails,
    a_card_is_in_one_deck_and_its_text_stays_text_and_damaged_rows_hide_nothing,
];

pub fn place(col: i32) -> impl FnOnce(&mut Session<Gomoku>) {
    move |session| {
        let seat = Seat(session.summary().standing.moves as u8 % 2);
        session.play(seat, Action::Place(Pos::new(0, col))).unwrap();
    }
}

const TINY: gridhall_link::Setup = gridhall_link::Setup::plain(1, 2, 1, true);

/// Wins a board of one pair, which scores 22 less 2 a second.
pub fn win_link(window: &mut Window, name: &str, time: u64, with_hint: bool) {
    let mut session = window.start::<Link>(TINY, time);
    window.change(&mut session, |session| {
        session.advance(time);
        if with_hint {
            session.note_hint().unwrap();
        }
        session.play(Seat::FIRST, Intent::Pair([Pos::new(0, 0), Pos::new(0, 1)])).unwrap();
        session.player = name.into();
    });
}

fn names(window: &mut Window) -> [Vec<String>; 2] {
    let table = window.library().scores(Link::KIND).unwrap().tables.remove(0);
    [table.unassisted, table.assisted].map(|list| list.into_iter().map(|it| it.player).collect())
}

fn a_game_resumes_exactly_in_another_process(disk: &Disk) {
    let mut window = disk.open();
    let mut session = window.start::<Gomoku>(Gomoku::PRESETS[1].1, u64::MAX);
    window.change(&mut session, place(0));
    window.change(&mut session, place(1));
    window.change(&mut session, |session| session.undo().unwrap());
    window.change(&mut session, |session| drop(session.advance(1_234)));

    let resumed = disk.open().handle(Request::ResumeLatest(Gomoku::KIND));
    assert_eq!(resumed, [Reply::Opened(Verified::of(&session))]);
}

fn a_new_game_keeps_one_in_progress_but_not_an_untouched_board(disk: &Disk) {
    let mut window = disk.open();
    let mut first = window.start::<Gomoku>(Gomoku::PRESETS[1].1, 1);
    window.change(&mut first, place(0));
    for seed in 2..5 {
        window.start::<Gomoku>(Gomoku::PRESETS[1].1, seed);
    }
    let history = window.library().history(None, 10).unwrap();
    assert_eq!(history.iter().map(|game| game.id).collect::<Vec<_>>(), [4, 1]);
    assert_eq!(window.handle(Request::Resume(1)), [Reply::Opened(Verified::of(&first))]);
    assert_eq!(window.handle(Request::Resume(2)), [Reply::NotOpened(Failure::NoSuchGame(2))]);
}

fn a_failed_write_is_told_once_and_made_good_later(disk: &Disk) {
    let mut window = disk.open();
    let mut session = window.start::<Gomoku>(Gomoku::PRESETS[1].1, 1);
    disk.set_full(true);
    let full = Notice::CannotSave(FULL.into());
    assert_eq!(window.change(&mut session, place(0)), [Reply::Saving(Err(full))]);
    assert_eq!(window.change(&mut session, place(1)), []);
    win_link(&mut window, "meanwhile", 0, false);
    let resumed = window.handle(Request::ResumeLatest(Gomoku::KIND));
    assert_eq!(resumed, [Reply::Opened(Verified::of(&session))]);

    disk.set_full(false);
    assert!(window.is_behind());
    assert_eq!(window.retry(), [Reply::Saving(Ok(()))]);
    assert_eq!(disk.open().library().load(1), Ok(Verified::of(&session)));
    assert_eq!(names(&mut window)[0], ["meanwhile"]);
}

fn opening_a_file_twice_stores_it_once_and_an_older_save_is_assisted(disk: &Disk) {
    let mut window = disk.open();
    let mut session = window.start::<Gomoku>(Gomoku::PRESETS[0].1, 1);
    window.change(&mut session, place(0));
    let save = Verified::of(&session);
    assert_eq!(window.handle(Request::Import(save.clone())), [Reply::Opened(save.clone())]);
    assert_eq!(window.library().history(None, 10).unwrap().len(), 1);

    window.change(&mut session, place(1));
    window.handle(Request::Import(save));
    assert!(window.library().load(2).unwrap().summary.assisted);
    assert_eq!(window.library().load(1).unwrap().record.journal, session.record().journal);
}

fn a_restart_makes_the_unfinished_original_assisted_too(disk: &Disk) {
    let mut window = disk.open();
    let mut original = window.start::<Memory>(Memory::PRESETS[0].1.clone(), 1);
    window.change(&mut original, |session| drop(session.advance(20_000)));
    window.handle(Request::Start(Verified::of(&original.restarted().unwrap())));
    assert!(window.library().load(1).unwrap().summary.assisted);
}

fn a_board_that_was_studied_is_kept_even_with_no_move(disk: &Disk) {
    let mut window = disk.open();
    let mut studied = window.start::<Link>(TINY, 1);
    window.change(&mut studied, |session| drop(session.advance(5_000)));
    window.start::<Link>(TINY, 2);
    assert_eq!(window.library().load(1), Ok(Verified::of(&studied)));
}

fn a_finished_game_from_a_file_is_listed_under_its_name_but_is_not_ones_own(disk: &Disk) {
    let other_disk = Disk::browser();
    let mut elsewhere = other_disk.open();
    win_link(&mut elsewhere, "friend", 0, false);
    let mut window = disk.open();
    win_link(&mut window, "me", 2_000, false);
    window.start::<Link>(TINY, 9);
    window.handle(Request::Import(elsewhere.library().load(1).unwrap()));

    assert_eq!(names(&mut window)[0], ["friend", "me"]);
    let [Reply::Overview(overview)] = &window.handle(Request::Overview)[..] else { panic!() };
    assert_eq!(overview.in_progress[0].id, 2);
    let replies = window.handle(Request::Statistics(Link::KIND));
    let [Reply::Statistics(own)] = &replies[..] else { panic!("{replies:?}") };
    let charted: Vec<_> = own.charts[0].results.iter().map(|result| &result.player).collect();
    assert_eq!(charted, ["me"]);
}

fn a_stored_game_that_does_not_replay_is_reported_and_a_new_one_can_start(disk: &Disk) {
    let mut window = disk.open();
    window.start::<Link>(TINY, 1);
    disk.edit("UPDATE games SET rules = 9", ("game/1", "/rules", json!(9)));
    let failure = Failure::BadRecord(1, gridhall_core::RecordError::NewerRules(9));
    let replies = window.handle(Request::ResumeLatest(Link::KIND));
    assert_eq!(replies, [Reply::Failed(failure), Reply::NothingToResume(Link::KIND)]);
}

fn scores_rank_by_points_then_time_with_assisted_runs_apart(disk: &Disk) {
    let mut window = disk.open();
    for (name, time) in [("third", 3_000), ("helped", 0), ("second", 1_900), ("first", 1_100)] {
        win_link(&mut window, name, time, name == "helped");
    }
    assert_eq!(names(&mut window), [vec!["first", "second", "third"], vec!["helped"]]);
    (0..12).for_each(|n| win_link(&mut window, "later", 4_000 + n, false));
    assert_eq!(names(&mut window)[0].len(), 10);
}

fn awkward_names_are_stored_as_that_text(disk: &Disk) {
    let awkward = ["a:b,\"c\"", "=1+1", "<b>", "小明]\\", "'); DROP TABLE games;--"];
    let mut window = disk.open();
    (0..).zip(awkward).for_each(|(time, name)| win_link(&mut window, name, time, false));
    assert_eq!(names(&mut window)[0], awkward);
    for (id, name) in (1..).zip(awkward) {
        let exported = window.library().load(id).unwrap().record.to_json();
        assert_eq!(CATALOG.read(exported.as_bytes()).unwrap().record.player, name);
    }
}

fn a_changed_number_is_noticed_and_left_out(disk: &Disk) {
    let set = |change| format!("UPDATE games SET {change} WHERE id = 2");
    for (sql, edit) in [
        (set("score = 9999"), ("game/2", "/summary/standing/score", json!(9_999))),
        (set("tiebreak = 0"), ("game/2", "/summary/standing/tiebreak", json!(0))),
        (set("assisted = 1"), ("game/2", "/summary/assisted", json!(true))),
        (set("deal = 'nonsense'"), ("deal/2", "", json!("nonsense"))),
        ("DELETE FROM journal WHERE game_id = 2".into(), ("journal/2/0", "", json!([]))),
    ] {
        let disk = if matches!(disk, Disk::Sqlite(_)) { Disk::sqlite() } else { Disk::browser() };
        let mut window = disk.open();
        win_link(&mut window, "honest", 1_000, false);
        win_link(&mut window, "changed", 2_000, false);
        disk.edit(&sql, edit);
        assert_eq!(names(&mut window), [vec!["honest"], vec![]], "{sql}");
        assert_eq!(window.library().scores(Link::KIND).unwrap().left_out, 1);
    }
}

fn a_game_that_is_given_up_is_in_the_history_but_not_the_scores(disk: &Disk) {
    let mut window = disk.open();
    let mut session = window.start::<Memory>(Memory::PRESETS[0].1.clone(), 1);
    window.change(&mut session, |s| drop(s.play(Seat::FIRST, gridhall_memory::Action::GiveUp)));
    assert!(window.library().history(None, 1).unwrap()[0].summary.standing.is_over());
    assert_eq!(window.library().scores(Memory::KIND).unwrap().tables, []);
    let latest = window.handle(Request::ResumeLatest(Memory::KIND));
    assert_eq!(latest, [Reply::NothingToResume(Memory::KIND)]);
}

fn gomoku_counts_results_against_the_computer_only(disk: &Disk) {
    let mut window = disk.open();
    for (preset, loser) in [(0, Seat(0)), (0, Seat(0)), (0, Seat(1)), (1, Seat(0))] {
        let mut session = window.start::<Gomoku>(Gomoku::PRESETS[preset].1, 1);
        window.change(&mut session, |session| drop(session.play(loser, Action::Resign)));
    }
    let expected = Tally { level: 1, assisted: false, wins: 1, losses: 2, draws: 0 };
    assert_eq!(window.library().scores(Gomoku::KIND).unwrap().tallies, [expected]);
}

fn stars_count_only_for_ones_own_levels_that_replay(disk: &Disk) {
    let mut window = disk.open();
    window.handle(Request::Import(golden("link-level")));
    assert_eq!(window.progress::<Link, LinkProgress>().campaign, Campaign::default());
    window.handle(Request::Start(golden("link-level")));
    assert_eq!(window.progress::<Link, LinkProgress>().campaign.timed.len(), 1);
    disk.edit("UPDATE games SET deal = '0' WHERE id = 2", ("deal/2", "", json!(0)));
    assert_eq!(window.progress::<Link, LinkProgress>().campaign, Campaign::default());
}

fn a_round_is_replayed_once_and_then_read_from_its_report(disk: &Disk) {
    let mut window = disk.open();
    window.handle(Request::Start(golden("memory-find")));
    let practice = window.progress::<Memory, Practice>();
    assert_eq!(practice.rounds, 1);
    disk.edit("UPDATE games SET deal = '0'", ("deal/1", "", json!(0)));
    assert_eq!(disk.open().progress::<Memory, Practice>(), practice);
}

fn a_card_is_in_one_deck_and_its_text_stays_text_and_damaged_rows_hide_nothing(disk: &Disk) {
    let drill = |name: &str| Drill { name: name.into(), ..crate::browser::golden_drill() };
    let (mut window, name) = (disk.open(), "'); DROP TABLE cards; --");
    window.handle(Request::Start(golden("memory-find")));
    for deck in ["first", name] {
        window.handle(keep_as_released(&drill(deck), Some(deck.into())));
    }
    let practice = window.progress::<Memory, Practice>();
    let [own] = practice.decks.own() else { panic!("{:?}", practice.decks) };
    assert_eq!((&*own.name, own.cards[0].drill()), (name, Some(drill(name))));

    disk.edit("UPDATE round_reports SET report = '{'", ("report/1", "", Value::Null));
    let card = json!({"number": 9, "deck": "x", "drill": {"name": "y", "exercise": 1, "shape": 2}});
    disk.edit(
        "INSERT INTO cards (id, deck, name, exercise, shape) VALUES (9, 'x', 'y', '1', '2')",
        ("card/[1,2]", "", card),
    );
    assert_eq!(window.progress::<Memory, Practice>(), practice);

    window.handle(keep_as_released(&drill(""), None));
    assert_eq!(window.progress::<Memory, Practice>().decks.own(), []);
}

fn the_history_is_handed_over_game_by_game_until_the_taker_fails(disk: &Disk) {
    let mut window = disk.open();
    (0..5).for_each(|time| win_link(&mut window, "", time, false));
    let mut taken = Vec::new();
    let ended = window.library().each_in_history(None, |game| {
        taken.push(game);
        if taken.len() < 3 { Ok(()) } else { Err("the pipe has closed") }
    });
    assert_eq!(ended, Ok(Err("the pipe has closed")));
    assert_eq!(Ok(taken), window.library().history(None, 3));
}
