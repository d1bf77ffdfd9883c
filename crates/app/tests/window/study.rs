//! Gomoku beyond the plain game: its other choices, review, analysis, and pasted records.

use gridhall_engine::{Analysis, Line, Value};
use gridhall_gomoku::{
    Action, OpeningRule, Rule, Setup, Step, TimeControl, point_name, point_named,
};
use gridhall_gomoku_screen::Answer;
use gridhall_play::JobAnswer;

use crate::*;

const COMPUTER: Setup = Gomoku::PRESETS[0].1;
const TWO_PLAYERS: Setup = Gomoku::PRESETS[1].1;
/// Black leaves an open three alone with its move 7.
const LOST: &str = "h8 c3 i9 d3 h10 e3 o15 f3 g3 b3";

pub fn played(setup: Setup, moves: &str) -> Session<Gomoku> {
    let mut session = Session::<Gomoku>::new(setup, 1).unwrap();
    for name in moves.split_whitespace() {
        let seat = session.game().view(Seat::FIRST).actor();
        session.play(seat, Action::Place(point_named(15, name).unwrap())).unwrap();
    }
    session
}

fn answer(answer: &Answer) -> JobAnswer {
    JobAnswer { answer: serde_json::json!(answer), is_last: true }
}

pub fn place(rig: &mut Rig, pos: Pos) {
    rig.click(&format!("{}: empty", point_name(15, pos).to_uppercase()));
}

fn saved_moves(rig: &mut Rig) -> String {
    String::from_utf8(rig.save(Format::Moves)).unwrap().trim().into()
}

#[test]
fn a_hint_or_a_look_at_the_analysis_makes_a_game_assisted() {
    let mut rig = Rig::on(&played(COMPUTER, "h8 a1 i8 a2 j8 a3 k8 l8"));
    rig.ask_hint();
    assert!(rig.says("Try G8") && rig.is_assisted());
    let mut rig = Rig::on(&played(COMPUTER, "h8 i9"));
    rig.press(Key::A);
    assert!(rig.says("Best for Black") && rig.is_assisted());
}

#[test]
fn a_forbidden_point_names_its_reason_and_takes_no_stone() {
    let mut rig =
        Rig::on(&played(Setup { rule: Rule::Renju, ..TWO_PLAYERS }, "f8 a1 g8 a3 h9 a5 h10 a7"));
    rig.click("H8: Forbidden: Black may not make two open threes");
    assert!(rig.says("A forbidden point") && rig.moves() == 8);
}

#[test]
fn threats_are_warned_of_only_if_that_is_asked_for() {
    let mut rig = Rig::on(&played(TWO_PLAYERS, "h8 a1 i8 a3 j8"));
    assert!(!rig.says("Watch out"));
    rig.harness.set_size(egui::vec2(1200.0, 2000.0));
    rig.click_all(&["Settings", "Warn of open threes"]);
    rig.press(Key::Escape);
    assert!(rig.says("Watch out"));
}

#[test]
fn a_clock_stops_for_a_pause_and_loses_the_game_when_it_runs_out() {
    let clock = Some(TimeControl { minutes: 1, increment: 0 });
    let mut rig = Rig::on(&played(Setup { clock, ..TWO_PLAYERS }, "h8"));
    rig.wait(30.0);
    rig.press(Key::P);
    rig.wait(60.0);
    rig.press(Key::P);
    assert!(rig.says("0:30") && rig.says("1:00"));
    rig.wait(31.0);
    assert!(rig.says("White ran out of time."));
}

#[test]
fn the_computer_opens_in_swap2_and_picks_a_colour_after_two_more_stones() {
    let mut rig = Rig::on(&played(
        Setup { opening: OpeningRule::Swap2, first_seat: Stone::White, ..COMPUTER },
        "",
    ));
    (0..3).for_each(|_| rig.await_answer());
    assert_eq!(rig.moves(), 3);
    rig.click("Add two stones");
    let stones = rig.view::<Gomoku>().position.stones;
    stones.free_cells().step_by(200).for_each(|pos| place(&mut rig, pos));
    assert_eq!(rig.view::<Gomoku>().step(), Some(Step::Choose { by: Stone::Black, branch: None }));
    rig.await_answer();
    assert_eq!(rig.view::<Gomoku>().opening, None);
}

