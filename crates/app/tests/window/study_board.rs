//! The study boards and their library, as a club player uses them.

use egui::MouseWheelUnit;
use gridhall_play::{Expected, Reading};

use crate::monkey::hurry_work;
use crate::*;

pub const OPENINGS: &str =
    "(;GM[4]RU[renju]GN[Kagetsu];B[hh];W[hg];B[ig](;W[gi]C[The main defence];B[ii])(;W[jf]))";
/// It follows that line, mirrored, for four moves.
const LAST_NIGHT: &str = "h8 h9 g9 i7 a1 j6";

pub fn twelve_games() -> String {
    let game = |number: usize| {
        format!("(;GM[4]PB[Player {number}]RE[{}+R];B[hh];W[hg])", ["B", "W"][number % 2])
    };
    (0..12).map(game).collect()
}

pub fn open_ko(rig: &mut Rig) {
    let ko = b"(;GM[1]SZ[9]AB[ba][ab][bc]AW[ca][bb][db][cc](;B[cb]C[Takes the ko])(;B[ii]))";
    let reading = Reading { expected: Some(Expected::Study(Memory::KIND)), ..Reading::default() };
    rig.receive(crate::rig::file("ko.sgf", Opened::read("ko.sgf", ko, reading)));
}

fn saved(rig: &mut Rig) -> String {
    String::from_utf8(rig.save(Format::Sgf)).unwrap().replace('\n', "")
}

fn hurry(rig: &mut Rig) {
    hurry_work(rig, 1_000);
    rig.settle();
}

fn open_library(rig: &mut Rig) {
    rig.restart(Launch::Play(Gomoku::KIND));
    rig.click_all(&["Choose a mode", "Library"]);
}

fn write_comment(rig: &mut Rig, words: &str) {
    rig.press(Key::C);
    rig.type_text(words);
    rig.wait(0.5);
    rig.click("Save");
}

#[test]
fn a_pasted_game_shows_where_it_left_the_library_and_its_commented_variation_outlasts_a_restart() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste(OPENINGS);
    rig.paste(LAST_NIGHT);
    rig.click("Move 5, A1, left the library");
    rig.wait(1.0);
    assert!(rig.says("Renju"), "as the library is");
    rig.click("G7, Added on");
    write_comment(&mut rig, "Up to here, by the book");
    open_library(&mut rig);
    assert!(rig.says("Kagetsu"));
    rig.click("7 moves");
    assert!(saved(&mut rig).ends_with(";W[ii](;B[ao];W[jj])(;B[gi]C[Up to here, by the book]))"));
    rig.paste(LAST_NIGHT);
    assert!(saved(&mut rig).contains("by the book"), "the same game opens as it has been edited");
}

#[test]
fn a_paste_from_the_menu_is_heard_although_the_clipboard_answers_at_once() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click("More");
    rig.send_click(PointerButton::Primary, rig.place_of("Paste a game"));
    let is_asked = (0..5).any(|_| {
        rig.frame_after(0.02);
        let mut commands =
            rig.harness.output().viewport_output.values().flat_map(|it| &it.commands);
        commands.any(|command| *command == egui::ViewportCommand::RequestPaste)
    });
    rig.paste(LAST_NIGHT);
    assert!(is_asked && rig.says("Move 6 of 6"));
}

#[test]
fn moves_are_promoted_removed_and_marked_and_each_is_undone() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste(OPENINGS);
    let before = saved(&mut rig);
    rig.press_all(&[Key::End, Key::ArrowLeft, Key::V, Key::P]);
    assert!(saved(&mut rig).contains("B[ig](;W[jf])(;W[gi]"));
    rig.press(Key::Delete);
    assert!(rig.says("Move 3 of 5") && !saved(&mut rig).contains("jf"));
    rig.press(Key::L);
    rig.click_all(&["A1: empty", "B1: empty", "Triangle", "H8: black", "Done"]);
    assert!(saved(&mut rig).contains("B[ig]LB[ao:A][bo:B]TR[hh];"));
    rig.press_all(&[Key::U; 5]);
    assert_eq!(saved(&mut rig), before);
    rig.press_with(Modifiers::COMMAND, Key::Y);
    assert!(saved(&mut rig).contains("B[ig](;W[jf])"));
}

