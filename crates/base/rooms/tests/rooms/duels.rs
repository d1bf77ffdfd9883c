//! Two players on one board.

use crate::*;

fn moves(harness: &Harness) -> usize {
    harness.view::<Gomoku>(0).moves.len()
}

#[test]
fn a_five_gives_each_a_record_and_a_rematch_swaps_the_colours() {
    let mut harness = Harness::after(9, gomoku());
    assert_eq!((harness.state(1).phase, harness.places()), (Phase::Over, vec![1, 2]));
    for member in 0..2 {
        let session = Session::<Gomoku>::replay(&harness.state(member).records[0]).unwrap();
        assert_eq!(session.summary().standing.outcome, Some(Outcome::Won(Seat::FIRST)));
        assert_eq!(session.player, format!("P{member}"));
    }
    // A client drops a record of another game than the room's.
    let mut mixed = harness.state(0);
    mixed.records.push(Record { game: Link::KIND, ..mixed.records[0].clone() });
    assert_eq!(mixed.validated(&GAMES).unwrap().records, harness.state(0).records);
    harness.act(0, Action::Ready).unwrap();
    assert_eq!(harness.state(0).phase, Phase::Over);
    harness.act(1, Action::Ready).unwrap();
    assert_eq!((harness.state(0).you, harness.state(0).records.len()), (Some(1), 0));
    assert_eq!(harness.act(0, stone(7, 7)), Err(Cause::NotYourTurn));
    assert_eq!(harness.act(1, stone(7, 7)), Ok(()));
}

#[test]
fn a_take_back_needs_consent_and_goes_to_the_askers_last_turn() {
    let mut harness = Harness::after(1, gomoku());
    assert_eq!(harness.act(1, Action::Offer(Terms::TakeBack)), Err(Cause::NotNow));
    harness.act(1, stone(5, 5)).unwrap();
    for (asker, left) in [(1, 1), (0, 0)] {
        harness.act(asker, Action::Offer(Terms::TakeBack)).unwrap();
        assert_eq!(harness.act(asker, Action::Accept(Terms::TakeBack)), Err(Cause::NotNow));
        assert_eq!(harness.act(1 - asker, Action::Accept(Terms::Draw)), Err(Cause::NotNow));
        harness.act(1 - asker, Action::Accept(Terms::TakeBack)).unwrap();
        assert_eq!(moves(&harness), left);
    }
    let mut harness = Harness::after(4, gomoku());
    harness.act(0, Action::Offer(Terms::TakeBack)).unwrap();
    harness.act(1, Action::Accept(Terms::TakeBack)).unwrap();
    assert_eq!(moves(&harness), 2);
}

#[test]
fn a_draw_needs_consent_and_a_move_declines_it() {
    let mut harness = Harness::after(2, gomoku());
    for intent in ["draw", "change-sides", "resign"] {
        assert_eq!(harness.act(0, Action::Play(json!(intent))), Err(Cause::Illegal));
    }
    harness.act(1, Action::Offer(Terms::Draw)).unwrap();
    harness.act(0, stone(7, 7)).unwrap();
    assert_eq!(harness.act(0, Action::Accept(Terms::Draw)), Err(Cause::NotNow));
    harness.act(1, Action::Offer(Terms::Draw)).unwrap();
    harness.act(0, Action::Accept(Terms::Draw)).unwrap();
    assert_eq!(harness.view::<Gomoku>(0).ending, Some(Ending::AgreedDraw));
    assert_eq!(harness.places(), [1, 1]);
}

#[test]
fn a_repeat_is_harmless_and_a_stale_move_is_answered_with_the_state() {
    let mut harness = Harness::after(0, gomoku());
    let first = ToServer::Act(harness.next_act(0, stone(7, 7))).to_json();
    (0..2).for_each(|_| harness.answer_to(0, &first).unwrap());
    let late = ToServer::Act(harness.next_act(0, stone(0, 0))).to_json();
    harness.act(1, stone(8, 8)).unwrap();
    assert_eq!(harness.answer_to(0, &late), Err(Cause::Stale));
    assert_eq!((moves(&harness), harness.state(0).acted), (2, 2));
}

#[test]
fn a_watcher_sees_the_board_and_may_only_talk() {
    let mut harness = Harness::after(2, gomoku());
    let code = harness.state(0).code;
    harness.enter(2, Request::Join(code));
    assert_eq!(harness.closed(2), Some(Cause::RoomFull));
    harness.enter(2, Request::Watch(code));
    for action in [stone(7, 7), Action::Resign, Action::Ready, Action::Offer(Terms::Draw)] {
        assert_eq!(harness.act(2, action), Err(Cause::NotAPlayer));
    }
    harness.act(2, Action::Say(Phrase::NiceMove)).unwrap();
    harness.act(0, stone(7, 7)).unwrap();
    assert_eq!((harness.state(1).watchers, harness.state(1).chat[0].name.as_str()), (1, "P2"));
    let view = |member| harness.state(member).board.unwrap().snapshot.view;
    assert_eq!(view(2), view(0));
}

