//! `pbrain-gridhall`: the Gomoku engine, speaking the Gomocup protocol on standard input and output.

mod brain;
mod game;
mod input;
mod settings;

use std::io::{self, Write};

use brain::Brain;
use input::Input;

fn main() -> io::Result<()> {
    gridhall_engine::on_deep_stack(converse)
}

fn converse() {
    let (input, mut brain) = (Input::listen(), Brain::default());
    while let Some(line) = input.next() {
        let reply =
            brain.obey(&line, &input).unwrap_or_else(|cause| Some(format!("ERROR {cause}")));
        if reply.is_some_and(|reply| writeln!(io::stdout(), "{reply}").is_err()) {
            break;
        }
    }
}
