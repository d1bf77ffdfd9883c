//! The transposition table. An entry is one word, so threads need no locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::board::cells::Cell;
use crate::value::DECIDED;

const BUCKET: usize = 4;
const AGES: u64 = 8;
/// Depths are stored in halves of a ply.
const DEPTH_UNIT: f32 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: i32,
    pub bound: Bound,
    pub depth: f32,
    pub best: Cell,
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; BUCKET]);

/// An entry's bits, from the lowest up: value 16, move 10, depth 7, bound 2, age 3, and 26 of the
/// hash.
pub struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

const fn check(word: u64) -> u64 {
    word >> 38
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let count = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        Self { buckets: std::iter::repeat_with(Bucket::default).take(count).collect(), age: 0 }
    }

    /// Entries of earlier searches still count, but give way first.
    pub fn start_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; BUCKET] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)].0
    }

    /// Starts to fetch an entry from memory.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn fetch(_sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
            fetch(sse2, self.bucket(hash).as_ptr().cast());
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub const fn prefetch(&self, _: u64) {}

    /// A forced result is stored by its distance from the position, and given by that from the
    /// root.
    #[inline]
    pub fn get(&self, hash: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|&word| check(word) == check(hash))?;
        Some(Entry {
            bound: [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)]
                [(word >> 33 & 3) as usize]?,
            value: moved((word as i16).into(), -(ply as i32)),
            best: (word >> 16 & 1023) as Cell,
            depth: (word >> 26 & 127) as f32 * DEPTH_UNIT,
        })
    }

    #[inline]
    pub fn put(&self, hash: u64, ply: usize, entry: Entry) {
        let depth = ((entry.depth / DEPTH_UNIT).ceil() as u64).min(127);
        let searches_ago = |word: u64| (self.age + AGES - (word >> 35 & 7)) % AGES;
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if check(word) == check(hash) => i64::MIN,
            word => (word >> 26 & 127) as i64 - 16 * searches_ago(word) as i64,
        };
        let bucket = self.bucket(hash);
        let slot = bucket.iter().min_by_key(worth).unwrap_or(&bucket[0]);
        let old = slot.load(Relaxed);
        let is_same = check(old) == check(hash);
        let is_shallower = depth + 6 < old >> 26 & 127;
        if is_same && entry.bound != Bound::Exact && is_shallower && entry.value.abs() < DECIDED {
            return;
        }
        let best = if is_same && entry.best == 0 { old >> 16 & 1023 } else { entry.best as u64 };
        let value = u64::from(moved(entry.value, ply as i32) as u16);
        let result = value | best << 16 | depth << 26 | (entry.bound as u64) << 33;
        slot.store(result | self.age << 35 | check(hash) << 38, Relaxed);
    }
}

fn moved(value: i32, plies: i32) -> i32 {
    if value.abs() > DECIDED { value + value.signum() * plies } else { value }
}
