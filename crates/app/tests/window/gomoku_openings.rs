//! Gomoku's opening rules, passes and fouls on the screen, and the named openings.

use gridhall_gomoku::{Action, Ending, OpeningRule, Setup, Step, View};

use crate::legible::Reader;
use crate::party::{GUEST, HOST, Party};
use crate::study::{place, played};
use crate::*;

const TEN: [&str; 10] = ["A1", "A2", "A3", "A4", "A5", "A6", "A7", "A8", "A9", "A10"];

fn view(rig: &Rig) -> View {
    rig.view::<Gomoku>()
}

fn stones(rig: &mut Rig, names: &str) {
    names.split(' ').for_each(|name| rig.click(&format!("{name}: ")));
}

/// The four stones lie on one line, so a point and its mirror image are one move.
pub fn before_ten_offers() -> Session<Gomoku> {
    let mut session = Session::<Gomoku>::new(Setup::TOURNAMENT, 1).unwrap();
    for (row, holder) in
        [(7, Stone::White), (6, Stone::Black), (5, Stone::White), (9, Stone::Black)]
    {
        let last = if row == 9 { Action::OfferTen } else { Action::Take(holder) };
        for action in [Action::Place(Pos::new(row, 7)), last] {
            session.play(session.game().view(Seat::FIRST).actor(), action).unwrap();
        }
    }
    session
}

pub fn on_the_page_of_openings() -> Rig {
    let mut rig = Rig::play(Gomoku::KIND, "computer");
    rig.click_all(&["Choose a mode", "The 26 openings"]);
    rig
}

#[test]
fn taraguchi_says_whose_choice_it_is_and_keeps_each_stone_in_its_square() {
    let mut rig = Rig::on(&played(Setup::TOURNAMENT, ""));
    assert!(rig.says("Player 1’s turn: play the centre"));
    stones(&mut rig, "H8");
    assert!(rig.says("Player 2’s turn: swap, or stay"));
    rig.click("Swap to Black");
    assert!(rig.says("Player 1’s turn: move 2, in the 3×3"));
    stones(&mut rig, "H10");
    assert!(rig.says("the shaded points") && rig.moves() == 1);
    for (stone, choice) in [
        ("H9", "Stay Black"),
        ("J10", "Stay White"),
        ("K11", "Swap to White"),
        ("L12", "Stay White"),
    ] {
        stones(&mut rig, stone);
        rig.click(choice);
        assert_eq!(rig.says("D3 Sosei"), stone != "H9");
    }
    assert!(view(&rig).opening.is_none());
}

#[test]
fn one_tap_marks_an_offer() {
    let mut rig = Rig::on(&before_ten_offers());
    rig.resize(crate::rig::NARROW);
    rig.tap(rig.place_of("A1: "), 0.1);
    assert!(rig.says("Marked: 1 of 10"));
}

#[test]
fn ten_offers_are_marked_with_no_two_symmetrical_and_the_review_shows_them() {
    let mut rig = Rig::on(&before_ten_offers());
    stones(&mut rig, "B1 A1 O1 B1");
    assert!(rig.says("it mirrors a point") && rig.says("Marked: 1 of 10"));
    rig.click("Offer these");
    assert!(matches!(view(&rig).step(), Some(Step::Offer(_))));
    TEN[1..].iter().for_each(|name| stones(&mut rig, name));
    rig.click("Offer these");
    stones(&mut rig, "C3 A7");
    assert!(rig.says("A7: black stone") && rig.says("C3: empty") && rig.says("A1: empty"));
    rig.press_all(&[Key::A, Key::ArrowLeft]);
    assert!(rig.says("fifth moves offered: 10"));
}

