//! Standard output, for people or as JSON lines. All of it is made [harmless to a terminal](terminal).

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use gridhall_app::{GAMES, GameUis};
use gridhall_core::Decoding;
use gridhall_text::{Language, Text, messages};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::terminal;

pub struct Output {
    pub text: Text,
    /// How files are read.
    pub decoding: Decoding,
    pub games: GameUis,
    json: bool,
}

/// Tells whether the time is up.
pub type Deadline<'a> = &'a (dyn Fn() -> bool + Sync);

/// One item of a report, in both forms.
pub struct Item {
    pub json: Value,
    pub cells: Cells,
}

pub type Cells = Vec<String>;

impl Output {
    pub fn new(language: Language, decoding: Decoding, json: bool) -> Self {
        let text = Text::new(language, GAMES.messages().chain([messages!()]));
        Self { text, decoding, games: GAMES.open(&Default::default()), json }
    }

    /// A line that only people get.
    pub fn remark(&self, line: &str) -> Result<()> {
        if self.json { Ok(()) } else { Ok(writeln!(io::stdout(), "{}", terminal::line(line))?) }
    }

    /// A line that only people get, on standard error.
    pub fn aside(&self, line: &str) {
        if !self.json {
            let _ = writeln!(io::stderr(), "{}", terminal::line(line));
        }
    }

    /// A result that is JSON for programs, and whole lines of `text` for people. Its line breaks
    /// are kept, so no name in it may have one.
    pub fn either(&self, json: &Value, text: impl FnOnce() -> String) -> Result<()> {
        let lines = if self.json { json_line(json) } else { terminal::lines(&text()) };
        Ok(io::stdout().write_all(lines.as_bytes())?)
    }

    /// The bar is on standard error, only for people at a terminal, and goes when it is dropped.
    pub fn progress(&self, length: u64) -> ProgressBar {
        let bar = if self.json { ProgressBar::hidden() } else { ProgressBar::new(length) };
        let style = ProgressStyle::with_template("{wide_bar} {percent}% {msg}");
        bar.with_style(style.expect("the template is sound")).with_finish(ProgressFinish::AndClear)
    }

    /// Shows the `time` passing while `work` runs, and lets it ask whether the time is up.
    pub fn within<T>(&self, time: Duration, work: impl FnOnce(Deadline) -> T) -> T {
        let (start, bar) = (Instant::now(), self.progress(time.as_millis() as u64));
        work(&|| {
            bar.set_position(start.elapsed().as_millis() as u64);
            start.elapsed() >= time
        })
    }

    /// For people the cells stand in columns, in which a Chinese character is two wide.
    pub fn items(&self, items: impl IntoIterator<Item = Item>) -> Result<()> {
        let (mut items, mut widths) = (Vec::from_iter(items), Vec::new());
        for Item { cells, .. } in &mut items {
            widths.resize(widths.len().max(cells.len()), 0);
            for (width, cell) in widths.iter_mut().zip(cells) {
                *cell = terminal::line(cell);
                *width = cell.width().max(*width);
            }
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        for Item { json, cells } in items {
            let mut row = String::new();
            for (cell, width) in cells.iter().zip(&widths) {
                row.extend([cell, &*" ".repeat(width - cell.width() + 2)]);
            }
            let line = if self.json { json_line(&json) } else { format!("{}\n", row.trim_end()) };
            out.write_all(line.as_bytes())?;
        }
        Ok(out.flush()?)
    }
}

fn json_line(json: &Value) -> String {
    terminal::json(&json.to_string()) + "\n"
}
