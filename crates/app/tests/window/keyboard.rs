//! Getting around by keyboard alone, in a small window.

use egui_kittest::kittest::NodeT;

use crate::rig::opening;
use crate::*;

const HEIGHT: f32 = 600.0;

fn small_hall() -> Rig {
    let mut rig = Rig::new(Launch::Hall);
    rig.resize(vec2(800.0, HEIGHT));
    rig
}

fn focused(rig: &Rig) -> String {
    let node = rig.harness.query_all_by(|node| node.is_focused()).last();
    node.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
}

fn tab_to(rig: &mut Rig, label: &str) {
    let reached = (0..40).any(|_| {
        rig.press(Key::Tab);
        focused(rig) == label
    });
    assert!(reached, "Tab never reaches {label:?}");
}

fn press_slowly(rig: &mut Rig, key: Key, times: usize) {
    for _ in 0..times {
        rig.press(key);
        rig.wait(1.0);
    }
}

#[test]
fn a_page_with_no_control_at_its_end_still_scrolls_there() {
    for (key, times) in [(Key::ArrowDown, 30), (Key::PageDown, 5), (Key::End, 1)] {
        let mut rig = small_hall();
        rig.press(Key::F1);
        assert!(rig.place_of("Ctrl+S").y > HEIGHT);
        press_slowly(&mut rig, key, times);
        assert!(rig.place_of("Ctrl+S").y < HEIGHT, "{key:?}");
    }
}

#[test]
fn arrows_keep_the_focus_in_sight_and_escape_returns_it() {
    let mut rig = small_hall();
    tab_to(&mut rig, "Settings");
    rig.press(Key::Enter);
    tab_to(&mut rig, "Effects volume");
    for _ in 0..6 {
        press_slowly(&mut rig, Key::ArrowDown, 1);
        assert!(rig.place_of(&focused(&rig)).y < HEIGHT, "{}", focused(&rig));
    }
    rig.press(Key::Escape);
    assert_eq!(focused(&rig), "Settings");
}

#[test]
fn enter_in_the_hall_opens_the_next_game() {
    let mut rig = Rig::new(Launch::Hall);
    rig.press(Key::Enter);
    assert!(rig.says("Link board"));
}

#[test]
fn a_hint_takes_the_cursor_along() {
    let mut rig = Rig::play(Link::KIND, "classic");
    rig.press(Key::ArrowUp);
    rig.ask_hint();
    rig.press(Key::Enter);
    assert!(rig.says("hinted, selected") || rig.says("selected, hinted"));
}

#[test]
fn walls_are_placed_and_a_spent_stepper_keeps_the_focus() {
    let mut rig = Rig::play(Link::KIND, "classic");
    rig.click_all(&["Choose a mode", "Custom…"]);
    tab_to(&mut rig, "Board");
    rig.press_all(&[Key::Enter, Key::ArrowRight, Key::Space]);
    // A click on the editor's rim is no press at its cursor.
    let editor = rig.harness.get_by_role_and_label(egui::Role::Image, "Board").rect();
    rig.click_at(&[editor.left_center() + vec2(2.0, 0.0)]);
    tab_to(&mut rig, "Less: Kinds of tile");
    (0..10).for_each(|_| rig.press(Key::Enter));
    assert_eq!(focused(&rig), "Less: Kinds of tile");
    tab_to(&mut rig, "Start");
    rig.press(Key::Enter);
    let walls: Vec<_> = rig.stored::<Link>().setup().layout().cells(Ground::Wall).collect();
    assert_eq!(walls, [(0, 0).into(), (0, 1).into()]);
}

#[test]
fn a_region_is_moved_and_resized() {
    let games = collection(&[("a.sgf", "(;SZ[9]AB[aa][ii]AW[ab])")]);
    let mut rig = Rig::new(opening(Opened::Records(games.into())));
    rig.click("Whole board");
    tab_to(&mut rig, "Choose a shape");
    assert!(rig.says("3 stones in the region"));
    rig.press_with(Modifiers::SHIFT, Key::ArrowUp);
    assert!(rig.says("2 stones in the region"));
    rig.press_with(Modifiers::SHIFT, Key::ArrowLeft);
    rig.press(Key::ArrowDown);
    assert!(rig.says("One stone in the region"));
}

#[test]
fn enter_skips_no_puzzle() {
    let mut rig = Rig::play(Gomoku::KIND, "computer");
    rig.click_all(&["Puzzles", "Make five", "Puzzle 1,"]);
    rig.press(Key::Enter);
    assert!(rig.says("Puzzle 1"));
    rig.press(Key::N);
    assert!(rig.says("Puzzle 2"));
}

#[test]
fn a_refused_address_can_be_mended_at_once() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click("Join by address");
    rig.type_text("no such place");
    rig.press(Key::Enter);
    assert!(rig.says("That is not an address"));
    assert_eq!(focused(&rig), "Address");
}

#[test]
fn tab_goes_through_the_analysis_in_reading_order() {
    let mut rig = small_hall();
    rig.paste("h8 i9 j10");
    rig.await_answer();
    tab_to(&mut rig, "Back");
    for wanted in
        "Freestyle,Library,Set up,More,board,Think on,All defences,Find a win,Options,%,%,%,start,step,Edit,Back".split(',')
    {
        rig.press(Key::Tab);
        assert!(focused(&rig).contains(wanted), "{wanted}: {}", focused(&rig));
    }
}
