//! The `gridhall` program: the command line, and the desktop's side of the window.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod cli;
mod collection;
mod console;
mod desktop;
mod files;
mod terminal;

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    console::attach();
    match cli::Cli::from_arguments().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            console::complain(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

/// The reader has had enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
