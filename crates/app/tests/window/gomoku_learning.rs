//! Gomoku for a learner: lessons, the coach, the choice of an opponent, and puzzles.

use gridhall_gomoku::{Position, Setup, point_name};
use gridhall_gomoku_screen::EngineJob;
use gridhall_gomoku_teaching::{Goal, Judgement, LESSONS, PUZZLES};

use crate::legible::Reader;
use crate::study::played;
use crate::*;

const COMPUTER: Setup = Gomoku::PRESETS[0].1;

fn press(rig: &mut Rig, lines: u8, pos: Pos) {
    let name = point_name(lines, pos).to_uppercase();
    let is_point =
        |label: String| label.strip_prefix(&name).is_some_and(|rest| rest.starts_with([':', '：']));
    let place = rig
        .harness
        .query_all_by(|node| node.label().is_some_and(is_point))
        .next()
        .unwrap()
        .rect()
        .center();
    rig.frame_after(0.5);
    rig.click_at(&[place]);
}

fn solve(rig: &mut Rig, goal: Goal, mut position: Position) {
    loop {
        let pos = goal.hint(&position, &|| false).unwrap();
        press(rig, position.lines(), pos);
        rig.await_answer();
        let Judgement::GoOn(reply) = goal.judge(&position, pos, &|| false) else { return };
        position = position.with_move(pos).with_move(reply);
    }
}

fn solve_lesson(rig: &mut Rig, index: usize) {
    for (step, exercise) in LESSONS[index].exercises.iter().enumerate() {
        if step > 0 {
            rig.press(Key::Enter);
        }
        solve(rig, exercise.goal, exercise.position.clone());
    }
}

/// The puzzle on the screen is known by what a hint would be asked for.
fn asked_position(rig: &mut Rig) -> (Position, Goal) {
    rig.press(Key::H);
    let job = rig.machine.borrow_mut().jobs.pop().unwrap().1.job;
    let EngineJob::Clue(position, goal) = serde_json::from_value(job).unwrap() else { panic!() };
    (position, goal)
}

#[test]
fn the_whole_course_can_be_played_through_and_keeps_its_stars() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click_all(&["Learn", "First lesson"]);
    for index in 0..LESSONS.len() {
        assert!(rig.says(&format!("Lesson {} of", index + 1)));
        solve_lesson(&mut rig, index);
        rig.press(Key::Enter);
    }
    assert!(rig.says("D4 Kagetsu"));
    rig.restart(Launch::Hall);
    rig.click("Learn");
    assert!(rig.says("every lesson") && !rig.says("Stars: 2") && !rig.says("Stars: 0"));
    assert_eq!(rig.history(), []);
}

#[test]
fn a_wrong_move_in_a_lesson_is_played_out_and_costs_one_star() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click_all(&["Learn", "5. Block an open three"]);
    for _ in 0..2 {
        rig.click("A1: empty");
        rig.await_answer();
        rig.wait(3.0);
        assert!(rig.says("Watch how White wins") && rig.says("G5: white stone") && rig.is_idle());
        rig.click("Try again");
    }
    solve_lesson(&mut rig, 4);
    assert!(rig.says("Stars: 2 of 3"));
    rig.click("Play a game");
    assert_eq!(rig.view::<Gomoku>().setup, Setup { computer: Some(-2), size: 11, ..COMPUTER });
    assert!(rig.says("Pip"));
}

#[test]
fn a_lesson_is_read_aloud_only_on_request_and_not_after_it_is_left() {
    let mut rig = Rig::new(Launch::Hall);
    let speech = |rig: &Rig| rig.machine.borrow().speech.clone().map(|it| it.0);
    rig.click_all(&["Learn", "First lesson"]);
    assert_eq!(speech(&rig), None);
    rig.click("Read aloud");
    assert_eq!(speech(&rig).unwrap(), "You have four. Make five in a row!");
    rig.click("B5: a green dot");
    assert!(speech(&rig).unwrap().starts_with("Well done!"));
    rig.press(Key::Escape);
    assert_eq!(speech(&rig), None);
}

fn coached(moves: &str) -> Rig {
    let mut rig = Rig::new(Launch::Hall);
    crate::badges::store(&rig, &played(COMPUTER, moves));
    rig.restart(Launch::Play(Gomoku::KIND));
    rig.click_all(&["Choose a mode", "Coach"]);
    rig
}

#[test]
fn the_coach_names_a_threat_and_asks_before_a_move_that_loses_at_once() {
    let mut rig = coached("h8 c3 a15 d3 o1 f3");
    assert!(rig.says("Watch out: a split three"));
    rig.click("K8: empty");
    assert!(rig.says("White would then make an open four") && rig.moves() == 6);
    rig.click_all(&["Think again", "K9: empty", "K9: empty"]);
    assert_eq!(rig.moves(), 6);
    rig.click("Play it anyway");
    assert!(rig.moves() == 7 && !rig.is_assisted());
    rig.await_answer();
    rig.click("B3: empty");
    rig.await_answer();
    assert!(rig.says("To learn: block an open three at once (move 7)") && rig.says("Well done: "));
    rig.click("Learn it");
    assert!(rig.says("Lesson 5 of"));
}

