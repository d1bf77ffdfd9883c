//! The engine's weights in floating point, with the gradient of their losses.

use fearless_simd::{Level, dispatch};
use gridhall_core::Rng;
use gridhall_engine::network::patterns::{self, BLANK, PATTERNS, Pattern};
use gridhall_engine::network::{HIDDEN, Head, INPUTS, POOL_SCALE, UNIT, WIDTH, add_rows};
use gridhall_engine::shape::{Shape, combinations};
use gridhall_engine::{Half, Value};

use super::Losses;
use super::layer::{Layer, Pace, add, dot};
use super::samples::Sample;

const SHAPES: usize = Shape::ALL.len();
/// How much the choice of move counts beside the value.
const MOVE_SHARE: f32 = 0.06;

/// One colour's weights.
struct Colour {
    promises: Layer<1>,
    vectors: Layer<WIDTH>,
    hidden: Layer<HIDDEN>,
    value: Layer<HIDDEN>,
    taste: Layer<{ 2 * WIDTH }>,
}

pub struct Model {
    /// One for both colours, or Black's and White's.
    colours: Vec<Colour>,
    /// Each point's features in the last sample, from the mover's view and the opponent's.
    features: Vec<[f32; 2 * WIDTH]>,
    swapped: Vec<u16>,
}

/// Weights that know nothing, to start from.
pub fn random_half(rng: &mut Rng) -> Half {
    let mut noise = |size: f32| size * (rng.below(2_001) as f32 / 1_000.0 - 1.0);
    let by_shapes: Vec<[f32; WIDTH]> =
        (0..SHAPES * SHAPES).map(|_| std::array::from_fn(|_| noise(0.2 * UNIT))).collect();
    let vector = |Pattern { shapes: [own, other], .. }: &Pattern| {
        by_shapes[*own as usize * SHAPES + *other as usize].map(|number| number as i8)
    };
    let mut vectors: Vec<_> = patterns::ALL.iter().map(vector).collect();
    vectors[usize::from(BLANK)] = [0; WIDTH];
    let head = Head {
        hidden: std::array::from_fn(|_| std::array::from_fn(|_| noise(0.1))),
        value: std::array::from_fn(|_| noise(0.2)),
        taste: std::array::from_fn(|_| std::array::from_fn(|_| noise(0.05))),
    };
    Half { promises: vec![0; Half::PROMISES], vectors, head }
}

/// A code shares a weight for each of its shapes, and for each pair of them.
fn code_parts() -> Vec<Vec<u16>> {
    let of_code = |table: usize, shapes: [Shape; 4]| {
        let [a, b, c, d] = shapes.map(|shape| shape as usize);
        let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)];
        let parts = [a, b, c, d].into_iter().chain(pairs.map(|(a, b)| SHAPES * (1 + a) + b));
        let mut parts: Vec<_> =
            parts.map(|part| (table * SHAPES * (1 + SHAPES) + part) as u16).collect();
        parts.sort_unstable();
        parts
    };
    (0..2).flat_map(|table| combinations().map(move |shapes| of_code(table, shapes))).collect()
}

/// A pattern shares a vector for each side's shape, for both together, and for each of its arms.
fn pattern_parts() -> Vec<Vec<u16>> {
    let of_pattern = |&Pattern { arms: [a, b], shapes, .. }: &Pattern| {
        let [own, other] = shapes.map(|shape| shape as usize);
        let arms = SHAPES * (2 + SHAPES);
        let parts = [own, SHAPES + other, SHAPES * (2 + own) + other, arms + a, arms + b];
        parts.map(|part| part as u16).to_vec()
    };
    let mut parts: Vec<_> = patterns::ALL.iter().map(of_pattern).collect();
    parts[usize::from(BLANK)].clear();
    parts
}

impl Colour {
    fn new(Half { promises, vectors, head }: &Half) -> Self {
        let promises = promises.iter().map(|&number| [f32::from(number) / Value::SCALE]);
        let vectors = vectors.iter().map(|row| row.map(|number| f32::from(number) / UNIT));
        Self {
            promises: Layer::sharing(promises.collect(), code_parts()),
            vectors: Layer::sharing(vectors.collect(), pattern_parts()),
            hidden: Layer::new(head.hidden.to_vec()),
            value: Layer::new(vec![head.value]),
            taste: Layer::new(head.taste.to_vec()),
        }
    }

