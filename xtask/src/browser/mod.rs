//! The site in a real browser, on a private network with the desktop program.

mod chromium;
mod faults;
mod play;
mod tab;

use self::chromium::{Ban, Chromium};
pub use self::play::whole_game;
use self::tab::Device;
pub use self::tab::Tab;
use crate::prelude::*;

/// `gridhall serve` on the other host. Over plain HTTP, that is no secure context.
pub const SERVED: &str = "http://192.168.1.5:8000/";
pub const DOWNLOADS: &str =
    r#"["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))"#;

type Trial = fn(&Fixture, &Tab) -> Result<()>;

const TRIALS: [(&str, Device, Option<Ban>, Trial); 12] = [
    ("first-visit", Device::Computer, None, play::first_visit),
    ("mouse", Device::Computer, None, play::every_game),
    ("touch", Device::Phone, None, play::every_game),
    ("files", Device::Computer, None, play::files),
    ("back", Device::Computer, None, play::back_and_forth),
    ("room", Device::Phone, None, play::against_the_desktop),
    ("offline", Device::Computer, None, faults::offline),
    ("two-tabs", Device::Computer, None, faults::two_tabs),
    ("lost-script", Device::Computer, None, faults::lost_script),
    ("no-webgl", Device::Phone, Some(Ban::WebGl), faults::no_webgl),
    ("storage-full", Device::Computer, None, faults::storage_full),
    ("storage-blocked", Device::Computer, Some(Ban::Storage), faults::play_unsaved),
];

pub struct Fixture<'a> {
    program: &'a Path,
    site: &'a Path,
    /// The desktop's host comes first, and the browser's second.
    hosts: [Host; 2],
    pictures: PathBuf,
}

impl Fixture<'_> {
    /// Has the page save its game, and gives what `gridhall verify` says of the file.
    fn verify_saved_record(&self, tab: &Tab) -> Result<Value> {
        let record = tab.saved_record()?;
        let path = record.to_str().context("an odd path")?;
        let desktop = Desktop::on(self.hosts[0], self.program)?;
        desktop.ask(&["verify", path])?.pop().context("no verdict")
    }

    pub fn picture(&self, window: &impl Window, name: &str) -> Result<()> {
        window.screenshot(&self.pictures.join(name).with_extension("png"))
    }
}

fn serve_on(host: Host, command: &mut Command) -> Result<Running> {
    let server = Running::quietly(command)?;
    wait_until("a server", || host.is_listening())?;
    Ok(server)
}

pub fn run(program: &Path, site: &Path, only: Option<&str>) -> Result<()> {
    let (lan, data) = (Lan::new()?, TempDir::new()?);
    let hosts = lan.hosts();
    let mut serve = hosts[0].command(program);
    serve.args(["serve", "--listen", "192.168.1.5:8000", "--site"]).arg(site);
    let _server = serve_on(hosts[0], serve.arg("--data-dir").arg(data.path()))?;

    let only = only.unwrap_or_default();
    let trials: Vec<_> = TRIALS.into_iter().filter(|trial| trial.0.contains(only)).collect();
    ensure!(!trials.is_empty(), "no trial has {only} in its name");
    let mut failures = 0;
    for (name, device, ban, trial) in trials {
        let pictures = workspace().join("target/e2e/browser").join(name);
        let fixture = Fixture { program, site, hosts, pictures };
        let chromium = Chromium::start(hosts[1], ban)?;
        let tab = Tab::new(&chromium, device)?;
        let result = trial(&fixture, &tab);
        fixture.picture(&tab, "last")?;
        let thrown = chromium.events("Runtime.exceptionThrown");
        let result = result.and(thrown.first().map_or(Ok(()), |error| Err(anyhow!("{error}"))));
        failures += usize::from(result.is_err());
        match result {
            Ok(()) => println!("ok: {name}"),
            Err(error) => println!("FAILED: {name}: {error:#}"),
        }
    }
    ensure!(failures == 0, "{failures} trials failed");
    Ok(())
}
