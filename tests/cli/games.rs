//! Each game's own commands.

use super::*;

#[test]
fn link_versus_gives_each_seat_a_place_and_the_same_ones_for_a_seed() {
    let home = Home::new();
    let games = home.json("link versus --levels 1,5,3 --games 3 --seed 4");
    assert_eq!(games[2], home.json("link versus --levels 1,5,3 --seed 6")[0]);
    for game in games {
        let mut places: Vec<u8> = serde_json::from_value(game["places"].clone()).unwrap();
        places.sort_unstable();
        assert_eq!(places, [1, 2, 3]);
    }
    assert!(home.error("--lang en link versus --levels 3").contains("2 to 6"));
    assert!(
        home.error("--lang en link versus --levels 1,2,3 --team-size 2").contains("whole teams")
    );
}

#[test]
fn the_levels_are_listed_in_order_and_the_released_ones_are_as_they_were() {
    let home = Home::new();
    let levels = home.json("link levels");
    assert!(levels.len() >= 150 && (1..).zip(&levels).all(|(place, it)| it["level"] == place));
    assert_eq!(fields(&levels[1], "id chapter name goal"), json!([1, 1, "hello", "clear"]));

    let setup = |id: u8| levels.iter().find(|level| level["id"] == id).unwrap()["setup"].clone();
    let released = fs::read_to_string(golden("../v3/link-levels.jsonl")).unwrap();
    let released: Vec<Value> = released.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((1..=36).map(setup).collect::<Vec<_>>(), released);
    let record: Value = fs::read_to_string(golden("link-level.json")).unwrap().parse().unwrap();
    assert_eq!(setup(8), record["setup"]);

    let lines = home.run("link levels --lang en");
    assert_eq!(lines.lines().count(), levels.len());
    assert!(lines.contains("  2. Orchard · Hello · 4×6 · clear the board · 90 s\n"));
}

#[test]
fn a_dealt_board_can_be_solved_as_printed_and_a_seed_always_deals_the_same() {
    let home = Home::new();
    let deal = "link deal --rows 4 --cols 6 --kinds 5 --shift inward --no-outside --seed";
    let deals = home.json(&format!("{deal} 7 --count 2"));
    assert_eq!((&deals[1], &deals[1]["seed"]), (&home.json(&format!("{deal} 8"))[0], &json!(8)));
    assert_eq!(deals[0]["solution"].as_array().unwrap().len(), 12);

    home.write("b.txt", &home.run(&format!("{deal} 7")));
    assert_eq!(home.json("link solve b.txt --shift inward --no-outside")[0]["result"], "solved");
    assert!(home.error("link deal --rows 3 --cols 3 --kinds 1 --lang en").contains("odd number"));
    assert!(home.error("link deal --rows 2 --cols 2 --kinds 3 --lang en").contains("more kinds"));
}

#[test]
fn the_solver_gives_each_verdict_and_names_a_ragged_line() {
    let home = Home::new();
    home.write("b.txt", "\u{feff}a\t#\ta\r\n\r\n");
    let solved = json!({ "result": "solved", "solution": [[0, 0, 0, 2]] });
    assert_eq!(home.json("link solve b.txt"), [solved]);
    assert_eq!(home.json("link solve b.txt --no-outside")[0]["result"], "unsolvable");
    assert_eq!(home.json("link solve b.txt --time-ms 0")[0]["result"], "unknown");
    home.write("b.txt", "a a b");
    assert!(home.run("link solve b.txt --lang en").contains("odd number of “b”"));
    home.write("b.txt", "a a\n\nb b\nc\n");
    assert!(home.error("link solve b.txt --lang en").contains("b.txt: line 4 has 1 cell,"));
}

