//! What each release stored, as the commands show it.

use super::*;

#[test]
fn golden_records_verify_from_standard_input() {
    let home = Home::new();
    for (name, game, moves, score) in GOLDEN {
        let file = fs::File::open(golden(&format!("{name}.json"))).unwrap();
        let line = succeeded(home.command("verify - --json").stdin(file).output().unwrap());
        assert_eq!(fields(&line.parse().unwrap(), "game moves score"), json!([game, moves, score]));
    }
}

#[test]
fn golden_records_with_every_special_tile_and_item_verify() {
    let home = Home::new();
    for (name, moves, score) in [("link-specials.json", 14, 874), ("link-versus.json", 44, 1300)] {
        home.copy(&format!("../v3/{name}"), name);
        let verified = home.first(&format!("verify {name}"), "finished moves score");
        assert_eq!(verified, json!([true, moves, score]));
    }
}

#[test]
fn golden_records_with_the_other_shapes_and_modes_of_lines_verify() {
    let home = Home::new();
    for (name, expected) in [
        ("lines-quick-squares.json", json!([true, 26, 90, false])),
        ("lines-relaxed-blocks.json", json!([false, 50, 80, false])),
    ] {
        home.copy(&format!("../v3/{name}"), name);
        assert_eq!(
            home.first(&format!("verify {name}"), "finished moves score assisted"),
            expected
        );
    }
}

#[test]
fn golden_gomoku_records_keep_their_openings_clocks_and_endings() {
    let home = Home::new();
    for (name, assisted, moves) in [
        ("gomoku-swap2.json", false, json!(["h8", "i9", "f10", "i7", "e6", "i8"])),
        ("gomoku-from-a-position.json", true, json!(["f4", "c7", "b8", "d5"])),
    ] {
        home.copy(name, "game.json");
        assert_eq!(home.first("verify game.json", "finished assisted"), json!([true, assisted]));
        assert_eq!(home.json("gomoku inspect game.json")[0]["moves"], moves);
    }
}

#[test]
fn golden_tournament_games_keep_their_choices_and_endings() {
    let home = Home::new();
    for (name, written) in [
        (
            "gomoku-soosyrv8.json",
            "RE[0]OPENING[soosyrv8]\n;B[hh];W[hg];B[ig]SWAP[1];W[gi]FIFTHS[2]OFFER[ih][jh]",
        ),
        (
            "gomoku-taraguchi10.json",
            "RE[W+F]OPENING[taraguchi10]\n;B[hh];W[ig];B[gh];W[ke]OFFER[fo]",
        ),
        ("gomoku-caro.json", "RU[caro]PW[Gridhall starter 1]RE[W+R]"),
    ] {
        home.copy(&format!("../v4/{name}"), name);
        home.run(&format!("study convert {name} {name}.sgf"));
        let sgf = fs::read_to_string(home.0.path().join(format!("{name}.sgf"))).unwrap();
        assert!(sgf.contains(written), "{sgf}");
    }
}

#[test]
fn the_golden_database_lists_and_exports_every_game_whole() {
    let home = Home::new();
    let mut history = home.json("history");
    for (id, (name, game, moves, score)) in (1..).zip(GOLDEN) {
        let expected = json!([id, game, moves, name != "lines-unfinished", score]);
        assert_eq!(fields(&history.pop().unwrap(), "id game moves finished score"), expected);

        home.run(&format!("export {id} 棋.JSON"));
        let read = |path: PathBuf| fs::read_to_string(path).unwrap().parse::<Value>().unwrap();
        assert_eq!(read(home.0.path().join("棋.JSON")), read(golden(&format!("{name}.json"))));
    }
    assert_eq!(home.json("history memory").len(), 7);
}

#[test]
fn the_golden_database_keeps_its_card_and_its_rounds() {
    let home = Home::new();
    let database = gridhall_sqlite::Database::open(home.0.path()).0;
    let practice = Practice::read(&Library::new(&GAMES.catalog, &database), 0).unwrap();
    let (deck, card) = (&practice.decks.own()[0], &practice.decks.own()[0].cards[0]);
    assert_eq!((&*deck.name, &*card.name), ("定式", "小明]\\"));
    let (moves, schedule) =
        (card.drill().unwrap().shape.moves.len(), practice.decks.schedule(card.key()));
    assert_eq!((moves, schedule.is_some(), practice.rounds), (13, true, 7));
}

#[test]
fn scores_are_listed_in_the_stored_language_unless_another_is_given() {
    let home = Home::new();
    assert_eq!(home.first("scores link", "place player score"), json!([1, "小明]\\", 730]));
    assert_eq!(home.first("scores gomoku", "level wins losses draws"), json!([1, 1, 0, 0]));
    assert!(home.run("scores").starts_with("连连看 · 不出界"));
    assert!(home.run("scores --lang en").starts_with("Link · Inside"));
}

#[test]
fn the_second_database_opens_whole_with_the_players_of_a_race() {
    let home = Home::new();
    home.copy("../v2/gridhall.db", "gridhall.db");
    let (database, notices) = gridhall_sqlite::Database::open(home.0.path());
    let database = Library::new(&GAMES.catalog, &database);
    let games = database.history(None, usize::MAX).unwrap();
    assert_eq!((games.len(), notices), (GOLDEN.len() + 5, Vec::new()));
    assert!(games.iter().all(|game| database.load(game.id).is_ok()));
    let room = games[0].room.as_ref().unwrap();
    assert_eq!((room.others[0].as_str(), room.place, games[5].room.is_none()), ("小明", 6, true));
}

#[test]
fn a_golden_record_that_a_race_cut_short_is_finished() {
    let home = Home::new();
    home.copy("lines-halted.json", "race.json");
    assert_eq!(home.first("verify race.json", "moves score finished"), json!([19, 20, true]));
}
