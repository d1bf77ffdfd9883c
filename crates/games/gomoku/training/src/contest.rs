//! Matches between two forms of the engine, with a sequential test.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gridhall_core::{Pos, Rng, Stone, Stream};
use gridhall_engine::{
    Engine, Limits, Position, Question, Tuning, Value, Weights, best_move, on_deep_stack,
};
use gridhall_gomoku::{Level, Rule};
use parking_lot::RwLock;
use rayon::prelude::*;

use crate::{AllWeights, LINES, balanced_opening, beginner};

/// A game that lasts this long is a draw.
const LONGEST_GAME: usize = 170;
/// So is a long one, once both sides have found it within `EVEN` for some moves.
const LONG_GAME: usize = 60;
const EVEN_MOVES: usize = 12;
const EVEN: i32 = 70;
const OPENING_NODES: u64 = 4_000;
const OPENING_IMBALANCE: i32 = 80;
const PAIRS_A_BATCH: u64 = 20;
/// The test tells no gain from one of this many Elo, and errs one time in twenty either way.
const GAIN: f64 = 20.0;
const CERTAINTY: f64 = 19.0;

/// Games are played side by side, but a move with several threads has every core to itself. This
/// lock takes its waiters in turn, so that the moves with one thread come to run together.
static CORES: RwLock<()> = RwLock::new(());

#[derive(Clone, Copy, Debug)]
pub enum Pace {
    Nodes(u64),
    Time {
        each_move: Duration,
        threads: usize,
    },
    Level(Level),
    /// A script that plays like a young child.
    Beginner,
}

#[derive(Clone)]
pub struct Contestant {
    pub weights: AllWeights,
    pub tuning: Tuning,
    pub pace: Pace,
}

impl Contestant {
    pub(crate) fn engine(&self, rule: Rule) -> Engine {
        let mut engine =
            Engine::new(if matches!(self.pace, Pace::Time { .. }) { 16 << 20 } else { 1 << 20 });
        (engine.tuning, engine.weights) =
            (self.tuning, Some(Arc::clone(&self.weights[Weights::rule_for(rule) as usize])));
        engine
    }

    /// A move, and its value if the contestant tells.
    fn choose(
        &self,
        engine: &mut Engine,
        position: &Position,
        seed: u64,
    ) -> Option<(Pos, Option<Value>)> {
        let _cores = match self.pace {
            Pace::Time { threads: 2.., .. } => (None, Some(CORES.write())),
            _ => (Some(CORES.read()), None),
        };
        let analysis = match self.pace {
            Pace::Nodes(nodes) => engine.search(position, &Limits::nodes(nodes)),
            Pace::Time { each_move, threads } => {
                let (start, limits) = (Instant::now(), Limits { threads, ..Limits::NONE });
                engine.search_until(position, &limits, &|| start.elapsed() >= each_move)
            }
            Pace::Beginner => return Some((beginner::choose(position, seed)?, None)),
            Pace::Level(level) => {
                let question = Question { position: position.clone(), level, seed };
                return Some((best_move(&question, &|| false)?, None));
            }
        };
        Some((analysis.best_move()?, Some(analysis.value())))
    }
}

/// How many openings, each played with both colours, gave the first contestant 0 to 4 half points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally(pub [u32; 5]);

impl Tally {
    pub fn games(&self) -> u32 {
        2 * self.0.iter().sum::<u32>()
    }

    fn mean_of(&self, value: impl Fn(f64) -> f64) -> f64 {
        let term = |(halves, count): (u8, u32)| value(f64::from(halves) / 4.0) * f64::from(count);
        let terms = (0..).zip(self.0).map(term);
        terms.sum::<f64>() / f64::from(self.games() / 2)
    }

    pub fn score(&self) -> f64 {
        self.mean_of(|score| score)
    }

    fn variance_of_score(&self) -> f64 {
        self.mean_of(|score| (score - self.score()).powi(2)).max(1e-3) / f64::from(self.games() / 2)
    }

    /// The first contestant's lead in Elo.
    pub fn elo(&self) -> f64 {
        -400.0 * (1.0 / self.score() - 1.0).log10()
    }

