//! The engine's weights in floating point, with the gradient of their losses.

use fearless_simd::{Level, dispatch};
use gridhall_core::Rng;
use gridhall_engine::network::patterns::{self, BLANK, PATTERNS, Pattern};
use gridhall_engine::network::{HIDDEN, Head, Hidden, INPUTS, POOL_SCALE, UNIT, WIDTH, add_rows};
use gridhall_engine::shape::{Shape, combinations};
use gridhall_engine::{SideWeights, Value};

use super::Losses;
use super::layer::{Layer, StepSize, add, dot};
use super::samples::Sample;

const SHAPES: usize = Shape::ALL.len();
/// How much the choice of move counts beside the value.
const MOVE_SHARE: f32 = 0.06;

/// One colour's weights.
struct Colour {
    move_scores: Layer<1>,
    vectors: Layer<WIDTH>,
    hidden: Layer<HIDDEN>,
    value: Layer<HIDDEN>,
    policy: Layer<{ 2 * WIDTH }>,
}

pub struct Model {
    /// One set for both colours, or Black's and White's.
    colours: Vec<Colour>,
    /// Each point's features in the last sample, from the mover's view and the opponent's.
    features: Vec<[f32; 2 * WIDTH]>,
    swapped: Vec<u16>,
}

/// Weights that know nothing, to start from.
pub fn random_weights(rng: &mut Rng) -> SideWeights {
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
        policy: std::array::from_fn(|_| std::array::from_fn(|_| noise(0.05))),
    };
    SideWeights { move_scores: vec![0; SideWeights::MOVE_SCORES], vectors, head }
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
    fn new(SideWeights { move_scores, vectors, head }: &SideWeights) -> Self {
        let move_scores = move_scores.iter().map(|&number| [f32::from(number) / Value::SCALE]);
        let vectors = vectors.iter().map(|row| row.map(|number| f32::from(number) / UNIT));
        Self {
            move_scores: Layer::sharing(move_scores.collect(), code_parts()),
            vectors: Layer::sharing(vectors.collect(), pattern_parts()),
            hidden: Layer::new(head.hidden.to_vec()),
            value: Layer::new(vec![head.value]),
            policy: Layer::new(head.policy.to_vec()),
        }
    }

    fn to_weights(&self) -> SideWeights {
        let move_scores = self.move_scores.weights.as_flattened().iter();
        let whole = |row: &[f32; WIDTH]| row.map(|weight| (weight * UNIT).round() as i8);
        SideWeights {
            move_scores: move_scores.map(|weight| (weight * Value::SCALE).round() as i16).collect(),
            vectors: self.vectors.weights.iter().map(whole).collect(),
            head: Head {
                hidden: std::array::from_fn(|row| self.hidden.weights[row]),
                value: self.value.weights[0],
                policy: std::array::from_fn(|row| self.policy.weights[row]),
            },
        }
    }

    fn step(&mut self, rate: f32) {
        let size = StepSize { rate, decay: 0.02, floor: 1e-3 };
        // Most of these rows are seldom seen, so they are held back more.
        let rows = StepSize { rate, decay: 0.15, floor: 0.03 };
        self.move_scores.step(rows);
        self.vectors.step(rows);
        self.hidden.step(size);
        self.value.step(size);
        self.policy.step(size);
        let most = f32::from(i8::MAX) / UNIT;
        (0..PATTERNS).for_each(|row| self.vectors.clamp_row(row, -most, most));
        // A blank point must have no features, as the pool does not count it.
        self.vectors.clamp_row(BLANK.into(), -most, 0.0);
        // The engine rounds, and this row is in nearly every sum.
        for weight in &mut self.vectors.weights[usize::from(BLANK)] {
            *weight = (*weight * UNIT).round() / UNIT;
        }
    }
}

impl Model {
    pub fn new(sides: &[SideWeights]) -> Self {
        Self {
            colours: sides.iter().map(Colour::new).collect(),
            features: Vec::new(),
            swapped: patterns::ALL.iter().map(|pattern| pattern.swapped).collect(),
        }
    }

