//! The way out for a machine without OpenGL 2: the site, served to this machine's own browser, which
//! can draw without a graphics driver.

use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, bail};
use gridhall_app::GAMES;
use gridhall_network::{Config, Server, wait_for_signal};
use gridhall_rooms::limits::Capacity;
use gridhall_rooms::{RoomError, page_of};
use gridhall_text::{Text, say};

use super::Hosting;
use crate::console::complain;

/// A browser keeps its games by address, so the port never changes, and is not one that rooms take.
const PORT: u16 = 7414;

/// Serves the site until the player has done. `cause` is why the window did not open.
pub fn play(text: &Text, data_folder: &Path, hosting: Hosting, cause: &str) -> Result<()> {
    if hosting.site.is_none() {
        bail!(say!(text, "cli-no-opengl-or-site", cause = cause));
    }
    let port = hosting.listen.map_or(PORT, |listen| listen.port());
    let started = Server::start(&Config {
        games: &GAMES.rooms,
        listen: (Ipv4Addr::LOCALHOST, port).into(),
        folder: data_folder.into(),
        site: hosting.site,
        capacity: Capacity::default(),
        is_behind_proxy: false,
        announces: false,
    });
    let server = match started {
        Ok(server) => server,
        // Most likely an earlier start is still serving, and the player has closed its tab.
        Err(error @ RoomError::PortInUse(port)) => {
            complain(&text.room_error(&error));
            return Ok(open::that_detached(format!("http://{}:{port}/", Ipv4Addr::LOCALHOST))?);
        }
        Err(error) => bail!(text.room_error(&error)),
    };
    let link = page_of(&server.own_url());
    let explanation = say!(text, "cli-in-browser", link = &link);
    // The words have the link, in case no browser opens.
    let open_browser = || drop(open::that_detached(&link));
    if cfg!(windows) {
        open_browser();
        let words = format!("{explanation}\n\n{}", text.get("cli-in-browser-dialog"));
        rfd::MessageDialog::new().set_title(text.get("app-name")).set_description(words).show();
        return Ok(());
    }
    Ok(wait_for_signal(|| {
        [cause, &explanation, &text.get("cli-in-browser-terminal")].into_iter().for_each(complain);
        open_browser();
    })?)
}
