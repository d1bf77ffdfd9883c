//! Players who are cut off: who is waited for, who decides, and how each gets the record.

use gridhall_rooms::limits::{GRACE, IDLE_GAME, IDLE_ROOM, SILENCE};

use crate::*;

#[test]
fn the_server_runs_the_clocks_and_stops_them_for_a_player_who_is_cut_off() {
    let mut harness = Harness::after(1, with_clock(0));
    harness.wait(50_000);
    harness.cut(1);
    harness.wait(GRACE - 1_000);
    assert!(harness.state(0).players[1].grace.is_some());
    harness.enter(1, Request::Resume);
    harness.wait(9_000);
    assert_eq!(harness.state(0).phase, Phase::Playing);
    harness.wait(2_000);
    assert_eq!(harness.view::<Gomoku>(1).ending, Some(Ending::OutOfTime { winner: Stone::Black }));
}

#[test]
fn silence_is_noticed_and_after_a_claim_the_record_can_still_be_had() {
    let mut harness = Harness::after(3, gomoku());
    for _ in 0..=SILENCE / 1_000 {
        harness.now += 1_000;
        harness.ping(0, 0);
        harness.server.hub.tick(harness.now);
    }
    harness.wait(GRACE + 1);
    assert_eq!(harness.closed(1), Some(Cause::Silent));
    harness.act(0, Action::Claim).unwrap();
    assert_eq!(harness.state(0).players[1].exit, Some(Exit::CutOff));
    harness.enter(1, Request::Resume);
    assert_eq!((harness.places(), harness.state(1).records.len()), (vec![1, 2], 1));
}

#[test]
fn coming_back_for_a_moment_buys_no_new_grace() {
    let mut harness = Harness::after(3, with_clock(0));
    for may_claim in [false, true] {
        harness.cut(1);
        harness.wait(GRACE * 2 / 3);
        assert_eq!(harness.state(0).may_claim, may_claim);
        harness.enter(1, Request::Resume);
    }
}

#[test]
fn nobody_forfeits_while_all_are_cut_off_and_a_forgotten_room_closes() {
    let mut harness = Harness::after(3, with_clock(0));
    (0..2).for_each(|member| harness.cut(member));
    harness.wait(20 * GRACE);
    harness.server.restart(harness.now);
    harness.wait(20 * GRACE);
    (0..2).for_each(|member| harness.enter(member, Request::Resume));
    assert_eq!((harness.act(1, stone(9, 9)), harness.state(0).seen().step), (Ok(()), 4));
    (0..2).for_each(|member| harness.cut(member));
    harness.wait(IDLE_GAME);
    harness.enter(0, Request::Resume);
    assert_eq!((harness.closed(0), harness.server.journal.len()), (Some(Cause::NoSeat), 0));
}

#[test]
fn no_grace_runs_while_it_is_the_other_players_turn() {
    let mut harness = Harness::after(2, gomoku());
    harness.cut(1);
    harness.wait(5 * GRACE);
    assert_eq!(harness.act(0, Action::Claim), Err(Cause::NotNow));
    assert_eq!(harness.state(0).players[1].holds_up(), None);
    harness.act(0, stone(7, 7)).unwrap();
    assert_eq!(harness.state(0).players[1].holds_up(), Some(GRACE));
}

/// It is the same when it is the host's own network that has broken.
#[test]
fn nobody_forfeits_while_the_one_who_waits_waits_on() {
    let mut harness = Harness::after(3, gomoku());
    let code = harness.state(0).code;
    harness.enter(2, Request::Watch(code));
    harness.cut(1);
    harness.wait(GRACE - 1_000);
    assert_eq!(harness.act(0, Action::Claim), Err(Cause::NotNow));
    harness.wait(5 * GRACE);
    assert_eq!([0, 2].map(|member| harness.state(member).may_claim), [true, false]);
    harness.enter(3, Request::Join(code));
    assert_eq!(harness.closed(3), Some(Cause::RoomFull));
    harness.enter(1, Request::Resume);
    assert_eq!(harness.act(0, Action::Claim), Err(Cause::NotNow));
    assert_eq!(harness.act(1, stone(9, 9)), Ok(()));
}

