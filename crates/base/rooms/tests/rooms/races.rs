use gridhall_core::{Game, Pos, Record, Rng, Seat, Session, Stream};
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::Memory;
use gridhall_rooms::limits::Capacity;
use gridhall_rooms::{Cause, Deed, Phase, State, ToClient, Wish};
use serde_json::json;

use crate::venue::{Venue, lines, link, memory, view};

fn rng() -> Rng {
    Rng::new(1, Stream::Deal)
}

/// Every state that a member has been sent.
fn states(venue: &Venue, member: usize) -> impl Iterator<Item = &State> {
    venue.heard[&member]
        .iter()
        .filter_map(|it| if let ToClient::State(state) = it { Some(&**state) } else { None })
}

/// The boards of the journal, which only the server has.
fn secrets(venue: &Venue) -> Vec<Record> {
    venue.server.journal.values().next().unwrap().boards.clone()
}

/// Studies, and finds every stone after `misses` wrong clicks.
fn recall(venue: &mut Venue, member: usize, misses: usize) {
    let stones = view::<Memory>(&venue.state(member)).stones;
    venue.act(member, Deed::Play(json!("ready"))).unwrap();
    for pos in stones.free_cells().take(misses).chain(stones.pieces().map(|stone| stone.0)) {
        venue.act(member, Deed::Play(json!({ "pick": pos }))).unwrap();
    }
}

#[test]
fn a_race_takes_six_and_starts_when_all_are_ready_on_the_same_board() {
    let mut venue = Venue::new(Capacity::default());
    venue.enter(0, Wish::Open { contest: link("classic"), private: false });
    (1..7).for_each(|member| venue.enter(member, Wish::Join(venue.state(0).code)));
    assert_eq!(venue.closed(6), Some(Cause::RoomFull));
    for member in 0..6 {
        assert_eq!(venue.state(0).phase, Phase::Waiting);
        venue.act(member, Deed::Ready).unwrap();
    }
    assert_eq!(
        (venue.state(0).phase, venue.state(0).board),
        (Phase::Starting { left: 3_000 }, None)
    );
    venue.wait(3_000);
    assert!(
        (1..6).all(|member| view::<Link>(&venue.state(member)) == view::<Link>(&venue.state(0)))
    );
}

#[test]
fn link_ranks_the_first_to_clear_and_then_by_pairs() {
    let (mut venue, rng) = (Venue::playing(link("classic"), 3), &mut rng());
    [0, 2, 2].into_iter().for_each(|member| assert!(venue.fumble(member, rng)));
    assert_eq!(venue.state(1).players.iter().map(|it| it.progress).collect::<Vec<_>>(), [1, 0, 2]);
    while venue.fumble(1, rng) {}
    assert_eq!((venue.state(0).phase, venue.places()), (Phase::Over, vec![3, 1, 2]));
    let summary = Session::<Link>::replay(&venue.state(2).records[0]).unwrap().summary();
    assert!(summary.standing.is_over() && !summary.standing.ranks() && summary.standing.moves == 2);
}

#[test]
fn a_racer_who_was_cut_off_gets_the_time_back_and_can_still_win() {
    let (mut venue, rng) = (Venue::playing(link("classic"), 2), &mut rng());
    venue.cut(1);
    venue.wait(30_000);
    while venue.fumble(0, rng) {}
    venue.enter(1, Wish::Resume);
    assert_eq!((venue.state(0).phase, venue.state(0).records.len()), (Phase::Playing, 0));
    while venue.fumble(1, rng) {}
    assert_eq!((venue.state(0).phase, venue.places()), (Phase::Over, vec![2, 1]));
}

#[test]
fn color_lines_ends_after_five_minutes() {
    let mut venue = Venue::playing(lines(), 2);
    venue.wait(299_999);
    assert_eq!(venue.state(0).phase, Phase::Playing);
    venue.wait(1);
    assert_eq!((venue.state(0).phase, venue.places()), (Phase::Over, vec![1, 1]));
}

