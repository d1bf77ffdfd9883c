//! The timed run and the duel.

use crate::*;

fn preset(name: &str) -> Session<Link> {
    let (_, setup) = Link::PRESETS.iter().find(|preset| preset.0 == name).unwrap();
    Session::new(setup.clone(), 1).unwrap()
}

#[test]
fn a_timed_run_has_a_board_of_each_shift_and_each_adds_a_hint_and_a_shuffle() {
    let mut session = preset("timed");
    for (cleared, &shift) in (0..).zip(Shift::ALL) {
        if cleared > 0 {
            session.advance(3_600_000);
            session.play(Seat::FIRST, Intent::NextBoard).unwrap();
        }
        let snapshot = session.snapshot(Seat::FIRST);
        assert_eq!(snapshot.view.board.shift, shift);
        assert_eq!([snapshot.hints_left, snapshot.view.shuffles], [Some(3 + cleared); 2]);
        assert_eq!(snapshot.deadline, Some(snapshot.summary.time + 120_000));
        let too_early = session.play(Seat::FIRST, Intent::NextBoard);
        assert_eq!(too_early, Err(Refused::Rule(Refusal::NoNextBoard)));
        clear(&mut session, 2_000);
    }
    assert_eq!(session.summary().standing.outcome, Some(Outcome::Won(Seat::FIRST)));
    assert_eq!(Session::replay(&session.record()), Ok(session));
}

#[test]
fn a_pair_refills_the_bar_but_not_past_full_and_an_empty_bar_ends_the_run() {
    let mut session = preset("timed");
    for (wait, ends) in [(1_000, 121_000), (50_000, 124_000)] {
        session.advance(wait);
        take_a_pair(&mut session);
        assert_eq!(session.game().deadline(), Some(ends));
    }
    assert_eq!(session.advance(1_000_000), [Event::TimeUp]);
    assert_eq!(session.summary().time, 124_000);
    assert_eq!(session.summary().standing.outcome, Some(Outcome::Ended));
}

#[test]
fn only_hints_beyond_the_stock_make_a_run_assisted() {
    let mut session = preset("timed");
    for (left, assisted) in [(2, false), (1, false), (0, false), (0, true)] {
        session.note_hint().unwrap();
        assert_eq!(session.snapshot(Seat::FIRST).hints_left, Some(left));
        assert_eq!(session.summary().assisted, assisted);
    }
}

#[test]
fn shuffles_come_from_the_stock_and_cost_no_points() {
    let mut session = preset("timed");
    for _ in 0..3 {
        let events = session.play(Seat::FIRST, Intent::Shuffle);
        assert_eq!(events, Ok(vec![Event::Shuffled { cost: 0 }]));
    }
    assert_eq!(session.play(Seat::FIRST, Intent::Shuffle), Err(Refused::Rule(Refusal::NoShuffle)));
}

#[test]
fn neither_a_shuffle_nor_an_undo_changes_the_next_board() {
    let boards = [false, true].map(|meddles| {
        let mut session = preset("timed");
        if meddles {
            take_a_pair(&mut session);
            session.undo().unwrap();
            session.play(Seat::FIRST, Intent::Shuffle).unwrap();
        }
        clear(&mut session, 0);
        session.play(Seat::FIRST, Intent::NextBoard).unwrap();
        view(&session).board
    });
    assert_eq!(boards[0], boards[1]);
}

#[test]
fn duellists_take_turns_and_who_misses_one_loses_by_it() {
    let mut session = game_on("11 22 33 44", |setup| setup.in_mode(Mode::Duel));
    let refused = |refusal| Err(Refused::Rule(refusal));
    assert_eq!(session.play(Seat::SECOND, pair((0, 0), (0, 1))), refused(Refusal::NotYourTurn));
    assert_eq!(session.play(Seat::FIRST, Intent::Shuffle), refused(Refusal::NoShuffle));
    take_a_pair(&mut session);
    assert_eq!(session.game().deadline(), Some(10_000));
    assert_eq!(session.undo(), Err(Refused::NothingToUndo));
    assert_eq!(session.advance(10_000), [Event::TimeUp]);
    clear(&mut session, 0);
    assert_eq!(view(&session).duel.unwrap().pairs, [3, 1]);
    let standing = session.summary().standing;
    assert_eq!((standing.outcome, standing.ranks()), (Some(Outcome::WonDuel(Seat::FIRST)), false));
}

#[test]
fn a_duel_that_is_level_on_pairs_goes_to_the_quicker_player() {
    let duels = [([2_000, 1_999], Outcome::WonDuel(Seat::SECOND)), ([2_000; 2], Outcome::Draw)];
    for (paces, outcome) in duels {
        let mut session = game_on("11 22", |setup| setup.in_mode(Mode::Duel));
        for pace in paces {
            session.advance(pace);
            take_a_pair(&mut session);
        }
        assert_eq!(session.summary().standing.outcome, Some(outcome));
    }
}

#[test]
fn undo_stops_before_the_refills_that_it_takes_back_would_end_the_run() {
    let mut session = preset("timed");
    let pairs = solution(&view(&session).board);
    take_pairs(&mut session, &pairs[..40], 5_000);
    assert_eq!(std::iter::from_fn(|| session.undo().ok()).count(), 11);
    assert_eq!(session.advance(4_999), []);
}

#[test]
fn a_combo_ends_with_its_board_and_a_shuffle_that_changes_nothing_costs_nothing() {
    let mut session = game_on("11", |setup| setup.in_mode(Mode::Timed));
    assert_eq!(session.play(Seat::FIRST, Intent::Shuffle), Err(Refused::Rule(Refusal::NoShuffle)));
    clear(&mut session, 0);
    session.play(Seat::FIRST, Intent::NextBoard).unwrap();
    clear(&mut session, 0);
    assert_eq!(view(&session).combo, 1);
}

#[test]
fn a_duels_clock_waits_on_a_dead_board_and_for_players_who_have_left() {
    let mut dead = game_on("12 21", |setup| setup.in_mode(Mode::Duel));
    assert_eq!(dead.advance(60_000), []);
    dead.play(Seat::FIRST, Intent::Shuffle).unwrap();
    assert_eq!(dead.game().deadline(), Some(72_000));

    let mut left = preset("duel");
    assert_eq!((left.advance(3_600_000).len(), view(&left).ending), (6, None::<Ending>));
    take_a_pair(&mut left);
    assert!(left.game().deadline().is_some());
}
