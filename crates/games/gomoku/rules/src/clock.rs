//! Each seat's thinking time.

use gridhall_core::{Millis, Seat};
use serde::{Deserialize, Serialize};

use crate::TimeControl;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    /// Each seat's time, as of when the running clock was started.
    left: [Millis; 2],
    increment: Millis,
    /// Whose clock runs, and since when. Neither does before the first move, or after the last.
    pub(crate) running: Option<(Seat, Millis)>,
}

impl Clocks {
    pub(crate) fn new(TimeControl { minutes, increment }: TimeControl) -> Self {
        let (left, increment) = (Millis::from(minutes) * 60_000, Millis::from(increment) * 1_000);
        Self { left: [left; 2], increment, running: None }
    }

    pub fn left(&self, seat: Seat, now: Millis) -> Millis {
        let since = self.running.filter(|&(own, _)| own == seat).map_or(now, |(_, since)| since);
        self.left[usize::from(seat.0)].saturating_sub(now.saturating_sub(since))
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.running.map(|(seat, since)| since + self.left[usize::from(seat.0)])
    }

    /// Runs the clock of `next`, if any. A seat that `has_moved` and hands over gets its increment.
    pub(crate) fn press(&mut self, next: Option<Seat>, now: Millis, has_moved: bool) {
        if let Some((seat, _)) = self.running {
            let earns = has_moved && next.is_some_and(|next| next != seat);
            self.left[usize::from(seat.0)] =
                self.left(seat, now) + self.increment * Millis::from(earns);
        }
        self.running = next.map(|seat| (seat, now));
    }
}
