//! Tunes the search's margins by SPSA: two engines whose margins are all
//! nudged opposite ways play each other, and the margins drift towards the winner's.

use gridhall_core::{Rng, Stream};
use gridhall_engine::Tuning;
use gridhall_gomoku::Rule;
use rayon::prelude::*;
use serde_json::{Map, Value};

use crate::Contestant;
use crate::contest::pair;

const PAIRS_A_BATCH: u64 = 16;
/// Changes in a margin's logarithm: the perturbation, and the step for each half point won.
const PERTURBATION: f64 = 0.3;
const LEARNING_RATE: f64 = 0.005;

/// Plays `games` games, of renju and freestyle in turn. `report` gets the margins after each batch.
pub fn tune(start: &Contestant, seed: u64, games: u64, report: impl FnMut(&Tuning)) {
    let play = |sides: [Tuning; 2], index| {
        let sides = sides.map(|tuning| Contestant { tuning, ..start.clone() });
        // A match that checks the result with the same seed gets other openings.
        pair(&sides, [Rule::Renju, Rule::Freestyle][index as usize % 2], !seed, index)
    };
    spsa(start.tuning, seed, games / 2, play, report);
}

/// `play` gives the first side's half points from a pair of games.
fn spsa(
    mut tuning: Tuning,
    seed: u64,
    pairs: u64,
    play: impl Fn([Tuning; 2], u64) -> usize + Sync,
    mut report: impl FnMut(&Tuning),
) {
    let count = margins(&tuning).len();
    for first in (0..pairs).step_by(PAIRS_A_BATCH as usize) {
        let trial = |index: u64| {
            let rng = &mut Rng::new(seed, Stream::Player(index as u32));
            let signs: Vec<_> = (0..count).map(|_| f64::from(2 * rng.below(2)) - 1.0).collect();
            let sides = [PERTURBATION, -PERTURBATION].map(|nudge| moved(&tuning, &signs, nudge));
            (signs, play(sides, index) as f64 - 2.0)
        };
        let trials = (first..pairs.min(first + PAIRS_A_BATCH)).into_par_iter().map(trial);
        for (signs, lead) in trials.collect::<Vec<_>>() {
            tuning = moved(&tuning, &signs, LEARNING_RATE * lead);
        }
        report(&tuning);
    }
}

fn margins(tuning: &Tuning) -> Map<String, Value> {
    serde_json::to_value(tuning).and_then(serde_json::from_value).expect("they are named numbers")
}

fn moved(tuning: &Tuning, signs: &[f64], step: f64) -> Tuning {
    let mut margins = margins(tuning);
    for (margin, sign) in margins.values_mut().zip(signs) {
        *margin = margin.as_f64().map(|number| number * (sign * step).exp()).into();
    }
    serde_json::from_value(margins.into()).expect("they have the same names")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_margin_drifts_to_where_it_wins_most() {
        let miss = |tuning: Tuning| (tuning.futility / 500.0).ln().abs();
        let play = |[a, b]: [Tuning; 2], _| if miss(a) < miss(b) { 4 } else { 0 };
        let mut last = Tuning::default();
        spsa(last, 1, 800, play, |tuning| last = *tuning);
        assert!(miss(last) < 0.2, "{last:?}");
    }
}
