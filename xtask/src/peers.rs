//! Gridhall beside two of KDE's games, in one run: start, memory, idle CPU and size.

use std::time::Instant;

use crate::display::{Display, SCREEN};
use crate::prelude::*;
use crate::process::{cpu_milliseconds_in, kibibytes};

const STARTS: usize = 11;
/// A blank or half-drawn window has fewer, and any of these games has more.
const COLOURS: usize = 40;

pub fn measure(ours: &Path) -> Result<()> {
    let programs = [ours, Path::new("/usr/games/kshisen"), Path::new("/usr/games/bovo")];
    let (display, home, lan) = (Display::start()?, TempDir::new()?, Lan::new()?);
    // KDE's games do not start without a session bus. All three find it by `XDG_RUNTIME_DIR`.
    let (socket, mut bus) = (home.path().join("bus"), lan.hosts()[0].command("dbus-daemon"));
    bus.args(["--session", &format!("--address=unix:path={}", socket.display())]);
    let _bus = Running::quietly(bus.env("HOME", home.path()))?;
    wait_until("the session bus", || Ok(socket.exists()))?;
    let run = |program, is_watched| run(&display, lan.hosts()[0], home.path(), program, is_watched);
    // The programs take turns, so that a busy moment falls on all alike. The first round fills the caches.
    let mut times = [const { Vec::new() }; 3];
    for _ in 0..=STARTS {
        for (program, times) in programs.into_iter().zip(&mut times) {
            times.push(run(program, false)?.0);
        }
    }
    for (program, mut times) in programs.into_iter().zip(times) {
        times.remove(0);
        times.sort();
        println!(
            "{}: a drawn window in {} ms ({} to {}), {}, a program of {:.1} MB, {}",
            program.display(),
            times[STARTS / 2],
            times[0],
            times[STARTS - 1],
            run(program, true)?.1,
            fs::metadata(program)?.len() as f64 / 1e6,
            installed_size(program).unwrap_or("no package".into()),
        );
    }
    Ok(())
}

/// The size of the Debian package that has the program's name, without what that depends on.
fn installed_size(program: &Path) -> Option<String> {
    let mut query = Command::new("dpkg-query");
    query.args(["--show", "--showformat=${Installed-Size}"]).arg(program.file_name()?);
    let kilobytes: f64 = String::from_utf8(crate::run(&mut query).ok()?).ok()?.parse().ok()?;
    Some(format!("a package of {:.1} MB", kilobytes * 1.024e-3))
}

/// Gives the milliseconds until the window is drawn, and what it then takes if it `is_watched`.
fn run(
    display: &Display,
    host: Host,
    home: &Path,
    program: &Path,
    is_watched: bool,
) -> Result<(u128, String)> {
    wait_until("a bare screen", || Ok(colours(display)? == 1))?;
    let mut command: Command = display.command("nsenter");
    host.enter(&mut command, program);
    command.env("HOME", home).env("XDG_RUNTIME_DIR", home).stderr(std::process::Stdio::null());
    command.env_remove("DBUS_SESSION_BUS_ADDRESS");
    let (start, running) = (Instant::now(), Running(command.spawn()?));
    let drawn =
        wait_for("a window", || Ok((colours(display)? >= COLOURS).then(|| start.elapsed())))?;
    Ok((drawn.as_millis(), if is_watched { watch(running.0.id())? } else { String::new() }))
}

fn colours(display: &Display) -> Result<usize> {
    let frame = display.frame()?;
    let points =
        (0..SCREEN.0).step_by(9).flat_map(|x| (0..SCREEN.1).step_by(9).map(move |y| (x, y)));
    Ok(points.map(|point| frame.pixel(point)).collect::<std::collections::HashSet<_>>().len())
}

fn watch(process: u32) -> Result<String> {
    pause(5_000);
    let idle = cpu_milliseconds_in(10, process)?;
    let megabytes = |figure| kibibytes(process, figure).map(|size| size * 1.024e-3);
    let (all, own) = (megabytes("VmRSS")?, megabytes("RssAnon")?);
    Ok(format!("{all:.0} MB resident ({own:.0} its own), {idle:.1} ms of CPU in 10 s"))
}
