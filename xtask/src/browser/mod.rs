//! The site in real browsers, on a private network with the desktop program.

mod backups;
mod chromium;
mod collections;
mod devtools;
mod faults;
mod phone;
mod play;
mod screen_reader;
mod tab;
mod webdriver;

use std::time::Instant;

use self::chromium::{Ban, Chromium};
use self::devtools::DevTools;
pub use self::play::whole_game;
use self::tab::Device;
pub use self::tab::Tab;
use self::webdriver::{Brand, WebDriver};
use crate::games::sample::Sample;
use crate::prelude::*;

/// `gridhall serve` on the other host. Over plain HTTP, that is no secure context.
pub const SERVED: &str = "http://192.168.1.5:8000/";
pub const DOWNLOADS: &str =
    r#"["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))"#;

/// WebKitGTK's own process dies now and then. A page that makes it do so each time still fails.
const MOST_CRASHES: u8 = 2;

type Trial = fn(&Fixture, &Tab) -> Result<()>;

#[derive(Clone, Copy)]
enum Browser {
    Chromium(Device, Option<Ban>),
    Other(Brand),
}

const COMPUTER: Browser = Browser::Chromium(Device::Computer, None);
const PHONE: Browser = Browser::Chromium(Device::Phone, None);
const SMALL_PHONE: Browser = Browser::Chromium(Device::SmallPhone, None);
const FIREFOX: Browser = Browser::Other(Brand::Firefox);
const WEBKIT: Browser = Browser::Other(Brand::WebKit);

const TRIALS: &[(&str, Browser, Trial)] = &[
    ("first-visit", COMPUTER, play::first_visit),
    ("mouse", COMPUTER, play::every_game),
    ("touch", PHONE, play::every_game),
    ("dense", Browser::Chromium(Device::DensePhone, None), play::whole_game::<Sample>),
    ("music", PHONE, play::music_and_buzz),
    ("picture", PHONE, play::picture_of_a_result),
    ("files", COMPUTER, play::files),
    ("large-file", COMPUTER, collections::large_file),
    ("rare-characters", COMPUTER, collections::rare_characters),
    ("screen-reader", COMPUTER, screen_reader::play_unseen),
    ("back", COMPUTER, play::back_and_forth),
    ("reload", COMPUTER, play::reloads),
    ("room", PHONE, play::against_the_desktop),
    ("race", PHONE, crate::games::race_on_phones),
    ("versus-start", SMALL_PHONE, crate::games::versus_begins),
    ("versus-alone", SMALL_PHONE, crate::games::versus_on_a_phone),
    ("versus-room", PHONE, crate::games::versus_in_a_room),
    ("own-level", PHONE, crate::games::own_level_on_phones),
    ("chapter", PHONE, crate::games::chapter_on_a_phone),
    ("family", PHONE, crate::games::family_on_a_phone),
    ("club-phone", PHONE, crate::games::club_evening),
    ("club-mouse", COMPUTER, crate::games::club_evening),
    ("released-storage", COMPUTER, backups::released_storage),
    ("backup", COMPUTER, backups::round_trip),
    ("backup-of-years", COMPUTER, backups::ten_thousand_games),
    ("zoom", SMALL_PHONE, crate::games::zoom_on_a_phone),
    ("gestures", SMALL_PHONE, phone::gestures),
    ("install", PHONE, phone::install),
    ("offline", COMPUTER, faults::offline),
    ("late-download", COMPUTER, faults::late_download),
    ("trap", COMPUTER, faults::trap),
    ("two-tabs", COMPUTER, faults::two_tabs),
    ("lost-script", COMPUTER, faults::lost_script),
    ("no-simd", PHONE, faults::no_simd),
    ("no-webgl", Browser::Chromium(Device::Phone, Some(Ban::WebGl)), faults::no_webgl),
    ("storage-full", COMPUTER, faults::storage_full),
    (
        "storage-blocked",
        Browser::Chromium(Device::Computer, Some(Ban::Storage)),
        faults::play_unsaved,
    ),
    ("firefox", FIREFOX, play::a_game_and_a_room),
    ("webkit", WEBKIT, play::a_game_and_a_room),
    ("firefox-all", FIREFOX, play::main_trials),
    ("webkit-all", WEBKIT, play::main_trials),
];

/// These take long, and run only when they are named, or `all` is.
const BY_NAME: &[&str] = &[
    "backup-of-years",
    "chapter",
    "club-mouse",
    "family",
    "firefox-all",
    "mouse",
    "versus-alone",
    "versus-room",
    "webkit-all",
];

