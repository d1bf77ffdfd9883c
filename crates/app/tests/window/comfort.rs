//! Text sizes, contrast, and one tap or two.

use egui::Role;
use gridhall_text::say;
use gridhall_widgets::theme::{Palette, Style, TextSize};

use crate::legible::{Reader, contrast};
use crate::party::{GUEST, HOST, Party};
use crate::rig::NARROW;
use crate::*;

fn golden(name: &str) -> Incoming {
    let path = format!("{}/../../tests/golden/v1/{name}.json", env!("CARGO_MANIFEST_DIR"));
    Incoming::text(String::new(), &fs::read_to_string(path).unwrap(), Reading::default())
}

fn finish_memory_round(reader: &Reader, rig: &mut Rig) {
    reader.click(rig, &["memory-ready"]);
    let stones = rig.stored::<Memory>().moments()[0].game.view(Seat::FIRST).stones;
    for (pos, _) in stones.pieces() {
        let name = format!("{}{}", &"ABCDEFGHJ"[pos.col as usize..][..1], 9 - pos.row);
        rig.click(&say!(reader.text, "point", point = name, content = ""));
    }
}

#[test]
fn the_shared_pages_can_be_read() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        reader.look(rig, "a new hall");
        rig.restart_with(Launch::Play(Memory::KIND), |it| reader.adjust(it));
        finish_memory_round(reader, rig);
        reader.look(rig, "a result");
        for page in ["scores", "statistics"] {
            reader.click(rig, &["menu", page]);
            reader.look(rig, page);
            rig.go_back();
        }
        rig.go_back();
        reader.click(rig, &["menu"]);
        reader.look(rig, "the hall and its menu");
        rig.go_back();
        for page in ["history", "settings", "about", "help"] {
            reader.click(rig, &["menu", page]);
            reader.look(rig, page);
            for game in GAMES.catalog.kinds().filter(|_| page == "help") {
                rig.click(&reader.text.game(game));
                reader.look(rig, page);
            }
            rig.go_back();
        }
        rig.receive(Incoming::FileHandedOver { path: "a.json".into(), bytes: "{}".into() });
        reader.look(rig, "a banner");
    });
}

#[test]
fn every_mode_can_be_read_with_its_menu_and_its_custom_set_up() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        for game in GAMES.catalog.kinds() {
            for (name, setup) in GAMES.catalog.presets(game).into_iter().rev() {
                let launch = Launch::NewGame { game, setup: Some(setup), seed: None };
                rig.restart_with(launch, |it| reader.adjust(it));
                reader.look(rig, &format!("{game} {name}"));
            }
            rig.press(Key::P);
            reader.look(rig, &format!("{game} paused"));
            rig.press(Key::P);
            reader.click(rig, &["modes"]);
            reader.look(rig, &format!("{game} modes"));
            rig.click(&format!("{}…", reader.text.get("custom")));
            reader.look(rig, &format!("{game} custom"));
            rig.go_back();
        }
    });
}

#[test]
fn the_games_own_pages_can_be_read() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        let mut open = |reader: &mut Reader, game, page: &str, then: &[String]| {
            rig.restart_with(Launch::Play(game), |it| reader.adjust(it));
            reader.click(rig, &[if page == "puzzles" { "menu" } else { "modes" }, page]);
            if page == "library" {
                let games =
                    collection(&[("a.sgf", "(;B[pd];W[qf];B[nc];W[rd])"), ("b.sgf", "(;B[")]);
                rig.receive(Incoming::collection(None, games));
            }
            reader.look(rig, page);
            for label in then {
                rig.click(label);
                reader.look(rig, &format!("{page}, {label}"));
            }
        };
        let text = GAMES.text(reader.text.language());
        open(reader, Link::KIND, "link-campaign", &["1 · ".into()]);
        open(reader, Link::KIND, "tiles", &[]);
        open(reader, Memory::KIND, "decks", &[text.get("decks-learn")]);
        open(
            reader,
            Memory::KIND,
            "library",
            &[text.get("library-choose"), format!("{}…", text.get("keep"))],
        );
        open(reader, Gomoku::KIND, "puzzles", &[text.get("puzzles-train")]);
    });
}

#[test]
fn replays_and_the_study_can_be_read() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        for name in
            ["link-level", "link-duel", "lines98", "memory-rebuild", "memory-sequence", "gomoku"]
        {
            rig.receive(golden(name));
            rig.press(Key::End);
            reader.look(rig, name);
        }
        rig.restart_with(Launch::Hall, |it| reader.adjust(it));
        rig.paste("h8 i9 j10");
        monkey::hurry_work(rig, 8);
        reader.look(rig, "the study");
        reader.click(rig, &["menu", "arrange"]);
        reader.look(rig, "the editor");
    });
}

