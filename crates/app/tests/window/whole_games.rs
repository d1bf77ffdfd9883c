//! Learning a game of Go by heart, and guessing its moves.

use std::ops::Range;

use gridhall_memory::kifu::famous;

use crate::legible::Reader;
use crate::rig::{DAY, opening};
use crate::*;

fn on_the_page() -> Rig {
    let mut rig = Rig::new(Launch::Hall);
    rig.click_all(&["Go study", "Whole games"]);
    rig
}

fn play(rig: &mut Rig, moves: Range<usize>) {
    for (_, at) in &famous::games().next().unwrap().1.moves[moves] {
        let Pos { row, col } = at.unwrap();
        let letter = char::from(b"ABCDEFGHJKLMNOPQRST"[col as usize]);
        rig.click(&format!("{letter}{}: empty", 19 - row));
    }
}

#[test]
fn stretches_join_up_and_the_one_with_a_stumble_comes_back_first() {
    let mut rig = on_the_page();
    rig.click("Begin");
    assert!(rig.says("Watch moves 1 to 10") && rig.says("Wait for move 127"));
    rig.press_all(&[Key::ArrowRight; 9]);
    assert!(rig.says("bears Shusaku’s name") && rig.says("R16: black stone"));
    rig.click_all(&["Next move", "Recite"]);
    play(&mut rig, 0..10);
    assert!(rig.says("Perfect!") && rig.says("come back in 3 days"));
    rig.click_all(&["Next moves", "Recite"]);
    play(&mut rig, 0..12);
    rig.click("A1: empty");
    assert!(rig.says("the lit quarter"));
    rig.press_all(&[Key::H, Key::H]);
    assert!(rig.says("empty · Hint"));
    play(&mut rig, 12..20);
    assert!(rig.says("19 of 20 right") && rig.says("come back tomorrow"));

    rig.machine.borrow_mut().unix_time += DAY;
    rig.restart(Launch::Hall);
    rig.click("1 due today");
    assert!(rig.says("20 of 325 moves learnt"));
    rig.click("Review");
    assert!(rig.says("Where did Black play move 11?"));
    play(&mut rig, 10..20);
    rig.restart(Launch::Hall);
    assert!(!rig.says("due today"));
}

#[test]
fn a_new_game_is_guessed_for_one_colour_with_all_stones_alike() {
    let mut rig = on_the_page();
    rig.click_all(&[
        "Guess a new game",
        "Guess the moves",
        "I play White",
        "Guess the moves",
        "One-colour Go",
    ]);
    assert!(rig.says("Guess move 2, for White") && rig.says("R16: a stone"));
    rig.click("D16: empty");
    assert!(rig.says("One line away. +6") && rig.says("Guess move 4") && rig.says("D17: a stone"));
    rig.go_back();
    rig.click("Guess a new game");
    assert!(rig.says("Castle game of 1849"));
}

#[test]
fn a_players_own_game_keeps_its_comments_and_can_be_removed() {
    let mut rig = Rig::new(Launch::Hall);
    crate::study_board::open_ko(&mut rig);
    rig.click_all(&["More", "Learn it by heart"]);
    rig.restart(Launch::Hall);
    rig.click_all(&["Go study", "Whole games", "ko.sgf", "Next move"]);
    assert!(rig.says("Takes the ko") && rig.says("B8: empty"));
    rig.click_all(&["More", "Remove from my games"]);
    rig.restart(Launch::Hall);
    rig.click_all(&["Go study", "Whole games"]);
    assert!(rig.says("Famous games") && !rig.says("ko.sgf"));
}

#[test]
fn a_record_with_stones_set_in_mid_game_is_refused_with_the_cause() {
    let records = collection(&[("a.sgf", "(;B[pd];AW[aa];W[dp])")]);
    let mut rig = Rig::new(opening(Opened::Records(records.into())));
    rig.click("Learn it by heart");
    assert!(rig.says("adds or removes stones between moves"));
}

#[test]
fn whole_games_are_legible() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        reader.click(rig, &["decks", "whole-games"]);
        reader.look(rig, "the whole games");
        reader.click(rig, &["kifu-begin"]);
        reader.look(rig, "watching");
        rig.press_all(&[Key::M, Key::H]);
        reader.look(rig, "reciting");
    });
}