#[test]
fn a_review_leaves_out_the_computers_mistakes_also_after_a_change_of_sides() {
    let mut session =
        played(Setup { first_seat: Stone::White, ..COMPUTER }, "h8 c3 i9 d3 h10 e3 o15 f3");
    session.play(Seat::FIRST, Action::ChangeSides).unwrap();
    session.play(Seat::FIRST, Action::Resign).unwrap();
    let mut rig = Rig::on(&session);
    rig.press(Key::R);
    rig.await_answer();
    assert!(rig.says("Move 8 of 8") && !rig.says("Move 7, O15"));
}

#[test]
fn a_draw_takes_both_players_and_the_computer_declines_an_early_one() {
    for (setup, words) in [(TWO_PLAYERS, "offers a draw"), (COMPUTER, "would rather play on")] {
        let mut rig = Rig::on(&played(setup, "h8 i9"));
        rig.click_all(&["More", "Offer a draw"]);
        rig.await_answer();
        assert!(rig.says(words) && !rig.history()[0].summary.standing.is_over());
        if setup == TWO_PLAYERS {
            rig.click("Agree");
            assert!(rig.says("Both sides agreed."));
        }
    }
}

#[test]
fn a_first_win_suggests_a_stronger_opponent() {
    let mut rig = Rig::play(Gomoku::KIND, "computer");
    for col in 0..5 {
        place(&mut rig, Pos::new(7, col));
        let job = rig.machine.borrow_mut().jobs.pop();
        if let Some((ticket, _)) = job {
            let reply = Action::Place(Pos::new(0, 2 * col));
            rig.receive(Incoming::Answer(ticket, answer(&Answer::Turn(Some(reply)))));
            rig.wait(1.0);
        }
    }
    assert!(rig.says("You won") && rig.says("Mimi · Level 2 should give you an even game"));
    rig.click("Try stronger");
    assert_eq!(rig.view::<Gomoku>().setup.computer, Some(2));
}

#[test]
fn a_review_leads_to_the_losing_move_and_to_another_try_from_there() {
    let mut rig = Rig::on(&played(COMPUTER, LOST));
    assert!(rig.says("Going over the game… 0%"));
    rig.await_answer();
    assert!(rig.says("Move 7, O15, lost the game.") && rig.is_idle());
    rig.click("Losing move");
    assert!(rig.says("Move 6 of 10") && rig.says("was better."));
    rig.click_all(&["Try again from here", "F3: empty"]);
    let (game, kept) = (&rig.history()[0], &rig.history()[1]);
    assert!(game.summary.assisted);
    assert_eq!((game.summary.standing.moves, kept.summary.standing.moves), (7, 10));
    rig.press(Key::Escape);
    assert!(rig.says("Move 6 of 10"));
}

#[test]
fn other_moves_are_tried_without_losing_the_game_and_no_stale_analysis_shows() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste("h8 i9 g7");
    let stale = rig.machine.borrow_mut().jobs.pop().unwrap().0;
    rig.press(Key::ArrowLeft);
    rig.click("A1: empty");
    assert_eq!(saved_moves(&mut rig), "h8 i9 a1");
    assert!(rig.says("Trying other moves"));
    let line = Line { moves: vec![Pos::new(0, 0)], value: Value(0) };
    let analysis = Analysis { lines: vec![line], depth: 9, nodes: 1 };
    rig.receive(Incoming::Answer(stale, answer(&Answer::Analysis { analysis, is_final: true })));
    assert!(!rig.says("A15, 50%"));
    rig.press(Key::B);
    assert_eq!((saved_moves(&mut rig).as_str(), rig.says("Move 2 of 3")), ("h8 i9 g7", true));
}

#[test]
fn a_library_opens_at_its_start_is_walked_and_is_saved_with_what_was_tried() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste("(;GM[4]C[Openings];B[hh](;W[ig]C[Indirect];B[];W[aa])(;W[hg]C[Direct]))");
    assert!(rig.says("Openings") && rig.says("Variations"));
    rig.press(Key::ArrowRight);
    rig.click("H9: empty");
    assert!(rig.says("Direct") && rig.says("Move 2 of 2"));
    rig.press(Key::V);
    rig.press(Key::ArrowRight);
    assert!(rig.says("I9: white stone") && rig.says("White to move"));
    rig.click("A1: empty");
    rig.press(Key::B);
    let saved = String::from_utf8(rig.save(Format::Sgf)).unwrap().replace('\n', "");
    assert!(
        saved.ends_with("(;W[ig]C[Indirect];B[](;W[aa])(;W[ao]))(;W[hg]C[Direct]))"),
        "{saved}"
    );
}

