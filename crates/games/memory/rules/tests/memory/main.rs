#![cfg(test)]

mod modes;
mod rules;
mod whole_games;

use gridhall_core::{Game, Grid, Outcome, Pos, Refused, Seat, Session, Stone};
use gridhall_memory::*;

fn view(session: &Session<Memory>) -> View {
    session.game().view(Seat::FIRST)
}
