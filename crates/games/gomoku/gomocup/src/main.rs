//! `pbrain-gridhall`: the Gomoku engine, speaking the Gomocup protocol on stdin and stdout.

mod commands;
mod game;
mod input;
mod settings;

use std::io::{self, Write};

use commands::Interpreter;
use input::Input;

fn main() -> io::Result<()> {
    gridhall_engine::on_deep_stack(run)
}

fn run() {
    let (input, mut interpreter) = (Input::listen(), Interpreter::default());
    while let Some(line) = input.next() {
        let reply = interpreter.execute(&line, &input);
        let reply = reply.unwrap_or_else(|cause| Some(format!("ERROR {cause}")));
        if reply.is_some_and(|reply| writeln!(io::stdout(), "{reply}").is_err()) {
            break;
        }
    }
}
