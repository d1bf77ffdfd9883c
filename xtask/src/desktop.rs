//! The real program on a private display with a data folder of its own, driven as a player would.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use gridhall_core::{Game, Record, Session};
use serde_json::Value;
use tempfile::TempDir;

use crate::display::{Display, Point, SCREEN};
use crate::lan::Host;
use crate::table::{Area, NOWHERE, Table};

const PATIENCE: Duration = Duration::from_secs(60);
const SETTINGS_LINK: Point = (1098, 32);
const DARK_CHOICE: Point = (896, 217);

pub struct Desk {
    pub display: Display,
    pub language: &'static str,
    /// Where on a private network it runs, if not on this machine's own.
    pub host: Option<Host>,
    program: PathBuf,
    pub folder: Rc<TempDir>,
    /// PulseAudio's. At first there is none, so that a run is silent.
    pub sound_server: String,
    window: Option<(Child, String)>,
}

/// Tries until there is an answer.
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(answer) = attempt()? {
            return Ok(answer);
        }
        ensure!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(5));
    }
}

pub fn pause(milliseconds: u64) {
    sleep(Duration::from_millis(milliseconds));
}

impl Desk {
    pub fn new(program: &Path) -> Result<Self> {
        let (display, folder) = (Display::start()?, TempDir::with_prefix("数据 é")?.into());
        Ok(Self {
            sound_server: "unix:/nowhere".into(),
            display,
            language: "en",
            host: None,
            program: program.to_owned(),
            folder,
            window: None,
        })
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command =
            self.display.command(self.host.map_or(&*self.program, |_| "nsenter".as_ref()));
        self.host.iter().for_each(|host| host.enter(&mut command, &self.program));
        command
            .env("PULSE_SERVER", &self.sound_server)
            .args(["--lang", self.language, "--data-dir"])
            .arg(self.folder.path())
            .args(arguments);
        command
    }

    /// Runs a command with `--json`.
    pub fn ask(&self, arguments: &[&str]) -> Result<Vec<Value>> {
        let output = crate::run(self.command(arguments).arg("--json"))?;
        Ok(serde_json::Deserializer::from_slice(&output).into_iter().collect::<Result<_, _>>()?)
    }

    /// Replaces the window with a new one, and lets it come to rest.
    pub fn launch(&mut self, arguments: &[&str]) -> Result<()> {
        self.show(arguments)?;
        self.rest()
    }

    /// Ends the program, and starts it again.
    pub fn start(&mut self, arguments: &[&str]) -> Result<()> {
        self.kill()?;
        wait_for("the old window to go", || Ok((!self.is_painted()?).then_some(())))?;
        self.window = Some((self.command(arguments).spawn()?, String::new()));
        Ok(())
    }

    /// As [`start`](Self::start), and waits for the first frame.
    pub fn show(&mut self, arguments: &[&str]) -> Result<()> {
        self.start(arguments)?;
        let search = format!("search --onlyvisible --pid {}", self.process_id()?);
        let id = wait_for("the window", || Ok(self.display.xdotool(&search).ok()))?;
        self.display.xdotool(&format!("windowmove {id} 0 0 windowfocus --sync {id}"))?;
        self.window.iter_mut().for_each(|window| window.1.clone_from(&id));
        wait_for("the first frame", || Ok(self.is_painted()?.then_some(())))
    }

    /// Opens the window on a known board, in a run that is not assisted as a chosen seed would be.
    pub fn deal<G: Game>(&mut self, preset: &str, seed: u64) -> Result<()> {
        let (_, setup) =
            G::PRESETS.iter().find(|(name, _)| *name == preset).context("no such preset")?;
        self.deal_setup::<G>(setup.clone(), seed)
    }

    pub fn deal_setup<G: Game>(&mut self, setup: G::Setup, seed: u64) -> Result<()> {
        let mut session = Session::<G>::new(setup, seed).ok().context("no deal")?;
        session.started = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs().cast_signed();
        self.open(&session.record().to_json())
    }

