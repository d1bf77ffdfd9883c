//! How much CPU an untouched window takes.

use std::path::Path;

use anyhow::Result;

use crate::desk::{Desk, pause};
use crate::process::cpu_milliseconds_in;

const SECONDS: u64 = 10;

pub fn measure(program: &Path) -> Result<()> {
    let mut desk = Desk::new(program)?;
    let screens: [(&str, &[&str], &str); 5] = [
        ("the hall", &[], ""),
        ("Color Lines", &["play", "lines"], ""),
        ("Gomoku", &["play", "gomoku"], "Up Return"),
        ("Link, paused", &["play", "link"], "p"),
        ("Link, its clock running", &["play", "link"], ""),
    ];
    for (name, arguments, keys) in screens {
        desk.launch(arguments)?;
        if !keys.is_empty() {
            desk.keys(keys)?;
        }
        pause(3000);
        let used = cpu_milliseconds_in(SECONDS, desk.process_id()?)?;
        println!("{name}: {used:.1} ms of CPU in {SECONDS} s");
    }
    Ok(())
}