#[test]
fn a_pass_takes_a_turn_and_a_move_tried_after_the_end_stays_off_the_main_line() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste("(;GM[4]PB[Mei];B[hh];W[])");
    assert!(rig.says("Black to move"));
    rig.click("A1: empty");
    let saved = String::from_utf8(rig.save(Format::Sgf)).unwrap().replace('\n', "");
    assert!(saved.ends_with(";B[hh](;W[])(;W[];B[ao]))"), "{saved}");
}

#[test]
fn a_game_that_is_cut_short_opens_and_says_so() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste("(;GM[4];B[hh];W[ig];B[j");
    assert!(rig.says("cut short") && rig.says("I9: white stone"));
}

#[test]
fn a_position_is_set_up_with_white_to_move_and_its_win_is_shown_move_by_move() {
    let mut rig = Rig::play(Gomoku::KIND, "two-players");
    rig.click_all(&["Choose a mode", "Analyse a position", "White stones"]);
    rig.click_all(&["G8: empty", "H8: empty", "I8: empty", "White", "Analyse"]);
    rig.await_answer();
    assert!(rig.says("White forces a win in 2"));
    rig.click("Show the win");
    assert!(!rig.says("White won"));
    rig.wait(3.0);
    assert!(rig.says("White won") && rig.says("Kept in your library"));
    rig.wait(8.0);
    assert!(rig.is_idle());
}

#[test]
fn a_bad_paste_keeps_the_game_and_a_go_record_goes_to_memory_go() {
    let mut rig = Rig::on(&played(TWO_PLAYERS, "h8 i9"));
    rig.paste("c3 d4 c3");
    assert!(rig.says("move 3, c3, is already taken") && rig.says("I9: white stone"));
    for other in ["(;GM[1]SZ[19];B[pd];W[dp])", "\u{feff}１．ｃ３，ｄ４\r\n"] {
        rig.paste(other);
        let words = if other.contains("GM") { "opened in Memory Go" } else { "D4: white stone" };
        assert!(rig.says(words));
        while !rig.says("Choose a mode") {
            rig.press(Key::Escape);
        }
        assert!(rig.says("I9: white stone"));
    }
}

#[test]
fn a_pasted_copy_of_the_game_in_progress_makes_it_assisted_and_another_game_does_not() {
    let mut rig = Rig::on(&played(COMPUTER, "h8 c3 i9 d3"));
    for (moves, is_assisted) in [("h8 c3 i9 d4", false), ("h8 c3 i9 d3 j10", true)] {
        rig.paste(moves);
        rig.press(Key::Escape);
        assert_eq!((rig.is_assisted(), rig.says("Assisted run")), (is_assisted, is_assisted));
    }
}

#[test]
fn a_bad_paste_replaces_the_last_complaint_and_a_good_one_tells_its_result() {
    let mut rig = Rig::on(&played(TWO_PLAYERS, "h8"));
    rig.paste("h8 h8");
    rig.paste("h8 a30");
    assert!(rig.says("a30") && !rig.says("already taken"));
    rig.paste("(;GM[4]RE[W+R];B[hh];W[ii])(;GM[4]RE[0];B[aa])");
    assert!(!rig.says("a30") && rig.says("White won") && rig.says("Game 1 of 2"));
}

#[test]
fn neither_a_double_click_nor_escape_resigns_or_leaves() {
    let mut rig = Rig::on(&played(TWO_PLAYERS, "h8 i9"));
    rig.wait(0.5);
    let place = rig.place_of("Resign");
    (0..2).for_each(|_| rig.click_at(&[place]));
    assert!(rig.says("Sure?"));
    rig.press(Key::Escape);
    assert!(rig.says("Resign") && !rig.history()[0].summary.standing.is_over());
}
