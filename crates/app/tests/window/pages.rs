//! The hall, the history, replays, files and notices.

use gridhall_core::RecordError;

use crate::rig::file;
use crate::*;

#[test]
fn each_game_starts_with_one_click_from_the_hall() {
    let mut rig = Rig::new(Launch::Hall);
    for (game, name) in GAMES.catalog.kinds().zip(["Link", "Color Lines", "Memory Go", "Gomoku"]) {
        rig.click(&format!("{name}: Play"));
        assert!(rig.says(&format!("{name} board")) && rig.history()[0].game == game);
        rig.press(Key::Escape);
    }
}

#[test]
fn a_game_left_for_a_new_one_is_resumed_from_the_history() {
    let mut rig = link::board("1111 2222");
    click(&mut rig, &[(0, 0), (0, 1)]);
    rig.press(Key::N);
    rig.click_all(&["Hall", "History", "1 move, Continue"]);
    assert!(rig.says("Row 1, column 1: empty") && rig.says("Row 1, column 3: panda"));
}

#[test]
fn a_finished_game_is_replayed_move_by_move() {
    let mut rig = link::board("11 22");
    click(&mut rig, &[(0, 0), (0, 1), (1, 0), (1, 1)]);
    rig.click_all(&["Hall", "History", "points, Replay"]);
    assert!(rig.says("step 0 of 2"));
    rig.wait(1.0);
    assert!(rig.says("step 1 of 2"));
    for (key, step) in [(Key::End, 2), (Key::ArrowLeft, 1), (Key::Home, 0), (Key::ArrowRight, 1)] {
        rig.press(key);
        rig.wait(1.0);
        assert!(rig.says(&format!("step {step} of 2")), "{key:?}");
    }
    assert_eq!(rig.history().len(), 1);
}

#[test]
fn a_bad_file_is_explained_and_the_game_in_play_goes_on() {
    let mut rig = link::board("1111 2222");
    let game = Err(FileError::Record(RecordError::WrongScore { claimed: 900, replayed: 30 }));
    rig.receive(file("x.json", game));
    assert!(rig.says("Could not open x.json: the record claims a score of 900, but replays to 30"));
    click(&mut rig, &[(0, 0), (0, 1)]);
    assert_eq!(rig.moves(), 1);
    rig.click("Dismiss");
    assert!(!rig.says("x.json"));
}

#[test]
fn a_good_file_opens_and_the_earlier_game_is_kept() {
    let mut rig = link::board("1111 2222");
    click(&mut rig, &[(0, 0), (0, 1)]);
    let session = Session::<Lines>::new(Lines::PRESETS[0].1, 1).unwrap();
    rig.receive(file("x.json", Ok(Opened::Game(Verified::of(&session)))));
    assert!(rig.says("Color Lines board"));
    let kept: Vec<_> =
        rig.history().iter().map(|game| (game.game, game.summary.standing.moves)).collect();
    assert_eq!(kept, [(Lines::KIND, 0), (Link::KIND, 1)]);
}

#[test]
fn trouble_with_the_database_is_told() {
    for (notice, words, saving) in [
        (Notice::SetAside("old.db".into()), "The old file is kept as old.db", true),
        (Notice::Newer, "from a newer Gridhall", false),
        (Notice::CannotSave("read-only".into()), "Games cannot be saved (read-only)", false),
    ] {
        let rig = Rig::with(Launch::Hall, |startup| startup.notices.push(notice));
        assert!(rig.says(words));
        assert_eq!(rig.says("Every move is saved"), saving);
    }
}

#[test]
fn the_about_page_credits_the_art_and_the_fonts() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click_all(&["More", "About"]);
    assert!(rig.says("Twemoji") && rig.says("CC BY 4.0") && rig.says("Open Font License"));
}
