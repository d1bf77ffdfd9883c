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
        let now = (now_seconds * 1000.0) as Millis;
        let gap = self.last.replace(now).map_or(0, |last| now.saturating_sub(last));
        (gap <= LONGEST_GAP).then_some(gap)
    }

    /// The time until the next lap will not count.
    pub fn stop(&mut self) {
        self.last = None;
    }
}
