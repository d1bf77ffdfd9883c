//! What each thread is working on, so that the others do something else.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

/// The tree is too narrow for more, so further helpers go on to the next depth.
const THREADS_A_DEPTH: usize = 4;
const CLAIMS_A_HELPER: usize = 2_048;

/// How many threads have taken up each depth.
pub struct Depths([AtomicUsize; 1 << u8::BITS]);

impl Default for Depths {
    fn default() -> Self {
        Self([const { AtomicUsize::new(0) }; _])
    }
}

impl Depths {
    /// Counts a thread in, and gives whether there was room for it.
    pub fn take_up(&self, depth: u8) -> bool {
        self.0[usize::from(depth)].fetch_add(1, Relaxed) < THREADS_A_DEPTH
    }
}

/// The hashes of positions that some thread is searching. One that is lost only costs time.
pub struct Claims(Vec<AtomicU64>);

/// Lasts until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new(threads: usize) -> Self {
        let slots = (CLAIMS_A_HELPER * threads.saturating_sub(1)).next_power_of_two();
        Self(std::iter::repeat_with(AtomicU64::default).take(slots).collect())
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize & (self.0.len() - 1)]
    }

    pub fn has(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    pub fn claim(&self, hash: u64) -> Claim<'_> {
        self.slot(hash).store(hash, Relaxed);
        Claim(self.slot(hash))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_lasts_until_it_is_dropped() {
        let claims = Claims::new(2);
        let claim = claims.claim(77);
        assert!(claims.has(77) && !claims.has(78));
        drop(claim);
        assert!(!claims.has(77));
    }
}
