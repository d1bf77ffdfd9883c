//! Cards, their schedules, and what the rounds of Memory Go add up to.

#![cfg(test)]

mod decks;
mod whole_games;

use std::sync::LazyLock;

use gridhall_core::{Pos, Seat, Session, Stone};
use gridhall_memory::{Action, Deal, Drill, Exercise, Memory, Setup, Shape};
use gridhall_memory_progress::{Practice, keep_as_released};
use gridhall_storage::{
    Catalog, LocalTime, Progress, Request, RowStore, Storage, StoredGame, Verified,
};

static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new(vec![StoredGame::of::<Memory, Practice>()]));

const DAY: i64 = 86_400;

/// Four stones along the top edge.
fn drill(name: &str) -> Drill {
    let stones = (0..4).map(|col| (Pos::new(0, col), Stone::Black)).collect();
    let shape = Shape::still(19, stones);
    Drill { name: name.into(), starter: false, exercise: Exercise::Find, shape }
}

/// The round's misses are in the lower right.
fn round(time: i64, study: u64, misses: i32) -> Session<Memory> {
    let (setup, deal) = (Setup::Shape(drill("")), Deal::Shape(drill("").shape));
    let mut session = Session::with_deal(setup, time.unsigned_abs(), deal).unwrap();
    session.started = time;
    session.advance(study);
    let clicks = (0..misses).map(|miss| (18, 18 - miss)).chain((0..4).map(|col| (0, col)));
    for action in [Action::Ready].into_iter().chain(clicks.map(|pos| Action::Pick(pos.into()))) {
        session.play(Seat::FIRST, action).unwrap();
    }
    session
}

fn after(rounds: &[Session<Memory>], utc_offset: i32) -> Practice {
    let mut storage = Storage::new(&CATALOG, RowStore::default());
    for round in rounds {
        storage.handle(Request::Start(Verified::of(round)));
    }
    storage.handle(keep_as_released(&drill("kept afterwards"), Some("mine".into())));
    Practice::read(&storage.library(), utc_offset).unwrap()
}

/// In days from the first.
fn due(practice: &Practice) -> Option<i32> {
    let schedule = practice.decks.schedule(practice.decks.own()[0].cards[0].key());
    schedule.map(|it| (it.due - LocalTime::new(0, 0).date()).get_days())
}

#[test]
fn the_better_a_round_the_later_its_card_comes_back() {
    let dues = [(5_000, 2), (5_000, 1), (5_000, 0), (2_000, 0)]
        .map(|(study, misses)| due(&after(&[round(0, study, misses)], 0)));
    assert_eq!(dues, [1, 2, 3, 3].map(Some));
    let [good, easy] =
        [5_000, 2_000].map(|study| due(&after(&[round(0, 5_000, 0), round(3 * DAY, study, 0)], 0)));
    assert!(good == Some(14) && easy > good, "{good:?} {easy:?}");
}

#[test]
fn only_the_first_round_of_a_local_day_counts_and_no_assisted_one() {
    let rounds = [round(DAY / 2, 5_000, 2), round(DAY - 1, 5_000, 0)];
    assert_eq!(due(&after(&rounds, 0)), Some(1));
    assert!(due(&after(&rounds, 8 * 3_600)) > Some(2), "in China the second was on the next day");

    let mut seen = round(0, 5_000, 0);
    seen.seen_before = true;
    let practice = after(&[seen], 0);
    assert_eq!((due(&practice), practice.rounds), (None, 0));
}

#[test]
fn the_heat_map_and_the_chart_cover_every_round() {
    let practice = after(&[round(0, 5_000, 2), round(1, 5_000, 1), round(DAY, 5_000, 0)], 0);
    assert_eq!((practice.heat.worst_zone(), practice.heat.0[Pos::new(8, 8)]), (Some(8), 6));
    let date = |time| LocalTime::new(time, 0).date();
    assert_eq!(practice.held, [(date(0), 3), (date(DAY), 4)]);
}

#[test]
fn a_round_that_was_left_with_its_stones_hidden_counts_against_the_next_that_day() {
    let left = |time, is_asked| {
        let mut session = round(time, 5_000, 0).restarted().unwrap();
        (session.seen_before, session.started) = (false, time);
        session.advance(5_000);
        if is_asked {
            session.play(Seat::FIRST, Action::Ready).unwrap();
        }
        session
    };
    let due_after = |left, time| due(&after(&[left, round(time, 5_000, 0)], 0));
    assert_eq!(due_after(left(0, true), 1), Some(1));
    assert_eq!(due_after(left(0, false), 1), Some(3), "it was only studied");
    assert_eq!(due_after(left(0, true), DAY), Some(4), "it was left the day before");
}
