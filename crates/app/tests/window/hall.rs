//! What the games' cards tell a newcomer, and a player who has come back.

use gridhall_link_progress::Rank;

use crate::badges::{settle_veteran, store};
use crate::rig::NARROW;
use crate::*;

#[test]
fn a_newcomer_is_told_what_each_game_is_and_plays_with_one_tap() {
    let text = GAMES.text(Language::English);
    for game in GAMES.catalog.kinds() {
        let mut rig = Rig::new(Launch::Hall);
        rig.resize(NARROW);
        assert!(!rig.says("Next:") && !rig.says("Badges"));
        rig.frame_after(0.5);
        rig.tap(rig.place_of(&text.get(&format!("{game}-tagline"))), 0.1);
        assert_eq!(rig.history()[0].game, game);
    }
}

#[test]
fn each_card_says_how_far_the_player_has_come_and_what_is_next() {
    let mut rig = Rig::new(Launch::Hall);
    settle_veteran(&rig);
    rig.restart(Launch::Hall);
    let score =
        rig.history().iter().find(|it| it.game == Lines::KIND).unwrap().summary.standing.score;
    for words in [
        "Orchard · 3 stars",
        "Next: level 2",
        &format!("Best score {score}"),
        "Topple Lady Opal · 250",
        "10 stones remembered",
        "Next: 11 at once",
        "Beat Stripes · rating ",
        "Next: Stripes · Level 5",
    ] {
        assert!(rig.says(words), "{words}");
    }
    assert!(!rig.says("Line up five"));
    let buttons = ["Link: Play", "Color Lines: Play", "Memory Go: Play", "Gomoku: Play"];
    assert_eq!(buttons.map(|it| rig.place_of(it).y), [rig.place_of(buttons[0]).y; 4]);
}

#[test]
fn a_player_of_versus_sees_their_rank_and_the_buttons_stay_in_line() {
    let mut rig = Rig::new(Launch::Hall);
    rig.machine.borrow_mut().storage.handle(Rank { games: 9, points: 13, wins: 5 }.request());
    rig.restart(Launch::Hall);
    assert!(rig.says("Versus rank: Gold") && rig.says("3 points to the next rank"));
    assert!((rig.place_of("Link: Play").y - rig.place_of("Gomoku: Play").y).abs() <= 1.0);
}

#[test]
fn a_player_who_has_only_lost_at_gomoku_is_led_to_a_starter() {
    let (mut rig, mut lost) =
        (Rig::new(Launch::Hall), Session::<Gomoku>::new(Gomoku::PRESETS[0].1, 1).unwrap());
    lost.play(Seat::FIRST, gridhall_gomoku::Action::Resign).unwrap();
    store(&rig, &lost);
    rig.restart(Launch::Hall);
    assert!(rig.says("A first win awaits") && rig.says("Next: Hop · Starter 3"));
}
