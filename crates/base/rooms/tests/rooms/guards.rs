use std::net::IpAddr;

use gridhall_core::{Game, Rng, Stream};
use gridhall_gomoku::Gomoku;
use gridhall_rooms::limits::{Capacity, MESSAGE_BYTES, STEPS_A_BOARD, WATCHERS};
use gridhall_rooms::{Cause, Code, Contest, Deed, Phrase, Terms, ToServer, Wish};
use serde_json::json;

use crate::venue::{HOME, Venue, gomoku, hello, link, stone};

fn open(private: bool) -> Wish {
    Wish::Open { contest: gomoku(), private }
}

#[test]
fn a_bad_message_is_refused_with_its_cause_and_changes_nothing() {
    let mut venue = Venue::playing(gomoku(), 2);
    venue.act(0, stone(7, 7)).unwrap();
    let before = (venue.state(1).version, venue.state(1).board.unwrap().snapshot.view);
    let mut for_another = json!(ToServer::Act(venue.next_act(0, stone(1, 1))));
    for_another["seat"] = 1.into();
    for (text, cause) in [
        (String::new(), Cause::Malformed),
        ("{\"type\":\"act\"".into(), Cause::Malformed),
        ("{\"type\":\"launch\"}".into(), Cause::Malformed),
        ("[".repeat(MESSAGE_BYTES), Cause::Malformed),
        (" ".repeat(MESSAGE_BYTES + 1), Cause::TooLarge),
        ("{\"protocol\":2}".into(), Cause::OtherProtocol),
        (for_another.to_string(), Cause::Malformed),
    ] {
        assert_eq!(venue.answer_to(0, &text), Err(cause), "{text:.40}");
    }
    for (member, deed, cause) in [
        (0, stone(1, 1), Cause::NotYourTurn),
        (1, stone(7, 7), Cause::Illegal),
        (1, stone(i32::MAX, i32::MIN), Cause::Illegal),
        (1, Deed::Play(json!({ "pair": 1 })), Cause::Malformed),
        (1, Deed::Ready, Cause::NotNow),
        (1, Deed::Decline, Cause::NotNow),
    ] {
        assert_eq!(venue.act(member, deed), Err(cause));
    }
    assert_eq!((venue.state(1).version, venue.state(1).board.unwrap().snapshot.view), before);
}

#[test]
fn no_damage_to_a_message_panics() {
    let rng = &mut Rng::new(1, Stream::Deal);
    for contest in Contest::presets() {
        let mut venue = Venue::playing(contest, 2);
        for _ in 0..300 {
            let member = rng.below(2) as usize;
            let deed = crate::venue::some_move(&venue.state(member), rng).unwrap_or(Deed::Ready);
            let mut text = ToServer::Act(venue.next_act(member, deed)).to_json();
            let at = rng.below(text.len() as u32) as usize;
            text.insert_str(
                at,
                rng.pick(&["", "-", "9", "999999999", "18446744073709551615", "[", "\""]).unwrap(),
            );
            let _ = venue.answer_to(member, &text);
            venue.wait(100);
        }
        assert!(venue.state(0).is_sound());
    }
}

#[test]
fn a_greeting_that_cannot_be_met_closes_with_its_cause() {
    let against_computer = Contest::Gomoku(Gomoku::PRESETS[0].1);
    let greeting = |wish| ToServer::Hello(hello(0, wish)).to_json();
    for (text, cause) in [
        (json!({ "type": "hi", "protocol": 2 }).to_string(), Cause::OtherProtocol),
        (ToServer::Ping { version: 0 }.to_json(), Cause::Malformed),
        (greeting(Wish::Resume).replace(&"0".repeat(32), "0"), Cause::Malformed),
        (greeting(Wish::Resume), Cause::NoSeat),
        (greeting(Wish::Open { contest: against_computer, private: false }), Cause::BadContest),
        (greeting(Wish::Open { contest: link("timed"), private: false }), Cause::BadContest),
    ] {
        let mut venue = Venue::new(Capacity::default());
        venue.connect(0, HOME);
        venue.send(0, &text);
        assert_eq!((venue.closed(0), venue.server.hub.connection_count()), (Some(cause), 0));
        assert_eq!(venue.server.hub.room_count(), 0);
    }
}

#[test]
fn a_token_leads_back_to_its_seat_and_closes_its_old_connection() {
    let mut venue = Venue::playing(gomoku(), 2);
    venue.enter(0, open(false));
    assert_eq!((venue.server.hub.room_count(), venue.server.hub.connection_count()), (1, 2));
    assert_eq!(venue.act(0, stone(7, 7)), Ok(()));
}