    /// Half the width of the score's 95% interval.
    pub fn margin(&self) -> f64 {
        1.96 * self.variance_of_score().sqrt()
    }

    /// Whether the first contestant has gained, once the likelihood ratio can tell.
    pub fn verdict(&self) -> Option<bool> {
        let better = 1.0 / (1.0 + 10_f64.powf(-GAIN / 400.0));
        let log_ratio =
            (better - 0.5) * (2.0 * self.score() - 0.5 - better) / (2.0 * self.variance_of_score());
        (log_ratio.abs() > CERTAINTY.ln()).then_some(log_ratio > 0.0)
    }
}

/// Plays until there are `games` games, or `go_on` says no.
pub fn contest(
    sides: &[Contestant; 2],
    rule: Rule,
    seed: u64,
    games: u32,
    mut go_on: impl FnMut(&Tally) -> bool,
) -> Tally {
    // While a thread of the pool waited for an engine's helpers, it would begin another game.
    let pair = |index| on_deep_stack(|| pair(sides, rule, seed, index)).expect("a thread starts");
    let mut tally = Tally::default();
    while tally.games() < games {
        let first = u64::from(tally.games() / 2);
        let batch = first..(first + PAIRS_A_BATCH).min(games.div_ceil(2).into());
        let results: Vec<_> = batch.into_par_iter().map(pair).collect();
        results.into_iter().for_each(|halves| tally.0[halves] += 1);
        if !go_on(&tally) {
            break;
        }
    }
    tally
}

/// The first contestant's half points from one opening, played with both colours.
pub(crate) fn pair(sides: &[Contestant; 2], rule: Rule, seed: u64, index: u64) -> usize {
    // Training draws its openings from another stream.
    let (engine, rng) =
        (&mut sides[1].engine(rule), &mut Rng::new(seed, Stream::Resolve(index as u32)));
    let core = CORES.read();
    let opening = balanced_opening(engine, rule, rng, OPENING_NODES, OPENING_IMBALANCE);
    drop(core);
    let start = Position::after(rule, LINES, &opening);
    let half_points = |players, own| match played(players, start.clone(), index).winner {
        Some(winner) => 2 * usize::from(winner == own),
        None => 1,
    };
    let [first, second] = sides;
    half_points([first, second], Stone::Black) + half_points([second, first], Stone::White)
}

pub(crate) struct Played {
    pub winner: Option<Stone>,
    /// What each side that told thought of its position, move by move.
    pub values: Vec<(Stone, Value)>,
}

/// A game between Black and White, which ends as soon as one of them sees its win.
pub(crate) fn played(players: [&Contestant; 2], mut position: Position, seed: u64) -> Played {
    let (mut engines, mut values) =
        (players.map(|player| player.engine(position.rule)), Vec::new());
    for _ in 0..LONGEST_GAME {
        let (mover, side) = (position.to_move, position.to_move as usize);
        let Some((pos, value)) = players[side].choose(&mut engines[side], &position, seed) else {
            break;
        };
        assert!(position.allows(pos), "{pos:?} is not allowed in {position:?}");
        position.play(pos);
        values.extend(value.map(|value| (mover, value)));
        if position.is_five_at(pos) || value.and_then(Value::mate_in) > Some(0) {
            return Played { winner: Some(mover), values };
        }
        let even_for = values.iter().rev().take_while(|(_, value)| value.0.abs() < EVEN).count();
        if values.len() >= LONG_GAME && even_for >= EVEN_MOVES {
            break;
        }
    }
    Played { winner: None, values }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_waits_for_evidence_either_way() {
        let verdicts = [[2, 0, 5, 0, 3], [50, 0, 200, 0, 100], [200, 0, 600, 0, 200]]
            .map(|pairs| Tally(pairs).verdict());
        assert_eq!(verdicts, [None, Some(true), Some(false)]);
    }

    #[test]
    fn a_match_in_which_one_side_has_two_threads_ends() {
        let side = |threads| Contestant {
            weights: Weights::RULES.map(Weights::fitted),
            tuning: Tuning::default(),
            pace: Pace::Time { each_move: Duration::from_millis(1), threads },
        };
        assert_eq!(contest(&[side(2), side(1)], Rule::Freestyle, 1, 16, |_| true).games(), 16);
    }
}
