//! The site in a real browser, on a private network with the desktop program.

mod chromium;
mod faults;
mod play;
mod tab;

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use self::chromium::{Ban, Chromium};
use self::tab::{Device, Tab};
use crate::desk::{Desk, wait_for};
use crate::lan::{Host, Lan};
use crate::table::Table;

/// `gridhall serve` on the other host. Over plain HTTP, that is no secure context.
const SERVED: &str = "http://192.168.1.5:8000/";

type Trial = fn(&Stage, &Tab) -> Result<()>;

const TRIALS: [(&str, Device, Option<Ban>, Trial); 10] = [
    ("first-visit", Device::Computer, None, play::first_visit),
    ("mouse", Device::Computer, None, play::four_games),
    ("touch", Device::Phone, None, play::four_games),
    ("files", Device::Computer, None, play::files),
    ("room", Device::Phone, None, play::against_the_desktop),
    ("offline", Device::Computer, None, faults::offline),
    ("two-tabs", Device::Computer, None, faults::two_tabs),
    ("no-webgl", Device::Phone, Some(Ban::WebGl), faults::no_webgl),
    ("storage-full", Device::Computer, None, faults::storage_full),
    ("storage-blocked", Device::Computer, Some(Ban::Storage), faults::play_unsaved),
];

struct Stage<'a> {
    program: &'a Path,
    site: &'a Path,
    /// The desktop's, and the browser's.
    hosts: [Host; 2],
    pictures: PathBuf,
}

impl Stage<'_> {
    fn desk(&self) -> Result<Desk> {
        let mut desk = Desk::new(self.program)?;
        desk.host = Some(self.hosts[0]);
        Ok(desk)
    }

    fn picture(&self, table: &impl Table, name: &str) -> Result<()> {
        table.screenshot(&self.pictures.join(name).with_extension("png"))
    }
}

struct Server(Child);

impl Server {
    fn start(host: Host, command: &mut Command) -> Result<Self> {
        let server = Self(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
        wait_for("a server", || Ok(host.is_listening()?.then_some(())))?;
        Ok(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

pub fn run(program: &Path, site: &Path, only: &str) -> Result<()> {
    let (lan, data) = (Lan::new()?, TempDir::new()?);
    let hosts = lan.hosts();
    let mut serve = hosts[0].command(program);
    serve.args(["serve", "--listen", "192.168.1.5:8000", "--site"]).arg(site);
    let _server = Server::start(hosts[0], serve.arg("--data-dir").arg(data.path()))?;

    let trials: Vec<_> = TRIALS.into_iter().filter(|trial| trial.0.contains(only)).collect();
    ensure!(!trials.is_empty(), "no trial has {only} in its name");
    for (name, device, ban, trial) in trials {
        let pictures = crate::workspace().join("target/e2e/browser").join(name);
        let stage = Stage { program, site, hosts, pictures };
        let chromium = Chromium::start(hosts[1], ban)?;
        let tab = Tab::new(&chromium, device)?;
        let result = trial(&stage, &tab);
        stage.picture(&tab, "last")?;
        result.context(name)?;
        let thrown = chromium.events("Runtime.exceptionThrown");
        ensure!(thrown.is_empty(), "{name}: {thrown:?}");
        println!("ok: {name}");
    }
    Ok(())
}