    fn half(&self) -> Half {
        let promises = self.promises.weights.as_flattened().iter();
        let whole = |row: &[f32; WIDTH]| row.map(|weight| (weight * UNIT).round() as i8);
        Half {
            promises: promises.map(|weight| (weight * Value::SCALE).round() as i16).collect(),
            vectors: self.vectors.weights.iter().map(whole).collect(),
            head: Head {
                hidden: std::array::from_fn(|row| self.hidden.weights[row]),
                value: self.value.weights[0],
                taste: std::array::from_fn(|row| self.taste.weights[row]),
            },
        }
    }

    fn step(&mut self, rate: f32) {
        let pace = Pace { rate, decay: 0.02, floor: 1e-3 };
        // Most of these rows are seldom seen, so they are held back more.
        let rows = Pace { rate, decay: 0.15, floor: 0.03 };
        self.promises.step(rows);
        self.vectors.step(rows);
        self.hidden.step(pace);
        self.value.step(pace);
        self.taste.step(pace);
        let most = f32::from(i8::MAX) / UNIT;
        (0..PATTERNS).for_each(|row| self.vectors.confine(row, -most, most));
        // A blank point must have no features, as the pool does not count it.
        self.vectors.confine(BLANK.into(), -most, 0.0);
        // The engine rounds, and this row is in nearly every sum.
        for weight in &mut self.vectors.weights[usize::from(BLANK)] {
            *weight = (*weight * UNIT).round() / UNIT;
        }
    }
}

impl Model {
    pub fn new(halves: &[Half]) -> Self {
        Self {
            colours: halves.iter().map(Colour::new).collect(),
            features: Vec::new(),
            swapped: patterns::ALL.iter().map(|pattern| pattern.swapped).collect(),
        }
    }

    pub fn halves(&self) -> Vec<Half> {
        self.colours.iter().map(Colour::half).collect()
    }

    /// Moves the weights down the gradient of the samples learnt since the last step.
    pub fn step(&mut self, rate: f32) {
        self.colours.iter_mut().for_each(|colour| colour.step(rate));
    }

    /// Adds a sample's losses to `losses`, and their gradient to the layers'.
    pub fn learn(&mut self, sample: &Sample, losses: &mut Losses) {
        dispatch!(Level::new(), _ => {
            let inputs = self.inputs(sample);
            let colour = sample.features.mover % self.colours.len();
            let mut hidden = [0.0; HIDDEN];
            add_rows(&mut hidden, &self.colours[colour].hidden.weights, &inputs);
            let hidden = hidden.map(|sum| sum.max(0.0));

            let mut hidden_slopes = self.learn_value(sample, &hidden, losses);
            let (taste, move_slopes) = self.learn_moves(sample, &hidden, &mut hidden_slopes, losses);
            for (slope, unit) in hidden_slopes.iter_mut().zip(hidden) {
                *slope = if unit > 0.0 { *slope } else { 0.0 };
            }
            let (layer, mut pool_slopes) = (&mut self.colours[colour].hidden, [0.0; 2 * WIDTH]);
            for (gradient, input) in layer.gradient.iter_mut().zip(inputs) {
                add(gradient, input, &hidden_slopes);
            }
            for (slope, weights) in pool_slopes.iter_mut().zip(&layer.weights) {
                *slope = POOL_SCALE * dot(weights, &hidden_slopes);
            }
            self.learn_vectors(sample, &pool_slopes, &taste, &move_slopes);
        });
    }

    /// A pattern's row among the vectors of `side`.
    #[inline(always)]
    fn row(&self, pattern: u16, side: usize) -> usize {
        usize::from(if side == 0 { pattern } else { self.swapped[usize::from(pattern)] })
    }

