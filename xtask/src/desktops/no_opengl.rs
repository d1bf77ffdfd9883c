//! A machine that has only OpenGL 1.1, as Windows has without a graphics driver.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::prelude::*;
use crate::process::path_with;

const PAGE: &str = "the site's first page";

/// Stands in for the browser. Both Linux and Wine look for it on the search path.
pub const OPENER: &str = "xdg-open";

pub fn opens_the_browser(desktop: &mut Desktop, pictures: &Path) -> Result<()> {
    let folder = TempDir::new()?;
    let links = folder.path().join("links");
    write(&folder.path().join("index.html"), PAGE)?;
    write(&folder.path().join(OPENER), format!("#!/bin/sh\necho \"$1\" >>{}\n", links.display()))?;
    run(Command::new("chmod").arg("+x").arg(folder.path().join(OPENER)))?;
    desktop.environment.extend([
        ("MESA_GL_VERSION_OVERRIDE", "1.1".into()),
        ("MESA_GLES_VERSION_OVERRIDE", "1.1".into()),
        ("MESA_EXTENSION_MAX_YEAR", "1997".into()),
        ("PATH", path_with(folder.path())?),
    ]);
    let opened = |index: usize| {
        wait_for("the browser to be opened", || {
            Ok(fs::read_to_string(&links).unwrap_or_default().lines().nth(index).map(String::from))
        })
    };

    let refusal = desktop.command(&[]).output()?;
    let words = String::from_utf8_lossy(&refusal.stderr);
    ensure!(refusal.status.code() == Some(1) && words.contains("gridhall-web"), "{refusal:?}");

    let site = folder.path().to_str().context("an odd path")?;
    desktop.start(&["--site", site, "--listen", "127.0.0.1:0"])?;
    let link = opened(0)?;
    let port = link.strip_prefix("http://127.0.0.1:").context("not on loopback")?;
    let address = format!("127.0.0.1:{}", port.trim_end_matches('/'));
    ensure!(first_page(&address)?.ends_with(PAGE), "the site is not served");
    run(&mut desktop.command(&["--site", site, "--listen", &address]))?;
    ensure!(opened(1)? == link, "a second start does not lead to the same games");

    if desktop.runner.is_some() {
        // Windows explains in a message box, whose button ends the program.
        desktop.on_window("windowfocus --sync %1")?;
        desktop.screenshot_at_rest(&pictures.join("no-opengl.png"))?;
        desktop.keys("Return")?;
    } else {
        run(Command::new("kill").args(["-INT", &desktop.process_id()?.to_string()]))?;
    }
    desktop.wait_for_end()
}

fn first_page(address: &str) -> Result<String> {
    let (mut stream, mut answer) = (TcpStream::connect(address)?, String::new());
    stream.write_all(b"GET / HTTP/1.0\r\n\r\n")?;
    stream.read_to_string(&mut answer)?;
    Ok(answer)
}