#[test]
fn the_server_claims_for_a_released_client_which_cannot() {
    let mut harness = Harness::after(3, gomoku());
    let mut greeting = json!(ToServer::Hello(hello(0, Request::Resume)));
    greeting.as_object_mut().unwrap().remove("claims").unwrap();
    harness.connect(0, HOME);
    harness.send(0, &greeting.to_string());
    harness.cut(1);
    harness.wait(GRACE);
    assert_eq!(harness.state(0).players[1].exit, Some(Exit::CutOff));
}

#[test]
fn a_racer_is_waited_for_only_when_the_others_have_finished() {
    let (mut harness, rng) = (Harness::playing(link("classic"), 3), &mut rng());
    harness.cut(2);
    harness.wait(2 * GRACE);
    assert_eq!(harness.state(0).players[2].holds_up(), None);
    while harness.try_move(0, rng) {}
    assert_eq!(harness.state(0).players[2].holds_up(), Some(GRACE));
    harness.wait(GRACE);
    harness.act(1, Action::Claim).unwrap();
    assert_eq!((harness.state(0).phase, harness.places()), (Phase::Over, vec![1, 2, 3]));
}

#[test]
fn a_record_reaches_its_player_whatever_has_become_of_the_seat() {
    let another_plays: fn(&mut Harness) = |harness| {
        harness.enter(2, Request::Join(harness.state(0).code));
        harness.act(0, Action::Ready).unwrap();
        assert_eq!(harness.state(0).game, 2);
    };
    let the_room_closes: fn(&mut Harness) = |harness| harness.wait(IDLE_ROOM);
    for then in [another_plays, the_room_closes] {
        let mut harness = Harness::after(3, gomoku());
        harness.cut(1);
        harness.wait(GRACE);
        harness.act(0, Action::Claim).unwrap();
        then(&mut harness);
        harness.kill();
        harness.enter(1, Request::Resume);
        let state = harness.state(1).validated(&GAMES).unwrap();
        assert_eq!((state.me().unwrap().place, state.records.len()), (Some(2), 1));
        assert_eq!(harness.closed(1), Some(Cause::NoSeat));
    }
}

#[test]
fn a_room_grows_older_across_restarts() {
    let mut harness = Harness::after(3, gomoku());
    for _ in 0..3 {
        assert_eq!(harness.server.hub.room_count(), 1);
        harness.kill();
        harness.wait(IDLE_GAME * 2 / 5);
    }
    assert_eq!(harness.server.hub.room_count(), 0);
}

#[test]
fn a_newcomer_takes_a_free_seat_and_not_a_sleepers() {
    let mut harness = Harness::new(Capacity::default());
    harness.enter(0, Request::Open { contest: lines(), private: false });
    let join = Request::Join(harness.state(0).code);
    harness.enter(1, join.clone());
    harness.cut(1);
    harness.wait(2 * GRACE);
    harness.enter(2, join);
    assert!(harness.server.hub.state(Token(1)).is_some());
}

#[test]
fn an_empty_lobby_gives_way_before_a_game_whose_players_take_a_break() {
    let mut harness = Harness::new(Capacity { rooms: 2, ..Capacity::default() });
    let open = Request::Open { contest: gomoku(), private: false };
    harness.enter(0, open.clone());
    harness.enter(1, Request::Join(harness.state(0).code));
    harness.enter(2, open.clone());
    for member in 0..3 {
        harness.cut(member);
        harness.wait(1_000);
    }
    harness.enter(3, open);
    assert_eq!([0, 2].map(|it| harness.server.hub.state(Token(it)).is_some()), [true, false]);
}

#[test]
fn a_start_without_a_racer_whose_connection_has_died_unnoticed_keeps_their_record() {
    let mut harness = Harness::playing(lines(), 4);
    let rng = &mut rng();
    assert!((0..100).any(|_| harness.try_move(3, rng)));
    (0..4).for_each(|member| harness.act(member, Action::Resign).unwrap());
    assert_eq!(harness.state(3).records.len(), 1);
    harness.ping(2, harness.state(2).version);
    (0..2).for_each(|member| harness.act(member, Action::Ready).unwrap());
    harness.act(0, Action::Start).unwrap();
    assert_eq!(harness.closed(2), None, "one who has seen the end may sit a game out");
    harness.enter(3, Request::Resume);
    assert!(!harness.states(3).next_back().unwrap().records.is_empty());
}