    #[inline(always)]
    fn inputs(&mut self, Sample { features, .. }: &Sample) -> [f32; INPUTS] {
        self.features.resize(features.points.len(), [0.0; 2 * WIDTH]);
        let mut inputs = [0.0; INPUTS];
        for role in 0..2 {
            let (side, mut pool) = (features.mover ^ role, [0.0; WIDTH]);
            let vectors = &self.colours[side % self.colours.len()].vectors.weights;
            for (index, point) in features.points.iter().enumerate() {
                let mut sums = [0.0; WIDTH];
                for &pattern in point {
                    add(&mut sums, 1.0, &vectors[self.row(pattern, side)]);
                }
                for sum in &mut sums {
                    *sum = if *sum > 0.0 { *sum } else { 0.0 };
                }
                add(&mut pool, POOL_SCALE, &sums);
                self.features[index].as_chunks_mut().0[role] = sums;
            }
            inputs.as_chunks_mut().0[role] = pool;
        }
        inputs[2 * WIDTH..].copy_from_slice(features.threats.as_flattened());
        inputs
    }

    /// By logistic regression. Gives the slopes of the hidden units.
    #[inline(always)]
    fn learn_value(
        &mut self,
        sample: &Sample,
        hidden: &[f32; HIDDEN],
        losses: &mut Losses,
    ) -> [f32; HIDDEN] {
        let colour = sample.features.mover % self.colours.len();
        let layer = &mut self.colours[colour].value;
        let guess = 1.0 / (1.0 + (-dot(hidden, &layer.weights[0])).exp());
        losses.add_value(guess, sample.win_rate);
        add(&mut layer.gradient[0], guess - sample.win_rate, hidden);
        layer.weights[0].map(|weight| weight * (guess - sample.win_rate))
    }

    /// By softmax. Gives the taste, and the slope of each move's promise.
    #[inline(always)]
    fn learn_moves(
        &mut self,
        sample: &Sample,
        hidden: &[f32; HIDDEN],
        hidden_slopes: &mut [f32; HIDDEN],
        losses: &mut Losses,
    ) -> ([f32; 2 * WIDTH], Vec<f32>) {
        let (moves, colour) = (&sample.features.moves, sample.features.mover % self.colours.len());
        let Colour { promises, taste: layer, .. } = &mut self.colours[colour];
        let mut taste = layer.weights[HIDDEN];
        if moves.is_empty() {
            return (taste, Vec::new());
        }
        add_rows(&mut taste, &layer.weights, hidden);
        let mut slopes = Vec::with_capacity(moves.len());
        for (circumstances, features) in moves.iter().zip(&self.features) {
            let by_table = circumstances.map(|index| promises.weights[usize::from(index)][0]);
            slopes.push(by_table.iter().sum::<f32>() + dot(features, &taste));
        }
        let top = slopes.iter().copied().fold(f32::MIN, f32::max);
        slopes.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let total: f32 = slopes.iter().sum();
        losses.add_move(slopes[0] / total, slopes[0] == 1.0);
        slopes[0] -= total;

        let mut taste_slopes = [0.0; 2 * WIDTH];
        for ((slope, circumstances), features) in slopes.iter_mut().zip(moves).zip(&self.features) {
            *slope *= MOVE_SHARE / total;
            add(&mut taste_slopes, *slope, features);
            for &index in circumstances {
                promises.gradient[usize::from(index)][0] += *slope;
            }
        }
        add(&mut layer.gradient[HIDDEN], 1.0, &taste_slopes);
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            add(&mut layer.gradient[unit], hidden[unit], &taste_slopes);
            hidden_slopes[unit] += dot(&layer.weights[unit], &taste_slopes);
        }
        (taste, slopes)
    }

    #[inline(always)]
    fn learn_vectors(
        &mut self,
        Sample { features, .. }: &Sample,
        pool_slopes: &[f32; 2 * WIDTH],
        taste: &[f32; 2 * WIDTH],
        move_slopes: &[f32],
    ) {
        for role in 0..2 {
            let side = features.mover ^ role;
            let colour = side % self.colours.len();
            for (index, point) in features.points.iter().enumerate() {
                let mut slopes: [f32; WIDTH] = pool_slopes.as_chunks().0[role];
                if let Some(&slope) = move_slopes.get(index) {
                    add(&mut slopes, slope, &taste.as_chunks().0[role]);
                }
                let sums = &self.features[index].as_chunks::<WIDTH>().0[role];
                for lane in 0..WIDTH {
                    slopes[lane] = if sums[lane] > 0.0 { slopes[lane] } else { 0.0 };
                }
                for &pattern in point {
                    let row = self.row(pattern, side);
                    add(&mut self.colours[colour].vectors.gradient[row], 1.0, &slopes);
                }
            }
        }
    }
}
