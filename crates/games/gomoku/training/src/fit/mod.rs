//! Fits the engine's weights to its games.

mod dense;
mod layer;
mod model;
mod samples;
mod vectors;

use std::fmt;

use gridhall_core::{Rng, Stone, Stream};
use gridhall_engine::network::WEIGHT_ONE;
use gridhall_engine::{SideWeights, Weights};

use self::model::Model;
use self::samples::samples;
use crate::{AllWeights, Game};

/// The steps over which the rate rises, while Adam's means are still poor.
const WARM_UP: f32 = 200.0;
/// The positions of this many games are shuffled together.
const GAMES_AT_ONCE: usize = 25_000;
/// One game in so many is kept out of training, to test on.
const GAMES_A_TEST: u64 = 51;

#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    positions: f64,
    value: f64,
    swing: f64,
    choices: f64,
    policy: f64,
    first_choices: f64,
}

impl Losses {
    fn add_estimate(&mut self, guess: f32, target: f32, [down, up]: [f32; 2]) {
        let guess = guess.clamp(1e-6, 1.0 - 1e-6);
        self.positions += 1.0;
        self.swing += f64::from(down * down + up * up);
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

    /// The mean squared errors of the downsides and of the upsides, added.
    pub fn swing(&self) -> f64 {
        self.swing / self.positions
    }

    /// The mean cross-entropy of the moves.
    pub fn policy(&self) -> f64 {
        self.policy / self.choices
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (value, swing, policy) = (self.value(), self.swing(), self.policy());
        let first = 100.0 * self.first_choices / self.choices;
        write!(
            f,
            "value {value:.4}, swing {swing:.3}, move {policy:.3}, best move first {first:.1}%"
        )
    }
}

/// Weights that know nothing, to start from.
pub fn random_weights(seed: u64) -> AllWeights {
    const MOST: u32 = WEIGHT_ONE as u32 / 6;
    let rng = &mut Rng::new(seed, Stream::Deal);
    let vectors = vectors::random_vectors(rng);
    let side = SideWeights::from_fn(|| rng.below(2 * MOST + 1) as i16 - MOST as i16);
    let side = SideWeights { move_scores: vec![[0]; SideWeights::MOVE_SCORES], ..side };
    Weights::RULES.map(|rule| {
        let colours = if rule.has_fouls(Stone::Black) { 2 } else { 1 };
        Weights::new(rule, vectors.clone(), vec![side.clone(); colours]).into()
    })
}

pub struct Fitted {
    pub weights: AllWeights,
    /// The losses in the last pass over the games.
    pub trained: Losses,
    /// The losses on games that were held out.
    pub tested: Losses,
}

pub struct Fit {
    pub seed: u64,
    pub epochs: usize,
    /// The learning rate, which falls from this to nothing.
    pub rate: f32,
}

impl Fit {
    /// The games may be of any rules. The weights of all three come out with the same vectors.
    pub fn run(&self, games: &[Game], start: &AllWeights) -> Fitted {
        let (rng, mut model) = (&mut Rng::new(self.seed, Stream::Deal), Model::new(start));
        let (tests, mut training): (Vec<_>, Vec<_>) =
            games.iter().partition(|game| game.seed.is_multiple_of(GAMES_A_TEST));
        let (mut steps, mut games_done, mut trained) = (0.0_f32, 0.0, Losses::default());
        // Few games get small batches, so that there are still steps enough.
        let batch = (training.len() / 32).clamp(128, 2_048);
        let all = (self.epochs * training.len()) as f32;
        for _ in 0..self.epochs {
            rng.shuffle(&mut training);
            trained = Losses::default();
            for some in training.chunks(GAMES_AT_ONCE) {
                let mut samples: Vec<_> =
                    some.iter().flat_map(|game| samples(game, start)).collect();
                rng.shuffle(&mut samples);
                for batch in samples.chunks(batch) {
                    batch.iter().for_each(|sample| model.learn(sample, &mut trained));
                    steps += 1.0;
                    model.step(self.rate * (steps / WARM_UP).min(1.0) * (1.0 - games_done / all));
                    games_done += (some.len() * batch.len()) as f32 / samples.len() as f32;
                }
            }
        }
        let weights = model.weights();
        Fitted { tested: losses(tests, &weights), weights, trained }
    }
}

/// How well `weights` foretell `games`.
pub fn losses<'a>(games: impl IntoIterator<Item = &'a Game>, weights: &AllWeights) -> Losses {
    let (mut model, mut losses) = (Model::new(weights), Losses::default());
    for sample in games.into_iter().flat_map(|game| samples(game, weights)) {
        model.learn(&sample, &mut losses);
    }
    losses
}
