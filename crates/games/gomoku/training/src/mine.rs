//! Finds puzzles in games between the engine's middle levels, which let wins happen.

use gridhall_core::{Pos, Rng, Stream};
use gridhall_engine::puzzles::{GRADES, Puzzle};
use gridhall_engine::solver::{Threats, longest_defence};
use gridhall_engine::{Engine, Limits, Position, Question, best_move};
use gridhall_gomoku::Rule;
use rayon::prelude::*;

use crate::LINES;

const GAMES_A_BATCH: u64 = 100;
/// Fewer stones give the answer away, and more make a puzzle a search for a needle.
const STONES: std::ops::RangeInclusive<usize> = 12..=44;
/// A puzzle with more winning first moves solves itself.
const MOST_ANSWERS: usize = 3;
const PROOF_NODES: u64 = 30_000;
const ANSWER_NODES: u64 = 1_000;
const QUICK_NODES: u64 = 2_000;

/// Finds so many puzzles of each grade, at most one from a game, the easiest first.
pub fn mine(seed: u64, each_grade: usize) -> Vec<Puzzle> {
    let mut grades = vec![Vec::new(); GRADES.len()];
    for first in (seed << 32..).step_by(GAMES_A_BATCH as usize) {
        let games = (first..first + GAMES_A_BATCH).into_par_iter().map(candidates);
        for puzzles in games.collect::<Vec<_>>() {
            let graded = puzzles.into_iter().filter_map(|puzzle| Some((puzzle.grade()?, puzzle)));
            let rarest = graded.min_by_key(|&(grade, _)| grades[grade].len());
            let wanted = rarest.filter(|&(grade, _)| grades[grade].len() < each_grade);
            if let Some((grade, puzzle)) = wanted {
                grades[grade].push(puzzle);
            }
        }
        if grades.iter().all(|puzzles| puzzles.len() == each_grade) {
            break;
        }
    }
    grades.iter_mut().for_each(|puzzles| puzzles.sort_by_key(|p: &Puzzle| (p.moves, p.game.len())));
    grades.concat()
}

fn candidates(seed: u64) -> Vec<Puzzle> {
    let level = 3 + Rng::new(seed, Stream::Deal).below(3) as u8;
    let (mut position, mut game) = (Position::empty(Rule::Freestyle, LINES), Vec::new());
    let mut puzzles = Vec::new();
    while game.len() <= *STONES.end() && position.winner().is_none() {
        // Against a four the first move is no choice, and against an open three only fours are.
        let threats = position.threats().len();
        if STONES.contains(&game.len()) && threats < 4 && seems_won(&position) {
            let is_fit = |puzzle: &Puzzle| {
                let is_free = threats == 0 || puzzle.threats == Threats::Fours;
                is_free && puzzle.grade().is_some() && has_few_answers(&position)
            };
            puzzles.extend(Puzzle::proved(&game, PROOF_NODES).filter(is_fit));
        }
        let question = Question { position: position.clone(), level, seed };
        let Some(pos) = best_move(&question, &|| false) else { break };
        position.play(pos);
        game.push(pos);
    }
    puzzles
}

/// The solver takes long to fail, so it is asked only where a quick search sees a win.
fn seems_won(position: &Position) -> bool {
    Engine::new(1 << 16).search(position, &Limits::thorough(QUICK_NODES)).value().mate_in()
        > Some(2)
}

fn has_few_answers(position: &Position) -> bool {
    let wins = |&pos: &Pos| {
        let mut after = position.clone();
        after.play(pos);
        longest_defence(&after, ANSWER_NODES, &|| false).is_some()
    };
    position.stones.free_cells().filter(wins).nth(MOST_ANSWERS).is_none()
}
