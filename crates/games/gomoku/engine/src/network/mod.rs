//! A small network that evaluates positions and moves.
//!
//! Each line pattern and each crowding has a vector. An empty point's *features* are the sum of its
//! five vectors, with what is negative cut off. The features of the points near a stone are pooled
//! by adding, and two layers make a *summary* of the position from that. The summary gives the
//! [`Estimate`], and the policy: which features make a good move here, in its point and in those
//! around.
//!
//! The arithmetic is in whole numbers, so every instruction set gives the same result.

pub mod crowding;
mod dense;
mod move_table;
pub mod patterns;

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, i16x32, i32x16};

use self::dense::Dense;
pub use self::dense::{ONE, WEIGHT_ONE};
pub(crate) use self::move_table::MoveTable;
use self::patterns::PATTERNS;
use crate::Value;
use crate::board::Side;
use crate::shape::Threat;

/// The number of vectors: those of the patterns, and then those of the crowdings.
pub const ROWS: usize = PATTERNS + crowding::LEVELS * crowding::LEVELS;
/// The features that a point has from one side's view.
pub const WIDTH: usize = 32;
/// The pool from the mover's view and from the opponent's, then the threats of each.
pub const INPUTS: usize = 2 * WIDTH + 2 * Threat::COUNT;
pub const HIDDEN: usize = 64;
pub const SUMMARY: usize = 32;
/// The numbers of an [`Estimate`].
pub const ESTIMATES: usize = 3;
/// A weight for each feature of a move's own point, and then of the candidates around it.
pub const POLICY: usize = 4 * WIDTH;
/// A feature of 1.
pub const UNIT: i32 = 64;
/// What each candidate around a move counts for, beside the move's own point.
pub const NEIGHBOUR_SHARE: i32 = 4;

/// The rows of a point's four patterns and of its crowding.
pub type Rows = [u16; 5];
/// The features from the view in which the rows are given, then from the other.
pub type PointFeatures = [i8; 2 * WIDTH];
pub(crate) type Summary = [i16; SUMMARY];
/// The number of points on which each side could make each threat.
pub(crate) type ThreatCounts = [[u16; 16]; 2];

/// Each row's twin, with the colours changed.
pub static SWAPPED: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let crowdings = crowding::all().map(|[black, white]| crowding::row([white, black]));
    patterns::ALL.iter().map(|pattern| pattern.swapped).chain(crowdings).collect()
});

/// What a position is worth to the side to move, and how far a search is likely to disagree.
/// Training counts a swing as 600 at most, and a value as no further than 1,000 from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub value: i32,
    /// How much less a short search finds on average, counting 0 where it finds more.
    pub downside: f32,
    /// Likewise how much more it finds.
    pub upside: f32,
}

/// The layers after the pool, for one colour to move. Each has a row for each input, then the biases.
#[derive(Clone)]
pub struct Layers {
    pub hidden: Vec<[i16; HIDDEN]>,
    pub summary: Vec<[i16; SUMMARY]>,
    pub estimate: Vec<[i16; ESTIMATES]>,
    pub policy: Vec<[i16; POLICY]>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector(PointFeatures);

/// Each row's vector, for both views at once.
pub struct Vectors(Box<[Vector; ROWS]>);

impl Vectors {
    pub fn new(rows: &[[i8; WIDTH]]) -> Self {
        let both = |(row, &swapped): (&[i8; WIDTH], &u16)| {
            let mut both = [0; 2 * WIDTH];
            both.copy_from_slice([*row, rows[usize::from(swapped)]].as_flattened());
            Vector(both)
        };
        let vectors: Box<[Vector]> = rows.iter().zip(&*SWAPPED).map(both).collect();
        Self(vectors.try_into().unwrap_or_else(|_| panic!("there must be {ROWS} rows")))
    }

