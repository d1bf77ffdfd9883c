//! Seeded random streams. Old records replay only while these give the same numbers, so the
//! bounded draw and the shuffle are written here and pinned by test vectors.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// What a stream is for. Each purpose and index has its own numbers, so drawing more from one
/// never changes another, and going back to a position goes back to its chances.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// The opening board.
    Deal,
    /// Turning an intent into an action, after this many actions.
    Resolve(u32),
    /// Chance that belongs to the rules, and is drawn again on replay.
    Rules(u32),
    /// A computer player's choice, after this many moves.
    Player(u32),
}

#[derive(Clone, Debug)]
pub struct Rng(ChaCha20Rng);

impl Rng {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let (purpose, index): (u64, u32) = match stream {
            Stream::Deal => (0, 0),
            Stream::Resolve(index) => (1, index),
            Stream::Rules(index) => (2, index),
            Stream::Player(index) => (3, index),
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut cipher = ChaCha20Rng::from_seed(key);
        cipher.set_stream(purpose << 32 | u64::from(index));
        Self(cipher)
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`, each as likely as the others. `bound` must not be 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Words past the last whole multiple of `bound` would favour small results.
        let fair_limit = u32::MAX / bound * bound;
        loop {
            let word = self.word();
            if word < fair_limit {
                return word % bound;
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    /// Fisher–Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_is_the_chacha20_vector_of_rfc_8439() {
        let mut rng = Rng::new(0, Stream::Deal);
        assert_eq!([rng.word(), rng.word(), rng.word()], [0xade0_b876, 0x903d_f1a0, 0xe56a_5d40]);
    }

    #[test]
    fn streams_draws_and_shuffles_are_pinned() {
        let streams = [Stream::Deal, Stream::Resolve(1), Stream::Rules(1), Stream::Player(1)];
        assert_eq!(streams.map(|stream| Rng::new(2026, stream).below(1000)), [652, 950, 849, 983]);

        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        Rng::new(2026, Stream::Deal).shuffle(&mut items);
        assert_eq!(items, [6, 5, 0, 7, 2, 1, 3, 4]);
    }

    #[test]
    fn a_large_bound_is_not_biased_towards_small_results() {
        let mut rng = Rng::new(1, Stream::Deal);
        let low = (0..3000).filter(|_| rng.below(3 << 30) < 1 << 30).count();
        assert!((900..1100).contains(&low), "{low} of 3000 fell in the lowest third");
    }
}
