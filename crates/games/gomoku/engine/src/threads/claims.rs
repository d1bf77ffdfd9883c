//! What each thread is working on, so that the others do something else.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Each of the first plies has its own row of slots, or the many claims far from the root would wipe
/// out the few that last long.
const ROWS: usize = 16;
const COLUMNS_A_HELPER: usize = 256;

/// The hashes of positions that some thread is searching. One that is lost only costs time.
pub struct Claims(Vec<AtomicU64>);

/// Lasts until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new(threads: usize) -> Self {
        let slots = ROWS * (COLUMNS_A_HELPER * threads.saturating_sub(1)).next_power_of_two();
        Self(std::iter::repeat_with(AtomicU64::default).take(slots).collect())
    }

    fn slot(&self, hash: u64, ply: usize) -> &AtomicU64 {
        let columns = self.0.len() / ROWS;
        &self.0[ply.min(ROWS - 1) * columns + (hash as usize & (columns - 1))]
    }

    pub fn has(&self, hash: u64, ply: usize) -> bool {
        self.slot(hash, ply).load(Relaxed) == hash
    }

    pub fn claim(&self, hash: u64, ply: usize) -> Claim<'_> {
        let slot = self.slot(hash, ply);
        slot.store(hash, Relaxed);
        Claim(slot)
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
        let claim = claims.claim(77, 3);
        assert!(claims.has(77, 3) && !claims.has(78, 3));
        drop(claim);
        assert!(!claims.has(77, 3));
    }

    #[test]
    fn a_claim_at_the_root_outlasts_any_number_further_on() {
        let claims = Claims::new(2);
        let _claim = claims.claim(77, 0);
        (0..100_000).for_each(|hash| drop(claims.claim(hash, 1 + hash as usize % 99)));
        assert!(claims.has(77, 0));
    }
}
