//! Gridhall beside two of KDE's games, in one run: start, memory, idle CPU and size.

use std::time::Instant;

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
    let start = |program: &Path| {
        let mut command = lan.hosts()[0].command(program);
        command.env("HOME", home.path()).env("XDG_RUNTIME_DIR", home.path());
        time_start(&display, command.env_remove("DBUS_SESSION_BUS_ADDRESS").stderr(Stdio::null()))
    };
    // The programs take turns, so that a busy moment falls on all alike. The first round fills the caches.
    let mut times = [const { Vec::new() }; 3];
    for _ in 0..=STARTS {
        for (program, times) in programs.into_iter().zip(&mut times) {
            times.push(start(program)?.0);
        }
    }
    for (program, mut times) in programs.into_iter().zip(times) {
        times.remove(0);
        times.sort();
        let (median, least, most) = (times[STARTS / 2], times[0], times[STARTS - 1]);
        let (usage, size) = (watch(&start(program)?.1)?, fs::metadata(program)?.len() as f64 / 1e6);
        let package = installed_size(program).unwrap_or("no package".into());
        print!("{}: a drawn window in {median} ms ({least} to {most}), ", program.display());
        println!("{usage}, a program of {size:.1} MB, {package}");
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

/// Gives the milliseconds until the window is drawn, and the program.
fn time_start(display: &Display, command: &mut Command) -> Result<(u128, Running)> {
    wait_until("a bare screen", || Ok(colours(display)? == 1))?;
    let (start, running) = (Instant::now(), Running(display.attach(command).spawn()?));
    wait_until("a window", || Ok(colours(display)? >= COLOURS))?;
    Ok((start.elapsed().as_millis(), running))
}

fn colours(display: &Display) -> Result<usize> {
    let frame = display.frame()?;
    let points =
        (0..SCREEN.0).step_by(9).flat_map(|x| (0..SCREEN.1).step_by(9).map(move |y| (x, y)));
    Ok(points.map(|point| frame.pixel(point)).collect::<std::collections::HashSet<_>>().len())
}

fn watch(Running(child): &Running) -> Result<String> {
    pause(5_000);
    let idle = cpu_milliseconds_in(10, child.id())?;
    let megabytes = |figure| kibibytes(child.id(), figure).map(|size| size * 1.024e-3);
    let (all, own) = (megabytes("VmRSS")?, megabytes("RssAnon")?);
    Ok(format!("{all:.0} MB resident ({own:.0} its own), {idle:.1} ms of CPU in 10 s"))
}
