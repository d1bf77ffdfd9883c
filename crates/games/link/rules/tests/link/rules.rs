//! A relaxed game: refusals, shuffles and scoring.

use crate::*;

#[test]
fn crossed_pairs_are_dead_inside_and_a_free_shuffle_makes_them_winnable() {
    let mut session = game_on("12 21", |setup| setup);
    assert!(view(&session).dead);
    assert_eq!(session.play(Seat::FIRST, Intent::Shuffle), Ok(vec![Event::Shuffled { cost: 0 }]));
    assert!(is_winnable(&view(&session).board));
}

#[test]
fn undo_does_not_re_roll_a_shuffle() {
    let mut session = Session::<Link>::new(Link::PRESETS[0].1.clone(), 3).unwrap();
    session.play(Seat::FIRST, Intent::Shuffle).unwrap();
    let first = view(&session).board;
    session.undo().unwrap();
    session.advance(500);
    session.play(Seat::FIRST, Intent::Shuffle).unwrap();
    assert_eq!(view(&session).board, first);
}

#[test]
fn set_ups_that_make_no_game_are_refused() {
    let refusal = |rows, cols, kinds| {
        Session::<Link>::new(Setup::plain(rows, cols, kinds, true), 0).unwrap_err()
    };
    assert_eq!(refusal(3, 5, 2), Refusal::OddCells);
    assert_eq!(refusal(2, 4, 5), Refusal::MoreKindsThanPairs);
    assert_eq!(refusal(2, 4, 0), Refusal::KindCount);
    assert_eq!(refusal(0, 4, 1), Refusal::LinkSize);
    assert_eq!(refusal(22, 4, 1), Refusal::LinkSize);
}

#[test]
fn each_bad_pair_has_its_own_refusal() {
    let mut session = game_on("12 21", |setup| setup);
    for (intent, refusal) in [
        (pair((0, 0), (0, 0)), Refusal::SameTile),
        (pair((0, 0), (0, 1)), Refusal::DifferentTiles),
        (pair((0, 0), (1, 1)), Refusal::NoPath),
        (pair((0, 0), (i32::MAX, i32::MIN)), Refusal::NoTile),
    ] {
        assert_eq!(session.play(Seat::FIRST, intent), Err(Refused::Rule(refusal)));
    }
}

#[test]
fn the_score_adds_pairs_combos_and_the_time_bonus() {
    let mut session = game_on("11 22 33", |setup| setup);
    for (row, wait, score) in [(0, 1_000, 10), (1, 3_000, 22), (2, 3_001, 32 + 2 * (18 - 7))] {
        session.advance(wait);
        session.play(Seat::FIRST, pair((row, 0), (row, 1))).unwrap();
        assert_eq!(session.summary().standing.score, score);
    }
    assert_eq!(session.summary().standing.outcome, Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn a_live_shuffle_is_paid_for_even_at_no_points() {
    let mut session = Session::<Link>::new(Link::PRESETS[0].1.clone(), 1).unwrap();
    session.play(Seat::FIRST, Intent::Shuffle).unwrap();
    for _ in 0..6 {
        session.advance(5_000);
        take_a_pair(&mut session);
    }
    assert_eq!(session.summary().standing.score, 6 * 10 - 50);
}

#[test]
fn a_board_with_no_move_before_the_tiles_fall_but_one_after_goes_on() {
    for (shift, dead) in [(Shift::None, true), (Shift::Right, false)] {
        let mut session = game_on("1233 21##", |setup| Setup { shift, ..setup });
        session.play(Seat::FIRST, pair((0, 2), (0, 3))).unwrap();
        assert_eq!(view(&session).dead, dead, "{shift}");
    }
}

#[test]
fn a_pair_reports_where_each_tile_slid() {
    let mut session = game_on("22 11", |setup| Setup { shift: Shift::Down, ..setup });
    let events = session.play(Seat::FIRST, pair((1, 0), (1, 1))).unwrap();
    let fell = |col| [(0, col).into(), (1, col).into()];
    assert_eq!(events[1..], [Event::Slid(vec![fell(0), fell(1)])]);
}
