//! Other programs: run to their end, or kept running for a while.

use std::process::{Child, Command, Stdio};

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
