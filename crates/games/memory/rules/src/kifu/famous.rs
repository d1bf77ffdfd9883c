//! The famous games, read from `famous.txt`.

use gridhall_core::{Pos, Stone};

use super::Kifu;

const LINES: u8 = 19;
/// The moves that have a comment, by their game and their number.
pub const COMMENTED: [(&str, usize); 2] = [("ear", 9), ("ear", 127)];

/// Each with its name, in the order in which they are offered.
pub fn games() -> impl Iterator<Item = (&'static str, Kifu)> {
    let lines = include_str!("../../famous.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| game(line).expect("a famous game has its five fields"))
}

/// Whose note a game has. The ten games of Danghu share one.
pub fn note_of(name: &str) -> &str {
    if name.starts_with("danghu-") { "danghu" } else { name }
}

fn game(line: &str) -> Option<(&str, Kifu)> {
    let [name, black, white, first, moves] = Vec::from_iter(line.split(' ')).try_into().ok()?;
    let stones = [(black, Stone::Black), (white, Stone::White)];
    let stones = stones.into_iter().flat_map(|(at, stone)| points(at).map(move |at| (at, stone)));
    let mut stones = Vec::from_iter(stones);
    // In this order, a player's own record of the game has the same key.
    stones.sort_by_key(|(pos, _)| (pos.row, pos.col));
    let first = if first == "X" { Stone::Black } else { Stone::White };
    let moves = [first, first.other()].into_iter().cycle().zip(points(moves).map(Some));
    Some((name, Kifu { size: LINES, stones, moves: moves.collect() }))
}

fn points(letters: &str) -> impl Iterator<Item = Pos> {
    let line = |letter: u8| i32::from(letter - b'a');
    letters.as_bytes().chunks_exact(2).map(move |pair| Pos::new(line(pair[1]), line(pair[0])))
}
