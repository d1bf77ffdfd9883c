//! Problems of Go, from the beginner's to a player's own book.

use crate::legible::Reader;
use crate::*;

/// The first problem looks the same in every turn and mirror.
const BOOK: &str = "(;SZ[9]C[Book](;AB[aa][ai][ia][ii](;B[ee];W[de](;B[ff]C[Correct]))(;B[cc];W[ee]C[Too far]))\
    (;AB[aa]AW[bb]C[Bare]))";

fn on_the_page() -> Rig {
    let mut rig = Rig::new(Launch::Hall);
    rig.resize(vec2(1200.0, 1600.0));
    rig.click_all(&["Go study", "Problems"]);
    rig
}

fn count(rig: &Rig, ending: &str) -> usize {
    rig.harness.query_all_by(|node| node.label().is_some_and(|it| it.ends_with(ending))).count()
}

fn follow_hint(rig: &mut Rig) {
    rig.press(Key::H);
    let is_hint = |label: String| label.ends_with(": Hint");
    let place = rig.harness.get_by(|node| node.label().is_some_and(is_hint)).rect().center();
    rig.frame_after(0.5);
    rig.click_at(&[place]);
}

#[test]
fn a_ladder_is_solved_blind_and_stays_solved() {
    let mut rig = on_the_page();
    rig.click_all(&["Blind", "Puzzle 21,"]);
    assert!(rig.says("captures in a ladder") && count(&rig, " stone") > 3);
    rig.click("I’m ready");
    assert_eq!(count(&rig, " stone"), 0);
    for _ in 0..3 {
        follow_hint(&mut rig);
        assert_eq!(count(&rig, " stone"), 1, "only the reply is seen");
    }
    follow_hint(&mut rig);
    assert!(rig.says("Solved!") && count(&rig, " stone") > 3);
    rig.restart(Launch::Hall);
    rig.click_all(&["Go study", "Problems"]);
    assert!(rig.says("1 of 20"));
}

#[test]
fn a_book_is_answered_from_its_tree_and_a_problem_with_no_answer_is_drilled() {
    let mut rig = on_the_page();
    rig.paste(BOOK);
    rig.click("A5: empty");
    assert!(rig.says("not in the answer") && rig.says("A5: empty"));
    for corner in ["C7", "G7", "C3", "G3"] {
        if !rig.says("Too far") {
            rig.click(&format!("{corner}: empty"));
        }
    }
    assert!(rig.says("That does not work") && rig.says("E5: white stone"));
    rig.press(Key::U);
    rig.click("E5: empty");
    follow_hint(&mut rig);
    assert!(rig.says("Solved!"));
    rig.click("Next");
    assert!(rig.says("has no answer"));
    rig.click("Drill it");
    assert_eq!(rig.view::<Memory>().total, 2);
}

#[test]
fn a_study_opens_on_the_study_board_again_once_the_page_of_problems_is_left() {
    let mut rig = on_the_page();
    rig.go_back();
    rig.go_back();
    crate::study_board::open_ko(&mut rig);
    assert!(rig.says("Main line") && !rig.says("Your move"));
}

#[test]
fn problems_are_legible() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        reader.click(rig, &["decks", "problems"]);
        reader.look(rig, "the problems");
        reader.click(rig, &["problems-solve"]);
        reader.look(rig, "a problem");
    });
}
