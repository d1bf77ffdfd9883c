//! The engine's network in floating point, with the gradient of its losses.

use fearless_simd::{Level, Simd, dispatch};
use gridhall_engine::features::{CELLS, Move, NEIGHBOURS};
use gridhall_engine::network::{
    ESTIMATES, HIDDEN, INPUTS, Layers, NEIGHBOUR_SHARE, ONE, POLICY, PointFeatures, SUMMARY, UNIT,
    WEIGHT_ONE, WIDTH,
};
use gridhall_engine::{SideWeights, Value, Weights, logistic};

use super::Losses;
use super::dense::Dense;
use super::layer::{StepSize, add, dot};
use super::samples::Sample;
use super::vectors::VectorLayer;
use crate::AllWeights;

/// How much the choice of move counts beside the value, and how much the downside and upside do.
const MOVE_SHARE: f32 = 0.08;
const SWING_SHARE: f32 = 0.05;
/// In log-odds: a position that is worth more is as good as won, and a greater swing counts as this.
const WON: f32 = 5.0;
const MOST_SWING: f32 = 3.0;
const BOTH: usize = 2 * WIDTH;

/// One network for every rule. Each set of [`SideWeights`] is a head on the same vectors.
pub struct Model {
    vectors: VectorLayer,
    move_scores: Dense<1>,
    hidden: Dense<HIDDEN>,
    summary: Dense<SUMMARY>,
    estimate: Dense<ESTIMATES>,
    policy: Dense<POLICY>,
    /// For each rule, the heads for Black and for White to move.
    heads: [[usize; 2]; 3],
}

#[inline(always)]
fn cut_off<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

#[inline(always)]
fn real(features: &PointFeatures) -> [f32; BOTH] {
    let mut numbers = [0.0; BOTH];
    for (number, &feature) in numbers.iter_mut().zip(features) {
        *number = f32::from(feature) / UNIT as f32;
    }
    numbers
}

/// For each move, the share of its neighbours' `numbers` that counts for it.
#[inline(always)]
fn from_neighbours(moves: &[Move], numbers: &[f32]) -> Vec<f32> {
    // Moves mostly come in the order of their cells, so one block of sums serves several.
    const BLOCK: usize = 16;
    let mut field = [0.0; CELLS];
    for (Move { cell, .. }, &number) in moves.iter().zip(numbers) {
        field[usize::from(*cell)] = number / NEIGHBOUR_SHARE as f32;
    }
    let (mut sums, mut block) = (Vec::with_capacity(moves.len()), (0, [0.0; BLOCK]));
    for cell in moves.iter().map(|one| usize::from(one.cell)) {
        if !(block.0..block.0 + BLOCK).contains(&cell) {
            block = (cell, [0.0; BLOCK]);
            for step in NEIGHBOURS {
                add(&mut block.1, 1.0, &field[cell.wrapping_add_signed(step)..].as_chunks().0[0]);
            }
        }
        sums.push(block.1[cell - block.0]);
    }
    sums
}

/// Adds the losses of the network's `outputs` to `losses`, and gives their gradient. The swings
/// do not pull on the value.
#[inline(always)]
fn estimate_gradient(
    outputs: [f32; ESTIMATES],
    sample: &Sample,
    losses: &mut Losses,
) -> [f32; ESTIMATES] {
    let [value, downside, upside] = outputs;
    let guess = logistic(value);
    let swing = sample.searched.clamp(-WON, WON) - value.clamp(-WON, WON);
    let misses =
        [downside - (-swing).clamp(0.0, MOST_SWING), upside - swing.clamp(0.0, MOST_SWING)];
    losses.add_estimate(guess, sample.win_rate, misses);
    [guess - sample.win_rate, SWING_SHARE * misses[0], SWING_SHARE * misses[1]]
}

impl Model {
    pub fn new(start: &AllWeights) -> Self {
        let sides = || start.iter().flat_map(|weights| &weights.sides);
        let layers = || sides().map(|side| &side.layers);
        let (one, mut count) = (WEIGHT_ONE as f32, 0);
        Self {
            vectors: VectorLayer::new(&start[0].vectors),
            move_scores: Dense::new(sides().map(|side| &side.move_scores), Value::SCALE),
            hidden: Dense::new(layers().map(|layers| &layers.hidden), one),
            summary: Dense::new(layers().map(|layers| &layers.summary), one),
            estimate: Dense::new(layers().map(|layers| &layers.estimate), one),
            policy: Dense::new(layers().map(|layers| &layers.policy), one),
            heads: start.each_ref().map(|weights| {
                count += weights.sides.len();
                [count - weights.sides.len(), count - 1]
            }),
        }
    }

    pub fn weights(&self) -> AllWeights {
        let side = |head| SideWeights {
            move_scores: self.move_scores.whole_numbers(head),
            layers: Layers {
                hidden: self.hidden.whole_numbers(head),
                summary: self.summary.whole_numbers(head),
                estimate: self.estimate.whole_numbers(head),
                policy: self.policy.whole_numbers(head),
            },
        };
        Weights::RULES.map(|rule| {
            let [first, last] = self.heads[rule as usize];
            let sides = (first..=last).map(side).collect();
            Weights::new(rule, self.vectors.whole_numbers(), sides).into()
        })
    }

