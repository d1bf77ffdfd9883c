#![cfg(test)]

mod modes;
mod rules;

use gridhall_core::{Game, Outcome, Pos, Refused, Seat, Session};
use gridhall_memory::{Action, Memory, Mode, Phase, Refusal, Scatter, Setup, View};

fn view(session: &Session<Memory>) -> View {
    session.game().view(Seat::FIRST)
}