    #[inline(always)]
    pub fn features(&self, [a, b, c, d, e]: Rows) -> PointFeatures {
        let vector = |row: u16| &self.0[usize::from(row)].0;
        let (a, b, c, d, e) = (vector(a), vector(b), vector(c), vector(d), vector(e));
        let mut features = [0; 2 * WIDTH];
        for lane in 0..2 * WIDTH {
            let lines =
                a[lane].saturating_add(b[lane]).saturating_add(c[lane].saturating_add(d[lane]));
            features[lane] = lines.saturating_add(e[lane]).max(0);
        }
        features
    }
}

/// The inputs for the threats, the mover's first. The first of a kind matters most.
#[inline(always)]
pub(crate) fn threat_inputs(counts: &ThreatCounts, mover: Side) -> [[i16; Threat::COUNT]; 2] {
    let mut inputs = [[0; Threat::COUNT]; 2];
    for (role, inputs) in inputs.iter_mut().enumerate() {
        for (input, &count) in inputs.iter_mut().zip(&counts[(mover ^ role) & 1]) {
            *input = (count.min(1) * 4 + count.min(4)) as i16 * (ONE / 8) as i16;
        }
    }
    inputs
}

/// [`Layers`], laid out for speed.
pub(crate) struct Head {
    hidden: Dense<INPUTS, HIDDEN>,
    summary: Dense<HIDDEN, SUMMARY>,
    /// The weights and the bias of each number.
    estimate: [([i16; SUMMARY], i16); ESTIMATES],
    policy: Dense<SUMMARY, POLICY>,
}

/// The weights of the features from Black's view and White's: at a move's point, and around it.
pub(crate) struct Policy([[i16; 2 * WIDTH]; 2]);

impl Head {
    pub fn new(Layers { hidden, summary, estimate, policy }: &Layers) -> Self {
        let column = |at: usize| (from_fn(|unit| estimate[unit][at]), estimate[SUMMARY][at]);
        Self {
            hidden: Dense::new(hidden),
            summary: Dense::new(summary),
            estimate: from_fn(column),
            policy: Dense::new(policy),
        }
    }

    /// `pool` is the sum of the features, from Black's view first.
    #[inline(always)]
    pub fn summary<S: Simd>(
        &self,
        simd: S,
        pool: &[i16; 2 * WIDTH],
        threats: &ThreatCounts,
        mover: Side,
    ) -> Summary {
        let mut inputs = [0; INPUTS];
        for role in 0..2 {
            inputs.as_chunks_mut::<WIDTH>().0[role] = pool.as_chunks().0[(mover ^ role) & 1];
        }
        inputs[2 * WIDTH..].copy_from_slice(threat_inputs(threats, mover).as_flattened());
        self.summary.apply(simd, &self.hidden.apply(simd, &inputs, 0), 0)
    }

    #[inline(always)]
    pub fn estimate(&self, summary: &Summary) -> Estimate {
        let mut outputs = [0; ESTIMATES];
        for (output, (weights, bias)) in outputs.iter_mut().zip(&self.estimate) {
            let mut sum = i32::from(*bias) * ONE;
            for (&unit, &weight) in summary.iter().zip(weights) {
                sum = sum.wrapping_add(i32::from(unit) * i32::from(weight));
            }
            *output = sum / (ONE * WEIGHT_ONE / Value::SCALE as i32);
        }
        let [value, downside, upside] = outputs;
        Estimate { value, downside: downside.max(0) as f32, upside: upside.max(0) as f32 }
    }

    #[inline(always)]
    pub fn policy<S: Simd>(&self, simd: S, summary: &Summary, mover: Side) -> Policy {
        let by_role = self.policy.apply(simd, summary, i16::MIN);
        let mut by_colour = [[0; 2 * WIDTH]; 2];
        for (view, weights) in by_role.as_chunks::<WIDTH>().0.iter().enumerate() {
            by_colour[view / 2].as_chunks_mut().0[(view ^ mover) & 1] = *weights;
        }
        Policy(by_colour)
    }
}

impl Policy {
    /// Products are divided by 2 to this power, so that a sum of them fits in 16 bits.
    const SHIFT: u32 = 7;
    /// A score of one unit of log-odds.
    const SCALE: i32 = (UNIT * ONE) >> Self::SHIFT;

    /// What a point adds to its own score, and to each neighbour's.
    #[inline(always)]
    pub fn scores<S: Simd>(&self, simd: S, features: &PointFeatures) -> (i16, i16) {
        let (low, high) = i8x64::load_array_ref(simd, features).widen();
        let mut both = i32x16::splat(simd, 0);
        // The two sums share a word, so that the lanes are added up only once. Each has room for
        // log-odds of ±128.
        for (shift, weights) in [0, 16].into_iter().zip(&self.0) {
            let (first, second) = weights.split_at(WIDTH);
            let sums = low.pairwise_dot_product(i16x32::from_slice(simd, first))
                + high.pairwise_dot_product(i16x32::from_slice(simd, second));
            both += (sums + (1 << (Self::SHIFT - 1))) >> Self::SHIFT << shift;
        }
        let both = both.reduce_sum();
        (
            both as i16,
            (both.wrapping_add(NEIGHBOUR_SHARE << 15) >> (16 + NEIGHBOUR_SHARE.ilog2())) as i16,
        )
    }

    #[inline(always)]
    pub fn on_value_scale(score: i16) -> i32 {
        (i32::from(score) * Value::SCALE as i32) >> Self::SCALE.ilog2()
    }

    fn from_value_scale(score: i16) -> i16 {
        (i32::from(score) * Self::SCALE / Value::SCALE as i32) as i16
    }
}