#[test]
fn autoplay_plays_a_game_a_line_until_the_board_fills_or_the_turns_run_out() {
    let home = Home::new();
    let games =
        home.json("lines autoplay --preset lines98 --games 2 --seed 5 --think-ms 0 --max-turns 40");
    for (game, seed) in games.iter().zip([5, 6]) {
        assert_eq!(fields(game, "seed turns finished"), json!([seed, 40, false]));
        assert!(game["score"].as_u64().unwrap() > 0);
    }
    assert_eq!(home.json("lines autoplay --seed 1 --think-ms 0")[0]["finished"], true);
}

#[test]
fn lines_review_gives_the_three_costliest_moves_as_the_record_has_them() {
    let home = Home::new();
    home.copy("lines98.json", "game.json");
    let record: Value = serde_json::from_slice(&fs::read(golden("lines98.json")).unwrap()).unwrap();
    let review = &home.json("lines review game.json")[0];
    assert!(review["turns"] == 43 && review["danger"].as_array().unwrap().len() == 43);
    let worst = review["worst"].as_array().unwrap();
    let costs: Vec<_> = worst.iter().map(|it| it["cost"].as_f64().unwrap()).collect();
    assert!(costs.len() == 3 && costs.is_sorted_by(|a, b| a >= b) && costs[2] > 0.0);
    for mistake in worst {
        let entry = &record["journal"][mistake["turn"].as_u64().unwrap() as usize - 1];
        assert!(mistake["played"] == entry["action"] && mistake["better"] != entry["action"]);
    }
    let words = home.run("--lang en lines review game.json");
    assert!(words.starts_with(&format!("Turn {}: danger +{:.1}%", worst[0]["turn"], costs[0])));

    home.copy("link.json", "link.json");
    assert!(
        home.error("--lang en lines review link.json").contains("link.json: it is not a game of")
    );
    home.write("cut.json", &record.to_string()[..200]);
    assert!(home.error("--lang en lines review cut.json").contains("cut.json: "));
}

#[test]
fn memory_inspect_prints_a_game_a_line_and_names_what_it_cannot_read() {
    let home = Home::new();
    let write = |text: &str| home.write("谱.sgf", text);
    write("(;SZ[5]PB[小明];B[ba];W[aa];B[ab];W[ce])(;GM[4])");
    let games = home.json("memory inspect 谱.sgf");
    let expected = json!([5, 4, ["ba", "ab"], ["ce"], "小明", null]);
    assert_eq!(fields(&games[0], "size moves black white black_name white_name"), expected);
    assert_eq!(games[1], Value::Null);
    assert!(home.run("memory inspect 谱.sgf").contains(" . X . . .\n X . . . .\n"));

    for (text, words) in [("(;B[aa", "the record is cut short"), ("hello", "it is n")] {
        write(text);
        for command in ["memory inspect", "open"] {
            let error = home.error(&format!("--lang en {command} 谱.sgf"));
            assert!(error.contains(&format!("谱.sgf: {words}")), "{command} {text}");
        }
    }
    write("(;B[aa])(;B[a])(;B[bb])");
    let output = home.command("--lang en memory inspect 谱.sgf --json").output().unwrap();
    let lines = output.stdout.split(|&byte| byte == b'\n').count();
    assert_eq!((output.status.code(), lines), (Some(1), 3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("谱.sgf, game 2: “a”, after move 0,"));
}

#[test]
fn gomoku_records_are_inspected_and_analysed() {
    let home = Home::new();
    let write = |text: &str| home.write("g", text);
    for text in [
        "h8 i9 g7",
        "H8,I9,G7",
        "h8i9g7",
        "1. h8 i9 2. g7\r\n",
        "\u{feff}ｈ８，ｉ９　ｇ７",
        "(;GM[4];B[hh];W[ig];B[gi])",
    ] {
        write(text);
        let expected = json!([15, "freestyle", ["h8", "i9", "g7"], null]);
        assert_eq!(home.first("gomoku inspect g", "size rule moves winner"), expected, "{text}");
    }
    write("(;GM[4]RU[renju]AB[fh][gh][hf][hg]AW[ab:cb]PL[W])");
    assert_eq!(home.first("gomoku inspect g", "to_move forbidden"), json!(["white", ["h8"]]));
    write("(;GM[4]AB[fh:hh]AW[aa]PL[B])");
    let lines = home.json("gomoku analyze g --lines 2 --time-ms 5000");
    let values: Value = lines.iter().map(|line| fields(line, "mate_in win_rate")).collect();
    assert_eq!(values, json!([[2, 1.0], [2, 1.0]]));
    write("(;GM[4]AB[ah:eh])(;GM[4]AB[ah:dh]PL[B])");
    let output = home.command("gomoku analyze g --json").output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stdout).contains("e8"));
    for (text, words) in [
        ("h8 i9 h8", "move 3, h8, is already taken"),
        ("h8 p1", "move 2, p1, is off the board"),
        ("(;SZ[19];B[aa])", "it is a record of Go"),
        ("h8 i9 and so on", "not a game of Gomoku"),
    ] {
        write(text);
        assert!(home.error("--lang en gomoku inspect g").contains(words), "{text}");
    }
}

