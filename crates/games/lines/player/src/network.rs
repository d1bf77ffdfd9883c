//! A small network that estimates danger from [features](crate::features).
//!
//! The features of each colour are summed and rectified apart, so that it can learn that one good
//! line to a colour is worth more than two half lines. The colours are then pooled, and join the
//! features of the whole board in a second layer.

use std::sync::LazyLock;

use gridhall_core::Rng;

use crate::board::{CELL_VALUES, EMPTY};
use crate::features::{self, Feature};

const WIDTH: usize = 32;
/// The features' rows come first, then those from the pool to the second layer, then the output's.
const MIXING: usize = features::ROWS;
const OUTPUT: usize = MIXING + WIDTH;
const ROWS: usize = OUTPUT + 1;
/// Weights are stored as 16-bit multiples of this.
const QUANTUM: f32 = 1.0 / 2048.0;

pub(crate) type Row = [f32; WIDTH];

#[derive(Clone, PartialEq)]
pub struct Network {
    pub(crate) rows: Vec<Row>,
}

/// What each layer held, before it was rectified.
pub(crate) struct Pass {
    /// A sum for each colour, and the second layer in the place of [`EMPTY`].
    sums: [Row; CELL_VALUES],
    pool: Row,
    pub danger: f32,
}

#[inline(always)]
fn add_scaled(sum: &mut Row, row: &Row, amount: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += amount * weight);
}

fn dot(a: &Row, b: &Row) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn rectified(row: &Row) -> Row {
    gated(row, row)
}

/// `grad` where the rectifier let `sum` through.
fn gated(grad: &Row, sum: &Row) -> Row {
    let mut gated = *grad;
    gated.iter_mut().zip(sum).for_each(|(unit, &sum)| *unit = if sum > 0.0 { *unit } else { 0.0 });
    gated
}

impl Network {
    /// The weights that `cargo xtask train-lines` makes.
    pub fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../weights.bin")).expect("the weights fit")
        });
        &FITTED
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (pairs, _) = bytes.as_chunks();
        let weight = |pair| f32::from(i16::from_le_bytes(pair)) * QUANTUM;
        let rows = pairs.as_chunks().0.iter().map(|row| row.map(weight)).collect();
        (bytes.len() == 2 * WIDTH * ROWS).then_some(Self { rows })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.as_flattened().iter();
        weights.flat_map(|weight| ((weight / QUANTUM).round() as i16).to_le_bytes()).collect()
    }

    pub(crate) fn zeroed() -> Self {
        Self { rows: vec![[0.0; WIDTH]; ROWS] }
    }

    pub(crate) fn random(rng: &mut Rng) -> Self {
        let mut network = Self::zeroed();
        for (index, row) in network.rows.iter_mut().enumerate() {
            let spread = if index < MIXING { 0.04 } else { 0.15 };
            row.fill_with(|| spread * (rng.below(2001) as f32 / 1000.0 - 1.0));
        }
        network
    }

    pub(crate) fn run(&self, features: &[Feature]) -> Pass {
        let mut sums = [[0.0; WIDTH]; CELL_VALUES];
        for Feature { row, about, amount } in features.iter().copied() {
            add_scaled(&mut sums[usize::from(about)], &self.rows[usize::from(row)], amount);
        }
        let ([second, colours @ ..], mut pool) = (&mut sums, [0.0; WIDTH]);
        colours.iter().for_each(|sum| add_scaled(&mut pool, &rectified(sum), 1.0));
        for (row, amount) in self.rows[MIXING..OUTPUT].iter().zip(pool) {
            add_scaled(second, row, amount);
        }
        let danger = dot(&rectified(second), &self.rows[OUTPUT]);
        Pass { sums, pool, danger }
    }

    /// Adds to `grad` the gradient of half the squared error, and gives the error.
    pub(crate) fn backpropagate(&self, inputs: &[Feature], target: f32, grad: &mut Self) -> f32 {
        let Pass { sums, pool, danger } = self.run(inputs);
        let (error, second) = (danger - target, &sums[usize::from(EMPTY)]);
        add_scaled(&mut grad.rows[OUTPUT], &rectified(second), error);
        let second_grad = gated(&self.rows[OUTPUT].map(|weight| weight * error), second);
        for (row, amount) in grad.rows[MIXING..OUTPUT].iter_mut().zip(pool) {
            add_scaled(row, &second_grad, amount);
        }
        let pool_grad = std::array::from_fn(|unit| dot(&self.rows[MIXING + unit], &second_grad));
        let mut grads = sums.map(|sum| gated(&pool_grad, &sum));
        grads[usize::from(EMPTY)] = second_grad;
        for Feature { row, about, amount } in inputs.iter().copied() {
            add_scaled(&mut grad.rows[usize::from(row)], &grads[usize::from(about)], amount);
        }
        error
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_agrees_with_nudging_each_weight() {
        let network = Network::random(&mut Rng::new(1, gridhall_core::Stream::Deal));
        let feature = |(row, about)| Feature { row, about, amount: 30.0 };
        let features = [(0, 1), (1, 1), (1, 2), (2, EMPTY)].map(feature);
        let mut gradient = Network::zeroed();
        let error = network.backpropagate(&features, 5.0, &mut gradient);
        let units = |row| (0..8).map(move |unit| (row, unit));
        for (row, unit) in [0, 1, 2, MIXING + 3, OUTPUT].into_iter().flat_map(units) {
            let mut nudged = network.clone();
            nudged.rows[row][unit] += 1e-4;
            let change = nudged.run(&features).danger - network.run(&features).danger;
            let (grad, found) = (error * change / 1e-4, gradient.rows[row][unit]);
            assert!((grad - found).abs() < 0.02 + 0.01 * grad.abs(), "{row} {unit}");
        }
        assert!(gradient.rows[0] != [0.0; WIDTH]);
    }
}
