//! A fully connected layer in whole numbers.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

/// An input or output of 1.
pub const ONE: i32 = 1 << 9;
/// A weight of 1.
pub const WEIGHT_ONE: i32 = 1 << 11;
/// The outputs that are worked out together.
const BLOCK: usize = 16;

/// The weights from two inputs to a block of outputs, as one instruction multiplies and adds them.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Pairs([i16; 2 * BLOCK]);

/// `IN` is even, and `OUT` a multiple of [`BLOCK`].
pub struct Dense<const IN: usize, const OUT: usize> {
    weights: Vec<Pairs>,
    biases: [i32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    /// `rows` has one for each input, and then the biases.
    pub fn new(rows: &[[i16; OUT]]) -> Self {
        let pairs = |first: usize, pair: usize| {
            Pairs(std::array::from_fn(|at| rows[2 * pair + at % 2][first + at / 2]))
        };
        let block = |first| (0..IN / 2).map(move |pair| pairs(first, pair));
        Self {
            weights: (0..OUT).step_by(BLOCK).flat_map(block).collect(),
            // The half makes the shift below round to the nearest.
            biases: rows[IN].map(|bias| i32::from(bias) * ONE + WEIGHT_ONE / 2),
        }
    }

    /// No output is below `least`.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &[i16; IN], least: i16) -> [i16; OUT] {
        let mut sums = self.biases;
        for (sums, weights) in
            sums.as_chunks_mut().0.iter_mut().zip(self.weights.chunks_exact(IN / 2))
        {
            let mut total = i32x16::load_array(simd, *sums);
            for (&[low, high], weights) in inputs.as_chunks().0.iter().zip(weights) {
                let both = i32::from(low.cast_unsigned()) | i32::from(high) << 16;
                let both: i16x32<S> = i32x16::splat(simd, both).bitcast();
                total += both.pairwise_dot_product(i16x32::load_array_ref(simd, &weights.0));
            }
            *sums = total.into();
        }
        let mut outputs = [0; OUT];
        for (output, sum) in outputs.iter_mut().zip(sums) {
            *output = (sum >> WEIGHT_ONE.ilog2()).clamp(least.into(), i16::MAX.into()) as i16;
        }
        outputs
    }
}
