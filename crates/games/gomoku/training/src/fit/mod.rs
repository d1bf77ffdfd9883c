//! Fits the engine's weights to its games.

mod layer;
mod model;
mod samples;

use std::fmt;
use std::sync::Arc;

use gridhall_core::{Rng, Stone, Stream};
use gridhall_engine::{Value, Weights};
use gridhall_gomoku::Rule;

use self::model::{Model, random_weights};
use self::samples::samples;
use crate::Game;

const BATCH: usize = 1_024;
/// The positions of this many games are shuffled together.
const GAMES_AT_ONCE: usize = 2_000;
/// One game in so many is kept out of training, to test on.
const GAMES_A_TEST: usize = 50;

#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    positions: f64,
    value: f64,
    choices: f64,
    policy: f64,
    first_choices: f64,
}

impl Losses {
    fn add_value(&mut self, guess: f32, target: f32) {
        let guess = guess.clamp(1e-6, 1.0 - 1e-6);
        self.positions += 1.0;
        self.value -= f64::from(target * guess.ln() + (1.0 - target) * (1.0 - guess).ln());
    }

    fn add_move(&mut self, chance: f32, is_first: bool) {
        self.choices += 1.0;
        self.policy -= f64::from(chance.ln());
        self.first_choices += f64::from(is_first);
    }

    /// The mean cross-entropy of the values.
    pub fn value(&self) -> f64 {
        self.value / self.positions
    }

    /// The mean cross-entropy of the moves.
    pub fn policy(&self) -> f64 {
        self.policy / self.choices
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (value, policy) = (self.value(), self.policy());
        let first = 100.0 * self.first_choices / self.choices;
        write!(f, "value {value:.4}, move {policy:.3}, best move first {first:.1}%")
    }
}

/// The state of a fit after a pass over the games.
pub struct Epoch {
    pub weights: Arc<Weights>,
    pub trained: Losses,
    /// The losses on games that were held out.
    pub tested: Losses,
    /// The value's loss on those games, by the engine's own arithmetic.
    pub in_engine: f64,
}

pub struct Fit {
    pub rule: Rule,
    pub seed: u64,
    pub epochs: usize,
    /// The learning rate, which falls from this to nothing.
    pub rate: f32,
}

/// The opening decides, so that a game stays held out whatever files it comes with.
fn is_held_out(game: &Game) -> bool {
    let hash =
        game.opening.iter().fold(0, |hash, pos| (hash * 401 + 20 * pos.row + pos.col) % 9_973);
    (hash as usize).is_multiple_of(GAMES_A_TEST)
}

impl Fit {
    /// Starts from random weights if there are none.
    pub fn run(&self, games: &[Game], start: Option<&Weights>, mut report: impl FnMut(Epoch)) {
        let rng = &mut Rng::new(self.seed, Stream::Deal);
        let colours = if self.rule.has_fouls(Stone::Black) { 2 } else { 1 };
        let for_side =
            |side| start.map_or_else(|| random_weights(rng), |start| start.for_side(side).clone());
        let mut model = Model::new(&(0..colours).map(for_side).collect::<Vec<_>>());
        let mut weights = Arc::new(Weights::new(self.rule, model.sides()));
        let (tests, mut training): (Vec<_>, Vec<_>) =
            (0..games.len()).partition(|&index| is_held_out(&games[index]));
        let (mut steps, mut games_done) = (0.0_f32, 0.0);
        for _ in 0..self.epochs {
            rng.shuffle(&mut training);
            let (mut trained, all) = (Losses::default(), (self.epochs * training.len()) as f32);
            for some in training.chunks(GAMES_AT_ONCE) {
                let mut samples: Vec<_> =
                    some.iter().flat_map(|&index| samples(&games[index], &weights)).collect();
                rng.shuffle(&mut samples);
                for batch in samples.chunks(BATCH) {
                    batch.iter().for_each(|sample| model.learn(sample, &mut trained));
                    // The first steps are small, while Adam's means are still poor.
                    steps += 1.0;
                    model.step(self.rate * (steps / 100.0).min(1.0) * (1.0 - games_done / all));
                    games_done += (some.len() * batch.len()) as f32 / samples.len() as f32;
                }
            }
            weights = Arc::new(Weights::new(self.rule, model.sides()));
            let (tested, in_engine) = test(tests.iter().map(|&index| &games[index]), &weights);
            report(Epoch { weights: Arc::clone(&weights), trained, tested, in_engine });
        }
    }
}

fn test<'a>(games: impl Iterator<Item = &'a Game>, weights: &Arc<Weights>) -> (Losses, f64) {
    let (mut model, mut tested, mut in_engine) =
        (Model::new(&weights.sides), Losses::default(), Losses::default());
    for sample in games.flat_map(|game| samples(game, weights)) {
        model.learn(&sample, &mut tested);
        in_engine.add_value(Value(sample.features.value).win_rate(), sample.win_rate);
    }
    (tested, in_engine.value())
}
