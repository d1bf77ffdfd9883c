#![cfg(test)]

mod checker;
mod coach;
mod defences;
mod play;
mod prover;
mod review;
mod search;

use std::collections::BTreeSet;

use gridhall_core::{Game, Pos, Seat, Session, Stone};
use gridhall_engine::solver::solve;
use gridhall_engine::{Engine, Position, opening};
use gridhall_gomoku::{Action, Gomoku, Rule, Setup, Transcript, point_named};

fn points(names: &str) -> Vec<Pos> {
    names.split_whitespace().map(|name| point_named(15, name).unwrap()).collect()
}

fn point(name: &str) -> Pos {
    point_named(15, name).unwrap()
}

fn game(moves: &str) -> Transcript {
    let mut game = Transcript::new(Position::empty(Rule::Freestyle, 15));
    points(moves).into_iter().for_each(|pos| game.play(pos));
    game
}

fn position(rule: Rule, lines: u8, black: &str, white: &str) -> Position {
    let mut position = Position::empty(rule, lines);
    for (names, stone) in [(black, Stone::Black), (white, Stone::White)] {
        let points = names.split(' ').map(|name| point_named(lines, name).unwrap());
        points.for_each(|pos| position.stones[pos] = Some(stone));
    }
    position
}
