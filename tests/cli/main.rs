//! The command line, run on what the first version of each format stored.

#![cfg(test)]

mod decks;
mod errors;
mod games;
mod golden;
#[cfg(target_os = "linux")]
mod little_memory;
mod players;
mod study;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use gridhall_app::GAMES;
use gridhall_memory_progress::Practice;
use gridhall_storage::{Library, Progress};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Each golden record, by its id in the golden database: name, game, moves and score.
const GOLDEN: [(&str, &str, u32, u32); 14] = [
    ("link", "link", 40, 730),
    ("lines98", "lines", 43, 70),
    ("lines-unfinished", "lines", 19, 20),
    ("memory-find", "memory", 13, 80),
    ("memory-flash", "memory", 21, 180),
    ("gomoku", "gomoku", 23, 0),
    ("link-timed", "link", 120, 4118),
    ("link-level", "link", 29, 586),
    ("link-duel", "link", 8, 0),
    ("memory-colours", "memory", 7, 69),
    ("memory-rebuild", "memory", 7, 75),
    ("memory-sequence", "memory", 9, 87),
    ("memory-trainer", "memory", 6, 40),
    ("memory-shape", "memory", 14, 92),
];

fn golden(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden/v1").join(name)
}

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::with_prefix("方格 馆").unwrap());
        home.copy("gridhall.db", "gridhall.db");
        home
    }

    fn copy(&self, golden_name: &str, name: &str) {
        fs::copy(golden(golden_name), self.0.path().join(name)).unwrap();
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridhall"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env("GRIDHALL_DATA_DIR", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    fn run(&self, line: &str) -> String {
        succeeded(self.command(line).output().unwrap())
    }

    fn json(&self, line: &str) -> Vec<Value> {
        self.run(&format!("{line} --json")).lines().map(|line| line.parse().unwrap()).collect()
    }

    /// Some fields of the first line.
    fn first(&self, line: &str, names: &str) -> Value {
        fields(&self.json(line)[0], names)
    }

    fn error(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        String::from_utf8(output.stderr).unwrap()
    }
}

fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn fields(line: &Value, names: &str) -> Value {
    names.split(' ').map(|name| line[name].clone()).collect()
}
