//! Tries the review on even games in which one blunder has been planted.

use gridhall_core::{Pos, Rng, Stream};
use gridhall_engine::review::{Lapse, Review};
use gridhall_engine::{Engine, Limits, Position};
use gridhall_gomoku::{Rule, Transcript};
use rayon::prelude::*;

use crate::{LINES, balanced_opening};

const OPENING_NODES: u64 = 4_000;
const PLAYING_NODES: u64 = 20_000;
const JUDGING_NODES: u64 = 150_000;
/// The value is within this of 0 before the blunder, and beyond the next after it.
const EVEN: i32 = 100;
const BLUNDER: i32 = 450;
const TRIES: usize = 4;
/// Every other game is resigned so many plies before its five.
const RESIGNED_BEFORE: usize = 7;

pub struct Planted {
    pub game: Transcript,
    /// How many moves come before the blunder, and before the move that the review says lost.
    pub step: usize,
    pub blamed: Option<usize>,
}

/// The rules take turns.
pub fn review_blunders(seed: u64, games: u32) -> Vec<Planted> {
    let trial = |index: u32| {
        let (rule, rng) = (
            gridhall_engine::Weights::RULES[index as usize % gridhall_engine::Weights::RULES.len()],
            &mut Rng::new(seed, Stream::Rules(index)),
        );
        let (mut game, step) = loop {
            if let Some(planted) = plant(rule, rng) {
                break planted;
            }
        };
        let winner = game.winner();
        if index % 2 == 1 {
            game = game.until(game.moves.len().saturating_sub(RESIGNED_BEFORE).max(step + 1));
        }
        let mut review = Review::new(game.clone(), winner);
        review.run(&|| false, &mut |_| {});
        let losing = review.findings().iter().find(|finding| finding.lapse == Lapse::LostTheGame);
        Planted { game, step, blamed: losing.map(|finding| finding.step) }
    };
    (0..games).into_par_iter().map(trial).collect()
}

/// `None` if the game was not even at the time, or the blunder did not lose it.
fn plant(rule: Rule, rng: &mut Rng) -> Option<(Transcript, usize)> {
    let (engine, mut game) =
        (&mut Engine::new(4 << 20), Transcript::new(Position::empty(rule, LINES)));
    balanced_opening(engine, rule, rng, OPENING_NODES, EVEN)
        .into_iter()
        .for_each(|pos| game.play(pos));
    let step = game.moves.len() + 2 + rng.below(16) as usize;
    play_on(engine, &mut game, step);
    let mut value =
        |position: &Position| engine.search(position, &Limits::thorough(JUDGING_NODES)).value().0;
    let position = game.end();
    (!position.is_over() && value(&position).abs() <= EVEN).then_some(())?;
    let is_near = |pos: Pos| game.points().any(|stone| stone.distance(pos) <= 2);
    let near: Vec<_> =
        position.stones.free_cells().filter(|&pos| is_near(pos) && position.allows(pos)).collect();
    let blunder = (0..TRIES).map(|_| near[rng.below(near.len() as u32) as usize]).find(|&pos| {
        let mut after = position.clone();
        after.play(pos);
        value(&after) >= BLUNDER
    })?;
    game.play(blunder);
    play_on(engine, &mut game, usize::MAX);
    (game.winner() == Some(position.to_move.other())).then_some((game, step))
}

fn play_on(engine: &mut Engine, game: &mut Transcript, moves: usize) {
    while game.moves.len() < moves && game.winner().is_none() {
        let Some(best) = engine.search(&game.end(), &Limits::nodes(PLAYING_NODES)).best_move()
        else {
            return;
        };
        game.play(best);
    }
}