#[test]
fn wrong_codes_are_limited_for_each_address_but_a_seat_is_never_locked_out() {
    let mut venue = Venue::playing(gomoku(), 2);
    let (right, wrong) = (venue.state(0).code, Code::typed("222222").unwrap());
    for cause in [Cause::NoSuchRoom; 10].into_iter().chain([Cause::TooManyTries]) {
        venue.enter(2, Wish::Watch(wrong));
        assert_eq!(venue.closed(2), Some(cause));
    }
    venue.enter(2, Wish::Watch(right));
    venue.enter(1, Wish::Resume);
    venue.connect(3, IpAddr::from([10, 0, 0, 2]));
    venue.send(3, &ToServer::Hello(hello(3, Wish::Watch(right))).to_json());
    assert_eq!(
        [1, 2, 3].map(|member| venue.closed(member)),
        [None, Some(Cause::TooManyTries), None]
    );
    venue.wait(6_000);
    venue.enter(2, Wish::Watch(right));
    assert_eq!(venue.closed(2), None);
}

#[test]
fn a_flood_closes_only_its_own_connection() {
    let mut venue = Venue::playing(gomoku(), 2);
    (0..60).for_each(|_| venue.send(1, &ToServer::Ping { version: 0 }.to_json()));
    assert_eq!(
        (venue.closed(1), venue.act(0, Deed::Say(Phrase::Oops))),
        (Some(Cause::TooFast), Ok(()))
    );
}

#[test]
fn rooms_connections_and_watchers_are_limited() {
    let usual = Capacity::default();
    for (capacity, cause) in [
        (Capacity { rooms: 2, ..usual }, Cause::TooManyRooms),
        (Capacity { connections: 2, ..usual }, Cause::Busy),
        (Capacity { per_address: 2, ..usual }, Cause::Busy),
    ] {
        let mut venue = Venue::new(capacity);
        (0..3).for_each(|member| venue.enter(member, open(false)));
        assert_eq!([1, 2].map(|member| venue.closed(member)), [None, Some(cause)]);
        venue.cut(0);
        venue.enter(3, open(false));
        assert_eq!(venue.closed(3).is_some(), capacity.connections > 2);
    }
    let mut venue = Venue::new(Capacity { is_open_to_hosts: false, ..usual });
    venue.enter(0, open(false));
    assert_eq!(venue.closed(0), Some(Cause::NotTheHost));
    let mut venue = Venue::playing(gomoku(), 2);
    (2..WATCHERS + 3).for_each(|member| venue.enter(member, Wish::Watch(venue.state(0).code)));
    assert_eq!(
        (venue.state(0).watchers, venue.closed(WATCHERS + 2)),
        (WATCHERS, Some(Cause::GalleryFull))
    );
}

#[test]
fn a_game_cannot_grow_for_ever_but_can_always_be_resigned() {
    let mut venue = Venue::playing(gomoku(), 2);
    for _ in 0..STEPS_A_BOARD / 2 {
        venue.act(0, stone(7, 7)).unwrap();
        venue.act(0, Deed::Offer(Terms::TakeBack)).unwrap();
        venue.act(1, Deed::Accept(Terms::TakeBack)).unwrap();
    }
    assert_eq!(
        (venue.act(0, stone(7, 7)), venue.act(0, Deed::Resign)),
        (Err(Cause::TooManySteps), Ok(()))
    );
}

#[test]
fn shuffles_and_phrases_are_limited() {
    let mut venue = Venue::playing(link("classic"), 2);
    for (deed, most, cause) in [
        (Deed::Play(json!("shuffle")), 30, Cause::TooManySteps),
        (Deed::Say(Phrase::Oops), 1, Cause::TooFast),
    ] {
        (0..most).for_each(|_| venue.act(0, deed.clone()).unwrap());
        assert_eq!(venue.act(0, deed), Err(cause));
    }
}

#[test]
fn a_client_takes_no_clock_for_a_seat_that_is_not_there_in_either_form() {
    let mut state = Venue::playing(gomoku(), 2).state(0);
    for clocks in
        [json!({ "left": [1, 1], "increment": 0, "running": [5, 0] }), json!([[1, 1], 0, [5, 0]])]
    {
        state.board.as_mut().unwrap().snapshot.view["clocks"] = clocks;
        assert!(!state.is_sound());
    }
}

#[test]
fn only_rooms_that_are_public_and_attended_are_announced() {
    let mut venue = Venue::new(Capacity::default());
    [false, true, false]
        .into_iter()
        .enumerate()
        .for_each(|(member, private)| venue.enter(member, open(private)));
    venue.cut(2);
    let adverts: Vec<_> =
        venue.server.hub.adverts().map(|advert| (advert.host, advert.players)).collect();
    assert_eq!(adverts, [("P0".into(), 1)]);
}
