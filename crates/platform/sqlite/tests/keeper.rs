//! Saving, resuming, importing and scoring, through the window's requests.

#![cfg(test)]

use gridhall_catalog::Verified;
use gridhall_catalog::scores::Tally;
use gridhall_catalog::storage::{Failure, Notice, Reply, Request};
use gridhall_core::{Game, GameKind, Pos, Seat, Session};
use gridhall_gomoku::{Action, Gomoku};
use gridhall_link::{Intent, Link};
use gridhall_memory::Memory;
use gridhall_sqlite::{Database, FILE_NAME};
use gridhall_storage::{Archive, Keeper, scores};
use tempfile::TempDir;

fn open(folder: &TempDir) -> Keeper<Database> {
    let (database, notices) = Database::open(folder.path());
    assert_eq!(notices, []);
    Keeper::new(database)
}

fn run_sql(folder: &TempDir, sql: &str) {
    rusqlite::Connection::open(folder.path().join(FILE_NAME)).unwrap().execute_batch(sql).unwrap();
}

/// Changes a session and saves the change, as the window does.
fn change<G: Game>(
    keeper: &mut Keeper<Database>,
    session: &mut Session<G>,
    deed: impl FnOnce(&mut Session<G>),
) -> Vec<Reply> {
    let saved = session.entry_count();
    deed(session);
    let (entries, player) = (session.entries_since(saved), session.player.clone());
    keeper.handle(Request::Progress { entries, summary: session.summary(), player, played: 1 })
}

fn start<G: Game>(keeper: &mut Keeper<Database>, setup: G::Setup, seed: u64) -> Session<G> {
    let session = Session::new(setup, seed).ok().unwrap();
    keeper.handle(Request::Start(Verified::of(&session)));
    session
}

fn place(col: i32) -> impl FnOnce(&mut Session<Gomoku>) {
    move |session| {
        let seat = Seat(session.summary().standing.moves as u8 % 2);
        session.play(seat, Action::Place(Pos::new(0, col))).unwrap();
    }
}

const TINY: gridhall_link::Setup = gridhall_link::Setup::plain(1, 2, 1, true);

/// Wins a board of one pair, which scores 22 less 2 a second.
fn win_link(keeper: &mut Keeper<Database>, name: &str, time: u64, with_hint: bool) {
    let mut session = start::<Link>(keeper, TINY, time);
    change(keeper, &mut session, |session| {
        session.advance(time);
        if with_hint {
            session.note_hint().unwrap();
        }
        session.play(Seat::FIRST, Intent::Pair([Pos::new(0, 0), Pos::new(0, 1)])).unwrap();
        session.player = name.into();
    });
}

fn names(keeper: &Keeper<Database>) -> [Vec<String>; 2] {
    let table = scores(keeper.archive(), GameKind::Link).unwrap().tables.remove(0);
    [table.unassisted, table.assisted]
        .map(|list| list.into_iter().map(|entry| entry.player).collect())
}

#[test]
fn a_game_resumes_exactly_in_another_process() {
    let folder = TempDir::new().unwrap();
    let mut keeper = open(&folder);
    let mut session = start::<Gomoku>(&mut keeper, Gomoku::PRESETS[1].1, u64::MAX);
    change(&mut keeper, &mut session, place(0));
    change(&mut keeper, &mut session, place(1));
    change(&mut keeper, &mut session, |session| session.undo().unwrap());
    change(&mut keeper, &mut session, |session| drop(session.advance(1_234)));

    let resumed = open(&folder).handle(Request::ResumeLatest(GameKind::Gomoku));
    assert_eq!(resumed, [Reply::Opened(Verified::of(&session))]);
}

#[test]
fn a_new_game_keeps_one_in_progress_but_not_an_untouched_board() {
    let mut keeper = Keeper::new(Database::in_memory());
    let mut first = start::<Gomoku>(&mut keeper, Gomoku::PRESETS[1].1, 1);
    change(&mut keeper, &mut first, place(0));
    for seed in 2..5 {
        start::<Gomoku>(&mut keeper, Gomoku::PRESETS[1].1, seed);
    }
    let history = keeper.archive().history(None, 10).unwrap();
    assert_eq!(history.iter().map(|game| game.id).collect::<Vec<_>>(), [4, 1]);
    assert_eq!(keeper.handle(Request::Resume(1)), [Reply::Opened(Verified::of(&first))]);
    assert_eq!(keeper.handle(Request::Resume(2)), [Reply::NotOpened(Failure::NoSuchGame(2))]);
}

