//! Whose a game is, and which games count for streaks, stars and the suggested level.

use gridhall_core::Record;
use gridhall_gomoku_progress::GomokuProgress;
use gridhall_link_progress::{Campaign, LinkProgress};
use gridhall_storage::LocalTime;
use gridhall_storage::daily::FirstTries;
use serde_json::json;

use crate::browser::golden;
use crate::*;

on_both_backends![
    a_restored_try_that_was_left_takes_no_day_from_a_streak,
    the_first_try_earns_its_day_even_after_a_restart_or_a_friends_file,
    a_friends_unfinished_daily_is_not_the_first_try_and_a_reload_finds_each_by_its_id,
    an_undo_from_its_end_does_not_make_a_game_from_a_file_the_players_own,
    a_name_given_after_midnight_does_not_cost_the_day,
    a_board_played_ahead_of_its_day_does_not_use_the_day_up,
    a_level_earns_no_star_with_an_edited_goal_or_when_begun_in_a_file,
    wins_from_files_do_not_move_the_rating,
];

const DAY: i64 = 86_400;

/// Memory Go's board of the day that has this time.
fn daily(time: i64) -> Session<Memory> {
    let board = CATALOG.daily_board(Memory::KIND, day_of(time)).unwrap();
    Session::replay(&Record { started: time, ..board.record }).unwrap()
}

fn day_of(time: i64) -> Date {
    LocalTime::new(time, 0).date()
}

fn ready(session: &mut Session<Memory>) {
    session.play(Seat::FIRST, gridhall_memory::Action::Ready).unwrap();
}

fn find_all(session: &mut Session<Memory>) {
    let stones = session.game().view(Seat::FIRST).stones;
    ready(session);
    for (pos, _) in stones.pieces() {
        session.play(Seat::FIRST, gridhall_memory::Action::Pick(pos)).unwrap();
    }
}

fn friends(play: fn(&mut Session<Memory>)) -> Request {
    let mut session = daily(0);
    session.advance(1_234);
    play(&mut session);
    Request::Import(Verified::of(&session))
}

fn first_tries(window: &mut Window) -> FirstTries {
    FirstTries::among(&window.library().overview().unwrap(), day_of)
}

fn the_first_try_earns_its_day_even_after_a_restart_or_a_friends_file(disk: &Disk) {
    let (mut window, mut own) = (disk.open(), daily(0));
    window.handle(Request::FirstTry(Verified::of(&own)));
    let mut again = own.restarted().unwrap();
    window.handle(Request::Start(Verified::of(&again)));
    window.change(&mut again, find_all);
    window.handle(friends(find_all));
    assert_eq!(first_tries(&mut window).streak(day_of(0)), 0, "a second try earns nothing");

    let first = window.followed_after(Request::FirstTry(Verified::of(&own))).unwrap();
    window.change(&mut own, find_all);
    let tries = first_tries(&mut window);
    assert_eq!((first.id, tries.at(Memory::KIND, day_of(0)).unwrap().id), (1, 1));
    assert_eq!(tries.streak(day_of(0)), 1);
}

fn a_restored_try_that_was_left_takes_no_day_from_a_streak(disk: &Disk) {
    let (mut window, mut finished) = (disk.open(), daily(20));
    find_all(&mut finished);
    let try_at = |time| Request::FirstTry(Verified::of(&daily(time)));
    window.handle(Request::Start(Verified::of(&finished)));
    window.restore(&crate::backups::backup_of(|it| drop(it.handle(try_at(10))))).unwrap();
    assert_eq!((window.ids().len(), first_tries(&mut window).streak(day_of(0))), (2, 1));
    assert_eq!(window.handle(try_at(30)), [Reply::Opened(Verified::of(&finished))]);
}