#[test]
fn the_wheel_steps_and_the_board_turns_with_its_coordinates() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste(OPENINGS);
    let (corner, next_corner) = (rig.place_of("A15: empty"), rig.place_of("O15: empty"));
    rig.send(Event::PointerMoved(corner));
    for _ in 0..3 {
        let (unit, delta, phase) =
            (MouseWheelUnit::Line, egui::vec2(0.0, -1.0), egui::TouchPhase::Move);
        let (source, modifiers) = (egui::MouseWheelSource::Wheel, Modifiers::NONE);
        rig.send(Event::MouseWheel { unit, delta, phase, source, modifiers });
    }
    rig.settle();
    assert!(rig.says("Move 3 of 5") && rig.says("D4 Kagetsu"));
    rig.press(Key::O);
    assert_eq!(rig.place_of("A15: empty"), next_corner);
    rig.click_at(&[next_corner]);
    assert!(rig.says("A15: white stone"));
}

#[test]
fn the_same_position_by_another_order_and_a_mirror_is_known() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste("(;GM[4](;B[hh];W[hg];B[ig])(;B[gg];W[hg];B[hh]C[Met before]))");
    rig.press(Key::End);
    let stone = rig.place_of("I9: black stone");
    rig.click("The same position is in another line");
    assert!(rig.says("Met before") && rig.place_of("G9: black stone") == stone);
}

#[test]
fn all_defences_are_marked_and_kept_with_the_position_also_in_a_mirror() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste("(;GM[4]AB[fh][gh][hh][ih]AW[eh]PL[W])");
    rig.click("All defences");
    hurry(&mut rig);
    assert!(rig.says("A1: empty, loses in 1") && rig.says("Lose: 219"));
    rig.press(Key::Escape);
    rig.restart(Launch::Hall);
    rig.paste("(;GM[4]AB[jh][ih][hh][gh]AW[kh]PL[W])");
    rig.click("All defences");
    assert!(rig.says("Lose: 219") && !rig.says("F8: empty, loses"));
}

#[test]
fn the_golden_backup_keeps_what_the_engine_had_found() {
    let backup = include_bytes!("../../../../tests/golden/v4/backup.gridhall");
    let mut rig = Rig::new(Launch::Hall);
    rig.receive(crate::rig::file("a", Opened::read("a", backup, Reading::default())));
    rig.click_all(&["Restore", "Go to the hall"]);
    rig.paste("(;GM[4]AB[fh][gh][hh][ih]AW[eh]PL[W])");
    rig.click("All defences");
    assert!(rig.says("Lose: 219"));
    rig.paste("(;GM[4]RU[renju];B[hh];W[hg];B[ig])");
    assert!(rig.says("depth 14") && rig.says("G7, "));
}

#[test]
fn a_proof_and_an_engines_line_go_into_the_tree() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste("(;GM[4]AB[fh][gh][hf][hg]AW[aa][ao][oa][oo]PL[B])");
    rig.click("Find a win");
    rig.await_answer();
    assert!(rig.says("Black wins by threats") && rig.says("The start"));
    rig.press(Key::End);
    assert!(rig.says("Black won") && saved(&mut rig).matches('(').count() > 2);

    rig.paste("h8 i9");
    rig.click("Think on");
    hurry(&mut rig);
    rig.press(Key::I);
    assert!(rig.says("Move 2 of") && saved(&mut rig).matches(";B[").count() > 1);
}

#[test]
fn a_collection_opens_as_a_list_names_its_bad_game_is_searched_and_is_deleted() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste(&(twelve_games() + "(;GM[4];B[hh];W[hh])"));
    assert!(rig.says("12 games") && rig.says("game 13") && rig.says("already taken"));
    rig.click("Player, event");
    rig.type_text("player 1");
    assert!(rig.says("3 games"));
    rig.click("Player 11");
    rig.press(Key::Home);
    assert!(
        rig.says("Game 12 of 12") && rig.says("H8, 11 games, Black won 6, drawn 0, White won 5")
    );
    rig.press(Key::Escape);
    rig.click("Delete from the library");
    rig.wait(0.5);
    rig.click("Delete");
    open_library(&mut rig);
    assert!(rig.says("Nothing is here yet"));
}

#[test]
fn two_studies_merge_into_a_third_and_a_renlib_file_says_what_it_lacks() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste(OPENINGS);
    rig.paste("h8 i9");
    rig.click_all(&["Edit", "Merge with another", "Kagetsu"]);
    assert!(saved(&mut rig).contains("B[hh](;W[ig])(;W[hg];B[ig]("));
    assert!(rig.save(Format::Lib).starts_with(b"\xffRenLib"));
    rig.receive(Incoming::FileSaved { path: "a.lib".into(), result: Ok(()) });
    assert!(rig.says("a.lib lacks") && rig.says("names, results"));
}

