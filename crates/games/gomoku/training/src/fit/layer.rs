//! Rows of weights that learn by Adam.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

/// How quickly Adam's means of the gradient and of its square forget.
const ADAM_DECAYS: [f32; 2] = [0.1, 0.005];

/// A row of weights may be the sum of its own numbers and of some rows that it shares with others,
/// so that one which is hardly ever seen still gets sensible weights.
pub struct Layer<const N: usize> {
    pub weights: Vec<[f32; N]>,
    /// The gradient, summed over the samples since the last step.
    pub gradient: Vec<[f32; N]>,
    /// The shared rows of each row.
    parts: Vec<Vec<u16>>,
    own: Vec<AdamRow<N>>,
    shared: Vec<AdamRow<N>>,
}

#[derive(Clone, Copy)]
struct AdamRow<const N: usize> {
    numbers: [f32; N],
    means: [f32; N],
    squares: [f32; N],
}

#[derive(Clone, Copy)]
pub struct StepSize {
    pub rate: f32,
    /// Draws a row's own numbers towards zero, by this share of the rate.
    pub decay: f32,
    /// A gradient well below this moves a number by less than the full rate.
    pub floor: f32,
}

impl<const N: usize> AdamRow<N> {
    const fn new(numbers: [f32; N]) -> Self {
        Self { numbers, means: [0.0; N], squares: [0.0; N] }
    }

    #[inline(always)]
    fn step(&mut self, grads: &[f32; N], StepSize { rate, decay, floor }: StepSize) {
        for (lane, grad) in grads.iter().enumerate() {
            // The tiny terms keep the means of an unseen row out of the slow, subnormal range.
            self.means[lane] += ADAM_DECAYS[0] * (grad + 1e-20 - self.means[lane]);
            self.squares[lane] += ADAM_DECAYS[1] * (grad * grad + 1e-20 - self.squares[lane]);
            let push = self.means[lane] / (self.squares[lane].sqrt() + floor);
            self.numbers[lane] -= rate * (push + decay * self.numbers[lane]);
        }
    }
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    let mut totals = *sums;
    for lane in 0..N {
        totals[lane] += factor * row[lane];
    }
    *sums = totals;
}

#[inline(always)]
pub fn dot<S: Simd, const N: usize>(simd: S, a: &[f32; N], b: &[f32; N]) -> f32 {
    let ((a, last_a), (b, last_b)) = (a.as_chunks(), b.as_chunks());
    let mut sums = f32x16::splat(simd, 0.0);
    for (a, b) in a.iter().zip(b) {
        sums += f32x16::load_array_ref(simd, a) * f32x16::load_array_ref(simd, b);
    }
    last_a.iter().zip(last_b).fold(sums.reduce_sum(), |sum, (a, b)| sum + a * b)
}

impl<const N: usize> Layer<N> {
    /// Each shared row starts with what its rows have in common, so the sums are `weights`.
    pub fn new(weights: Vec<[f32; N]>, parts: Vec<Vec<u16>>) -> Self {
        let count = parts.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
        let mut users = vec![Vec::new(); count];
        for (row, parts) in parts.iter().enumerate() {
            parts.iter().for_each(|&part| users[usize::from(part)].push(row));
        }
        let mut own: Vec<_> = weights.iter().copied().map(AdamRow::new).collect();
        let take_common = |rows: &Vec<usize>| {
            let mut mean = [0.0; N];
            rows.iter().for_each(|&row| add(&mut mean, 1.0 / rows.len() as f32, &own[row].numbers));
            rows.iter().for_each(|&row| add(&mut own[row].numbers, -1.0, &mean));
            AdamRow::new(mean)
        };
        let shared = users.iter().map(take_common).collect();
        Self { gradient: vec![[0.0; N]; weights.len()], weights, parts, own, shared }
    }

    pub fn step(&mut self, size: StepSize) {
        dispatch!(Level::new(), _ => {
            let mut grads = vec![[0.0; N]; self.shared.len()];
            for (parts, gradient) in self.parts.iter().zip(&self.gradient) {
                for &part in parts {
                    add(&mut grads[usize::from(part)], 1.0, gradient);
                }
            }
            for (shared, grads) in self.shared.iter_mut().zip(&grads) {
                shared.step(grads, StepSize { decay: 0.0, ..size });
            }
            for (row, own) in self.own.iter_mut().enumerate() {
                own.step(&std::mem::replace(&mut self.gradient[row], [0.0; N]), size);
                let mut sum = own.numbers;
                for &part in &self.parts[row] {
                    add(&mut sum, 1.0, &self.shared[usize::from(part)].numbers);
                }
                self.weights[row] = sum;
            }
        });
    }

    /// Moves the rows' own numbers until no weight is further than `most` from zero.
    #[inline(always)]
    pub fn clamp(&mut self, most: f32) {
        for (weights, own) in self.weights.iter_mut().zip(&mut self.own) {
            for (weight, own) in weights.iter_mut().zip(&mut own.numbers) {
                let clamped = weight.clamp(-most, most);
                *own += clamped - std::mem::replace(weight, clamped);
            }
        }
    }
}
