//! Random openings that favour neither side.

use gridhall_core::{Pos, Rng};
use gridhall_gomoku::Rule;

use crate::{Engine, Limits, Position};

/// `stones` moves within a few points of each other, anywhere on the board.
pub fn random(rule: Rule, lines: u8, stones: usize, rng: &mut Rng) -> Vec<Pos> {
    let width = 4 + rng.below(4);
    let corner = [(); 2].map(|()| rng.below(u32::from(lines) + 1 - width));
    let (mut position, mut moves) = (Position::empty(rule, lines), Vec::new());
    while moves.len() < stones {
        let [row, col] = corner.map(|first| (first + rng.below(width)) as i32);
        if position.allows(Pos { row, col }) {
            position.play(Pos { row, col });
            moves.push(Pos { row, col });
        }
    }
    moves
}

/// How far from even a search of `nodes` finds a position.
pub fn imbalance(engine: &mut Engine, position: &Position, nodes: u64) -> i32 {
    engine.search(position, &Limits::thorough(nodes)).value().0.abs()
}

/// The most even of some random openings of three stones, as Swap2 asks for. Another is tried for
/// as long as `go_on` says so.
pub fn for_swap2(
    rule: Rule,
    lines: u8,
    rng: &mut Rng,
    mut go_on: impl FnMut() -> bool,
) -> Vec<Pos> {
    const NODES: u64 = 12_000;
    let (mut engine, mut best) = (Engine::new(1 << 18), (i32::MAX, random(rule, lines, 3, rng)));
    while go_on() {
        let moves = random(rule, lines, 3, rng);
        let position = Position::after(rule, lines, &moves);
        best = best.min((imbalance(&mut engine, &position, NODES), moves));
    }
    best.1
}