pub struct Fixture<'a> {
    program: &'a Path,
    site: &'a Path,
    /// The data folder of the server at [`SERVED`].
    pub served: &'a Path,
    /// The desktop's host comes first, and the browser's second.
    hosts: [Host; 2],
    pub pictures: PathBuf,
}

impl Fixture<'_> {
    fn try_in(&self, browser: Browser, trial: &dyn Fn(&Tab) -> Result<()>) -> Result<()> {
        let run = |tab: &Tab| trial(tab).and(self.picture(tab, "last"));
        match browser {
            Browser::Chromium(device, ban) => {
                let chromium = Chromium::start(self.hosts[1], ban)?;
                run(&Tab { browser: &DevTools::new(&chromium, device)?, device })?;
                let thrown = chromium.events("Runtime.exceptionThrown");
                thrown.first().map_or(Ok(()), |error| Err(anyhow!("{error}")))
            }
            Browser::Other(brand) => {
                let mut crashes = 0;
                loop {
                    let browser = &WebDriver::start(self.hosts[1], brand)?;
                    let result = run(&Tab { browser, device: Device::Computer });
                    if !browser.has_crashed() || crashes == MOST_CRASHES {
                        return result;
                    }
                    crashes += 1;
                    println!("the browser crashed, so the trial begins again:\n{}", browser.log()?);
                }
            }
        }
    }

    /// Starts another browser, with a storage of its own.
    pub fn with_small_phone(&self, trial: &dyn Fn(&Tab) -> Result<()>) -> Result<()> {
        self.try_in(SMALL_PHONE, trial)
    }

    /// Has the page save its game, and gives what `gridhall verify` says of the file.
    fn verify_saved_record(&self, tab: &Tab) -> Result<Value> {
        self.ask(&["verify"], &[&tab.browser.saved_record()?])?.pop().context("no verdict")
    }

    /// What the desktop program answers to a command about these files.
    pub fn ask(&self, command: &[&str], files: &[&Path]) -> Result<Vec<Value>> {
        let files = files.iter().map(|file| file.to_str().context("an odd path"));
        let arguments = command.iter().copied().map(Ok).chain(files).collect::<Result<Vec<_>>>()?;
        Desktop::on(self.hosts[0], self.program)?.ask(&arguments)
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

/// Not every browser can be told to run a script before the page's own.
fn copy_with_labels(site: &Path, folder: &Path) -> Result<PathBuf> {
    let (copy, script) = (folder.join("web"), "<script>gridhallLabels = ''</script></head>");
    crate::run(Command::new("cp").arg("-r").arg(site).arg(&copy))?;
    let page = copy.join("index.html");
    fs::write(&page, fs::read_to_string(&page)?.replace("</head>", script))?;
    fs::remove_file(page.with_added_extension("gz"))?;
    Ok(copy)
}

pub fn run(program: &Path, site: &Path, only: Option<&str>) -> Result<()> {
    let (lan, data, copy) = (Lan::new()?, TempDir::new()?, TempDir::new()?);
    let site = &copy_with_labels(site, copy.path())?;
    let hosts = lan.hosts();
    let mut serve = hosts[0].command(program);
    serve.args(["serve", "--listen", "192.168.1.5:8000", "--site"]).arg(site);
    let _server = serve_on(hosts[0], serve.arg("--data-dir").arg(data.path()))?;

    let only = only.unwrap_or_default();
    let is_wanted = |name: &str| {
        [name, "all"].contains(&only) || name.contains(only) && !BY_NAME.contains(&name)
    };
    let trials: Vec<_> = TRIALS.iter().filter(|trial| is_wanted(trial.0)).collect();
    ensure!(!trials.is_empty(), "no trial has {only} in its name");
    let mut failures = 0;
    for &(name, browser, trial) in trials {
        let pictures = workspace().join("target/e2e/browser").join(name);
        let (fixture, start) =
            (Fixture { program, site, served: data.path(), hosts, pictures }, Instant::now());
        let result = fixture.try_in(browser, &|tab| trial(&fixture, tab));
        failures += usize::from(result.is_err());
        match result {
            Ok(()) => println!("ok: {name}, in {} s", start.elapsed().as_secs()),
            Err(error) => println!("FAILED: {name}: {error:#}"),
        }
    }
    ensure!(failures == 0, "{failures} trials failed");
    Ok(())
}