#[test]
fn two_windows_on_one_game_each_keep_their_line_as_an_assisted_run() {
    let folder = TempDir::new().unwrap();
    let (mut left, mut right) = (open(&folder), open(&folder));
    let mut ours = start::<Gomoku>(&mut left, Gomoku::PRESETS[1].1, 1);
    change(&mut left, &mut ours, place(0));
    right.handle(Request::Resume(1));
    let mut theirs = ours.clone();
    change(&mut left, &mut ours, place(1));
    change(&mut right, &mut theirs, place(2));
    change(&mut left, &mut ours, place(3));
    for (id, mut line) in [(1, ours), (2, theirs)] {
        line.seen_before = true;
        assert_eq!(left.archive().load(id), Ok(Verified::of(&line)));
    }
}

#[test]
fn a_failed_write_is_told_once_and_made_good_later() {
    let folder = TempDir::new().unwrap();
    let mut keeper = open(&folder);
    let mut session = start::<Gomoku>(&mut keeper, Gomoku::PRESETS[1].1, 1);
    run_sql(
        &folder,
        "CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT raise(FAIL, 'disk full'); END",
    );
    assert_eq!(
        change(&mut keeper, &mut session, place(0)),
        [Reply::Saving(Err(Notice::CannotSave("disk full".into())))]
    );
    assert_eq!(change(&mut keeper, &mut session, place(1)), []);
    win_link(&mut keeper, "meanwhile", 0, false);
    let resumed = keeper.handle(Request::ResumeLatest(GameKind::Gomoku));
    assert_eq!(resumed, [Reply::Opened(Verified::of(&session))]);

    run_sql(&folder, "DROP TRIGGER full");
    assert!(keeper.is_behind());
    assert_eq!(keeper.retry(), Some(Reply::Saving(Ok(()))));
    assert_eq!(keeper.archive().load(1), Ok(Verified::of(&session)));
    assert_eq!(names(&keeper)[0], ["meanwhile"]);
}

#[test]
fn opening_a_file_twice_stores_it_once_and_an_older_save_is_assisted() {
    let mut keeper = Keeper::new(Database::in_memory());
    let mut session = start::<Gomoku>(&mut keeper, Gomoku::PRESETS[0].1, 1);
    change(&mut keeper, &mut session, place(0));
    let save = Verified::of(&session);
    assert_eq!(keeper.handle(Request::Import(save.clone())), [Reply::Opened(save.clone())]);
    assert_eq!(keeper.archive().history(None, 10).unwrap().len(), 1);

    change(&mut keeper, &mut session, place(1));
    keeper.handle(Request::Import(save));
    assert!(keeper.archive().load(2).unwrap().summary.assisted);
    assert_eq!(keeper.archive().load(1).unwrap().record.journal, session.record().journal);
}

#[test]
fn a_restart_makes_the_unfinished_original_assisted_too() {
    let mut keeper = Keeper::new(Database::in_memory());
    let mut original = start::<Memory>(&mut keeper, Memory::PRESETS[0].1.clone(), 1);
    change(&mut keeper, &mut original, |session| drop(session.advance(20_000)));
    keeper.handle(Request::Start(Verified::of(&original.restarted().unwrap())));
    assert!(keeper.archive().load(1).unwrap().summary.assisted);
}

#[test]
fn a_board_that_was_studied_is_kept_even_with_no_move() {
    let mut keeper = Keeper::new(Database::in_memory());
    let mut studied = start::<Link>(&mut keeper, TINY, 1);
    change(&mut keeper, &mut studied, |session| drop(session.advance(5_000)));
    start::<Link>(&mut keeper, TINY, 2);
    assert_eq!(keeper.archive().load(1), Ok(Verified::of(&studied)));
}

#[test]
fn a_finished_game_from_a_file_is_listed_under_its_name_but_is_not_ones_own() {
    let mut elsewhere = Keeper::new(Database::in_memory());
    win_link(&mut elsewhere, "friend", 0, false);
    let mut keeper = Keeper::new(Database::in_memory());
    win_link(&mut keeper, "me", 2_000, false);
    start::<Link>(&mut keeper, TINY, 9);
    keeper.handle(Request::Import(elsewhere.archive().load(1).unwrap()));

    assert_eq!(names(&keeper)[0], ["friend", "me"]);
    let [Reply::Overview(overview)] = &keeper.handle(Request::Overview)[..] else { panic!() };
    assert_eq!(overview.in_progress[0].id, 2);
    let [Reply::Statistics(own)] = &keeper.handle(Request::Statistics(GameKind::Link))[..] else {
        panic!()
    };
    let charted: Vec<_> = own.charts[0].results.iter().map(|result| &result.player).collect();
    assert_eq!(charted, ["me"]);
}

