//! How much CPU an untouched window takes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::desk::{Desk, pause};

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
        let before = cpu_nanoseconds(desk.process_id()?)?;
        pause(SECONDS * 1000);
        let used = cpu_nanoseconds(desk.process_id()?)?.saturating_sub(before);
        println!("{name}: {:.1} ms of CPU in {SECONDS} s", used as f64 / 1e6);
    }
    Ok(())
}

/// Over all threads of a process, from Linux's scheduler.
pub fn cpu_nanoseconds(process: u32) -> Result<u64> {
    let mut total = 0;
    for thread in fs::read_dir(format!("/proc/{process}/task"))? {
        let statistics = fs::read_to_string(thread?.path().join("schedstat"))?;
        total += statistics.split(' ').next().context("no run time")?.parse::<u64>()?;
    }
    Ok(total)
}
