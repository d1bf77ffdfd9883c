//! Records the real window's sounds through a null sink of a private PulseAudio.

use std::fs::File;

use crate::prelude::*;

/// These limits are shares of full scale.
const AUDIBLE: f32 = 0.05;
const CLIPPED: f32 = 0.99;

/// The players click as fast as they can, so that sounds pile up.
pub fn record(program: &Path) -> Result<()> {
    let (home, mut desktop) = (TempDir::new()?, Desktop::new(program)?);
    let socket = home.path().join("socket");
    desktop.sound_server = format!("unix:{}", socket.display());
    // The first sound finds no device, which must not silence the rest.
    (GAMES[0].deal)(&mut desktop)?;
    (GAMES[0].play)(&desktop, 2)?;

    let mut server = Command::new("pulseaudio");
    server.args(["-n", "--exit-idle-time=-1", "--disable-shm", "--load=module-null-sink"]);
    let protocol = "--load=module-native-protocol-unix auth-anonymous=1";
    server.arg(format!("{protocol} socket={}", socket.display())).env("HOME", home.path());
    let _server = Running::quietly(server.env("XDG_RUNTIME_DIR", home.path()))?;
    wait_until("PulseAudio", || Ok(socket.exists()))?;
    pause(3_000);

    listen(&desktop, &GAMES[0])?;
    let mut later = GAMES.iter().skip(1);
    later.try_for_each(|game| (game.deal)(&mut desktop).and_then(|()| listen(&desktop, game)))
}

fn listen(desktop: &Desktop, game: &Trials) -> Result<()> {
    let recording = desktop.folder.path().join("recording");
    let mut recorder = Command::new("parec");
    recorder.args(["--server", &desktop.sound_server, "--device=null.monitor"]);
    recorder.args(["--latency-msec=50", "--format=float32le"]).stdout(File::create(&recording)?);
    let recorder = Running(recorder.spawn()?);
    (game.play)(desktop, u32::MAX)?;
    pause(2_000);
    drop(recorder);
    let bytes = fs::read(recording)?;
    let samples = bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample).abs());
    let peak = samples.fold(0.0, f32::max);
    println!("{}: the sound peaks at {peak:.2} of full scale", (game.name)());
    ensure!((AUDIBLE..CLIPPED).contains(&peak));
    Ok(())
}
