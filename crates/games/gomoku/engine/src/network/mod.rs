//! A small network that evaluates positions and moves.
//!
//! Each pattern has a vector. An empty point's *features* are the sum of its four patterns'
//! vectors, with what is negative cut off. The features of all points are pooled by adding, and one
//! hidden layer feeds a value head and a policy head. The policy says which features make a good
//! move here.
//!
//! The arithmetic is in whole numbers, or lane by lane in a fixed order, so that every instruction
//! set gives the same result.

mod accumulator;
pub mod patterns;

pub(crate) use self::accumulator::Accumulator;
use self::patterns::PATTERNS;
use crate::Value;
use crate::shape::Threat;

/// The features that a point has from one side's view.
pub const WIDTH: usize = 32;
/// The pool from the mover's view and from the opponent's, then the threats of each.
pub const INPUTS: usize = 2 * WIDTH + 2 * Threat::COUNT;
pub const HIDDEN: usize = 32;
/// A feature of 1, as the patterns' vectors store it.
pub const UNIT: f32 = 64.0;
/// Brings a pool of some hundred points to about the size of one.
pub const POOL_SCALE: f32 = 1.0 / 8.0;
/// A policy weight of 1, as a whole number.
const POLICY_UNIT: f32 = 1_024.0;

/// The features from Black's view, then White's.
type Features = [i16; 2 * WIDTH];
pub type Hidden = [f32; HIDDEN];
/// The number of points on which each side could make each threat.
pub(crate) type ThreatCounts = [[u16; 16]; 2];

/// The layers after the pool, for one colour to move. The input for quiet points serves as a bias.
#[derive(Clone)]
pub struct Head {
    pub hidden: [Hidden; INPUTS],
    pub value: Hidden,
    /// A row for each hidden unit, then the bias.
    pub policy: [[f32; 2 * WIDTH]; HIDDEN + 1],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([i8; 2 * WIDTH]);

pub(crate) struct Network {
    /// Each pattern's vector, for both views at once. The length is a power of two, so that a mask
    /// is the bounds check.
    vectors: Box<[Vector; PATTERNS.next_power_of_two()]>,
    heads: [Head; 2],
}

/// The inputs for the threats, the mover's first. The first of a kind matters most.
#[inline(always)]
pub(crate) fn threat_inputs(counts: &ThreatCounts, mover: usize) -> [[f32; Threat::COUNT]; 2] {
    let input = |count: u16| f32::from(count.min(1) * 4 + count.min(4)) / 8.0;
    [mover, 1 - mover].map(|side| std::array::from_fn(|threat| input(counts[side & 1][threat])))
}

/// Adds each of `rows`, times its factor, to `sums`.
#[inline(always)]
pub fn add_rows<const N: usize>(sums: &mut [f32; N], rows: &[[f32; N]], factors: &[f32]) {
    let mut totals = *sums;
    for (row, factor) in rows.iter().zip(factors) {
        for lane in 0..N {
            totals[lane] += factor * row[lane];
        }
    }
    *sums = totals;
}

impl Network {
    /// Each colour has its vectors for the patterns as it sees them, and its head.
    pub fn new(vectors: [&[[i8; WIDTH]]; 2], heads: [Head; 2]) -> Self {
        let mut both = vec![Vector([0; 2 * WIDTH]); PATTERNS.next_power_of_two()];
        for (number, (Vector(both), pattern)) in both.iter_mut().zip(&*patterns::ALL).enumerate() {
            both[..WIDTH].copy_from_slice(&vectors[0][number]);
            both[WIDTH..].copy_from_slice(&vectors[1][usize::from(pattern.swapped)]);
        }
        let vectors = both.into_boxed_slice().try_into();
        Self { vectors: vectors.unwrap_or_else(|_| unreachable!("it has that length")), heads }
    }

    #[inline(always)]
    fn vector(&self, pattern: u16) -> &[i8; 2 * WIDTH] {
        &self.vectors[usize::from(pattern) % self.vectors.len()].0
    }

    #[inline(always)]
    fn hidden(&self, pool: &Features, threats: &ThreatCounts, mover: usize) -> Hidden {
        let (pools, threats) = (pool.as_chunks::<WIDTH>().0, threat_inputs(threats, mover));
        let (pool_rows, threat_rows) = self.heads[mover & 1].hidden.split_at(2 * WIDTH);
        let mut sums = [0.0; HIDDEN];
        for role in 0..2 {
            let mut inputs = [0.0; WIDTH];
            for (input, &sum) in inputs.iter_mut().zip(&pools[(mover ^ role) & 1]) {
                *input = f32::from(sum as u16) * (POOL_SCALE / UNIT);
            }
            add_rows(&mut sums, &pool_rows[role * WIDTH..], &inputs);
        }
        add_rows(&mut sums, threat_rows, threats.as_flattened());
        for sum in &mut sums {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        sums
    }

    #[inline(always)]
    fn value(&self, hidden: &Hidden, mover: usize) -> i32 {
        let (weights, mut sums) = (&self.heads[mover & 1].value, [0.0; 8]);
        for (hidden, weights) in hidden.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
            for lane in 0..8 {
                sums[lane] += hidden[lane] * weights[lane];
            }
        }
        (sums.iter().sum::<f32>() * Value::SCALE) as i32
    }

    /// The policy head's output, with Black's view first, as features have it.
    #[inline(always)]
    fn policy(&self, hidden: &Hidden, mover: usize) -> Features {
        let rows = &self.heads[mover & 1].policy;
        let mut sums = rows[HIDDEN];
        add_rows(&mut sums, rows, hidden);
        let mut policy = [0; 2 * WIDTH];
        let views = policy.as_chunks_mut::<WIDTH>().0;
        for (role, sums) in sums.as_chunks::<WIDTH>().0.iter().enumerate() {
            for (policy, sum) in views[(mover ^ role) & 1].iter_mut().zip(sums) {
                *policy = rounded(sum * POLICY_UNIT);
            }
        }
        policy
    }
}

/// Rounds a vector at a time, unlike a cast: the sum's low bits are the rounded number.
#[inline(always)]
fn rounded(number: f32) -> i16 {
    const SHIFT: f32 = (3 << 22) as f32;
    (number + SHIFT).to_bits() as i16
}
