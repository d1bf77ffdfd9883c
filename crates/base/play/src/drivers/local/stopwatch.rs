//! Measures play between frames, on the steady clock.

use gridhall_core::Millis;

/// A running game clock draws a frame every second. A longer silence means that the machine slept,
/// which on some systems the steady clock counts.
const LONGEST_GAP: Millis = 3_000;

#[derive(Default)]
pub struct Stopwatch {
    last: Option<Millis>,
}

impl Stopwatch {
    /// The time since the last call; `None` after a sleep.
    pub fn lap(&mut self, now_seconds: f64) -> Option<Millis> {
        let now = millis(now_seconds);
        let gap = self.last.replace(now).map_or(0, |last| now.saturating_sub(last));
        (gap <= LONGEST_GAP).then_some(gap)
    }

    /// Whether it has been neither stopped nor left alone for long.
    pub fn is_running(&self, now_seconds: f64) -> bool {
        self.last.is_some_and(|last| millis(now_seconds).saturating_sub(last) <= LONGEST_GAP)
    }

    /// The time until the next lap will not count.
    pub fn stop(&mut self) {
        self.last = None;
    }
}

fn millis(seconds: f64) -> Millis {
    (seconds * 1000.0) as Millis
}
