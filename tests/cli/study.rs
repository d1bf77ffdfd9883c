//! `gridhall study`.

use crate::*;

const TREE: &str = "(;GM[4]PB[Mei];B[hh]C[天元](;W[ig];B[])(;W[hg]))";

#[test]
fn a_tree_is_counted_converted_and_merged() {
    let home = Home::new();
    home.write("a.sgf", TREE);
    home.write("b.txt", "{[C5];B(H,8);W(G,7)}");
    home.write("go.sgf", "(;B[pd];W[])");
    home.copy("gomoku.json", "own.json");
    let counts = |line: &str| home.first(line, "moves depth comments main_line");
    let whole = json!([4, 3, 1, ["h8", "i9", "pass"]]);
    assert_eq!(counts("study inspect a.sgf"), whole);
    assert_eq!(counts("study inspect go.sgf"), json!([2, 2, 0, ["pd", "pass"]]));
    assert_eq!(counts("study inspect own.json")[0], 23);
    assert_eq!(home.first("study convert a.sgf 库.LIB", "left_out"), json!([["properties"]]));
    assert_eq!(counts("study inspect 库.LIB"), whole);
    home.run("study merge 库.LIB b.txt both.sgf");
    assert_eq!(counts("study inspect both.sgf")[0], 5);
    assert!(home.error("--lang en study convert a.sgf a.doc").contains("end the name in"));
    assert!(home.error("--lang en study convert go.sgf a.lib").contains("holds only Gomoku"));
}

#[test]
fn a_bad_game_is_named_and_its_file_is_not_written_over() {
    let home = Home::new();
    let file = format!("(;GM[4];B[hh];W[hh]){TREE}");
    home.write("a.sgf", &file);
    let output = home.command("--lang en study convert a.sgf b.sgf").output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && complaint.contains("game 1: move 2, h8, is already taken"));
    assert_eq!(home.first("study inspect b.sgf", "moves"), json!([4]));
    assert!(home.error("--lang en study convert a.sgf a.sgf").contains("choose another name"));
    assert_eq!(fs::read_to_string(home.0.path().join("a.sgf")).unwrap(), file);
}

#[test]
fn a_binary_file_that_begins_with_a_brace_is_not_taken_for_json() {
    let (home, file) = (Home::new(), Vec::from_iter([b'{'].into_iter().chain(0..b'{')));
    fs::write(home.0.path().join("a.pos"), &file).unwrap();
    assert_eq!(home.first("study inspect a.pos", "moves"), json!([123]));
    assert!(gridhall_app::Opened::read("a.pos", &file, Default::default()).is_ok());
}

#[test]
fn a_pass_gives_the_turn_back_and_an_opening_is_played_in_turn() {
    let home = Home::new();
    for (moves, expected) in [
        (";B[hh];W[hg];B[ig];W[]", json!(["black", "D4"])),
        (";B[hh];W[hg];W[ig]", json!(["black", null])),
    ] {
        home.write("game.sgf", &format!("(;GM[4]SZ[15]{moves})"));
        assert_eq!(home.first("gomoku inspect game.sgf", "to_move opening"), expected);
    }
}