    pub fn sides(&self) -> Vec<SideWeights> {
        self.colours.iter().map(Colour::to_weights).collect()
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

            let mut hidden_grads = self.learn_value(sample, &hidden, losses);
            let (policy, move_grads) = self.learn_moves(sample, &hidden, &mut hidden_grads, losses);
            for (grad, unit) in hidden_grads.iter_mut().zip(hidden) {
                *grad = if unit > 0.0 { *grad } else { 0.0 };
            }
            let (layer, mut pool_grads) = (&mut self.colours[colour].hidden, [0.0; 2 * WIDTH]);
            for (gradient, input) in layer.gradient.iter_mut().zip(inputs) {
                add(gradient, input, &hidden_grads);
            }
            for (grad, weights) in pool_grads.iter_mut().zip(&layer.weights) {
                *grad = POOL_SCALE * dot(weights, &hidden_grads);
            }
            self.learn_vectors(sample, &pool_grads, &policy, &move_grads);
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

    /// Trains the value head by logistic regression. Gives the gradients of the hidden units.
    #[inline(always)]
    fn learn_value(&mut self, sample: &Sample, hidden: &Hidden, losses: &mut Losses) -> Hidden {
        let colour = sample.features.mover % self.colours.len();
        let layer = &mut self.colours[colour].value;
        let guess = 1.0 / (1.0 + (-dot(hidden, &layer.weights[0])).exp());
        losses.add_value(guess, sample.win_rate);
        add(&mut layer.gradient[0], guess - sample.win_rate, hidden);
        layer.weights[0].map(|weight| weight * (guess - sample.win_rate))
    }

    /// Trains the policy head by softmax. Gives the policy, and the gradient of each move's score.
    #[inline(always)]
    fn learn_moves(
        &mut self,
        sample: &Sample,
        hidden: &Hidden,
        hidden_grads: &mut Hidden,
        losses: &mut Losses,
    ) -> ([f32; 2 * WIDTH], Vec<f32>) {
        let (moves, colour) = (&sample.features.moves, sample.features.mover % self.colours.len());
        let Colour { move_scores, policy: layer, .. } = &mut self.colours[colour];
        let mut policy = layer.weights[HIDDEN];
        if moves.is_empty() {
            return (policy, Vec::new());
        }
        add_rows(&mut policy, &layer.weights, hidden);
        let mut grads = Vec::with_capacity(moves.len());
        for (score_indices, features) in moves.iter().zip(&self.features) {
            let by_table = score_indices.map(|index| move_scores.weights[usize::from(index)][0]);
            grads.push(by_table.iter().sum::<f32>() + dot(features, &policy));
        }
        let top = grads.iter().copied().fold(f32::MIN, f32::max);
        grads.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let total: f32 = grads.iter().sum();
        losses.add_move(grads[0] / total, grads[0] == 1.0);
        grads[0] -= total;

        let mut policy_grads = [0.0; 2 * WIDTH];
        for ((grad, score_indices), features) in grads.iter_mut().zip(moves).zip(&self.features) {
            *grad *= MOVE_SHARE / total;
            add(&mut policy_grads, *grad, features);
            for &index in score_indices {
                move_scores.gradient[usize::from(index)][0] += *grad;
            }
        }
        add(&mut layer.gradient[HIDDEN], 1.0, &policy_grads);
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            add(&mut layer.gradient[unit], hidden[unit], &policy_grads);
            hidden_grads[unit] += dot(&layer.weights[unit], &policy_grads);
        }
        (policy, grads)
    }

    #[inline(always)]
    fn learn_vectors(
        &mut self,
        Sample { features, .. }: &Sample,
        pool_grads: &[f32; 2 * WIDTH],
        policy: &[f32; 2 * WIDTH],
        move_grads: &[f32],
    ) {
        for role in 0..2 {
            let side = features.mover ^ role;
            let colour = side % self.colours.len();
            for (index, point) in features.points.iter().enumerate() {
                let mut grads: [f32; WIDTH] = pool_grads.as_chunks().0[role];
                if let Some(&grad) = move_grads.get(index) {
                    add(&mut grads, grad, &policy.as_chunks().0[role]);
                }
                let sums = &self.features[index].as_chunks::<WIDTH>().0[role];
                for lane in 0..WIDTH {
                    grads[lane] = if sums[lane] > 0.0 { grads[lane] } else { 0.0 };
                }
                for &pattern in point {
                    let row = self.row(pattern, side);
                    add(&mut self.colours[colour].vectors.gradient[row], 1.0, &grads);
                }
            }
        }
    }
}
