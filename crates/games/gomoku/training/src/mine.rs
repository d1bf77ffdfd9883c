//! Finds puzzles in games between the engine's lower levels, which let wins happen.

use std::ops::RangeInclusive;

use gridhall_core::{Pos, Rng, Stream};
use gridhall_engine::solver::{Threats, longest_defence};
use gridhall_engine::{Engine, Limits, Position, Question, best_move};
use gridhall_gomoku::{Level, Rule};
use gridhall_gomoku_teaching::{Goal, PUZZLES, Puzzle, Theme};
use rayon::prelude::*;

use crate::LINES;

const GAMES_A_BATCH: u64 = 100;
/// Fewer stones give the answer away, and more make a puzzle a search for a needle.
const STONES: RangeInclusive<usize> = 9..=44;
/// A puzzle with more right first moves solves itself.
const MOST_ANSWERS: usize = 3;
const PROOF_NODES: u64 = 30_000;
const ANSWER_NODES: u64 = 1_000;
const QUICK_NODES: u64 = 2_000;

/// A theme, the lengths of its wins, and how many are wanted in freestyle and in renju.
const QUOTAS: [(Theme, RangeInclusive<u8>, [usize; 2]); 18] = [
    (Theme::Five, 1..=1, [70, 15]),
    (Theme::BlockFour, 1..=1, [60, 15]),
    (Theme::OpenFour, 2..=2, [70, 20]),
    (Theme::BlockThree, 2..=2, [70, 20]),
    (Theme::DoubleThree, 3..=3, [55, 15]),
    (Theme::DoubleFour, 2..=2, [30, 10]),
    (Theme::FourThree, 3..=3, [60, 30]),
    (Theme::Defence, 3..=3, [40, 25]),
    (Theme::Defence, 4..=6, [25, 20]),
    (Theme::Fours, 3..=4, [55, 25]),
    (Theme::Fours, 5..=6, [40, 25]),
    (Theme::Fours, 7..=12, [30, 15]),
    (Theme::FoulTrap, 2..=2, [0, 25]),
    (Theme::FoulTrap, 3..=4, [0, 35]),
    (Theme::FoulTrap, 5..=9, [0, 15]),
    (Theme::Threats, 4..=4, [40, 25]),
    (Theme::Threats, 5..=6, [40, 25]),
    (Theme::Threats, 7..=12, [30, 10]),
];

/// How much of its quota a puzzle's kind still lacks, in hundredths.
fn lack(found: &[Puzzle], puzzle: &Puzzle) -> usize {
    let fits = |it: &Puzzle, (theme, moves, _): &(Theme, RangeInclusive<u8>, _)| {
        it.theme == *theme && moves.contains(&it.moves)
    };
    let Some(quota) = QUOTAS.iter().find(|quota| fits(puzzle, quota)) else { return 0 };
    let wanted = quota.2[usize::from(puzzle.rule == Rule::Renju)];
    let count = found.iter().filter(|it| it.rule == puzzle.rule && fits(it, quota)).count();
    100 * wanted.saturating_sub(count) / wanted.max(1)
}

/// The bundled puzzles, proved afresh, and more where a quota is not full: at most one from a game.
pub fn mine(seed: u64, most_games: u64) -> Vec<Puzzle> {
    let afresh = |it: &Puzzle| match it.theme.is_defence() {
        true => Puzzle::defence(it.rule, LINES, &it.game, u64::MAX),
        false => Puzzle::attack(it.rule, LINES, &it.game, Threats::FoursAndThrees, u64::MAX),
    };
    let mut found: Vec<_> =
        PUZZLES.par_iter().map(|it| afresh(it).expect("it was proved")).collect();
    for first in (seed << 32..(seed << 32) + most_games).step_by(GAMES_A_BATCH as usize) {
        let games =
            (first..first + GAMES_A_BATCH).into_par_iter().map(|seed| best_of_game(seed, &found));
        for puzzle in games.flatten().collect::<Vec<_>>() {
            if lack(&found, &puzzle) > 0 && found.iter().all(|it| it.key() != puzzle.key()) {
                found.push(puzzle);
            }
        }
    }
    found.sort_by_key(|puzzle| (puzzle.theme, puzzle.rating()));
    found
}

/// The fair puzzle of the kind that is most lacking.
fn best_of_game(seed: u64, found: &[Puzzle]) -> Option<Puzzle> {
    let rng = &mut Rng::new(seed, Stream::Deal);
    let rule = [Rule::Freestyle, Rule::Renju][rng.below(2) as usize];
    // White gets the upper hand more often when it is the stronger.
    let black = rng.below(5) as Level;
    let levels = [black, black + rng.below(3) as Level];
    let (mut position, mut game, mut puzzles) =
        (Position::empty(rule, LINES), Vec::new(), Vec::new());
    while game.len() <= *STONES.end() && position.winner().is_none() {
        if STONES.contains(&game.len()) {
            puzzles.extend(match is_won(&position, QUICK_NODES) {
                true => Puzzle::attack(rule, LINES, &game, Threats::FoursAndThrees, PROOF_NODES),
                false => Puzzle::defence(rule, LINES, &game, PROOF_NODES),
            });
        }
        let question = Question { position: position.clone(), level: levels[game.len() % 2], seed };
        let Some(pos) = best_move(&question, &|| false) else { break };
        position.play(pos);
        game.push(pos);
    }
    rng.shuffle(&mut puzzles);
    puzzles.retain(|puzzle| lack(found, puzzle) > 0);
    puzzles.sort_by_cached_key(|puzzle| lack(found, puzzle));
    puzzles.into_iter().rfind(is_fair)
}

/// The solver takes long to fail, so it is asked only where a quick search sees a win.
fn is_won(position: &Position, nodes: u64) -> bool {
    Engine::new(1 << 18).search(position, &Limits::thorough(nodes)).value().mate_in() > Some(0)
}

fn is_fair(puzzle: &Puzzle) -> bool {
    let (position, goal) = (&puzzle.position(), puzzle.goal());
    let threats = position.rows_to_answer();
    if goal == Goal::Defend {
        // No defence may count that a search finds to lose after all.
        let answers = goal.answers(position, &|| false);
        let holds = |&pos: &Pos| !is_won(&position.with_move(pos), PROOF_NODES);
        return (1..=MOST_ANSWERS).contains(&answers.len())
            && answers.iter().all(holds)
            && !is_won(position, PROOF_NODES);
    }
    // Against a four the first move is no choice, and against an open three only fours are.
    let is_by_threes = matches!(puzzle.theme, Theme::Threats | Theme::DoubleThree);
    let is_free =
        puzzle.moves == 1 || threats.iter().all(|row| !is_by_threes && !row.threat.has_four());
    let wins = |&pos: &Pos| {
        position.allows(pos)
            && longest_defence(&position.with_move(pos), ANSWER_NODES, &|| false).is_some()
    };
    is_free
        && (goal == Goal::QuickestWin
            || position.stones.free_cells().filter(wins).nth(MOST_ANSWERS).is_none())
}