#[test]
fn a_loss_rates_the_player_and_leads_to_an_easier_opponent() {
    let mut rig = Rig::new(Launch::Play(Gomoku::KIND));
    rig.click("H8: empty");
    rig.await_answer();
    rig.click_all(&["Resign", "Sure?"]);
    assert!(rig.says("Your rating is 812"));
    rig.click("Try easier");
    assert_eq!(rig.view::<Gomoku>().setup.computer, Some(0));
    rig.click("Choose a mode");
    assert!(rig.says("Hop is an even match"));
    rig.click("Qilin, Level 9");
    assert_eq!(rig.view::<Gomoku>().setup.computer, Some(9));
}

#[test]
fn a_missed_win_becomes_a_puzzle_until_it_is_found() {
    let mut rig = Rig::new(Launch::Hall);
    let mut game = played(COMPUTER, "h8 a1 i8 a3 j8 g8 k8 a5 o15 l8");
    game.play(Seat::FIRST, gridhall_gomoku::Action::Resign).unwrap();
    rig.machine.borrow_mut().storage.handle(gridhall_storage::Request::Start(Verified::of(&game)));
    rig.click_all(&["Learn", "Puzzles", "A win that you missed", "L8: empty"]);
    assert!(rig.says("Five in a row."));
    rig.press(Key::Escape);
    assert!(rig.says("Today’s puzzle") && !rig.says("A win that you missed"));
}

fn first_puzzle(rig: &mut Rig) {
    rig.click_all(&["Puzzles", "Make five", "Puzzle 1, "]);
}

#[test]
fn a_puzzle_refutes_a_wrong_move_stays_solved_and_is_listed_as_missed() {
    let mut rig = Rig::play(Gomoku::KIND, "computer");
    first_puzzle(&mut rig);
    rig.click("A1: empty");
    rig.await_answer();
    assert!(rig.says("ake your move back"));
    rig.press(Key::U);
    solve(&mut rig, PUZZLES[0].goal(), PUZZLES[0].position());
    assert!(rig.says("Five in a row."));
    rig.restart(Launch::Play(Gomoku::KIND));
    rig.click("Puzzles");
    assert!(rig.says("Missed, to try again, 1") && rig.says("Make five, 1 / "));
}

#[test]
fn a_hint_counts_though_the_puzzle_is_left_and_opened_again() {
    let mut rig = Rig::play(Gomoku::KIND, "computer");
    first_puzzle(&mut rig);
    rig.ask_hint();
    rig.restart(Launch::Play(Gomoku::KIND));
    first_puzzle(&mut rig);
    solve(&mut rig, PUZZLES[0].goal(), PUZZLES[0].position());
    assert!(rig.says("Solved with help"));
}

#[test]
fn the_daily_puzzle_is_done_for_its_day_alone() {
    let mut rig = Rig::play(Gomoku::KIND, "computer");
    rig.click_all(&["Puzzles", "Today’s puzzle"]);
    let (position, goal) = asked_position(&mut rig);
    solve(&mut rig, goal, position.clone());
    rig.press(Key::Escape);
    assert!(rig.says("Today’s puzzle, Solved"));
    rig.machine.borrow_mut().unix_time += crate::rig::DAY;
    rig.click("Today’s puzzle, Solve");
    assert_ne!(asked_position(&mut rig).0, position);
}

#[test]
fn the_course_the_lessons_and_the_puzzles_are_legible() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        reader.click(rig, &["gomoku-learn"]);
        reader.look(rig, "the course");
        for (index, lesson) in LESSONS.iter().enumerate().step_by(4) {
            rig.click(&format!("{}. ", index + 1));
            reader.look(rig, lesson.name);
            solve_lesson(rig, index);
            rig.wait(4.0);
            reader.look(rig, lesson.name);
            rig.press(Key::Escape);
            rig.resize(vec2(360.0, 5_000.0));
        }
        reader.click(rig, &["puzzles"]);
        reader.look(rig, "the puzzles");
        reader.click(rig, &["theme-foul-trap"]);
        reader.look(rig, "a theme");
        rig.press(Key::Escape);
        reader.click(rig, &["puzzles-daily"]);
        reader.look(rig, "a puzzle");
    });
}

#[test]
fn a_sprung_trap_is_explained() {
    let mut rig = Rig::new(Launch::Hall);
    rig.resize(vec2(1200.0, 1600.0));
    rig.click_all(&["Learn", "20. Trap Black", "F6: "]);
    rig.await_answer();
    assert!(rig.says("Trapped! Black may not make two open threes"));
}
