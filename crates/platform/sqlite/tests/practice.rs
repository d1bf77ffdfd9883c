//! Cards, their schedules, and what the rounds of Memory Go add up to.

#![cfg(test)]

use gridhall_catalog::LocalTime;
use gridhall_catalog::Verified;
use gridhall_catalog::practice::Practice;
use gridhall_catalog::storage::Request;
use gridhall_core::{Pos, Seat, Session, Stone};
use gridhall_memory::{Action, Deal, Drill, Exercise, Memory, Setup, Shape};
use gridhall_sqlite::{Database, FILE_NAME};
use gridhall_storage::Keeper;
use tempfile::TempDir;

const DAY: i64 = 86_400;

/// Four stones along the top edge.
fn drill(name: &str) -> Drill {
    let stones = (0..4).map(|col| (Pos::new(0, col), Stone::Black)).collect();
    Drill {
        name: name.into(),
        starter: false,
        exercise: Exercise::Find,
        shape: Shape::still(19, stones),
    }
}

/// Its misses are in the lower right.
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
    let mut keeper = Keeper::new(Database::in_memory());
    for round in rounds {
        keeper.handle(Request::Start(Verified::of(round)));
    }
    keeper.handle(Request::Card { drill: drill("kept afterwards"), deck: Some("mine".into()) });
    gridhall_storage::practice(keeper.archive(), utc_offset).unwrap()
}

/// In days from the first.
fn due(practice: &Practice) -> Option<i32> {
    practice.decks.0[0].cards[0].due.map(|due| (due - LocalTime::new(0, 0).date()).get_days())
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
    assert_eq!(
        practice.held,
        [(LocalTime::new(0, 0).date(), 3), (LocalTime::new(DAY, 0).date(), 4)]
    );
}

#[test]
fn a_card_is_in_one_deck_and_its_text_stays_text_and_damaged_rows_hide_nothing() {
    let folder = TempDir::new().unwrap();
    let mut keeper = Keeper::new(Database::open(folder.path()).0);
    let name = "'); DROP TABLE cards; --";
    keeper.handle(Request::Start(Verified::of(&round(0, 5_000, 1))));
    for deck in ["first", name] {
        keeper.handle(Request::Card { drill: drill(deck), deck: Some(deck.into()) });
    }
    let practice = gridhall_storage::practice(keeper.archive(), 0).unwrap();
    let [own, _starter] = &practice.decks.0[..] else { panic!("{:?}", practice.decks) };
    assert_eq!((own.name.as_deref(), &own.cards[0].drill), (Some(name), &drill(name)));

    let damage =
        "UPDATE round_reports SET report = '{'; INSERT INTO cards VALUES (9, 'x', 'y', '1', '2')";
    rusqlite::Connection::open(folder.path().join(FILE_NAME))
        .unwrap()
        .execute_batch(damage)
        .unwrap();
    assert_eq!(gridhall_storage::practice(keeper.archive(), 0), Ok(practice));

    keeper.handle(Request::Card { drill: drill(""), deck: None });
    assert_eq!(gridhall_storage::practice(keeper.archive(), 0).unwrap().decks.0.len(), 1);
}
