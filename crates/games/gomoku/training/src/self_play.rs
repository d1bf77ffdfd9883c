//! The engine's games against itself.

use std::ops::Range;
use std::sync::Arc;

use gridhall_core::{Pos, Rng, Stream};
use gridhall_engine::{Analysis, Engine, Limits, Line, Position, Weights};
use gridhall_gomoku::Rule;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{AllWeights, LINES, balanced_opening};

/// Training wants varied games more than even ones.
const TRAINING_IMBALANCE: i32 = 220;
const TRAINING_NOISE: u16 = 12;
/// A game that lasts longer has little to teach, and counts as a draw.
const MOST_TURNS: usize = 85;
/// A short search sees much further if it leaves out the moves that the policy likes least. Some
/// games leave none out, or the policy would never learn of its blind spots.
const BREADTHS: [usize; 3] = [16, 24, usize::MAX];
/// Of every 20 games, so many are played under each rule.
const SHARES: [(Rule, usize); 3] = [(Rule::Renju, 11), (Rule::Freestyle, 7), (Rule::Standard, 2)];

/// One move in so many is a careless one, as most moves are in the positions that a search meets.
const MOVES_A_BLUNDER: u32 = 14;
const BLUNDER: Limits = Limits { depth: 1, breadth: 10, noise: 400, fours: 0, ..Limits::NONE };

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub seed: u64,
    pub rule: Rule,
    pub opening: Vec<Pos>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Turn {
    pub played: Pos,
    /// What the search chose, and what it thought the position was worth.
    pub best: Pos,
    pub value: i32,
}

/// A game for each seed, which also chooses its rule. A move takes about `nodes`.
pub fn self_play(weights: &AllWeights, seeds: Range<u64>, nodes: u64) -> Vec<Game> {
    let rules: Vec<_> = SHARES.into_iter().flat_map(|(rule, share)| vec![rule; share]).collect();
    let of_seed = |seed: u64| &weights[rules[(seed % rules.len() as u64) as usize] as usize];
    seeds.into_par_iter().map(|seed| game(of_seed(seed), seed, nodes)).collect()
}

fn game(weights: &Arc<Weights>, seed: u64, nodes: u64) -> Game {
    let mut engine = Engine::new(128 * nodes as usize);
    engine.weights = Some(Arc::clone(weights));
    let (rule, rng) = (weights.rule, &mut Rng::new(seed, Stream::Player(0)));
    let opening = balanced_opening(&mut engine, rule, rng, nodes / 4, TRAINING_IMBALANCE);
    let mut position = Position::after(rule, LINES, &opening);
    let breadth = BREADTHS[rng.below(BREADTHS.len() as u32) as usize];
    let limits = Limits { noise: TRAINING_NOISE, seed, breadth, ..Limits::thorough(3 * nodes) };
    let broad = Limits { breadth: usize::MAX, ..limits };
    // The last depth takes about as long as all before it.
    let mut goes_on = |analysis: &Analysis| {
        3 * analysis.nodes < 2 * nodes && analysis.value().mate_in().is_none()
    };
    let mut turns = Vec::<Turn>::new();
    while turns.len() < MOST_TURNS {
        let mut search =
            |limits| engine.think(&position, limits, &|| false, &mut goes_on).lines.pop();
        // One of the moves that were left out may be the defence.
        let is_sure = |line: &Line| limits == broad || line.value.mate_in().is_none_or(|it| it > 0);
        let best = search(&limits).filter(is_sure).or_else(|| search(&broad));
        let Some(Line { moves, value }) = best else { break };
        let blunders = rng.below(MOVES_A_BLUNDER) == 0;
        let blunder =
            blunders.then(|| engine.search(&position, &Limits { seed, ..BLUNDER }).best_move());
        let played = blunder.flatten().unwrap_or(moves[0]);
        turns.push(Turn { played, best: moves[0], value: value.0 });
        position.play(played);
        if value.mate_in().is_some_and(|moves| (1..=2).contains(&moves)) {
            break;
        }
    }
    Game { seed, rule, opening, turns }
}
