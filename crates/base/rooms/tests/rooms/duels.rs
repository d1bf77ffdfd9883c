use gridhall_core::{Game, Outcome, Rng, Seat, Session, Stone, Stream};
use gridhall_gomoku::{Ending, Gomoku, Setup, TimeControl};
use gridhall_link::Link;
use gridhall_rooms::limits::{GRACE, IDLE_GAME, SILENCE};
use gridhall_rooms::{Cause, Contest, Deed, Exit, Phase, Phrase, Terms, ToServer, Wish};
use serde_json::json;

use crate::venue::{Venue, gomoku, link, stone, view};

fn after(moves: usize, contest: Contest) -> Venue {
    let mut venue = Venue::playing(contest, 2);
    (0..moves)
        .for_each(|step| venue.act(step % 2, stone(step as i32 % 2, step as i32 / 2)).unwrap());
    venue
}

fn with_clock() -> Contest {
    Contest::Gomoku(Setup {
        clock: Some(TimeControl { minutes: 1, increment: 0 }),
        ..Gomoku::PRESETS[1].1
    })
}

fn moves(venue: &Venue) -> usize {
    view::<Gomoku>(&venue.state(0)).moves.len()
}

#[test]
fn a_five_gives_each_a_record_and_a_rematch_swaps_the_colours() {
    let mut venue = after(9, gomoku());
    assert_eq!((venue.state(1).phase, venue.places()), (Phase::Over, vec![1, 2]));
    for member in 0..2 {
        let session = Session::<Gomoku>::replay(&venue.state(member).records[0]).unwrap();
        assert_eq!(session.summary().standing.outcome, Some(Outcome::Won(Seat::FIRST)));
        assert_eq!(session.player, format!("P{member}"));
    }
    venue.act(0, Deed::Ready).unwrap();
    assert_eq!(venue.state(0).phase, Phase::Over);
    venue.act(1, Deed::Ready).unwrap();
    assert_eq!((venue.state(0).you, venue.state(0).records.len()), (Some(1), 0));
    assert_eq!(
        (venue.act(0, stone(7, 7)), venue.act(1, stone(7, 7))),
        (Err(Cause::NotYourTurn), Ok(()))
    );
}

#[test]
fn a_take_back_needs_consent_and_goes_to_the_askers_last_turn() {
    let mut venue = after(1, gomoku());
    assert_eq!(venue.act(1, Deed::Offer(Terms::TakeBack)), Err(Cause::NotNow));
    venue.act(1, stone(5, 5)).unwrap();
    for (asker, left) in [(1, 1), (0, 0)] {
        venue.act(asker, Deed::Offer(Terms::TakeBack)).unwrap();
        assert_eq!(venue.act(asker, Deed::Accept(Terms::TakeBack)), Err(Cause::NotNow));
        assert_eq!(venue.act(1 - asker, Deed::Accept(Terms::Draw)), Err(Cause::NotNow));
        venue.act(1 - asker, Deed::Accept(Terms::TakeBack)).unwrap();
        assert_eq!(moves(&venue), left);
    }
    let mut venue = after(4, gomoku());
    venue.act(0, Deed::Offer(Terms::TakeBack)).unwrap();
    venue.act(1, Deed::Accept(Terms::TakeBack)).unwrap();
    assert_eq!(moves(&venue), 2);
}

#[test]
fn a_draw_needs_consent_and_a_move_declines_it() {
    let mut venue = after(2, gomoku());
    for intent in ["draw", "change-sides", "resign"] {
        assert_eq!(venue.act(0, Deed::Play(json!(intent))), Err(Cause::Illegal));
    }
    venue.act(1, Deed::Offer(Terms::Draw)).unwrap();
    venue.act(0, stone(7, 7)).unwrap();
    assert_eq!(venue.act(0, Deed::Accept(Terms::Draw)), Err(Cause::NotNow));
    venue.act(1, Deed::Offer(Terms::Draw)).unwrap();
    venue.act(0, Deed::Accept(Terms::Draw)).unwrap();
    assert_eq!(
        (view::<Gomoku>(&venue.state(0)).ending, venue.places()),
        (Some(Ending::AgreedDraw), vec![1, 1])
    );
}

#[test]
fn a_repeat_is_harmless_and_a_stale_move_is_answered_with_the_state() {
    let mut venue = after(0, gomoku());
    let first = ToServer::Act(venue.next_act(0, stone(7, 7))).to_json();
    (0..2).for_each(|_| venue.answer_to(0, &first).unwrap());
    let late = ToServer::Act(venue.next_act(0, stone(0, 0))).to_json();
    venue.act(1, stone(8, 8)).unwrap();
    assert_eq!(venue.answer_to(0, &late), Err(Cause::Stale));
    assert_eq!((moves(&venue), venue.state(0).acted), (2, 2));
}

#[test]
fn a_watcher_sees_the_board_and_may_only_talk() {
    let mut venue = after(2, gomoku());
    let code = venue.state(0).code;
    venue.enter(2, Wish::Join(code));
    assert_eq!(venue.closed(2), Some(Cause::RoomFull));
    venue.enter(2, Wish::Watch(code));
    for deed in [stone(7, 7), Deed::Resign, Deed::Ready, Deed::Offer(Terms::Draw)] {
        assert_eq!(venue.act(2, deed), Err(Cause::NotAPlayer));
    }
    venue.act(2, Deed::Say(Phrase::NiceMove)).unwrap();
    venue.act(0, stone(7, 7)).unwrap();
    assert_eq!((venue.state(1).watchers, venue.state(1).chat[0].name.as_str()), (1, "P2"));
    assert_eq!(
        venue.state(2).board.unwrap().snapshot.view,
        venue.state(0).board.unwrap().snapshot.view
    );
}

