#![cfg(test)]

mod openings;
mod renju;
mod rules;
mod seats;
mod threats;

use gridhall_core::{Game, Grid, Millis, Outcome, Pos, Refused, Seat, Session, Size, Stone};
use gridhall_gomoku::*;

const TWO_PLAYERS: Setup = Gomoku::PRESETS[1].1;

fn place(session: &mut Session<Gomoku>, pos: impl Into<Pos>) {
    let seat = session.game().view(Seat::FIRST).actor();
    session.play(seat, Action::Place(pos.into())).unwrap();
}

fn view(session: &Session<Gomoku>) -> View {
    session.game().view(Seat::FIRST)
}

fn points(names: &str) -> Vec<Pos> {
    names.split_whitespace().map(|name| point_named(15, name).unwrap()).collect()
}
