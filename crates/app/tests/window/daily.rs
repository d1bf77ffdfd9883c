//! Today's boards, the streak, and the statistics of what was played.

use crate::link::clear;
use crate::rig::DAY;
use crate::*;

#[test]
fn the_first_try_counts_and_each_day_adds_to_the_streak() {
    let mut rig = Rig::new(Launch::Hall);
    for day in 1..=2 {
        rig.click("Link, Play");
        assert!(rig.says(&format!("Daily 2026-01-0{day}")) && !rig.is_assisted());
        clear(&mut rig);
        rig.click("Hall");
        assert!(rig.says(&format!("{day}-day streak")));
        rig.click("Link, 2,");
        assert!(rig.says("Replay · step 0") && rig.history().len() == day);
        rig.press(Key::Escape);
        rig.machine.borrow_mut().unix_time += DAY;
        rig.settle();
    }
    rig.click("Statistics");
    assert!(rig.says("The last 2 results average"));
    assert!(rig.says("2026-01-01: 1; 2026-01-02: 1; 2026-01-03: 0"));

    rig.machine.borrow_mut().unix_time += DAY;
    rig.press(Key::Escape);
    assert!(!rig.says("streak"));
}

#[test]
fn a_daily_board_that_was_only_glanced_at_is_kept_and_not_dealt_again() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click("Link, Play");
    let first = rig.stored::<Link>().seed();
    rig.press_all(&[Key::N, Key::Escape]);
    rig.click("Link, Continue");
    rig.wait(1.5);
    assert_eq!((rig.stored::<Link>().seed(), rig.history().len()), (first, 2));
}

#[test]
fn a_board_that_is_finished_the_next_day_earns_none() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click("Link, Play");
    rig.machine.borrow_mut().unix_time += DAY;
    clear(&mut rig);
    rig.click("Hall");
    assert!(!rig.says("streak"));
}