#[test]
fn the_server_runs_the_clocks_and_stops_them_for_a_player_who_is_cut_off() {
    let mut venue = after(1, with_clock());
    venue.wait(50_000);
    venue.cut(1);
    venue.wait(GRACE - 1_000);
    assert!(venue.state(0).players[1].grace.is_some());
    venue.enter(1, Wish::Resume);
    venue.wait(9_000);
    assert_eq!(venue.state(0).phase, Phase::Playing);
    venue.wait(2_000);
    assert_eq!(
        view::<Gomoku>(&venue.state(1)).ending,
        Some(Ending::OutOfTime { winner: Stone::Black })
    );
}

#[test]
fn silence_is_noticed_and_after_the_grace_forfeits_but_the_record_can_still_be_had() {
    let mut venue = after(3, gomoku());
    for _ in 0..=SILENCE / 1_000 {
        venue.now += 1_000;
        venue.send(0, &ToServer::Ping { version: 0 }.to_json());
        venue.server.hub.tick(venue.now);
    }
    venue.wait(GRACE + 1);
    assert_eq!(
        (venue.closed(1), venue.state(0).players[1].exit),
        (Some(Cause::Silent), Some(Exit::CutOff))
    );
    venue.enter(1, Wish::Resume);
    assert_eq!((venue.places(), venue.state(1).records.len()), (vec![1, 2], 1));
}

#[test]
fn coming_back_for_a_moment_buys_no_new_grace() {
    let mut venue = after(3, with_clock());
    for _ in 0..2 {
        assert_eq!(venue.state(0).phase, Phase::Playing);
        venue.cut(1);
        venue.wait(GRACE * 2 / 3);
        venue.enter(1, Wish::Resume);
    }
    assert_eq!(venue.state(0).players[1].exit, Some(Exit::CutOff));
}

#[test]
fn nobody_forfeits_while_all_are_cut_off_and_a_forgotten_room_closes() {
    let mut venue = after(3, with_clock());
    (0..2).for_each(|member| venue.cut(member));
    venue.wait(20 * GRACE);
    venue.server.restart(venue.now);
    venue.wait(20 * GRACE);
    (0..2).for_each(|member| venue.enter(member, Wish::Resume));
    assert_eq!((venue.act(1, stone(9, 9)), moves(&venue)), (Ok(()), 4));
    (0..2).for_each(|member| venue.cut(member));
    venue.wait(IDLE_GAME);
    venue.enter(0, Wish::Resume);
    assert_eq!((venue.closed(0), venue.server.journal.len()), (Some(Cause::NoSeat), 0));
}

#[test]
fn leaving_resigns_and_frees_the_seat_and_the_last_to_leave_closes_the_room() {
    let mut venue = after(3, gomoku());
    let code = venue.state(0).code;
    venue.enter(3, Wish::Watch(code));
    venue.act(1, Deed::Leave).unwrap();
    assert_eq!((venue.closed(1), venue.state(1).records.len()), (Some(Cause::Left), 1));
    venue.enter(2, Wish::Join(code));
    venue.act(0, Deed::Ready).unwrap();
    assert_eq!((venue.state(2).game, venue.state(2).players.len()), (2, 2));
    [0, 2].into_iter().for_each(|member| venue.act(member, Deed::Leave).unwrap());
    assert_eq!((venue.closed(3), venue.server.hub.room_count()), (Some(Cause::RoomClosed), 0));
}

#[test]
fn link_duellists_take_turns_on_one_board_and_a_slow_turn_passes() {
    let (mut venue, rng) = (Venue::playing(link("duel"), 2), &mut Rng::new(1, Stream::Deal));
    venue.wait(12_000);
    assert!(!venue.fumble(0, rng) && venue.fumble(1, rng));
    while venue.fumble(0, rng) || venue.fumble(1, rng) {}
    assert_eq!(view::<Link>(&venue.state(0)).duel.unwrap().pairs, [24, 24]);
    assert_eq!((venue.state(0).phase, venue.places()), (Phase::Over, vec![2, 1]));
}

#[test]
fn a_link_duel_that_is_resigned_leaves_a_finished_record() {
    let mut venue = Venue::playing(link("duel"), 2);
    venue.fumble(0, &mut Rng::new(1, Stream::Deal));
    venue.act(0, Deed::Resign).unwrap();
    let mut session = Session::<Link>::replay(&venue.state(1).records[0]).unwrap();
    assert_eq!(
        (session.summary().standing.outcome, venue.places()),
        (Some(Outcome::Halted), vec![2, 1])
    );
    assert!(session.undo().is_err() && session.halt().is_err());
}

#[test]
fn a_name_changes_only_between_games() {
    let rename = || Deed::Rename(" 小\u{7}明 ".into());
    assert_eq!(after(1, gomoku()).act(1, rename()), Err(Cause::NotNow));
    let mut venue = after(9, gomoku());
    venue.act(1, rename()).unwrap();
    assert_eq!(venue.state(0).players[1].name, "小明");
}
