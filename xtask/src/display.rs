//! A private X server, whose screen is read straight from its frame buffer.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter};
use std::process::Child;

use crate::prelude::*;

pub type Point = (u32, u32);

/// The window's usual size.
pub const SCREEN: Point = (1200, 800);
/// A screen on which the program gives its window that size.
pub const LARGE_SCREEN: Point = (1280, 920);

pub struct Display {
    server: Child,
    name: String,
    pub size: Point,
    pub folder: TempDir,
}

/// The screen at one moment, in the XWD format.
pub struct Frame(Vec<u8>);

impl Display {
    pub fn start() -> Result<Self> {
        Self::with_size(LARGE_SCREEN)
    }

    pub fn with_size(size: Point) -> Result<Self> {
        let folder = TempDir::new()?;
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"])
            .args([&format!("{}x{}x24", size.0, size.1), "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot run Xvfb")?;
        let mut number = String::new();
        BufReader::new(server.stdout.take().context("no pipe")?).read_line(&mut number)?;
        let display = Self { server, name: format!(":{}", number.trim()), size, folder };
        ensure!(!number.is_empty(), "Xvfb did not start");
        Ok(display)
    }

    /// Lets a command see this display, and no other.
    pub fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        command.env("WINIT_X11_SCALE_FACTOR", "1")
    }

    /// Runs a chain of xdotool commands.
    pub fn xdotool(&self, script: &str) -> Result<String> {
        let output = run(self.attach(Command::new("xdotool").args(script.split_whitespace())));
        Ok(String::from_utf8(output?)?)
    }

    /// Where the window with this id lies, without its frame: its corner and its size.
    pub fn geometry(&self, window: &str) -> Result<[Point; 2]> {
        let report = run(self.attach(Command::new("xwininfo").args(["-id", window.trim()])))?;
        let report = String::from_utf8_lossy(&report);
        let figure = |name: &str| -> Result<u32> {
            let value = report.lines().find_map(|line| line.trim().strip_prefix(name));
            value.and_then(|it| it.trim().parse().ok()).with_context(|| format!("{name} {report}"))
        };
        let corner = (figure("Absolute upper-left X:")?, figure("Absolute upper-left Y:")?);
        Ok([corner, (figure("Width:")?, figure("Height:")?)])
    }

    /// Saves the whole screen.
    pub fn screenshot(&self, path: &Path) -> Result<()> {
        self.frame()?.save(path, self.size)
    }

    pub fn frame(&self) -> Result<Frame> {
        Ok(Frame(fs::read(self.folder.path().join("Xvfb_screen0"))?))
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // A plain `kill` lets the server remove its lock file and socket.
        let _ = Command::new("kill").arg(self.server.id().to_string()).status();
        let _ = self.server.wait();
    }
}

impl Frame {
    pub fn pixel(&self, (x, y): Point) -> [u8; 3] {
        const COLOUR_ENTRY_BYTES: u32 = 12;
        let field = |index: usize| u32::from_be_bytes(self.0.as_chunks().0[index]);
        let (header_bytes, line_bytes, colours) = (field(0), field(12), field(19));
        let at = (header_bytes + colours * COLOUR_ENTRY_BYTES + y * line_bytes + 4 * x) as usize;
        [self.0[at + 2], self.0[at + 1], self.0[at]]
    }

    /// Whether a point of a wooden board is bare, judged beside the lines.
    pub fn is_wood_at(&self, (x, y): Point) -> bool {
        let [red, _, blue] = self.pixel((x + 6, y + 6));
        red.abs_diff(blue) >= 30
    }

    /// Saves the top left corner.
    pub fn save(&self, path: &Path, (width, height): Point) -> Result<()> {
        fs::create_dir_all(path.parent().context("no folder")?)?;
        let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let pixels: Vec<u8> = points.flat_map(|point| self.pixel(point)).collect();
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
        encoder.set_color(png::ColorType::Rgb);
        Ok(encoder.write_header()?.write_image_data(&pixels)?)
    }
}
