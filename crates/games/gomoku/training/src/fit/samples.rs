//! What a game has to teach.

use gridhall_engine::features::{self, Features};
use gridhall_engine::{Position, Value};
use gridhall_gomoku::Rule;

use crate::{AllWeights, Game, LINES, Turn};

/// The share of a turn's target that comes from the next turn's.
const LAMBDA: f32 = 0.75;

pub struct Sample {
    pub rule: Rule,
    /// The features have no moves where there is no choice to learn.
    pub features: Features,
    pub win_rate: f32,
    /// What the turn's own search found, in log-odds.
    pub searched: f32,
}

pub fn samples(game: &Game, weights: &AllWeights) -> impl Iterator<Item = Sample> {
    let start = Position::after(game.rule, LINES, &game.opening);
    let turns = game.turns.iter().map(|turn| [turn.played, turn.best]);
    let targets = game.turns.iter().zip(win_rates(&game.turns));
    let features = features::of_game(&start, turns, &weights[game.rule as usize]);
    features.into_iter().zip(targets).filter_map(|(features, (turn, win_rate))| {
        let mut features = features?;
        // Every move of a lost position is as bad as another.
        if Value(turn.value).mate_in().is_some_and(|moves| moves < 0) {
            features.moves.clear();
        }
        Some(Sample {
            rule: game.rule,
            features,
            win_rate,
            searched: turn.value as f32 / Value::SCALE,
        })
    })
}

/// The search's value at each turn, blended with what the rest of the game showed.
fn win_rates(turns: &[Turn]) -> Vec<f32> {
    let mut next = None;
    let target = |turn: &Turn| {
        let value = Value(turn.value);
        let counts = turn.played == turn.best && value.mate_in().is_none();
        let later = next.filter(|_| counts).map_or(value.win_rate(), |next: f32| 1.0 - next);
        *next.insert(LAMBDA * later + (1.0 - LAMBDA) * value.win_rate())
    };
    let mut rates: Vec<_> = turns.iter().rev().map(target).collect();
    rates.reverse();
    rates
}

#[cfg(test)]
mod tests {
    use gridhall_core::Pos;

    use super::*;

    #[test]
    fn a_win_reaches_back_to_earlier_turns_but_not_past_a_slip() {
        let (best, blunder) = (Pos::new(0, 0), Pos::new(1, 1));
        let turns = [(blunder, 0), (best, 0), (best, 0), (best, 29_995)]
            .map(|(played, value)| Turn { played, best, value });
        assert_eq!(win_rates(&turns), [0.5, 0.78125, 0.125, 1.0]);
    }
}
