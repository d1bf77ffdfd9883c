//! Standard output, for people or as JSON lines.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use gridhall_app::{GAMES, GameUis};
use gridhall_core::Decoding;
use gridhall_text::Text;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

pub struct Output {
    pub text: Text,
    /// How files are read.
    pub decoding: Decoding,
    pub games: GameUis,
    json: bool,
}

/// One item of a report, in both forms.
pub struct Item {
    pub json: Value,
    pub cells: Vec<String>,
}

impl Output {
    pub fn new(text: Text, decoding: Decoding, json: bool) -> Self {
        Self { text, decoding, games: GAMES.open(&Default::default()), json }
    }

    /// A line that only people get.
    pub fn remark(&self, line: &str) -> io::Result<()> {
        if self.json { Ok(()) } else { writeln!(io::stdout(), "{line}") }
    }

    /// A line that only people get, on standard error.
    pub fn aside(&self, line: &str) {
        if !self.json {
            let _ = writeln!(io::stderr(), "{line}");
        }
    }

    /// A result that is JSON for programs, and whole lines of `text` for people.
    pub fn either(&self, json: &Value, text: impl FnOnce() -> String) -> io::Result<()> {
        if self.json {
            writeln!(io::stdout(), "{json}")
        } else {
            write!(io::stdout(), "{}", text())
        }
    }

    /// On standard error, and only for people at a terminal. It goes when it is dropped.
    pub fn progress(&self, length: u64) -> ProgressBar {
        let bar = if self.json { ProgressBar::hidden() } else { ProgressBar::new(length) };
        let style = ProgressStyle::with_template("{wide_bar} {percent}% {msg}");
        bar.with_style(style.expect("the template is sound")).with_finish(ProgressFinish::AndClear)
    }

    /// Shows the `time` passing while `work` runs, and lets it ask whether the time is up.
    pub fn within<T>(
        &self,
        time: Duration,
        work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T,
    ) -> T {
        let (start, bar) = (Instant::now(), self.progress(time.as_millis() as u64));
        work(&|| {
            bar.set_position(start.elapsed().as_millis() as u64);
            start.elapsed() >= time
        })
    }

    /// For people the cells stand in columns, in which a Chinese character is two wide.
    pub fn items(&self, items: &[Item]) -> io::Result<()> {
        let mut widths = Vec::new();
        for Item { cells, .. } in items {
            widths.resize(widths.len().max(cells.len()), 0);
            widths
                .iter_mut()
                .zip(cells)
                .for_each(|(width, cell)| *width = cell.width().max(*width));
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        for Item { json, cells } in items {
            if self.json {
                writeln!(out, "{json}")?;
            } else {
                let pad = |(cell, width): (&String, &usize)| {
                    cell.clone() + &" ".repeat(width - cell.width() + 2)
                };
                writeln!(
                    out,
                    "{}",
                    cells.iter().zip(&widths).map(pad).collect::<String>().trim_end()
                )?;
            }
        }
        out.flush()
    }
}
