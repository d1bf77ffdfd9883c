//! Whole conversations with the program.

#![cfg(test)]

use std::io::Write;
use std::process::{Command, Stdio};

/// All that is printed for commands that are split by `|`.
fn output(commands: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gridhall"));
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let script = format!("INFO timeout_turn 60|{commands}|").replace('|', "\r\n");
    engine.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// The answers, without the messages.
fn talk(commands: &str) -> Vec<String> {
    output(commands).lines().filter(|line| !line.starts_with("MESSAGE")).map(Into::into).collect()
}

const FOUR: &str = "0,0,2|0,9,1|1,0,2|2,9,1|2,0,2|4,9,1|3,0,2";

#[test]
fn it_blocks_takes_back_and_restarts_in_any_letter_case() {
    let script =
        format!("start 15 15|board|{FOUR}|done|takeback 4,0|begin|restart|begin|END|ABOUT");
    assert_eq!(talk(&script), ["OK", "4,0", "OK", "4,0", "OK", "7,7"]);
}

#[test]
fn bad_input_gets_one_error_and_changes_nothing() {
    let long = "X".repeat(5_000);
    for (bad, answer) in [
        ("TURN 0,0", "ERROR 0,0 is occupied"),
        ("TURN 15,-1", "ERROR 15,-1 is off the board"),
        ("TURN seven", "ERROR a point is written x,y"),
        ("TAKEBACK 9,9", "ERROR 9,9 is empty"),
        ("BOARD|1,1,1|1,1,2|2,2,1|DONE", "ERROR 1,1 is occupied"),
        ("BOARD|1,1,4|DONE", "ERROR a stone is written x,y,1 or x,y,2"),
        ("RECTSTART 15,20", "ERROR the board must be square"),
        ("START 21", "ERROR the board must have 9 to 20 lines"),
        ("INFO rule 12|BEGIN|INFO rule 0", "ERROR rule 12 is not played; use 0, 1, 4, 8 or 9"),
        ("INFO max_memory 9|BEGIN|INFO max_memory 0", "ERROR max_memory must be over 12582912"),
        (&long, "UNKNOWN command"),
    ] {
        let script = format!("START 15|YXBOARD|{FOUR}|DONE|{bad}|YXNBEST 1");
        assert_eq!(talk(&script), ["OK", answer, "4,0"]);
    }
    assert_eq!(talk("BEGIN"), ["ERROR no game has been started"]);
}

#[test]
fn a_stop_ends_a_search_that_has_an_hour() {
    for stop in ["INFO timeout_turn 0", "YXSTOP"] {
        assert_eq!(talk(&format!("START 15|INFO timeout_turn 3600000|TURN 0,0|{stop}")).len(), 2);
    }
}

#[test]
fn a_search_keeps_to_max_node_and_max_depth() {
    let figure = |limit: &str, name: &str| -> u64 {
        let said = output(&format!("START 15|INFO timeout_turn 20000|INFO {limit}|TURN 7,7"));
        said.split(' ').skip_while(|&word| word != name).nth(1).unwrap().parse().unwrap()
    };
    // The count is looked at every few hundred nodes.
    assert!((10_000..11_000).contains(&figure("max_node 10000", "nodes")));
    assert_eq!(figure("max_depth 3", "depth"), 3);
    assert_eq!(talk(&format!("START 15|INFO max_node 1|BOARD|{FOUR}|DONE")), ["OK", "4,0"]);
}

#[test]
fn the_continuous_game_is_refused_by_name() {
    for script in ["INFO rule 2|BOARD|7,7,1|1,1,3|DONE", "INFO rule 3|BEGIN", "INFO rule 6|BEGIN"] {
        let refusal = "ERROR the continuous game is not played; choose the single game";
        assert_eq!(talk(&format!("START 15|{script}")), ["OK", refusal]);
    }
}

#[test]
fn end_is_heard_in_the_middle_of_a_board() {
    assert!(!talk("START 15|YXBOARD|7,7,1|END|DONE|ABOUT").concat().contains("Gridhall"));
}

#[test]
fn it_shows_blacks_forbidden_points() {
    let board = "YXBOARD|5,7,1|0,0,2|6,7,1|0,2,2|7,5,1|0,4,2|7,6,1|0,6,2|DONE";
    assert_eq!(talk(&format!("START 15|INFO rule 2|{board}|YXSHOWFORBID")), ["OK", "FORBID 0707."]);
}

#[test]
fn in_swap2_it_offers_three_stones_and_takes_the_better_side() {
    assert_eq!(talk("START 15|SWAP2BOARD|DONE")[1].split(' ').count(), 3);
    assert_eq!(talk("START 15|SWAP2BOARD|7,7|0,0|8,7|DONE")[1], "SWAP");
    assert!(talk("START 15|SWAP2BOARD|0,0|7,7|14,14|DONE")[1].contains(','));
}
