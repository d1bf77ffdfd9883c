//! From a Go record to a card that comes back.

use gridhall_memory::Setup;

use crate::rig::{DAY, file, opening};
use crate::*;

const GAME: &str = "(;PB[<b>小明\\]]PW[Zoë];B[pd];W[qc];B[qd];W[pc];B[oc];W[dp])";

fn on_the_game() -> Rig {
    Rig::new(opening(Opened::Records(collection(&[("a.sgf", GAME)]).into())))
}

/// Studies for longer than a glance, and finds every stone.
fn play_round(rig: &mut Rig) {
    let stones = rig.view::<Memory>().stones;
    rig.wait(4.0);
    rig.click("I’m ready");
    rig.wait(1.0);
    rig.click_at(&stones.pieces().map(|(pos, _)| rig.point(19, pos)).collect::<Vec<_>>());
}

fn hall_after(rig: &mut Rig, days: i64) {
    rig.machine.borrow_mut().unix_time += days * DAY;
    rig.restart(Launch::Hall);
}

#[test]
fn a_corner_is_drilled_and_kept_and_comes_back_when_it_is_due() {
    let mut rig = on_the_game();
    assert!(rig.says("<b>小明] vs Zoë") && rig.says("Move 6 of 6"));
    assert!(rig.says("5 stones in the region"));
    rig.click("Drill it");
    play_round(&mut rig);
    rig.reload();
    rig.press_all(&[Key::K, Key::Enter]);
    assert!(rig.says("Kept in “My shapes”") && rig.says("comes back in 3 days"));

    hall_after(&mut rig, 2);
    assert!(!rig.says("due today"));
    hall_after(&mut rig, 1);
    rig.click("1 due today");
    assert!(rig.says("Move 6 · <b>小明] vs Zoë, Due today"));
    rig.click("Study");
    play_round(&mut rig);
    assert!(rig.says("comes back in 11 days"));
    rig.click("Go study");
    assert!(rig.says("Nothing is due today"));
}

#[test]
fn a_drill_does_not_become_the_mode_that_the_hall_starts() {
    let mut rig = on_the_game();
    rig.click("Drill it");
    play_round(&mut rig);
    rig.restart(Launch::Play(Memory::KIND));
    assert!(matches!(rig.stored::<Memory>().setup(), Setup::Find(_)));
}

#[test]
fn the_move_is_scrubbed_by_keys_and_the_region_is_dragged() {
    let mut rig = on_the_game();
    rig.press(Key::Home);
    assert!(rig.says("Nothing to drill: there are no stones"));
    rig.press(Key::End);
    let (from, modifiers) = (rig.place_of("Choose a shape"), Modifiers::NONE);
    for (pos, pressed) in [(from, true), (from + vec2(-330.0, 330.0), false)] {
        rig.send(Event::PointerMoved(pos));
        rig.settle();
        rig.send(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers });
        rig.settle();
    }
    assert!(rig.says("One stone in the region"));
    rig.click("Colours");
    assert!(rig.says("stones of both colours"));
}

#[test]
fn a_collection_is_paged_and_searched_and_says_what_was_skipped() {
    let games: String = (1..=120).map(|n| format!("(;PB[Black {n}]PW[Mei];B[aa])")).collect();
    let mut rig = Rig::new(Launch::Hall);
    rig.receive(Incoming::Import(Import::Loading(0.4)));
    assert!(rig.says("Reading… 40%"));
    let files = [("all.sgf", games.as_str()), ("cut.sgf", "(;B[aa"), ("cat.sgf", "miaow")];
    rig.receive(Incoming::collection(None, collection(&files)));
    assert!(rig.says("cut.sgf: the record is cut short"));
    assert!(rig.says("cat.sgf: it is not a Go record"));
    rig.paste("hello");
    assert!(rig.says("Pasted text: it is not a Go record"));
    rig.click("Next page");
    assert!(rig.says("51–100 of 120"));
    rig.click("Search by player");
    rig.type_text("MEI 117");
    rig.click("Black 117 vs Mei");
    assert!(rig.says("all.sgf, game 117"));
}

#[test]
fn pasted_sgf_is_kept_without_a_drill_and_a_removed_card_can_be_put_back() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click_all(&["Go study", "Your Go games"]);
    rig.paste(GAME);
    rig.click("Keep…");
    rig.press(Key::Enter);
    hall_after(&mut rig, 0);
    rig.resize(crate::decks::TALL);
    rig.click_all(&["1 due today", "All cards", "Edit", "Zoë, Choose", "Remove"]);
    assert!(rig.says("Add problems or games"));
    rig.click("Put it back");
    assert!(rig.says("One card · 1 new · 1 for today"));
}

#[test]
fn every_card_that_was_removed_can_be_put_back() {
    let mut rig = Rig::new(Launch::Hall);
    for card in &gridhall_memory::starter::deck()[..3] {
        let keep = gridhall_memory_progress::keep_as_released(card, Some("mine".into()));
        rig.machine.borrow_mut().storage.handle(keep);
    }
    rig.resize(crate::decks::TALL);
    rig.click_all(&["Go study", "All cards", "Edit"]);
    let first = rig.place_of(", Choose");
    rig.wait(0.5);
    (0..2).for_each(|_| rig.click_at(&[first]));
    rig.click("Remove");
    assert!(rig.says("2 new · 2 for today"), "a double click chooses one");
    rig.click_all(&[", Choose", "Remove"]);
    assert!(rig.says("1 new · 1 for today"));
    rig.click_all(&["Put it back", "Put it back"]);
    assert!(rig.says("3 new · 3 for today") && !rig.says("Put it back"));
}

#[test]
fn the_starter_deck_waits_to_be_asked_and_then_leads_from_shape_to_shape() {
    let mut rig = Rig::new(Launch::Play(Memory::KIND));
    rig.click_all(&["Choose a mode", "Go study…", "Learn a new card", "I’m ready"]);
    rig.wait(1.0);
    rig.press(Key::N);
    rig.click("Give up");
    assert!(rig.says("comes back tomorrow"));
    rig.click("New card");
    assert!(rig.says("4-4: knight’s move and slide"));
    rig.press(Key::Escape);
    assert!(rig.says("Shusaku’s diagonal, Tomorrow"));
    rig.press(Key::Escape);
    assert!(rig.says("Recent games"), "the first game has gone from under the decks");
}

#[test]
fn a_record_in_a_guessed_encoding_can_be_read_again_in_another() {
    for (bytes, is_offered) in [
        (&b"(;CA[latin1]PB[\xbf\xc2\xbd\xe0];B[pd])"[..], true),
        (b"(;GM[4]CA[latin1]PB[\xbf\xc2\xbd\xe0];B[hh])", true),
        ("(;PB[柯洁];B[pd])".as_bytes(), false),
    ] {
        let mut rig = Rig::new(Launch::Hall);
        rig.receive(file("a.sgf", Opened::read("a.sgf", bytes, Default::default())));
        assert_eq!(rig.says("Text encoding"), is_offered);
        if is_offered {
            rig.click_all(&["Text encoding", "Simplified Chinese"]);
            let reading = rig.machine.borrow_mut().readings.pop().unwrap();
            rig.receive(file("a.sgf", Opened::read("a.sgf", bytes, reading)));
        }
        assert!(rig.says("柯洁"));
    }
}
