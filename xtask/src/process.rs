//! Other programs: run to their end, or kept running and measured.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

/// Gives the command's standard output.
pub fn run(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed: {errors}");
    Ok(output.stdout)
}

/// It is killed when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn quietly(command: &mut Command) -> Result<Self> {
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        child.map(Self).with_context(|| format!("cannot run {command:?}"))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// Waits, and gives what all threads of the process have used meanwhile, from Linux's scheduler.
pub fn cpu_milliseconds_in(seconds: u64, process: u32) -> Result<f64> {
    let before = cpu_nanoseconds(process)?;
    sleep(Duration::from_secs(seconds));
    Ok(cpu_nanoseconds(process)?.saturating_sub(before) as f64 / 1e6)
}

fn cpu_nanoseconds(process: u32) -> Result<u64> {
    let mut total = 0;
    for thread in fs::read_dir(format!("/proc/{process}/task"))? {
        let statistics = fs::read_to_string(thread?.path().join("schedstat"))?;
        total += statistics.split(' ').next().context("no run time")?.parse::<u64>()?;
    }
    Ok(total)
}

/// A figure of the process's memory, such as `VmRSS`.
pub fn kibibytes(process: u32, figure: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let value = status.lines().find_map(|line| line.strip_prefix(figure)?.strip_prefix(':'));
    Ok(value.with_context(|| format!("no {figure}"))?.trim_end_matches("kB").trim().parse()?)
}
