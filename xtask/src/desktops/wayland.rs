//! The window on Wayland. Weston shows it on the private X display, through which it gets its clicks.

use crate::games::sample::{Sample, TWO_PLAYERS};
use crate::prelude::*;

pub fn plays_a_move(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    let sockets = TempDir::new()?;
    let socket = sockets.path().join("wayland");
    let mut weston = Command::new("weston");
    weston.args(["--no-config", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland"]);
    // This shell gives a window the whole screen, so its labels' places are the screen's.
    weston.arg("--shell=kiosk-shell.so").env("XDG_RUNTIME_DIR", sockets.path());
    weston.args([format!("--width={}", SCREEN.0), format!("--height={}", SCREEN.1)]);
    let _weston = Running::quietly(desktop.display.attach(&mut weston))?;
    wait_until("weston", || Ok(socket.exists()))?;

    desktop.environment.extend([("WAYLAND_DISPLAY", socket.into()), ("DISPLAY", "".into())]);
    desktop.start(&["play", &Sample::name(), "--preset", TWO_PLAYERS])?;
    desktop.wait_for_board::<Sample>()?;
    wait_until("the first frame", || desktop.is_painted())?;
    play::<Sample>(desktop, 1)?;
    desktop.screenshot_at_rest(&pictures.join("wayland.png"))?;
    desktop.kill()
}