#[test]
fn the_library_and_the_study_boards_can_be_read() {
    Reader::each(|reader| {
        let rig = &mut reader.open(Launch::Hall);
        rig.paste(&study_board::twelve_games());
        reader.look(rig, "a collection");
        rig.paste(study_board::OPENINGS);
        rig.press(Key::ArrowRight);
        reader.look(rig, "a tree");
        for (key, name) in [(Key::L, "the tools"), (Key::C, "a comment")] {
            rig.press(key);
            reader.look(rig, name);
        }
        rig.restart_with(Launch::Hall, |it| reader.adjust(it));
        study_board::open_ko(rig);
        reader.look(rig, "a tree of Go");
    });
}

#[test]
fn rooms_can_be_read() {
    Reader::each(|reader| {
        for game in [Gomoku::KIND, Link::KIND] {
            let mut party = Party::new();
            for window in &mut party.windows {
                window.rig.restart_with(Launch::Hall, |it| reader.adjust(it));
                window.rig.resize(vec2(1200.0, 3000.0));
            }
            let mut step = |reader: &mut Reader, window, label: &str, seconds| {
                party.click(window, &[label]);
                party.wait(seconds);
                reader.look(&mut party.windows[window].rig, &format!("a room of {game}, {label}"));
            };
            let text = GAMES.text(reader.text.language());
            step(reader, HOST, &text.get("together-host"), 0);
            step(reader, HOST, &text.game(game), 0);
            step(reader, HOST, &text.get("room-open"), 0);
            step(reader, GUEST, &text.get("together-look"), 0);
            step(reader, GUEST, &text.game(game), 0);
            if game == Link::KIND {
                step(reader, HOST, &text.get("room-ready"), 0);
                step(reader, GUEST, &text.get("room-ready"), 4);
            }
        }
    });
}

#[test]
fn every_colour_of_text_stands_out_from_every_ground() {
    for (is_high, least) in [(false, 4.5), (true, 7.0)] {
        for palette in [false, true].map(|is_dark| Palette::new(is_dark, is_high)) {
            let inks = [palette.text, palette.quiet, palette.accent, palette.good];
            let pairs =
                inks.into_iter().flat_map(|ink| [(ink, palette.background), (ink, palette.card)]);
            for (ink, ground) in pairs.chain([(palette.on_primary, palette.primary)]) {
                assert!(contrast(ink, ground) >= least, "{ink:?} on {ground:?}");
            }
        }
    }
}

#[test]
fn the_largest_text_is_kept_and_leaves_a_phone_its_board() {
    assert_eq!([TextSize::Normal, TextSize::Largest].map(|it| Style::Small.size(it)), [15.0, 21.0]);
    let mut rig = Rig::new(Launch::Hall);
    rig.click_all(&["Settings", "Largest"]);
    rig.resize(NARROW);
    for game in GAMES.catalog.kinds() {
        rig.restart(Launch::Play(game));
        assert_eq!(TextSize::of(&rig.harness.ctx), TextSize::Largest);
        let board = rig.harness.get_by_role(Role::Grid).rect();
        assert!(board.size().max_elem() >= 320.0, "{game}: {board}");
    }
}

fn with_taps(taps: &str, game: gridhall_core::GameKind, preset: &str) -> Rig {
    let mut rig = Rig::play(game, preset);
    rig.click_all(&["Settings", taps]);
    rig.go_back();
    if rig.says("Resume") {
        rig.click("Resume");
    }
    rig.wait(0.5);
    rig
}

#[test]
fn a_stone_takes_as_many_taps_or_clicks_as_the_player_chose() {
    // The points of Memory Go are large here, so a finger needs no help with them.
    for (taps, expected) in [("Auto", [1, 2, 1, 1]), ("One", [1; 4]), ("Two", [2; 4])] {
        let count = |game, preset, is_finger| {
            let mut rig = with_taps(taps, game, preset);
            if game == Memory::KIND {
                rig.click("I’m ready");
            }
            let point = rig.place_of("E5:");
            (1..=3).find(|_| {
                rig.wait(0.5);
                if is_finger {
                    rig.tap(point, 0.0)
                } else {
                    rig.click_at(&[point])
                }
                rig.moves() == 1
            })
        };
        let games = [(Gomoku::KIND, "two-players"), (Memory::KIND, "easy")];
        let counts = games.map(|(game, preset)| [false, true].map(|it| count(game, preset, it)));
        assert_eq!(counts.concat(), expected.map(Some), "{taps}");
    }
}

#[test]
fn with_two_clicks_a_click_elsewhere_only_aims_again() {
    let mut rig = with_taps("Two", Gomoku::KIND, "two-players");
    rig.click_all(&["E5:", "F6:"]);
    assert!(rig.moves() == 0 && rig.paints("Click it again"));
    rig.click("F6:");
    assert!(rig.says("F6: black") && rig.says("E5: empty") && !rig.paints("Click it again"));
}