fn a_friends_unfinished_daily_is_not_the_first_try_and_a_reload_finds_each_by_its_id(disk: &Disk) {
    let (mut window, own) = (disk.open(), daily(0));
    assert!(!window.followed_after(friends(ready)).unwrap().is_own);
    assert_eq!(first_tries(&mut window).at(Memory::KIND, day_of(0)), None);
    assert_eq!(window.library().overview().unwrap().in_progress[0].id, 1);
    let first = window.followed_after(Request::FirstTry(Verified::of(&own))).unwrap();
    assert_eq!((first.id, first.is_own, first.seen_before), (2, true, true));

    window.handle(Request::Resume(1));
    let mut theirs = Session::<Memory>::replay(&window.library().load(1).unwrap().record).unwrap();
    window.change(&mut theirs, |session| drop(session.advance(1)));
    let reloaded = |request| disk.open().followed_after(request).unwrap().id;
    assert_eq!(reloaded(Request::ResumeBoard(Memory::KIND, own.seed())), 2);
    let by_id = [1, 2, 99].map(|id| reloaded(Request::ResumeExactly(Memory::KIND, own.seed(), id)));
    assert_eq!(by_id, [1, 2, 2]);
}

fn an_undo_from_its_end_does_not_make_a_game_from_a_file_the_players_own(disk: &Disk) {
    let mut window = disk.open();
    let mut theirs = Session::<Gomoku>::new(Gomoku::PRESETS[1].1, 1).unwrap();
    theirs.play(Seat::FIRST, gridhall_gomoku::Action::Place((7, 7).into())).unwrap();
    window.handle(Request::Import(Verified::of(&theirs)));
    theirs.undo().unwrap();
    assert!(!window.followed_after(Request::Start(Verified::of(&theirs))).unwrap().is_own);
}

fn a_name_given_after_midnight_does_not_cost_the_day(disk: &Disk) {
    let (mut window, mut own) = (disk.open(), daily(0));
    window.handle(Request::FirstTry(Verified::of(&own)));
    window.change(&mut own, find_all);
    let (summary, player) = (own.summary(), "Mei".into());
    window.handle(Request::Append { entries: Vec::new(), summary, player, played: DAY });
    assert_eq!(first_tries(&mut window).streak(day_of(DAY)), 1);
}

fn a_board_played_ahead_of_its_day_does_not_use_the_day_up(disk: &Disk) {
    let (mut window, mut chosen) = (disk.open(), daily(DAY).restarted().unwrap());
    window.handle(Request::Start(Verified::of(&chosen)));
    window.change(&mut chosen, find_all);
    window.handle(Request::FirstTry(Verified::of(&daily(DAY))));
    let first = first_tries(&mut window).at(Memory::KIND, day_of(DAY)).cloned().unwrap();
    assert_eq!((first.id, first.summary.assisted), (2, true));
}

fn a_level_earns_no_star_with_an_edited_goal_or_when_begun_in_a_file(disk: &Disk) {
    let (mut window, won) = (disk.open(), golden("link-level"));
    let mut edited = won.record.clone();
    edited.setup["mode"]["level"]["targets"] = json!([1, 2]);
    window.handle(Request::Start(CATALOG.replay(&edited).unwrap()));
    assert_eq!(window.progress::<Link, LinkProgress>().campaign, Campaign::default());

    let begun = Record { journal: Vec::new(), score: 0, time_ms: 0, ..won.record };
    window.handle(Request::Import(CATALOG.replay(&begun).unwrap()));
    let (entries, summary) = (won.record.journal, won.summary);
    window.handle(Request::Append { entries, summary, player: String::new(), played: 0 });
    assert!(window.library().load(2).unwrap().summary.standing.ranks());
    assert_eq!(window.progress::<Link, LinkProgress>().campaign, Campaign::default());
}

fn wins_from_files_do_not_move_the_rating(disk: &Disk) {
    let mut window = disk.open();
    let win = |seed| {
        let mut session = Session::<Gomoku>::new(Gomoku::PRESETS[0].1, seed).unwrap();
        session.play(Seat::SECOND, Action::Resign).unwrap();
        Verified::of(&session)
    };
    let mut rated_after = |request: fn(Verified) -> Request, seeds: [u64; 2]| {
        seeds.into_iter().for_each(|seed| drop(window.handle(request(win(seed)))));
        window.progress::<Gomoku, GomokuProgress>().games.rating.map(|it| it.results)
    };
    assert_eq!(rated_after(Request::Import, [1, 2]), None);
    assert_eq!(rated_after(Request::Start, [3, 4]), Some(2));
}