#[test]
fn memory_go_adds_up_five_rounds_and_waits_for_nobody_for_ever() {
    let mut venue = Venue::playing(memory(), 3);
    for round in 0..5 {
        assert_eq!((venue.state(0).round, venue.state(0).phase), (round, Phase::Playing));
        recall(&mut venue, 0, 3);
        recall(&mut venue, 1, 0);
        while venue.state(0).phase == Phase::Playing {
            venue.wait(1_000);
        }
        venue.wait(5_000);
    }
    let State { phase, players, records, .. } = venue.state(0);
    assert_eq!((phase, venue.places(), records.len()), (Phase::Over, vec![2, 1, 3], 5));
    assert_eq!(players[0].progress, records.iter().map(|record| record.score).sum::<u32>());
}

#[test]
fn no_seed_reaches_anyone_before_everyone_has_finished() {
    for contest in [link("classic"), link("duel"), lines(), memory()] {
        let (mut venue, rng) = (Venue::playing(contest, 2), &mut rng());
        venue.enter(2, Wish::Watch(venue.state(0).code));
        while venue.state(0).phase != Phase::Over {
            while venue.fumble(0, rng) {}
            if !venue.fumble(1, rng) {
                venue.wait(500);
            }
        }
        let seeds: Vec<_> = secrets(&venue).iter().map(|record| record.seed.to_string()).collect();
        let tells = |message: &ToClient| seeds.iter().any(|seed| message.to_json().contains(seed));
        let is_over =
            |message: &&ToClient| matches!(message, ToClient::State(it) if it.phase == Phase::Over);
        for heard in venue.heard.values() {
            assert!(!heard.iter().filter(|message| !is_over(message)).any(tells));
        }
        assert!(venue.heard[&0].iter().any(tells), "the search for a seed finds the record's");
    }
}

#[test]
fn no_future_ball_reaches_a_slower_racer_or_a_watcher() {
    let (mut venue, rng) = (Venue::playing(lines(), 2), &mut rng());
    venue.enter(2, Wish::Watch(venue.state(0).code));
    while !venue.state(0).players[0].finished {
        venue.fumble(0, rng);
    }
    let seed = secrets(&venue)[0].seed;
    let opening = Session::<Lines>::new(view::<Lines>(&venue.state(1)).setup, seed).unwrap();
    let opening = json!(opening.game().view(Seat::FIRST));
    let boards: Vec<_> = states(&venue, 1).filter_map(|state| state.board.as_ref()).collect();
    assert!(
        boards.len() > 10
            && boards.iter().all(|it| it.snapshot.view == opening && it.events.is_empty())
    );
    assert_eq!(opening.as_object().unwrap().keys().collect::<Vec<_>>(), ["balls", "next", "setup"]);
    assert_eq!(opening["next"].as_array().unwrap().len(), 3);
    assert!(states(&venue, 2).all(|state| state.board.is_none() && state.records.is_empty()));
}

#[test]
fn no_hidden_stone_reaches_anyone_until_the_round_is_over_for_all() {
    let mut venue = Venue::playing(memory(), 3);
    venue.enter(3, Wish::Watch(venue.state(0).code));
    let hidden: Vec<Pos> = view::<Memory>(&venue.state(0)).stones.pieces().map(|it| it.0).collect();
    venue.wait(15_000);
    (0..4).for_each(|member| {
        venue
            .heard
            .insert(member, vec![ToClient::State(venue.state(member).into())])
            .map(drop)
            .unwrap()
    });
    venue.act(0, Deed::Play(json!("give-up"))).unwrap();
    venue.act(1, Deed::Resign).unwrap();
    venue.cut(2);
    venue.enter(2, Wish::Resume);
    let tells = |state: &State| {
        let shows = state.board.is_some() && view::<Memory>(state).stones.pieces().next().is_some();
        // The region's corners are points too.
        let mut text = json!(state);
        text.pointer_mut("/board/snapshot/view/region").map(serde_json::Value::take);
        shows || hidden.iter().any(|pos| text.to_string().contains(&json!(pos).to_string()))
    };
    assert!((0..4).all(|member| !states(&venue, member).any(tells)));
    venue.act(2, Deed::Play(json!("give-up"))).unwrap();
    assert!(tells(&venue.state(0)));
}
