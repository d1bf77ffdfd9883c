//! Link and Memory Go with no clock.

use gridhall_core::GameKind;
use gridhall_link::{Intent, campaign};
use gridhall_memory::{Phase, Scatter, Setup};
use serde_json::json;

use crate::legible::Reader;
use crate::*;

const SWITCH: &str = "Relaxed: no clock";

fn relaxed(game: GameKind, preset: &str) -> Rig {
    let mut rig = Rig::play(game, preset);
    rig.click_all(&["Choose a mode", SWITCH]);
    rig
}

/// Longer than any limit, in frames that are not taken for a machine's sleep.
fn linger(rig: &mut Rig) {
    (0..120).for_each(|_| rig.frame_after(2.0));
}

fn clear_board(rig: &mut Rig) {
    while rig.view::<Link>().ending.is_none() {
        let board = rig.view::<Link>().board;
        match gridhall_link::hint(&board, &[], 1_000_000, &|| false) {
            gridhall_link::Hint::Safe(pair) => rig.click_at(&pair.map(|pos| rig.cell(pos))),
            hint => panic!("{hint:?}"),
        }
    }
}

fn find_stones(rig: &mut Rig, stones: &gridhall_core::Stones) {
    stones.pieces().for_each(|(pos, _)| rig.click_at(&[rig.point(9, pos)]));
}

#[test]
fn a_level_with_no_clock_waits_earns_its_own_stars_and_opens_the_next() {
    let mut rig = Rig::new(Launch::Hall);
    rig.click_all(&["Levels", SWITCH, "1 · "]);
    linger(&mut rig);
    assert!(
        rig.is_idle() && !rig.says("Time") && !rig.says("Pause") && rig.says("Level 1 · no clock")
    );
    clear_board(&mut rig);
    let pairs = campaign::levels()[0].setup.pairs();
    assert_eq!(rig.history()[0].summary.standing.score, 10 * pairs);
    rig.click("Next level");
    assert!(rig.says("Level 2 · no clock"));

    rig.restart(Launch::Hall);
    assert!(rig.says("3 of 486 stars · no clock"));
    rig.click_all(&["Levels", SWITCH]);
    assert!(rig.says("0 of 486 stars") && !rig.says("3 of 486"));
    rig.click("2 · ");
    assert!(rig.says("Time left"));
}

#[test]
fn with_no_clock_help_and_needless_shuffles_cost_a_level_its_stars() {
    let setup = campaign::level(1).unwrap().setup.paced(true).unwrap();
    let stars = |prelude: &dyn Fn(&mut Session<Link>)| {
        let mut session = Session::<Link>::new(setup.clone(), 1).unwrap();
        prelude(&mut session);
        let mut rig = Rig::on(&session);
        rig.wait(0.5);
        clear_board(&mut rig);
        setup.stars(&rig.stored::<Link>().summary())
    };
    let shuffle =
        |session: &mut Session<Link>| _ = session.play(Seat::FIRST, Intent::Shuffle).unwrap();
    let hint = |session: &mut Session<Link>| session.note_hint().unwrap();
    assert_eq!([stars(&|_| {}), stars(&shuffle), stars(&hint)], [3, 2, 1].map(Some));
}

#[test]
fn stones_stay_until_the_player_is_ready_and_the_result_is_listed_apart() {
    let mut rig = Rig::play(Memory::KIND, "easy");
    let stones = rig.view::<Memory>().stones;
    rig.click("I’m ready");
    find_stones(&mut rig, &stones);

    rig.click_all(&["Choose a mode", SWITCH]);
    linger(&mut rig);
    let view = rig.view::<Memory>();
    assert!(matches!(view.phase, Phase::Study { .. }) && rig.is_idle() && !rig.heard(Sound::Tick));
    rig.click("I’m ready");
    linger(&mut rig);
    rig.click_at(&[rig.point(9, view.stones.free_cells().next().unwrap())]);
    assert!(!rig.says("Time") && !rig.paints("+5"));
    find_stones(&mut rig, &view.stones);
    assert_eq!(rig.history()[0].summary.standing.score, 95);

    let scores = rig.machine.borrow().storage.library().scores(Memory::KIND).unwrap();
    assert_eq!(scores.tables.iter().map(|it| it.unassisted.len()).collect::<Vec<_>>(), [1, 1]);
    rig.click("Scores");
    assert!(rig.says("Easy · no clock") && rig.says("1 miss"));
}

#[test]
fn a_sequence_with_no_clock_shows_each_move_when_asked() {
    let mut rig = relaxed(Memory::KIND, "sequence");
    for shown in 0..8 {
        rig.wait(3.0);
        assert!(rig.says(&format!("{shown} of 8")));
        rig.click("Next move");
    }
    rig.click("I’m ready");
    assert_eq!(rig.view::<Memory>().phase, Phase::Recall);
}

#[test]
fn the_choice_lasts_through_other_modes_and_drills_but_not_those_that_need_a_clock() {
    let mut rig = relaxed(Memory::KIND, "flash");
    assert!(rig.says("Easy · no clock"));
    for (mode, is_untimed) in [("Trainer", true), ("Flash", false), ("Rebuild", true)] {
        rig.click_all(&["Choose a mode", mode]);
        assert_eq!(rig.view::<Memory>().untimed, is_untimed, "{mode}");
    }
    rig.restart(Launch::Hall);
    rig.click_all(&["Go study", &GAMES.text(Language::English).get("decks-learn")]);
    assert!(rig.view::<Memory>().untimed);
    rig.click_all(&["Choose a mode", SWITCH]);
    assert!(matches!(rig.stored::<Memory>().setup(), Setup::Shape(_)));
}

#[test]
fn set_ups_with_no_clock_have_one_form_and_are_refused_where_the_clock_is_the_game() {
    let find = |study_seconds| Setup::Find(Scatter { size: 9, stones: 6, study_seconds });
    let round = json!({ "mode": "find", "size": 9, "stones": 6, "study_seconds": 15 });
    assert_eq!(json!(find(7).paced(true)), json!({ "mode": "untimed", "round": round }));
    for round in [Setup::Flash, find(7).paced(true).unwrap()] {
        let refusal = Session::<Memory>::new(Setup::Untimed { round: round.into() }, 0).err();
        assert_eq!(refusal, Some(gridhall_memory::Refusal::NeedsClock));
    }
    for (name, setup) in Link::PRESETS {
        let session =
            Session::<Link>::new(gridhall_link::Setup { untimed: true, ..setup.clone() }, 0);
        assert_eq!(session.is_err(), ["timed", "duel"].contains(name), "{name}");
    }
}

#[test]
fn play_with_no_clock_can_be_read() {
    Reader::each(|reader| {
        for (game, page) in [(Link::KIND, Some("link-campaign")), (Memory::KIND, None)] {
            let rig = &mut reader.open(Launch::Play(game));
            reader.click(rig, &["modes", "untimed"]);
            reader.look(rig, &format!("{game} with no clock"));
            reader.click(rig, &page.map_or(vec!["memory-ready"], |page| vec!["modes", page]));
            reader.look(rig, &format!("{game} with no clock, further on"));
        }
    });
}
