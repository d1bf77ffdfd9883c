//! Find and Flash, played through a session.

use crate::*;

/// The stones and the empty points that are on show.
fn look(session: &Session<Memory>) -> (Vec<Pos>, Vec<Pos>) {
    let stones = view(session).stones;
    (stones.pieces().map(|(pos, _)| pos).collect(), stones.free_cells().collect())
}

/// The normal round, `waited` milliseconds after its start.
fn normal(waited: u64) -> (Session<Memory>, Vec<Pos>, Vec<Pos>) {
    let mut session = Session::new(Memory::PRESETS[1].1.clone(), 1).unwrap();
    let (stones, empty) = look(&session);
    session.advance(waited);
    (session, stones, empty)
}

fn pick(session: &mut Session<Memory>, points: &[Pos]) {
    for &pos in points {
        session.play(Seat::FIRST, Action::Pick(pos)).unwrap();
    }
}

#[test]
fn study_time_is_not_answer_time() {
    let (mut session, stones, _) = normal(12_000);
    pick(&mut session, &stones);
    let standing = session.summary().standing;
    assert_eq!((standing.tiebreak, standing.score), (2_000, 96));
}

#[test]
fn a_miss_costs_five_points_and_five_seconds_but_not_the_round() {
    let (mut session, stones, empty) = normal(3_000);
    session.play(Seat::FIRST, Action::Ready).unwrap();
    session.advance(12_499);
    pick(&mut session, &empty[..2]);
    pick(&mut session, &stones);
    let standing = session.summary().standing;
    assert_eq!((standing.tiebreak, standing.score), (22_499, 66));
}

#[test]
fn a_finished_round_ranks_even_with_no_points() {
    let (mut session, stones, empty) = normal(10_000);
    pick(&mut session, &empty);
    pick(&mut session, &stones);
    assert_eq!(session.summary().standing.score, 0);
    assert!(session.summary().standing.ranks());
}

#[test]
fn a_judged_point_is_counted_once_and_cannot_be_undone() {
    let (mut session, stones, empty) = normal(10_000);
    for pos in [stones[0], empty[0]] {
        pick(&mut session, &[pos]);
        let again = session.play(Seat::FIRST, Action::Pick(pos));
        assert_eq!(again, Err(Refused::Rule(Refusal::AlreadyJudged)));
    }
    assert_eq!(session.summary().standing.moves, 2);
    assert_eq!(session.undo(), Err(Refused::NothingToUndo));
}

#[test]
fn clicks_during_the_study_are_not_judged() {
    let (mut session, stones, _) = normal(0);
    let early = session.play(Seat::FIRST, Action::Pick(stones[0]));
    assert_eq!(early, Err(Refused::Rule(Refusal::NotRecalling)));
}

#[test]
fn pausing_or_resuming_during_recall_does_not_show_the_stones_again() {
    let (mut session, _, _) = normal(10_000);
    session.set_paused(true);
    session.set_paused(false);
    let resumed = Session::<Memory>::replay(&session.record()).unwrap();
    for session in [session, resumed] {
        assert_eq!(view(&session).phase, Phase::Recall);
        assert_eq!(look(&session).0, []);
    }
}

#[test]
fn giving_up_shows_the_rest_and_scores_nothing() {
    let (mut session, stones, _) = normal(10_000);
    pick(&mut session, &stones[..3]);
    session.play(Seat::FIRST, Action::GiveUp).unwrap();
    assert_eq!(look(&session).0, stones);
    assert_eq!(session.summary().standing.score, 0);
    assert!(!session.summary().standing.ranks());
}

#[test]
fn custom_set_ups_are_checked_and_rated() {
    let find = |size, stones, study_seconds| Scatter { size, stones, study_seconds };
    for (setup, refusal) in [
        (find(10, 5, 10), Refusal::MemorySize),
        (find(9, 0, 10), Refusal::StoneCount),
        (find(9, 33, 10), Refusal::StoneCount),
        (find(9, 5, 4), Refusal::StudyTime),
        (find(9, 5, 31), Refusal::StudyTime),
    ] {
        assert_eq!(Session::<Memory>::new(Setup::Find(setup), 0).unwrap_err(), refusal);
    }
    assert_eq!([4, 5, 6, 12, 13, 16, 17].map(|stones| find(9, stones, 10).density()), {
        use Density::*;
        [TooSparse, Fair, Best, Best, Fair, Fair, TooDense]
    });
}

/// Waits through a level's flash, and gives what it showed.
fn watch_flash(session: &mut Session<Memory>) -> (Vec<Pos>, Vec<Pos>) {
    let mut seen = None;
    while view(session).phase != Phase::Recall {
        session.advance(100);
        match view(session).phase {
            Phase::Study { .. } => seen = Some(look(session)),
            Phase::LeadIn { .. } | Phase::Recall => assert_eq!(look(session).0, []),
            _ => {}
        }
    }
    seen.unwrap()
}

#[test]
fn flash_grows_level_by_level_to_a_win() {
    let mut session = Session::<Memory>::new(Setup::Flash, 4).unwrap();
    let mut levels = Vec::new();
    while !session.summary().standing.is_over() {
        let (white, _) = watch_flash(&mut session);
        levels.push((white.len(), view(&session).stones.size().rows));
        pick(&mut session, &white);
    }
    assert_eq!(levels[..4], [(3, 4), (4, 4), (5, 4), (6, 5)]);
    assert_eq!(levels.last(), Some(&(27, 9)));
    assert_eq!(session.summary().standing.outcome, Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn the_third_miss_ends_flash() {
    let mut session = Session::<Memory>::new(Setup::Flash, 4).unwrap();
    let (white, black) = watch_flash(&mut session);
    pick(&mut session, &black[..2]);
    pick(&mut session, &white);
    let (_, black) = watch_flash(&mut session);
    assert_eq!(view(&session).mode, Mode::Flash { level: 2, lives: 1 });
    pick(&mut session, &black[..1]);
    let standing = session.summary().standing;
    assert_eq!((standing.outcome, standing.score), (Some(Outcome::Ended), 30));
}