    /// Moves the weights down the gradient of the samples learnt since the last step.
    pub fn step(&mut self, rate: f32) {
        // Most of these rows are seldom seen, so they are held back more.
        let rows = StepSize { rate, decay: 0.15, floor: 0.03 };
        self.vectors.step(rows);
        self.move_scores.step(rows);
        let size = StepSize { rate: rate / 2.0, decay: 0.15, floor: 0.01 };
        self.hidden.step(size);
        self.summary.step(size);
        self.estimate.step(size);
        self.policy.step(size);
    }

    /// Adds a sample's losses to `losses`, and their gradient to the layers'.
    pub fn learn(&mut self, sample: &Sample, losses: &mut Losses) {
        let (seen, head) = (&sample.features, self.heads[sample.rule as usize]);
        let head = head[seen.mover];
        dispatch!(Level::new(), simd => {
            let (mut features, mut pool) = (Vec::with_capacity(seen.points.len()), [0; BOTH]);
            for &rows in &seen.points {
                let point = self.vectors.rounded.features(rows);
                for (sum, feature) in pool.iter_mut().zip(point) {
                    *sum += i16::from(feature);
                }
                features.push(point);
            }
            let mut inputs = [0.0; INPUTS];
            let whole = pool.iter().chain(seen.threats.as_flattened());
            for (input, &whole) in inputs.iter_mut().zip(whole) {
                *input = f32::from(whole) / ONE as f32;
            }
            let hidden = cut_off(self.hidden.forward(head, &inputs));
            let summary = cut_off(self.summary.forward(head, &hidden));

            let grads = estimate_gradient(self.estimate.forward(head, &summary), sample, losses);
            let mut grads = self.estimate.backward(simd, head, &summary, &grads);

            let policy = self.policy.forward(head, &summary);
            let policy = policy.as_chunks::<BOTH>().0;
            let score_grads = self.learn_moves(simd, head, &seen.moves, &features, policy, losses);
            let mut policy_grads = [0.0; POLICY];
            for (grads, score_grads) in policy_grads.as_chunks_mut().0.iter_mut().zip(&score_grads) {
                for (&grad, features) in score_grads.iter().zip(&features) {
                    add(grads, grad, &real(features));
                }
            }
            add(&mut grads, 1.0, &self.policy.backward(simd, head, &summary, &policy_grads));

            let grads = self.summary.backward(simd, head, &hidden, &grads);
            let grads = self.hidden.backward(simd, head, &inputs, &grads);
            let mut pool_grads = [0.0; BOTH];
            add(&mut pool_grads, UNIT as f32 / ONE as f32, &grads.as_chunks().0[0]);
            for (index, (rows, features)) in seen.points.iter().zip(&features).enumerate() {
                let mut grads = pool_grads;
                if index < seen.moves.len() {
                    add(&mut grads, score_grads[0][index], &policy[0]);
                    add(&mut grads, score_grads[1][index], &policy[1]);
                }
                self.vectors.learn(rows, features, grads);
            }
        });
    }

    /// The softmax over the moves, of which the first is right. Gives the gradients of what each
    /// adds to its own score, and to its neighbours'.
    #[inline(always)]
    fn learn_moves<S: Simd>(
        &mut self,
        simd: S,
        head: usize,
        moves: &[Move],
        features: &[PointFeatures],
        policy: &[[f32; BOTH]],
        losses: &mut Losses,
    ) -> [Vec<f32>; 2] {
        if moves.is_empty() {
            return Default::default();
        }
        let (mut scores, mut around) = (vec![0.0; moves.len()], vec![0.0; moves.len()]);
        let table = self.move_scores.weights(head).as_flattened();
        for (index, (one, features)) in moves.iter().zip(features).enumerate() {
            let by_table: f32 = one.score_indices.iter().map(|&at| table[usize::from(at)]).sum();
            scores[index] = by_table + dot(simd, &real(features), &policy[0]);
            around[index] = dot(simd, &real(features), &policy[1]);
        }
        scores.iter_mut().zip(from_neighbours(moves, &around)).for_each(|(own, more)| *own += more);

        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        let mut grads: Vec<_> = scores.iter().map(|score| (score - top).max(-30.0).exp()).collect();
        let total: f32 = grads.iter().sum();
        losses.add_move(grads[0] / total, grads[0] == 1.0);
        grads[0] -= total;
        let table = self.move_scores.gradient(head).as_flattened_mut();
        for (grad, one) in grads.iter_mut().zip(moves) {
            *grad *= MOVE_SHARE / total;
            one.score_indices.iter().for_each(|&at| table[usize::from(at)] += *grad);
        }
        let around = from_neighbours(moves, &grads);
        [grads, around]
    }
}
