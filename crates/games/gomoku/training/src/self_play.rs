//! The engine's games against itself.

use std::ops::Range;
use std::sync::Arc;

use gridhall_core::{Pos, Rng, Stream};
use gridhall_engine::{Engine, Limits, Line, Position, Weights, opening};
use gridhall_gomoku::Rule;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::LINES;

/// Training wants varied games more than even ones.
const TRAINING_IMBALANCE: i32 = 220;
const TRAINING_NOISE: u16 = 12;
/// A game that lasts longer has little to teach, and counts as a draw.
const MOST_TURNS: usize = 85;
const OPENING_TRIES: usize = 200;

/// One move in so many is a careless one, as most moves are in the positions that a search meets.
const MOVES_A_BLUNDER: u32 = 14;
const BLUNDER: Limits = Limits { depth: 1, breadth: 10, noise: 400, fours: 0, ..Limits::NONE };

#[derive(Serialize, Deserialize)]
pub struct Game {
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

/// An opening that a search of `nodes` finds within `margin` of even, if one turns up.
pub fn balanced_opening(
    engine: &mut Engine,
    rule: Rule,
    rng: &mut Rng,
    nodes: u64,
    margin: i32,
) -> Vec<Pos> {
    let mut moves = Vec::new();
    for _ in 0..OPENING_TRIES {
        moves = opening::random(rule, LINES, 2 + rng.below(5) as usize, rng);
        let position = Position::after(rule, LINES, &moves);
        let stages = [(nodes / 16, 2 * margin), (nodes, margin)];
        let is_even = |(nodes, margin)| opening::imbalance(engine, &position, nodes) <= margin;
        if stages.into_iter().all(is_even) {
            break;
        }
    }
    moves
}

pub fn self_play(weights: &Arc<Weights>, seeds: Range<u64>, nodes: u64) -> Vec<Game> {
    seeds.into_par_iter().map(|seed| game(weights, seed, nodes)).collect()
}

fn game(weights: &Arc<Weights>, seed: u64, nodes: u64) -> Game {
    let mut engine = Engine::new(1 << 19);
    engine.weights = Some(Arc::clone(weights));
    let rng = &mut Rng::new(seed, Stream::Player(0));
    let opening = balanced_opening(&mut engine, weights.rule, rng, nodes / 2, TRAINING_IMBALANCE);
    let mut position = Position::after(weights.rule, LINES, &opening);
    let limits = Limits { noise: TRAINING_NOISE, seed, is_hasty: false, ..Limits::nodes(nodes) };
    let mut turns = Vec::<Turn>::new();
    while turns.len() < MOST_TURNS {
        let best = engine.search(&position, &limits).lines.pop();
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
    Game { rule: weights.rule, opening, turns }
}
