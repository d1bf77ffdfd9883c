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

/// The side to move wins by fours, and by threes and fours, in five moves each.
const BY_FOURS: &str = "h8 h9 i7 g9 j8 i9 j9 k8 h6 k9 j6 j7 k5 l4 i5 k10";
const BY_THREES: &str = "h8 h9 g9 g10 f8 f11 i8 g8 i7 f10 i5 i9";