#[test]
fn the_computer_plays_either_role_of_each_rule_through_to_free_play() {
    for (&opening, first_seat) in
        OpeningRule::ALL.iter().flat_map(|it| [(it, Stone::Black), (it, Stone::White)])
    {
        let mut rig = Rig::on(&played(
            Setup { opening, first_seat, computer: Some(2), ..Setup::TOURNAMENT },
            "",
        ));
        while let (view, Some(step)) = (view(&rig), view(&rig).step()) {
            assert!(rig.says(if view.computer_to_move().is_some() {
                "Mimi’s turn: "
            } else {
                "Your turn: "
            }));
            match step {
                _ if view.computer_to_move().is_some() => rig.await_answer(),
                Step::Choose { .. } if opening == OpeningRule::Swap2 => rig.click("Take White"),
                Step::Choose { .. } => rig.click("Swap to"),
                Step::Declare { .. } => rig.click_all(&["One more", "Declare 3"]),
                Step::Offer(_) => {
                    let count = view.opening.unwrap().offers_due().unwrap();
                    (1..=count).for_each(|row| stones(&mut rig, &format!("O{}", 16 - row)));
                    rig.click("Offer these");
                }
                Step::Pick => rig.click(": offer 1"),
                Step::Place { .. } => {
                    let mut points = view
                        .position
                        .stones
                        .free_cells()
                        .filter(|&it| view.check_point(it).is_ok());
                    place(&mut rig, points.next().unwrap());
                }
            }
        }
    }
}

#[test]
fn a_foul_is_unmarked_and_loses_and_two_passes_draw() {
    let setup = Setup { opening: OpeningRule::Free, ..Setup::TOURNAMENT };
    let game = played(setup, "f8 a1 g8 a3 h9 a5 h10 a7");
    let mut rig = Rig::on(&game);
    rig.click("H8: empty");
    assert!(rig.says("A foul: Black may not make two open threes") && rig.says("White won"));
    let mut rig = Rig::on(&game);
    rig.click_all(&["More", "Pass"]);
    assert!(rig.says("Black has passed"));
    rig.click("Pass");
    assert_eq!(view(&rig).ending, Some(Ending::TwoPasses));
}

#[test]
fn two_play_soosyrv_in_a_room() {
    let mut party = Party::new();
    party.windows[HOST].rig.resize(vec2(1200.0, 1400.0));
    party.click(HOST, &["Host a room", "Gomoku", "Renju", "Less: Board", "Soosyrv-8"]);
    assert!(party.says(HOST, "13×13"), "the board keeps a centre");
    party.click(HOST, &["More: Board", "Open the room"]);
    party.click(GUEST, &["Look for rooms", "1 of "]);
    party.click(HOST, &["H8: ", "H9: ", "J10: "]);
    assert!(
        party.says(GUEST, "Your turn: swap, or stay") && party.says(HOST, "Player 2’s turn: swap")
    );
    party.click(GUEST, &["Stay White", "I8: ", "One more", "Declare 3"]);
    party.click(HOST, &["Stay Black", "G7: ", "G8: ", "G9: ", "Offer these"]);
    party.click(GUEST, &["G8: offer 2", "C3: "]);
    party.click(HOST, &["More", "Pass"]);
    party.click(GUEST, &["Pass"]);
    assert!(party.says(HOST, "Both sides passed") && party.says(GUEST, "G8: black stone"));
}

#[test]
fn a_game_starts_from_a_named_opening_and_the_history_names_it() {
    let mut rig = on_the_page_of_openings();
    rig.click_all(&["D11 Zuisei", "Play White"]);
    assert!(rig.says("H6: black stone") && rig.says("D11 Zuisei"));
    rig.click_all(&["Resign", "Sure?"]);
    rig.restart(Launch::Hall);
    rig.click("History");
    assert!(rig.says("D11 Zuisei"));
}

#[test]
fn the_openings_are_legible() {
    Reader::each(|reader| {
        let opened = crate::rig::opening(Opened::Game(Verified::of(&before_ten_offers())));
        let rig = &mut reader.open(opened);
        reader.look(rig, "offers");
        rig.press(Key::U);
        reader.look(rig, "three choices");
        reader.click(rig, &["modes"]);
        reader.look(rig, "the opponents");
        reader.click(rig, &["named-openings"]);
        reader.look(rig, "the named openings");
        rig.click("D4 ");
        reader.look(rig, "one of them");
    });
}
