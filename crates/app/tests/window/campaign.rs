//! The level map, stars, and the way from one level to the next.

use crate::link::clear;
use crate::*;

fn level(rig: &Rig) -> u8 {
    rig.view::<Link>().setup.goal().unwrap().number
}

#[test]
fn clearing_a_level_earns_stars_opens_the_next_and_outlasts_the_program() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click_all(&["Levels", "2 · Rhythm, locked", "1 · Hello, 0 stars"]);
    clear(&mut rig);
    assert!(rig.says("Cleared: 3 stars"));
    rig.press(Key::Enter);
    assert_eq!(level(&rig), 2);
    rig.press_all(&[Key::S, Key::U]);
    clear(&mut rig);
    assert!(rig.says("An assisted run earns one star"));

    rig.restart(Launch::Hall);
    assert!(rig.says("4 of 108 stars") && rig.says("Link: Play level 3"));
    rig.click("Levels");
    assert!(rig.says("2 · Rhythm, 1 star") && rig.says("3 · Diamond, 0 stars"));
    assert!(rig.says("4 · Pond, locked"));
}

#[test]
fn a_level_under_way_is_carried_on_and_a_failed_one_is_dealt_afresh() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click("Play level 1");
    rig.press_all(&[Key::S, Key::Escape]);
    assert!(rig.says("Continue · level 1"));
    rig.click("Play level 1");
    assert!(rig.says("Shuffle 2"));
    (0..40).for_each(|_| rig.frame_after(2.5));
    assert!(rig.says("Time is up") && !rig.says("Next level"));
    rig.click("Play again");
    assert!(level(&rig) == 1 && rig.history().len() == 2 && !rig.is_assisted());
}
