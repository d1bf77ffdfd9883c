//! A melee beside released programs, bad set-ups and bad states.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::compatibility::{opened, parts, received, without_indices};
use crate::melees::clear;
use crate::*;

/// A greeting with just the fields that 0.1.0 sends.
pub fn greet_as_released(harness: &mut Harness, member: usize, wish: &Request) -> Option<Cause> {
    let token = Token(member as u128);
    let hello = json!({ "type": "hello", "protocol": 1, "token": token, "name": "", "wish": wish });
    harness.connect(member, HOME);
    harness.send(member, &hello.to_string());
    harness.closed(member)
}

#[test]
fn a_released_client_is_told_to_update_and_disturbs_nothing() {
    let mut harness = Harness::playing(versus(&[1], 1), 2);
    let State { code, version, contest, .. } = harness.state(0);
    let open = |contest| Request::Open { contest, private: false };
    for (member, wish) in [
        (2, Request::Join(code)),
        (3, Request::Watch(code)),
        (4, open(contest)),
        (1, Request::Resume),
    ] {
        assert_eq!(greet_as_released(&mut harness, member, &wish), Some(Cause::OtherProtocol));
    }
    assert_eq!((harness.state(0).version, harness.server.hub.room_count()), (version, 1));
    assert_eq!(greet_as_released(&mut harness, 5, &open(link("classic"))), None);
}

#[test]
fn a_released_client_is_not_sent_the_last_state_of_a_melee() {
    let mut harness = Harness::playing(versus(&[], 1), 2);
    assert!(harness.try_move(1, &mut rng()));
    harness.act(1, Action::Leave).unwrap();
    assert_eq!(greet_as_released(&mut harness, 1, &Request::Resume), Some(Cause::OtherProtocol));
    harness.enter(1, Request::Resume);
    assert_eq!((harness.closed(1), harness.state(1).records.len()), (Some(Cause::NoSeat), 1));
}

#[test]
fn a_host_is_told_that_a_released_server_is_too_old() {
    for (contest, told) in [(versus(&[1], 1), Cause::OtherProtocol), (gomoku(), Cause::Malformed)] {
        let mut client = Client::new(&GAMES, hello(0, Request::Open { contest, private: false }));
        client.tick(0);
        client.connected(0);
        client.receive(&ToClient::closed(Cause::Malformed).to_json(), 0);
        let last = std::iter::from_fn(|| client.next_command()).last();
        assert_eq!(last, Some(Command::Tell(RoomEvent::Ended(RoomError::Closed(told)))));
    }
}

#[test]
fn only_the_usual_board_is_played_and_never_for_a_rank() {
    let good = json!(versus(&[2, 2], 1));
    assert!(opened(&good).is_ok());
    for (part, field, value, cause) in [
        ("", "rows", json!(20), Cause::BadContest),
        ("", "specials", json!({ "ice": 2 }), Cause::BadContest),
        ("", "untimed", json!(true), Cause::BadContest),
        ("/mode/versus", "ranked", json!(true), Cause::BadContest),
        ("/mode/versus", "team_size", json!(0), Cause::BadContest),
        ("/mode/versus", "team_size", json!(4), Cause::BadContest),
        ("/mode/versus", "lineup", json!([1, 2]), Cause::BadContest),
        ("/mode/versus", "lineup", json!([null, 6]), Cause::Malformed),
        ("/mode/versus", "lineup", json!([null, 1, 1, 1, 1, 1, 1]), Cause::Malformed),
    ] {
        let mut contest = good.clone();
        contest["setup"].pointer_mut(part).unwrap()[field] = value;
        assert_eq!(opened(&contest), Err(cause), "{contest}");
    }
}

#[test]
fn a_client_refuses_a_state_that_a_screen_could_not_index_by() {
    let good = json!(ToClient::State(Harness::playing(versus(&[2], 1), 2).state(1).into()));
    let with = |pointer: &str, value: Value| {
        let mut message = good.clone();
        *message["board"].pointer_mut(pointer).unwrap() = value;
        received(&message).is_ok()
    };
    let players = &good["board"]["snapshot"]["view"]["versus"]["players"];
    for (pointer, value) in [
        ("", Value::Null),
        ("/seat", json!(3)),
        ("/players", json!([players[0], players[1]])),
        ("/players/0/strength", json!(1)),
        ("/players/0/team", json!(2)),
        ("/players/0/place", json!(0)),
        ("/players/0/pairs_left", json!(41)),
        ("/players/0/tiles", json!([[1, 1]])),
        ("/players/0/tiles/0/0", json!(0)),
        ("/players/0/tiles/0/0", json!([1, { "stack": 99 }])),
        ("/players/0/cleared_at", json!(u64::MAX)),
        ("/players/1/inventory/frozen_until", json!(u64::MAX)),
    ] {
        assert!(!with(&format!("/snapshot/view/versus{pointer}"), value), "{pointer}");
    }
    let on = |seat: u8, event: Value| with("/events", json!([{ "on": [seat, [event]] }]));
    let joined =
        |path, kind| json!({ "joined": { "path": path, "kind": kind, "points": 1, "combo": 1 } });
    assert!(
        on(2, joined(json!([[0, 0], [0, 1]]), 1)) && !on(3, joined(json!([[0, 0], [0, 1]]), 1))
    );
    for event in [
        joined(json!([]), 1),
        joined(json!([[0, 0], [0, 11]]), 1),
        joined(json!([[0, 0], [0, 1]]), 15),
        json!({ "bombed": { "pair": [[0, 0], [8, 0]], "kind": 1, "combo": 1 } }),
        json!({ "added": [[-1, 0]] }),
        json!({ "missed": [[0, 0], [0, 10]] }),
        json!({ "used": { "item": "fog", "by": 3, "blocked": false } }),
        json!({ "on": [0, []] }),
    ] {
        assert!(!on(1, event.clone()), "{event}");
    }
}

#[test]
fn no_number_of_a_board_may_be_huge_and_a_record_must_be_of_the_rooms_game() {
    let mut harness = Harness::playing(versus(&[1], 1), 1);
    clear(&mut harness, 0);
    let mut message = json!(ToClient::State(harness.state(0).into()));
    assert_eq!(received(&message).unwrap().records.len(), 1);
    message["records"][0]["setup"]["mode"]["versus"]["ranked"] = true.into();
    assert_eq!(received(&message).unwrap().records, []);
    message["records"] = json!([]);
    let mut seen = BTreeSet::new();
    for (pointer, value) in parts(&message["board"], "/board") {
        if value.is_number() && seen.insert(without_indices(&pointer)) {
            let mut bad = message.clone();
            *bad.pointer_mut(&pointer).unwrap() = 2_000_000_000.into();
            let state = serde_json::from_value::<State>(bad).ok();
            assert_eq!(state.and_then(|it| it.validated(&GAMES)), None, "{pointer}");
        }
    }
}