#[test]
fn a_stored_game_that_does_not_replay_is_reported_and_a_new_one_can_start() {
    let folder = TempDir::new().unwrap();
    let mut keeper = open(&folder);
    start::<Link>(&mut keeper, TINY, 1);
    run_sql(&folder, "UPDATE games SET rules = 9");
    let failure = Failure::BadRecord(1, gridhall_core::RecordError::NewerRules(9));
    let replies = keeper.handle(Request::ResumeLatest(GameKind::Link));
    assert_eq!(replies, [Reply::Failed(failure), Reply::NothingToResume(GameKind::Link)]);
}

#[test]
fn scores_rank_by_points_then_time_with_assisted_runs_apart() {
    let mut keeper = Keeper::new(Database::in_memory());
    for (name, time, hint) in [
        ("third", 3_000, false),
        ("helped", 0, true),
        ("second", 1_900, false),
        ("first", 1_100, false),
    ] {
        win_link(&mut keeper, name, time, hint);
    }
    assert_eq!(names(&keeper), [vec!["first", "second", "third"], vec!["helped"]]);
    (0..12).for_each(|n| win_link(&mut keeper, "later", 4_000 + n, false));
    assert_eq!(names(&keeper)[0].len(), 10);
}

#[test]
fn awkward_names_are_stored_as_that_text() {
    let awkward = ["a:b,\"c\"", "=1+1", "<b>", "小明]\\", "'); DROP TABLE games;--"];
    let mut keeper = Keeper::new(Database::in_memory());
    (0..).zip(awkward).for_each(|(time, name)| win_link(&mut keeper, name, time, false));
    assert_eq!(names(&keeper)[0], awkward);
    for (id, name) in (1..).zip(awkward) {
        let exported = keeper.archive().load(id).unwrap().record.to_json();
        assert_eq!(Verified::from_bytes(exported.as_bytes()).unwrap().record.player, name);
    }
}

#[test]
fn a_changed_number_is_noticed_and_left_out() {
    for tampering in [
        "UPDATE games SET score = 9999 WHERE id = 2",
        "UPDATE games SET tiebreak = 0 WHERE id = 2",
        "UPDATE games SET assisted = 1 WHERE id = 2",
        "UPDATE games SET deal = 'nonsense' WHERE id = 2",
        "DELETE FROM journal WHERE game_id = 2",
    ] {
        let folder = TempDir::new().unwrap();
        let mut keeper = open(&folder);
        win_link(&mut keeper, "honest", 1_000, false);
        win_link(&mut keeper, "changed", 2_000, false);
        run_sql(&folder, tampering);
        assert_eq!(names(&keeper), [vec!["honest"], vec![]], "{tampering}");
        assert_eq!(scores(keeper.archive(), GameKind::Link).unwrap().left_out, 1);
    }
}

#[test]
fn a_game_that_is_given_up_is_in_the_history_but_not_the_scores() {
    let mut keeper = Keeper::new(Database::in_memory());
    let mut session = start::<Memory>(&mut keeper, Memory::PRESETS[0].1.clone(), 1);
    change(&mut keeper, &mut session, |s| {
        drop(s.play(Seat::FIRST, gridhall_memory::Action::GiveUp))
    });
    assert!(keeper.archive().history(None, 1).unwrap()[0].summary.standing.is_over());
    assert_eq!(scores(keeper.archive(), GameKind::Memory).unwrap().tables, []);
    let latest = keeper.handle(Request::ResumeLatest(GameKind::Memory));
    assert_eq!(latest, [Reply::NothingToResume(GameKind::Memory)]);
}

#[test]
fn gomoku_counts_results_against_the_computer_only() {
    let mut keeper = Keeper::new(Database::in_memory());
    for (preset, loser) in [(0, Seat::FIRST), (0, Seat::FIRST), (0, Seat::SECOND), (1, Seat::FIRST)]
    {
        let mut session = start::<Gomoku>(&mut keeper, Gomoku::PRESETS[preset].1, 1);
        change(&mut keeper, &mut session, |session| drop(session.play(loser, Action::Resign)));
    }
    let expected = Tally { level: 1, assisted: false, wins: 1, losses: 2, draws: 0 };
    assert_eq!(scores(keeper.archive(), GameKind::Gomoku).unwrap().tallies, [expected]);
}
