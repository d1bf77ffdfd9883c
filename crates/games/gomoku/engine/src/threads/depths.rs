//! Which depths the threads have begun, so that some helpers work ahead of the rest.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The tree is too narrow for more.
const MOST_THREADS_A_DEPTH: usize = 4;

/// How many threads have taken up each depth. There is room for half of them.
pub struct Depths {
    counts: [AtomicUsize; 1 << u8::BITS],
    room: usize,
}

impl Depths {
    pub fn new(threads: usize) -> Self {
        let room = (threads / 2).clamp(1, MOST_THREADS_A_DEPTH);
        Self { counts: [const { AtomicUsize::new(0) }; _], room }
    }

    /// Counts a thread in, and gives whether there was room for it.
    pub fn take_up(&self, depth: u8) -> bool {
        self.counts[usize::from(depth)].fetch_add(1, Relaxed) < self.room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_depth_has_room_for_half_the_threads_and_at_most_four() {
        let admitted = |threads| {
            let depths = Depths::new(threads);
            (0..threads).filter(|_| depths.take_up(9)).count()
        };
        assert_eq!([1, 2, 4, 8, 16].map(admitted), [1, 1, 2, 4, 4]);
    }
}
