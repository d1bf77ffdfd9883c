//! From games to weights, and from weights to a match.

#![cfg(test)]

use std::fs;

use gridhall_engine::{Position, Tuning, Value, Weights, features};
use gridhall_gomoku::Rule;
use gridhall_training::*;

fn bundled() -> AllWeights {
    Weights::RULES.map(Weights::fitted)
}

#[test]
fn a_fit_learns_values_and_moves_under_every_rule() {
    let (games, start) = (self_play(&bundled(), 0..300, 100), random_weights(1));
    let fitted = Fit { seed: 1, epochs: 4, rate: 0.005 }.run(&games, &start).weights;
    for rule in Weights::RULES {
        let of_rule = || games.iter().filter(|game| game.rule == rule);
        let [before, after] = [&start, &fitted].map(|weights| losses(of_rule(), weights));
        assert!(after.value() < before.value() - 0.05, "{rule}: {before}, then {after}");
        assert!(after.swing() < 0.7 * before.swing(), "{rule}: {before}, then {after}");
        assert!(after.policy() < before.policy() - 0.8, "{rule}: {before}, then {after}");
    }
}

#[test]
fn the_fit_sees_the_values_and_move_scores_that_the_engine_does() {
    let (weights, mut compared) = (bundled(), 0);
    for Game { seed, rule, mut opening, turns } in self_play(&weights, 0..20, 100) {
        // A game of one turn, after a move by either colour, whose target is an even chance.
        let played = 1 + seed as usize % 2;
        opening.extend(turns[..played].iter().map(|turn| turn.played));
        let position = Position::after(rule, LINES, &opening);
        let turn = Turn { value: 0, ..turns[played] };
        let fit = losses([&Game { seed, rule, opening, turns: vec![turn] }], &weights);
        if fit.policy().is_nan() {
            continue;
        }
        let (estimate, moves) = features::opinion(&position, &weights[rule as usize]);
        let chance = f64::from(Value(estimate.value).win_rate());
        let odds = |&(_, score): &(_, i32)| (f64::from(score) / f64::from(Value::SCALE)).exp();
        let best = moves.iter().find(|(pos, _)| *pos == turn.best).map(odds).unwrap();
        let policy = -(best / moves.iter().map(odds).sum::<f64>()).ln();
        assert!((fit.value() + (chance * (1.0 - chance)).ln() / 2.0).abs() < 0.02, "{seed}");
        assert!((fit.policy() - policy).abs() < 0.1, "{seed}: {} and {policy}", fit.policy());
        let swing = -estimate.value as f32;
        let misses = [estimate.downside - (-swing).max(0.0), estimate.upside - swing.max(0.0)];
        let squares: f32 = misses.map(|miss| (miss / Value::SCALE).powi(2)).iter().sum();
        assert!((fit.swing() - f64::from(squares)).abs() < 0.1, "{seed}: {fit} and {squares}");
        compared += 1;
    }
    assert!(compared > 15, "{compared}");
}

#[test]
fn a_training_that_is_stopped_goes_on_to_the_same_weights() {
    let round = |window| Round { games: 12, nodes: 50, window, epochs: 1, rate: 0.01 };
    let (rounds, folder) = ([round(1), round(2)], tempfile::tempdir().unwrap());
    let run = || {
        let mut fitted = Vec::new();
        let weights = train(folder.path(), &rounds, |number, _| fitted.push(number)).unwrap();
        (fitted, weights.map(|weights| weights.to_bytes()))
    };
    let whole = run().1;
    for (lost, fitted) in [
        (&[][..], &[][..]),
        (&["round-02/renju.bin"], &[2]),
        (&["round-02/standard.bin", "round-02/games-000000.json", "round-01/renju.bin"], &[1, 2]),
    ] {
        lost.iter().for_each(|file| fs::remove_file(folder.path().join(file)).unwrap());
        assert!(run() == (fitted.to_vec(), whole.clone()), "{lost:?}");
    }
    let error = train(folder.path(), &[round(2)], |_, _| {}).err().unwrap().to_string();
    assert!(error.ends_with("settings.txt: the round was begun with other settings"), "{error}");
    let cut = folder.path().join("round-02/renju.bin");
    fs::write(&cut, &whole[Rule::Renju as usize][..1_000]).unwrap();
    let error = train(folder.path(), &rounds, |_, _| {}).err().unwrap().to_string();
    assert_eq!(error, format!("cannot use {}: its weights are cut short", cut.display()));
}

fn contestant(nodes: u64) -> Contestant {
    Contestant { weights: bundled(), tuning: Tuning::default(), pace: Pace::Nodes(nodes) }
}

#[test]
fn a_longer_search_wins_a_match() {
    let tally = contest(&[contestant(3_000), contestant(100)], Rule::Freestyle, 1, 30, |_| true);
    assert!(tally.games() == 30 && tally.score() > 0.7, "{tally:?}");
}

#[test]
fn under_every_opening_rule_the_computer_plays_both_roles_to_an_end_that_replays() {
    for &rule in gridhall_gomoku::OpeningRule::ALL {
        for game in gridhall_training::opening_games(rule, 3, 0..2) {
            assert_eq!(gridhall_core::Session::replay(&game.record()).as_ref(), Ok(&game));
        }
    }
}

#[test]
fn a_scripted_beginner_beats_the_weakest_starter_and_each_starter_the_one_below() {
    use gridhall_training::{Contestant, Pace, contest};
    let side = |pace| Contestant {
        weights: Weights::RULES.map(Weights::fitted),
        tuning: Default::default(),
        pace,
    };
    let score =
        |paces: [Pace; 2]| contest(&paces.map(side), Rule::Freestyle, 2, 200, |_| true).score();
    assert!(score([Pace::Beginner, Pace::Level(-2)]) >= 0.7);
    for level in -1..=0 {
        let score = score([Pace::Level(level), Pace::Level(level - 1)]);
        assert!((0.6..=0.85).contains(&score), "{level}: {score}");
    }
}