    /// Opens the window on a file with this text.
    pub fn open(&mut self, text: &str) -> Result<()> {
        let path = self.folder.path().join("game");
        std::fs::write(&path, text)?;
        self.launch(&["open", path.to_str().context("an odd path")?])
    }

    /// Ends the process with no warning, as `kill -9` does.
    pub fn kill(&mut self) -> Result<()> {
        if let Some((mut child, _)) = self.window.take() {
            ensure!(child.try_wait()?.is_none(), "the program had ended by itself");
            child.kill()?;
            child.wait()?;
        }
        Ok(())
    }

    pub fn database(&self) -> gridhall_sqlite::Database {
        gridhall_sqlite::Database::open(self.folder.path()).0
    }

    /// The first board of the room that it hosts, as it was dealt. The journal is locked, so a copy is read.
    pub fn hosted_board(&self) -> Result<Record> {
        let copy = TempDir::new()?;
        for name in ["rooms.db", "rooms.db-wal"] {
            std::fs::copy(self.folder.path().join(name), copy.path().join(name))?;
        }
        let journal = rusqlite::Connection::open(copy.path().join("rooms.db"))?;
        let record: String =
            journal.query_row("SELECT record FROM boards", [], |row| row.get(0))?;
        Ok(serde_json::from_str(&record)?)
    }

    pub fn process_id(&self) -> Result<u32> {
        Ok(self.window.as_ref().context("no window")?.0.id())
    }

    fn is_painted(&self) -> Result<bool> {
        Ok(self.display.frame()?.pixel(NOWHERE) != [0; 3])
    }

    /// Clicks a control. It would miss the click if the pointer left again within one slow frame.
    pub fn press(&self, place: Point) -> Result<()> {
        self.click(&[place])?;
        pause(700);
        self.rest()
    }

    pub fn hover(&self, (x, y): Point) -> Result<()> {
        self.display.xdotool(&format!("mousemove {x} {y}")).map(drop)
    }

    /// Presses keys, named as xdotool names them.
    pub fn keys(&self, keys: &str) -> Result<()> {
        self.display.xdotool(&format!("key --delay 40 {keys}")).map(drop)
    }

    pub fn resize(&self, (width, height): Point) -> Result<()> {
        let (_, id) = self.window.as_ref().context("no window")?;
        self.display.xdotool(&format!("windowsize --sync {id} {width} {height}"))?;
        self.rest()
    }

    pub fn choose_dark_theme(&mut self) -> Result<()> {
        let language = std::mem::replace(&mut self.language, "en");
        self.launch(&[])?;
        self.press(SETTINGS_LINK)?;
        self.click(&[DARK_CHOICE])?;
        wait_for("the dark theme", || {
            Ok((self.display.frame()?.pixel(NOWHERE)[0] < 64).then_some(()))
        })?;
        self.language = language;
        self.rest()
    }
}

impl Table for Desk {
    fn area(&self) -> Area {
        Area::FULL_SIZE
    }

    fn click(&self, points: &[Point]) -> Result<()> {
        let clicks = points.iter().map(|(x, y)| format!("mousemove {x} {y} click --delay 1 1 "));
        self.display.xdotool(&clicks.collect::<String>()).map(drop)
    }

    fn pixel(&self, point: Point) -> Result<[u8; 3]> {
        Ok(self.display.frame()?.pixel(point))
    }

    fn is_touched(&self) -> bool {
        false
    }

    fn rest(&self) -> Result<()> {
        self.hover(NOWHERE)?;
        pause(900);
        Ok(())
    }

    fn screenshot(&self, path: &Path) -> Result<()> {
        self.display.frame()?.save(path, SCREEN)
    }

    fn stored<G: Game>(&self) -> Result<Session<G>> {
        let listing = wait_for("a stored game", || {
            Ok(self.ask(&["history", G::KIND.into()])?.into_iter().next())
        })?;
        let record = crate::run(&mut self.command(&["export", &listing["id"].to_string(), "-"]))?;
        Ok(Session::replay(&Record::from_bytes(&record)?)?)
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = self.kill();
    }
}
