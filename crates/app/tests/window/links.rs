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
        ("play=lines&board=7", Launch::Board(game, 7)),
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
