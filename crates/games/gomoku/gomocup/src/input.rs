//! Standard input, read on a thread of its own so that a search can be stopped.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Instant;

/// The rest of a longer line is dropped.
const LINE_BYTES: u64 = 1_024;
const LINES_WAITING: usize = 1_024;

pub struct Line {
    /// The words in capitals, split at spaces and commas. There is at least one.
    pub words: Vec<String>,
    /// A move's time runs from here.
    pub arrived: Instant,
}

impl Line {
    pub fn command(&self) -> &str {
        &self.words[0]
    }

    fn is_stop(&self) -> bool {
        self.words == ["INFO", "TIMEOUT_TURN", "0"]
            || ["YXSTOP", "STOP", "END"].contains(&self.command())
    }
}

pub struct Input {
    lines: Receiver<Line>,
    stops_waiting: Arc<AtomicUsize>,
}

impl Input {
    pub fn listen() -> Self {
        let ((sender, lines), stops_waiting) =
            (sync_channel(LINES_WAITING), Arc::<AtomicUsize>::default());
        let stops = Arc::clone(&stops_waiting);
        std::thread::spawn(move || {
            for line in std::iter::from_fn(read_line).filter(|line| !line.words.is_empty()) {
                stops.fetch_add(line.is_stop().into(), Relaxed);
                // END closes the input, also in the middle of a block, and stays as a stop.
                if line.command() == "END" || sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { lines, stops_waiting }
    }

    /// `None` once the input is closed.
    pub fn next(&self) -> Option<Line> {
        let line = self.lines.recv().ok()?;
        self.stops_waiting.fetch_sub(line.is_stop().into(), Relaxed);
        Some(line)
    }

    /// Whether a line that is still to be handled asks for the move now.
    pub fn says_stop(&self) -> bool {
        self.stops_waiting.load(Relaxed) > 0
    }
}

fn read_line() -> Option<Line> {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    let count = stdin.by_ref().take(LINE_BYTES).read_until(b'\n', &mut bytes);
    count.ok().filter(|&count| count > 0)?;
    if !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n').ok()?;
    }
    let text = String::from_utf8_lossy(&bytes).to_uppercase();
    let is_separator = |c: char| c.is_whitespace() || c.is_control() || ",\u{feff}".contains(c);
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    Some(Line { words: words.map(Into::into).collect(), arrived: Instant::now() })
}
