//! The window on desktops that are unlike the developer's. `wine` runs the same trials for Windows.

pub mod no_opengl;
pub mod placement;
mod wayland;

use crate::prelude::*;

pub fn run(program: &Path) -> Result<()> {
    let pictures = workspace().join("target/e2e/desktops");
    for (screen, percent) in placement::SMALL_SCREENS {
        let mut desktop = Desktop::with_display(Display::with_size(screen)?, program)?;
        let scale = (f64::from(percent) / 100.0).to_string();
        desktop.environment.push(("WINIT_X11_SCALE_FACTOR", scale.into()));
        placement::fits_and_is_remembered(&mut desktop, &pictures)?;
        println!("ok: the window fits {screen:?} at {percent}%, and keeps its place");
    }
    no_opengl::opens_the_browser(&mut Desktop::new(program)?, &pictures)?;
    println!("ok: without OpenGL 2 the browser gets the site");
    wayland::plays_a_move(&mut Desktop::new(program)?, &pictures)?;
    println!("ok: a move on Wayland");
    Ok(())
}
