#![cfg(test)]

mod modes;
mod rules;

use gridhall_core::{Game, Seat, Session};
use gridhall_memory::{Memory, View};

fn view(session: &Session<Memory>) -> View {
    session.game().view(Seat::FIRST)
}