#[test]
fn gomoku_solve_gives_each_verdict() {
    let home = Home::new();
    let solve = |game: &str, options: &str| {
        fs::write(home.0.path().join("g"), game).unwrap();
        home.first(&format!("gomoku solve g {options}"), "result line")
    };
    assert_eq!(solve("(;GM[4]AB[ah:dh]AW[aa]PL[B])", ""), json!(["win", ["e8"]]));
    assert_eq!(solve("h8 i9", ""), json!(["none", []]));
    assert_eq!(solve("h8 a1 i8 a15 h9 o1", "--time-ms 0"), json!(["unknown", []]));
    assert_eq!(solve("h8 a1 i8 a15 h9 o1", "--rule renju")[0], "win");
    assert!(home.run("--lang en gomoku solve g").starts_with("Black wins by threats: "));
}

#[test]
fn gomoku_defences_shares_out_the_empty_points() {
    let home = Home::new();
    home.write("g", "(;GM[4]AB[gh:ih]AW[aa]PL[W])");
    let found = &home.json("gomoku defences g --time-ms 1500")[0];
    let list = |name: &str| found[name].as_array().unwrap().clone();
    let mut open = [list("holds"), list("unknown")].concat();
    open.sort_by_key(Value::to_string);
    assert_eq!((json!(open), list("loses").len()), (json!(["f8", "j8"]), 219));
    assert_eq!(found["loses_in"]["e8"], 2);
}

#[test]
fn gomoku_review_names_the_losing_move_with_its_reason() {
    let home = Home::new();
    home.write("g", "h8 c3 i9 d3 h10 e3 o15 f3 g3 b3");
    let review = &home.json("gomoku review g")[0];
    let mut marks = review["marks"].as_array().unwrap().iter();
    let losing = marks.find(|mark| mark["number"] == review["losing_move"]).unwrap();
    let expected = json!([7, "o15", "black", "lost-the-game", "open-four"]);
    assert_eq!(fields(losing, "number move colour kind reason"), expected);
    home.write("g", "h8 i9");
    assert_eq!(home.first("gomoku review g", "losing_move"), json!([null]));
}

#[test]
fn a_stored_game_of_gomoku_reads_back_from_every_format() {
    let home = Home::new();
    let id = &home.json("history gomoku")[0]["id"];
    let read_back = |ending: &str| {
        home.run(&format!("export {id} 棋.{ending}"));
        home.first(&format!("gomoku inspect 棋.{ending}"), "size rule winner moves")
    };
    let whole = read_back("json");
    assert_eq!((&whole[2], whole[3].as_array().unwrap().len()), (&json!("black"), 23));
    assert_eq!(["SGF", "psq", "txt"].map(read_back), [(); 3].map(|()| whole.clone()));
    home.run(&format!("export {id} 棋.png"));
    assert!(fs::read(home.0.path().join("棋.png")).unwrap().starts_with(b"\x89PNG"));
}
