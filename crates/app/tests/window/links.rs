//! What a link opens.

use gridhall_rooms::Code;

use crate::*;

#[test]
fn a_link_leads_where_it_says_or_is_told_to_be_bad() {
    let (game, code) = (GAMES.find("lines").unwrap(), Code::typed("K7M2QX").unwrap());
    let easy = GAMES.catalog.presets(game).into_iter().find(|preset| preset.0 == "easy");
    let new_game = |setup, seed| Launch::NewGame { game, setup, seed };
    for (fragment, launch) in [
        ("", Launch::Hall),
        ("from=a-chat", Launch::Hall),
        ("play=lines", Launch::Play(game)),
        ("play=lines&board=7", Launch::Board(game, 7, None)),
        ("play=lines&board=7&id=3", Launch::Board(game, 7, Some(3))),
        ("seed=18446744073709551615&play=lines", new_game(None, Some(u64::MAX))),
        ("play=lines&preset=easy", new_game(easy.map(|preset| preset.1), None)),
        ("room=k7m2qx&from=a-chat", Launch::Room { url: "url".into(), code }),
        ("room=K7M2Q", Launch::BadLink),
        ("play=chess", Launch::BadLink),
        ("play=lines&seed=-1", Launch::BadLink),
        ("play=lines&preset=none", Launch::BadLink),
        ("play=link&preset=campaign", Launch::BadLink),
    ] {
        assert_eq!(Launch::of_link(fragment, Some("url".into())), launch, "{fragment}");
    }
}

#[test]
fn a_reload_on_a_result_shows_that_result_and_its_place() {
    let mut rig = link::board("11 22");
    click(&mut rig, &[(0, 0), (0, 1), (1, 0), (1, 1)]);
    for _ in 0..2 {
        assert!(rig.says("Play again") && rig.says("A new best!"));
        rig.reload();
    }
}

#[test]
fn a_reload_keeps_to_the_game_although_another_has_its_seed() {
    let on_seed = || Launch::NewGame { game: Gomoku::KIND, setup: None, seed: Some(7) };
    let mut rig = Rig::new(on_seed());
    rig.click("H8: empty");
    let gridhall_app::Location::Inside { fragment, .. } = rig.location() else { panic!() };
    rig.restart(on_seed());
    rig.click("A1: empty");
    rig.restart(Launch::of_link(&fragment, None));
    assert!(rig.says("H8: black") && rig.says("A1: empty"));
}
