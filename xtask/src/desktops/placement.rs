//! The window's size and place under a window manager that keeps room for a task bar.

use crate::prelude::*;

/// Each with its scaling in percent.
pub const SMALL_SCREENS: [(Point, u32); 2] = [((1366, 768), 100), ((1920, 1080), 150)];
const TASK_BAR: u32 = 72;

pub fn fits_and_is_remembered(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    let _manager = start_window_manager(&desktop.display)?;
    let (width, height) = desktop.display.size;
    open(desktop)?;
    wait_until("the window to fill the work area", || {
        let [(left, top), size] = geometry(desktop)?;
        Ok((left + size.0).abs_diff(width) <= 4 && (top + size.1).abs_diff(height - TASK_BAR) <= 4)
    })?;
    desktop.rest()?;
    desktop.display.screenshot(&pictures.join(format!("{width}x{height}.png")))?;

    desktop.keys("F9")?;
    wait_until("the window to be restored", || Ok(geometry(desktop)?[1].0 < width - 40))?;
    let [(_, top), (_, inner_height)] = geometry(desktop)?;
    ensure!(top + inner_height <= height, "the restored window reaches below the screen");

    let size @ (chosen_width, chosen_height) = (width * 3 / 4, height * 3 / 4);
    desktop
        .on_window(&format!("windowmove %1 70 30 windowsize %1 {chosen_width} {chosen_height}"))?;
    wait_until("the new size", || Ok(geometry(desktop)?[1] == size))?;
    let unzoomed = settled_button(desktop)?;
    desktop.keys("ctrl+equal")?;
    wait_until("the zoom", || Ok(button(desktop)? != unzoomed))?;
    let chosen = (settled_button(desktop)?, geometry(desktop)?);
    desktop.keys("F10")?;
    desktop.wait_for_end()?;

    open(desktop)?;
    let now = |desktop: &Desktop| anyhow::Ok((button(desktop)?, geometry(desktop)?));
    wait_until("the old place and zoom", || Ok(now(desktop)? == chosen))
        .with_context(|| format!("{:?} is not {chosen:?}", now(desktop)))?;
    desktop.kill()
}

/// F9 maximises or restores, and F10 closes, as the buttons of a title bar do.
fn start_window_manager(display: &Display) -> Result<Running> {
    let [settings, ready] = ["openbox.xml", "ready"].map(|name| display.folder.path().join(name));
    let xml = format!(
        r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
        <margins><bottom>{TASK_BAR}</bottom></margins>
        <keyboard>
            <keybind key="F9"><action name="ToggleMaximize"/></keybind>
            <keybind key="F10"><action name="Close"/></keybind>
        </keyboard>
        </openbox_config>"#
    );
    fs::write(&settings, xml)?;
    let mut openbox = Command::new("openbox");
    openbox.arg("--sm-disable").arg("--config-file").arg(settings);
    openbox.args(["--startup", &format!("touch {}", ready.display())]);
    let manager = Running::quietly(display.attach(&mut openbox))?;
    wait_until("the window manager", || Ok(ready.exists())).map(|()| manager)
}

fn open(desktop: &mut Desktop) -> Result<()> {
    desktop.start(&[])?;
    button(desktop).map(drop)
}

fn geometry(desktop: &Desktop) -> Result<[Point; 2]> {
    desktop.display.geometry(&desktop.window_id()?)
}

/// A button by the right edge, whose place in points tells the zoom.
fn button(desktop: &Desktop) -> Result<Point> {
    desktop.find(&say!(desktop.text(), "settings"))
}

/// The same, once the window has caught up with its size.
fn settled_button(desktop: &Desktop) -> Result<Point> {
    wait_for("the layout to stand still", || {
        let before = button(desktop)?;
        desktop.rest()?;
        Ok(Some(button(desktop)?).filter(|&now| now == before))
    })
}
