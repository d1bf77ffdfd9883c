use gridhall_gomoku::Setup;
use gridhall_widgets::theme::ink;

use crate::*;

fn thinking() -> Rig {
    let mut rig = Rig::play(Gomoku::KIND, "computer");
    rig.click("H8: empty");
    assert!(rig.says("Thinking…"));
    rig
}

#[test]
fn a_click_while_the_computer_thinks_places_no_stone() {
    let mut rig = thinking();
    rig.click("A1: empty");
    rig.await_answer();
    assert!(rig.says("A1: empty") && rig.moves() == 2);
}

#[test]
fn an_undo_or_a_new_game_while_the_computer_thinks_brings_no_stale_move() {
    for key in [Key::U, Key::N] {
        let mut rig = thinking();
        let stale = std::mem::take(&mut rig.machine.borrow_mut().jobs);
        rig.press(key);
        rig.click("C3: empty");
        rig.machine.borrow_mut().jobs = stale;
        rig.await_answer();
        assert_eq!(rig.moves(), 1, "{key:?}");
    }
}

#[test]
fn the_computer_answers_after_a_pause_a_visit_to_the_settings_or_a_crash() {
    let interruptions: [fn(&mut Rig); 3] = [
        |rig| {
            rig.press(Key::P);
            rig.await_answer();
            assert_eq!(rig.moves(), 1);
            rig.press(Key::P);
        },
        |rig| {
            rig.click("Settings");
            rig.press(Key::Escape);
        },
        |rig| rig.restart(gridhall_app::Launch::Play(Gomoku::KIND)),
    ];
    for interrupt in interruptions {
        let mut rig = thinking();
        interrupt(&mut rig);
        rig.await_answer();
        assert_eq!(rig.moves(), 2);
    }
}

#[test]
fn undo_after_the_computers_opening_stone_breaks_nothing() {
    let setup = Setup { first_seat: Stone::White, ..Gomoku::PRESETS[0].1 };
    let mut rig = Rig::on(&Session::<Gomoku>::new(setup, 1).unwrap());
    rig.await_answer();
    rig.press(Key::U);
    rig.click("G8: empty");
    assert!(rig.says("H8: black stone") && rig.says("G8: white stone"));
}

#[test]
fn a_click_between_points_does_nothing() {
    let mut rig = Rig::play(Gomoku::KIND, "two-players");
    rig.click_at(&[rig.place_of("H8: empty").lerp(rig.place_of("I8: empty"), 0.48)]);
    assert_eq!(rig.moves(), 0);
}

#[test]
fn a_finger_places_a_stone_with_its_second_tap() {
    let mut rig = Rig::play(Gomoku::KIND, "two-players");
    for (point, moves) in [("G8: empty", 0), ("H8: empty", 0), ("H8: empty", 1)] {
        rig.tap(rig.place_of(point), 0.0);
        assert_eq!(rig.moves(), moves);
    }
}

#[test]
fn a_swipe_or_a_cancelled_touch_plays_nothing_and_a_slow_tap_plays() {
    let mut rig = Rig::play(Gomoku::KIND, "two-players");
    let pos = rig.place_of("H8: empty");
    rig.tap(pos, 0.0);
    for (phase, at) in [(TouchPhase::Cancel, pos), (TouchPhase::End, pos + vec2(90.0, 0.0))] {
        rig.touch(TouchPhase::Start, pos);
        rig.touch(phase, at);
    }
    assert_eq!(rig.moves(), 0);
    rig.tap(pos, 2.0);
    assert_eq!(rig.moves(), 1);
}

#[test]
fn resigning_asks_once_and_the_loss_stands_after_an_undo() {
    let mut rig = thinking();
    rig.await_answer();
    rig.click("Resign");
    assert!(!rig.history()[0].summary.standing.is_over());
    rig.click("Sure?");
    assert!(rig.says("You resigned."));
    rig.press(Key::U);
    rig.click("A1: empty");
    assert!(rig.moves() == 3 && rig.is_assisted());
    rig.click("Scores");
    assert!(rig.says("0 won · 1 lost"));
}

#[test]
fn a_menu_opened_by_mouse_takes_the_keyboard_and_gives_it_back_to_the_board() {
    let mut rig = Rig::play(Gomoku::KIND, "computer");
    rig.click("Choose a mode");
    rig.press_all(&[Key::ArrowDown, Key::ArrowDown, Key::Enter, Key::ArrowDown, Key::Enter]);
    assert_eq!((rig.view::<Gomoku>().setup.computer, rig.moves()), (Some(0), 1));
}

#[test]
fn the_point_i6_cannot_be_read_as_sixteen() {
    let mut rig = Rig::play(Gomoku::KIND, "two-players");
    rig.click("I6: empty");
    assert!(rig.says("Ｉ6") && rig.says("I6: black stone"));
}

#[test]
fn a_record_with_two_fives_has_the_first_ringed() {
    let mut rig = Rig::play(Gomoku::KIND, "two-players");
    rig.paste("h8 a1 i8 a2 j8 a3 k8 a4 l8 a5");
    rig.wait(1.0);
    let is_ringed = |point: &str| {
        let centre = rig.place_of(point);
        rig.harness.output().shapes.iter().any(|clipped| {
            matches!(clipped.shape, egui::Shape::Circle(ring)
                if ring.stroke.color == ink::HINT && ring.center.distance(centre) < 2.0)
        })
    };
    assert!(rig.says("Black won") && is_ringed("J8: black stone") && !is_ringed("A3: white stone"));
}
