use gridhall_memory::{Phase, Scatter, Setup};

use crate::rig::NARROW;
use crate::*;

fn shows_stones(rig: &Rig) -> bool {
    rig.says("black stone") || rig.says("white stone")
}

#[test]
fn the_stones_vanish_on_time_and_are_never_shown_again() {
    let mut rig = Rig::play(Memory::KIND, "normal");
    rig.wait(9.5);
    assert!(shows_stones(&rig));
    rig.wait(0.5);
    assert!(!shows_stones(&rig));
    rig.press_all(&[Key::P, Key::P]);
    assert!(!shows_stones(&rig));
    rig.restart(Launch::Play(Memory::KIND));
    assert!(rig.says("Where were they?") && !shows_stones(&rig));
}

#[test]
fn a_pause_hides_the_stones_and_stops_the_countdown() {
    let mut rig = Rig::play(Memory::KIND, "normal");
    rig.press(Key::P);
    rig.wait(20.0);
    assert!(!shows_stones(&rig));
    rig.press(Key::P);
    assert!(shows_stones(&rig) && rig.says("10 s"));
}

#[test]
fn a_round_is_scored_named_and_listed() {
    let mut rig = Rig::play(Memory::KIND, "easy");
    let stones: Vec<_> =
        rig.view::<Memory>().stones.pieces().map(|(pos, _)| rig.point(9, pos)).collect();
    rig.press(Key::Enter);
    rig.wait(2.0);
    rig.click_at(&[stones[0], stones[0], stones[0]]);
    assert!(rig.says("1 of 6"));
    rig.click_at(&stones);
    assert!(rig.says("100 − 4 for time − 0 for misses") && rig.says("A new best!"));

    // Typing goes straight into the name, so N must not start a new game.
    rig.press(Key::N);
    rig.type_text("<b>小明]\\");
    rig.click("Scores");
    assert!(rig.says("<b>小明]\\, 2.1 s"));
}

#[test]
fn a_click_on_ready_that_comes_too_late_does_not_give_up() {
    let mut rig = Rig::play(Memory::KIND, "easy");
    let ready = rig.place_of("I’m ready");
    rig.wait(15.0);
    rig.click_at(&[ready]);
    assert_eq!(rig.view::<Memory>().phase, Phase::Recall);
    rig.wait(1.0);
    rig.click("Give up");
    assert!(rig.says("Given up") && shows_stones(&rig) && !rig.says("Your name"));
}

#[test]
fn the_custom_set_up_warns_of_its_density_and_starts() {
    let mut rig = Rig::play(Memory::KIND, "easy");
    rig.click_all(&["Choose a mode", "Custom…"]);
    assert!(rig.says("11.1% of the points"));
    rig.click_all(&["19×19", "More: Stones"]);
    assert!(rig.says("too few"));
    rig.click("Start");
    let expected = Setup::Find(Scatter { size: 19, stones: 10, study_seconds: 10 });
    assert_eq!(*rig.stored::<Memory>().setup(), expected);
}

#[test]
fn a_double_click_does_not_press_the_button_that_its_first_half_brought() {
    let mut rig = Rig::play(Memory::KIND, "easy");
    rig.harness.set_size(NARROW);
    rig.wait(17.0);
    let place = rig.place_of("Give up");
    rig.click("Give up");
    rig.click_at(&[place]);
    assert!(rig.says("Next round"));
    rig.wait(1.0);
    rig.click_at(&[place]);
    assert!(rig.says("Replay · step"), "a click of its own does press it");
}

/// Ends the study, and gives the place and colour of each stone.
fn study(rig: &mut Rig) -> Vec<(egui::Pos2, Stone)> {
    let stones = rig.view::<Memory>().stones;
    rig.click("I’m ready");
    rig.wait(1.0);
    stones.pieces().map(|(pos, stone)| (rig.point(stones.size().rows, pos), stone)).collect()
}

#[test]
fn in_colours_the_stones_turn_grey_and_the_black_ones_are_asked_for() {
    let mut rig = Rig::play(Memory::KIND, "colours");
    let stones = study(&mut rig);
    assert!(rig.says("grey stone") && !shows_stones(&rig));
    let black: Vec<_> =
        stones.iter().filter(|stone| stone.1 == Stone::Black).map(|stone| stone.0).collect();
    rig.click_at(&black);
    assert!(rig.says("All found!") && rig.says("No slips this round"));
}

#[test]
fn in_rebuild_clicks_change_a_stone_and_nothing_is_judged_until_it_is_submitted() {
    let mut rig = Rig::play(Memory::KIND, "rebuild");
    for (place, stone) in study(&mut rig) {
        rig.click_at(&vec![place; if stone == Stone::Black { 4 } else { 2 }]);
    }
    assert!(rig.says("8 of 8") && !rig.says("8 right"));
    rig.press(Key::D);
    assert!(rig.says("Perfect!") && rig.says("8 right"));
}

#[test]
fn the_trainer_carries_its_count_over_rounds_and_restarts_and_reports_the_span() {
    let mut rig = Rig::play(Memory::KIND, "trainer");
    for count in [5, 6] {
        let stones: Vec<_> = study(&mut rig).into_iter().map(|stone| stone.0).collect();
        assert_eq!(stones.len(), count);
        rig.click_at(&stones);
        rig.restart(Launch::Play(Memory::KIND));
    }
    rig.restart(Launch::Hall);
    rig.click_all(&["Statistics", "Memory Go"]);
    assert!(rig.says("Your span, by day. 2026-01-01: 6"));
}