#[test]
fn a_tree_of_go_is_walked_with_captures_and_a_ko_is_not_retaken_at_once() {
    let mut rig = Rig::new(Launch::Hall);
    open_ko(&mut rig);
    rig.press(Key::ArrowRight);
    assert!(rig.says("Takes the ko"));
    rig.click("B8: empty");
    assert!(rig.says("retakes the ko") && rig.says("White to move"));
    rig.click("E5: empty");
    rig.restart(Launch::Play(Memory::KIND));
    rig.click_all(&["Choose a mode", "Study board", "ko.sgf"]);
    assert!(saved(&mut rig).ends_with("(;B[cb]C[Takes the ko];W[ee])(;B[ii]))"));
}

#[test]
fn a_stone_that_is_set_up_at_the_end_of_a_game_stays_off_its_main_line() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste("h8 i9");
    rig.press(Key::L);
    rig.click_all(&["Black", "A1: empty", "B1: empty"]);
    assert!(saved(&mut rig).ends_with(";B[hh](;W[ig])(;W[ig];AB[ao][bo]))"));
}

#[test]
fn files_that_come_together_are_one_collection_and_a_bad_one_is_named() {
    let files = [("a.txt", "h8 i9"), ("b.doc", "?"), ("c.sgf", OPENINGS)];
    let files = files.map(|(name, text)| (name.into(), text.into()));
    let reading = Reading { expected: Some(Expected::Study(Gomoku::KIND)), ..Reading::default() };
    let mut rig = Rig::new(Launch::Hall);
    rig.receive(crate::rig::file("", Opened::read_files(&files, reading, &|_| {})));
    assert!(rig.says("Game 1 of 2") && rig.says("b.doc"));
}

#[test]
fn a_large_cut_is_asked_about_and_the_file_opens_again_with_it_and_without() {
    let line = |row: char| {
        let pair = |col: char| format!("(;W[{col}{row}];B[{col}o])");
        ('a'..='o').map(pair).collect::<String>()
    };
    let library = format!("(;GM[4];B[hh]{}{})", line('a'), line('b'));
    let mut rig = Rig::new(Launch::Hall);
    rig.paste(&library);
    let whole = saved(&mut rig);
    rig.press_all(&[Key::ArrowRight, Key::Delete]);
    assert!(rig.says("61 moves go"));
    rig.press(Key::Escape);
    assert_eq!(saved(&mut rig), whole);
    rig.press(Key::Delete);
    rig.wait(0.5);
    rig.click("Delete");
    rig.restart(Launch::Hall);
    rig.paste(&library);
    rig.settle();
    assert!(rig.says("your earlier changes"));
    assert!(!saved(&mut rig).contains("B[hh]"));
    rig.click_all(&["Edit", "Open without my changes"]);
    assert_eq!(saved(&mut rig), whole);
}

#[test]
fn escape_puts_the_tools_away_before_it_leaves() {
    let mut rig = Rig::new(Launch::Hall);
    rig.paste(OPENINGS);
    rig.press_all(&[Key::L, Key::Escape]);
    assert!(rig.says("The start") && !rig.says("Triangle"));
}

#[test]
fn a_book_and_its_problems_have_their_names_and_one_leads_to_the_next() {
    let mut rig = Rig::new(Launch::Play(Memory::KIND));
    rig.click_all(&["Choose a mode", "Study board"]);
    rig.paste("(;C[Life and death](;AB[aa]C[Problem 1])(;AB[bb]C[Problem 2]))");
    rig.click("Next game");
    assert!(rig.says("Game 2 of 2") && rig.says("Problem 2"));
    rig.press(Key::Escape);
    rig.click("Life and death");
    assert!(rig.says("Problem 1, Life and death"));
}

#[test]
fn a_lone_record_of_go_is_read_again_for_the_study_board() {
    let mut rig = Rig::new(Launch::Hall);
    let content = Opened::read("a.sgf", b"(;GM[1];B[pd])", Reading::default());
    rig.receive(crate::rig::file("a.sgf", content));
    rig.click("Variations and comments");
    assert_eq!(rig.machine.borrow().readings[0].expected, Some(Expected::Study(Memory::KIND)));
}
