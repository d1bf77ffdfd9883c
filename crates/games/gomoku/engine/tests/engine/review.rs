//! Which moves a review names, and why.

use std::cell::Cell;

use gridhall_core::Symmetry;
use gridhall_engine::review::{Finding, Lapse, Motif, Review};

use crate::*;

fn reviewed(game: Transcript, winner: Option<Stone>) -> Review {
    let mut review = Review::new(game, winner);
    review.run(&|| false, &mut |_| {});
    review
}

fn losing(review: &Review) -> Option<&Finding> {
    review.findings().iter().find(|finding| finding.lapse == Lapse::LostTheGame)
}

/// A game that goes on from these stones, with Black to move.
fn from(rule: Rule, black: &str, white: &str, moves: &str) -> Transcript {
    let mut game = Transcript::new(position(rule, 15, black, white));
    points(moves).into_iter().for_each(|pos| game.play(pos));
    game
}

#[test]
fn a_review_finds_a_missed_win_and_the_losing_move_and_can_be_taken_up_again() {
    // Black lets an open three lie, and later leaves White's alone.
    let mut review = Review::new(game("h8 a1 i8 c3 j8 d3 o15 g8 o1 e3 a15 f3 g3 b3"), None);
    let reports = Cell::new(0);
    review.run(&|| reports.get() == 3, &mut |_| reports.set(reports.get() + 1));
    assert!((0.1..0.3).contains(&review.progress()) && review.findings().is_empty());
    review.run(&|| false, &mut |_| {});
    let missed = review.findings().iter().find(|found| found.step == 6).unwrap();
    assert_eq!((missed.lapse, missed.motif), (Lapse::MissedWin(2), Some(Motif::OpenFour)));
    assert_eq!((missed.better.row, missed.line[0], missed.line.len()), (7, missed.better, 3));
    assert_eq!(losing(&review).unwrap().step % 2, 0);
    assert_eq!(review.chances(14, Stone::White), Some(1.0));
}

#[test]
fn a_losing_move_comes_with_what_it_allowed_and_the_line_to_the_five() {
    for (rule, black, white, moves, motif) in [
        (Rule::Freestyle, "e8 j10 h10 i11 k9", "f8 g8 h8 i8", "o1", Motif::Five),
        (Rule::Freestyle, "j10 h10 i11", "f8 g8 h8", "o1", Motif::OpenFour),
        (Rule::Freestyle, "e8 j10 k9 k11 h10", "f8 g8 h8 j9 k10", "o1", Motif::FourThree),
        (Rule::Renju, "f8 g8 h9 h10", "a1 a3 a5 a7", "h8", Motif::Foul),
    ] {
        let review = reviewed(from(rule, black, white, moves), None);
        let finding = losing(&review).unwrap_or_else(|| panic!("{motif:?}: {review:?}"));
        assert_eq!((finding.step, finding.motif), (0, Some(motif)));
        let mut end = review.game().end();
        finding.line.iter().for_each(|&pos| end.play(pos));
        assert_eq!(end.winner(), (motif != Motif::Foul).then_some(Stone::White));
    }
}

#[test]
fn the_move_before_a_pass_is_not_blamed_for_it() {
    let mut game = game("h8 i9 l5");
    game.moves.extend(points("l4 l3 l2 l1").into_iter().map(|pos| (pos, Stone::Black)));
    let review = reviewed(game, None);
    assert!(review.findings().iter().all(|finding| finding.step < 2), "{review:?}");
    assert!(review.chances(2, Stone::Black) < Some(1.0));
    assert_eq!(review.chances(6, Stone::Black), Some(1.0));
}

#[test]
fn a_game_that_was_resigned_in_a_bad_position_has_a_losing_move() {
    let has_losing_move = |winner| losing(&reviewed(game("h8 i9 l5"), winner)).is_some();
    assert_eq!(
        [None, Some(Stone::Black), Some(Stone::White)].map(has_losing_move),
        [false, false, true]
    );
}

#[test]
fn a_loser_who_began_behind_is_blamed_for_the_blunder_and_not_for_the_start() {
    let review = reviewed(game("h8 i9 i7 g9 h9 a1"), Some(Stone::Black));
    assert!(review.chances(1, Stone::White) < Some(0.35));
    assert_eq!(losing(&review).map(|finding| finding.step), Some(5));
}

#[test]
fn an_open_three_that_is_left_alone_is_marked_in_a_game_that_was_lost_before() {
    let review = reviewed(game("h8 a1 i8 o1 j8 a15 k8"), Some(Stone::Black));
    let last = review.findings().last().unwrap();
    assert_eq!((last.step, last.lapse, last.motif), (5, Lapse::Mistake, Some(Motif::OpenFour)));
    assert_eq!(losing(&review).map(|finding| finding.step), Some(1));
}

#[test]
fn a_game_and_its_mirror_image_get_the_same_findings() {
    let original = game("h8 i9 l5 h10 g11 j8 a1");
    let findings = reviewed(original.clone(), Some(Stone::White)).findings().to_vec();
    assert!(!findings.is_empty());
    for symmetry in [Symmetry::MIRROR, Symmetry::TURN] {
        let moves = original.moves.iter().map(|&(pos, stone)| (symmetry.apply(15, pos), stone));
        let image = Transcript { moves: moves.collect(), ..original.clone() };
        let back = |pos| symmetry.inverse().apply(15, pos);
        let turned_back = |it: &Finding| Finding {
            better: back(it.better),
            line: it.line.iter().copied().map(back).collect(),
            ..*it
        };
        assert!(
            reviewed(image, Some(Stone::White))
                .findings()
                .iter()
                .map(turned_back)
                .eq(findings.clone())
        );
    }
}

#[test]
fn a_five_at_either_end_of_an_open_four_is_no_missed_win() {
    for five in ["g8", "l8"] {
        let review = reviewed(from(Rule::Freestyle, "h8 i8 j8 k8", "a1 a3 a5 a7", five), None);
        assert_eq!(review.findings(), []);
    }
}

#[test]
fn a_review_gives_the_game_to_the_first_of_two_fives() {
    let game = from(Rule::Freestyle, "h8 i8 j8 k8", "a11 a12 a13 a14", "l8 a15");
    assert_eq!(reviewed(game, None).chances(2, Stone::Black), Some(1.0));
}
