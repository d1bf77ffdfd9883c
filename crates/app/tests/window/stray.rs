//! Clicks that were meant for something else.

use crate::*;

#[test]
fn a_double_click_on_next_puzzle_skips_none() {
    let mut rig = Rig::play(Gomoku::KIND, "two-players");
    rig.click_all(&["Puzzles", "Make five", "Puzzle 1,"]);
    rig.frame_after(0.5);
    let next = rig.place_of("Skip");
    (0..2).for_each(|_| rig.click_at(&[next]));
    assert!(rig.says("Puzzle 2"));
}

#[test]
fn undo_takes_every_click_of_a_quick_run() {
    let mut rig = Rig::play(Gomoku::KIND, "two-players");
    rig.click_all(&["A1: empty", "B1: empty", "C1: empty"]);
    let undo = rig.place_of("Undo");
    (0..3).for_each(|_| rig.click_at(&[undo]));
    assert_eq!(rig.moves(), 0);
}

#[test]
fn a_button_that_comes_by_itself_ignores_the_finger_that_was_on_its_way() {
    let mut rig = Rig::play(Link::KIND, "timed");
    rig.resize(rig::NARROW);
    while !rig.says("Play again") {
        rig.frame_after(1.5);
    }
    let (again, games) = (rig.place_of("Play again"), rig.history().len());
    rig.tap(again, 0.0);
    assert!(rig.says("Play again") && rig.history().len() == games);
    rig.wait(0.5);
    rig.tap(again, 0.0);
    assert!(!rig.says("Play again"));
}

#[test]
fn a_double_click_does_not_dismiss_the_question_that_it_opened() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click("Link, Play");
    rig.wait(0.5);
    let restart = rig.place_of("Restart");
    (0..2).for_each(|_| rig.click_at(&[restart]));
    assert!(rig.says("Cancel"));
}
