//! Records the real window's sounds through a null sink of a private PulseAudio.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use gridhall_gomoku::Gomoku;
use gridhall_lines::Lines;
use gridhall_link::Link;
use gridhall_memory::Memory;
use tempfile::TempDir;

use crate::desk::{Desk, pause, wait_for};
use crate::players::{Player, play};
use crate::process::Running;

/// Shares of full scale.
const AUDIBLE: f32 = 0.05;
const CLIPPED: f32 = 0.99;

/// The players click as fast as they can, so that sounds pile up.
pub fn record(program: &Path) -> Result<()> {
    let (home, mut desk) = (TempDir::new()?, Desk::new(program)?);
    let socket = home.path().join("socket");
    desk.sound_server = format!("unix:{}", socket.display());
    // The first sound finds no device, which must not silence the rest.
    desk.deal::<Gomoku>("computer", 1)?;
    play::<Gomoku>(&desk, 2)?;

    let mut server = Command::new("pulseaudio");
    server.args(["-n", "--exit-idle-time=-1", "--disable-shm", "--load=module-null-sink"]);
    server.arg(format!(
        "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
        socket.display()
    ));
    let _server =
        Running::quietly(server.env("HOME", home.path()).env("XDG_RUNTIME_DIR", home.path()))?;
    wait_for("PulseAudio", || Ok(socket.exists().then_some(())))?;
    pause(3_000);

    listen::<Gomoku>(&desk)?;
    desk.deal::<Link>("classic", 1)?;
    listen::<Link>(&desk)?;
    desk.deal::<Lines>("easy", 1)?;
    listen::<Lines>(&desk)?;
    desk.deal::<Memory>("normal", 1)?;
    desk.keys("Return")?;
    listen::<Memory>(&desk)
}

fn listen<G: Player>(desk: &Desk) -> Result<()> {
    let tape = desk.folder.path().join("tape");
    let mut recorder = Command::new("parec");
    recorder.args(["--server", &desk.sound_server, "--device=null.monitor", "--latency-msec=50"]);
    let recorder =
        Running(recorder.arg("--format=float32le").stdout(File::create(&tape)?).spawn()?);
    play::<G>(desk, u32::MAX)?;
    pause(2_000);
    drop(recorder);
    let bytes = fs::read(tape)?;
    let samples = bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample).abs());
    let peak = samples.fold(0.0, f32::max);
    println!("{}: the sound peaks at {peak:.2} of full scale", G::KIND);
    ensure!((AUDIBLE..CLIPPED).contains(&peak));
    Ok(())
}