#[test]
fn leaving_resigns_and_frees_the_seat_and_the_last_to_leave_closes_the_room() {
    let mut harness = Harness::after(3, gomoku());
    let code = harness.state(0).code;
    harness.enter(3, Request::Watch(code));
    harness.act(1, Action::Leave).unwrap();
    assert_eq!((harness.closed(1), harness.state(1).records.len()), (Some(Cause::Left), 1));
    harness.enter(2, Request::Join(code));
    harness.act(0, Action::Ready).unwrap();
    assert_eq!((harness.state(2).game, harness.state(2).players.len()), (2, 2));
    [0, 2].into_iter().for_each(|member| harness.act(member, Action::Leave).unwrap());
    assert_eq!((harness.closed(3), harness.server.hub.room_count()), (Some(Cause::RoomClosed), 0));
}

#[test]
fn link_duellists_take_turns_on_one_board_and_a_slow_turn_passes() {
    let (mut harness, rng) = (Harness::playing(link("duel"), 2), &mut rng());
    harness.wait(12_000);
    assert!(!harness.try_move(0, rng) && harness.try_move(1, rng));
    while harness.try_move(0, rng) || harness.try_move(1, rng) {}
    assert_eq!(harness.view::<Link>(0).duel.unwrap().pairs, [24, 24]);
    assert_eq!((harness.state(0).phase, harness.places()), (Phase::Over, vec![2, 1]));
}

#[test]
fn a_link_duel_that_is_resigned_leaves_a_finished_record() {
    let mut harness = Harness::playing(link("duel"), 2);
    harness.try_move(0, &mut rng());
    harness.act(0, Action::Resign).unwrap();
    let mut session = Session::<Link>::replay(&harness.state(1).records[0]).unwrap();
    assert_eq!(session.summary().standing.outcome, Some(Outcome::Halted));
    assert_eq!(harness.places(), [2, 1]);
    assert!(session.undo().is_err() && session.halt().is_err());
}

#[test]
fn a_take_back_gains_no_time() {
    let mut harness = Harness::after(4, with_clock(10));
    let left = |harness: &Harness| {
        let now = harness.state(0).board.unwrap().snapshot.summary.time;
        [0, 1].map(|seat| harness.view::<Gomoku>(0).clocks.unwrap().left(Seat(seat), now))
    };
    for replies in [0, 1, 1, 0] {
        let before = left(&harness);
        harness.act(0, stone(7, 7)).unwrap();
        (0..replies).for_each(|_| harness.act(1, stone(8, 8)).unwrap());
        harness.act(0, Action::Offer(Terms::TakeBack)).unwrap();
        harness.act(1, Action::Accept(Terms::TakeBack)).unwrap();
        let is_fair = |(was, is): (Millis, Millis)| (was - 200..=was).contains(&is);
        assert!(before.into_iter().zip(left(&harness)).all(is_fair), "{before:?}");
    }
    harness.act(0, Action::Resign).unwrap();
    assert!(Session::<Gomoku>::replay(&harness.state(0).records[0]).is_ok());
}

#[test]
fn a_name_can_be_changed_in_mid_game_and_signs_the_record() {
    let mut harness = Harness::after(1, gomoku());
    harness.act(1, Action::Rename(" 小\u{7}明 ".into())).unwrap();
    harness.act(1, Action::Leave).unwrap();
    assert_eq!(harness.state(0).players[1].name, "小明");
    assert_eq!(harness.state(1).records[0].player, "小明");
}

#[test]
fn a_name_cannot_reverse_or_break_a_line_or_be_invisible_whoever_sends_it() {
    for (typed, shown) in [
        ("Mei\u{202e}oB", "MeioB"),
        ("Mei\u{2028}\u{2029}Bo", "Mei Bo"),
        ("\u{200b}\u{3164} \u{2800}\u{7}\u{feff}\u{e0041}", ""),
    ] {
        let mut harness = Harness::after(0, gomoku());
        let mut of_old_server = harness.state(0);
        of_old_server.players[1].name = typed.into();
        assert_eq!(of_old_server.validated(&GAMES).unwrap().players[1].name, shown);

        let watch = Request::Watch(harness.state(0).code);
        harness.greet(2, HOME, Hello { name: typed.into(), ..hello(2, watch) });
        harness.act(2, Action::Say(Phrase::Hello)).unwrap();
        harness.act(1, Action::Rename(typed.into())).unwrap();
        let State { players, chat, .. } = harness.state(0);
        assert_eq!([&players[1].name, &chat[0].name], [shown; 2]);
    }
}
