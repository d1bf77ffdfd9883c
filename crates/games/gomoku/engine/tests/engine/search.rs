//! The search and the solvers, against the rules themselves.

use gridhall_core::{Rng, Stream};
use gridhall_engine::solver::Threats;
use gridhall_engine::{Limits, bench};

use crate::*;

fn random(rule: Rule, lines: u8, stones: usize, seed: u64) -> Position {
    let moves = opening::random(rule, lines, stones, &mut Rng::new(seed, Stream::Deal));
    Position::after(rule, lines, &moves)
}

fn search(position: &Position, limits: &Limits) -> gridhall_engine::Analysis {
    Engine::new(1 << 20).search(position, limits)
}

/// Crowded positions with no five.
fn skirmishes(rule: Rule) -> impl Iterator<Item = Position> {
    let positions = (0..150).map(move |seed| random(rule, 9 + (seed % 12) as u8, 14, seed));
    positions.filter(|position| position.winner().is_none())
}

#[test]
fn the_bench_node_count_is_pinned() {
    assert_eq!(bench::run(), 1_791_843);
}

#[test]
fn a_win_by_fours_is_legal_and_forced_at_every_step() {
    for rule in Rule::ALL {
        let mut wins = 0;
        for mut position in skirmishes(rule) {
            let (attacker, line) = (position.to_move, solve(&position, Threats::Fours, 20_000));
            let five_points = |position: &Position, stone| {
                let makes_five = |&pos: &Pos| {
                    let mut after = Position { to_move: stone, ..position.clone() };
                    after.play(pos);
                    after.is_five_at(pos)
                };
                position.stones.free_cells().filter(makes_five).count()
            };
            for &pos in line.iter().flatten() {
                assert!(position.allows(pos));
                if position.to_move != attacker {
                    assert!(five_points(&position, attacker) > 0);
                    assert_eq!(five_points(&position, attacker.other()), 0);
                }
                position.play(pos);
            }
            assert_eq!(position.winner(), line.as_ref().map(|_| attacker));
            wins += usize::from(line.is_some());
        }
        assert!(wins > 20, "{rule}: {wins}");
    }
}

#[test]
fn a_win_by_threes_holds_against_every_reply_on_the_board() {
    let win = |position: &Position, nodes| solve(position, Threats::FoursAndThrees, nodes);
    for rule in Rule::ALL {
        let openings = (0..400).map(|seed| random(rule, 9, 10 + seed as usize % 4, seed));
        let needs_threes = |position: &Position| solve(position, Threats::Fours, 5_000).is_none();
        let mut proved = 0;
        for mut position in openings.filter(needs_threes) {
            let Some(line) = win(&position, 300) else { continue };
            position.play(line[0]);
            for reply in position.stones.free_cells().filter(|&pos| position.allows(pos)) {
                let mut after = position.clone();
                after.play(reply);
                assert!(win(&after, 500_000).is_some(), "{reply:?} refutes {position:?}");
            }
            proved += 1;
        }
        assert!(proved > 8, "{rule}: {proved}");
    }
}

#[test]
fn a_win_that_the_search_announces_comes_against_its_own_best_defence() {
    for rule in Rule::ALL {
        let limits = Limits::nodes(20_000);
        let is_won =
            |position: &Position| search(position, &limits).lines[0].value.mate_in() > Some(2);
        let mut played = 0;
        for mut position in skirmishes(rule).take(60).filter(is_won) {
            let (attacker, mut engine) = (position.to_move, Engine::new(1 << 20));
            while position.winner().is_none() {
                let pos = engine.search(&position, &limits).best_move().unwrap();
                assert!(position.allows(pos));
                position.play(pos);
            }
            assert_eq!(position.winner(), Some(attacker));
            played += 1;
        }
        assert!(played > 5, "{rule}: {played}");
    }
}

#[test]
fn two_open_threes_win_by_threats_but_not_by_fours_and_not_for_black_in_renju() {
    let fork = |rule| position(rule, 15, "f8 g8 h9 h10", "a1 a15 o1 o15");
    assert_eq!(solve(&fork(Rule::Freestyle), Threats::Fours, 10_000), None);
    let line = solve(&fork(Rule::Freestyle), Threats::FoursAndThrees, 10_000).unwrap();
    assert_eq!((line[0], line.len()), (points("h8")[0], 5));
    assert_ne!(search(&fork(Rule::Renju), &Limits::nodes(5_000)).best_move(), Some(line[0]));
}

#[test]
fn when_blacks_only_block_is_forbidden_it_still_gives_a_legal_move() {
    let position = position(Rule::Renju, 15, "h7 h9 g7 i9 c8", "d8 e8 f8 g8 a1");
    let analysis = search(&position, &Limits::NONE);
    assert!(!position.allows(points("h8")[0]) && position.allows(analysis.best_move().unwrap()));
    assert_eq!(analysis.lines[0].value.mate_in(), Some(-1));
}

#[test]
fn a_lost_engine_takes_the_longest_road() {
    let lost = position(Rule::Freestyle, 15, "a1 a2 a3 o15", "a4 f8 g8 h8 f10 g10 h10");
    assert_eq!(search(&lost, &Limits::nodes(50_000)).lines[0].value.mate_in(), Some(-2));
    let with_a_four = position(Rule::Freestyle, 15, "b1 b2 b3 o15", "f8 g8 h8 f10 g10 h10");
    let best = &search(&with_a_four, &Limits::nodes(50_000)).lines[0];
    assert_eq!((best.moves[0].col, best.value.mate_in()), (1, Some(-3)));
}

#[test]
fn several_lines_differ_and_come_best_first_on_any_number_of_threads() {
    let position = Position::after(Rule::Standard, 20, &points("h8 i9 k6 g9"));
    for threads in [1, 3] {
        let lines =
            search(&position, &Limits { lines: 4, threads, depth: 6, ..Limits::NONE }).lines;
        let firsts: BTreeSet<_> = lines.iter().map(|line| line.moves[0]).collect();
        assert!(firsts.len() == 4 && lines.is_sorted_by(|a, b| a.value >= b.value), "{lines:?}");
    }
}

#[test]
fn several_lines_come_best_first_wherever_the_search_is_cut_off() {
    let position = Position::after(Rule::Freestyle, 15, &points("h8 i9 k6 g9"));
    for nodes in (1..40).map(|step| 700 * step) {
        let lines = search(&position, &Limits { lines: 5, ..Limits::nodes(nodes) }).lines;
        assert!(lines.len() == 5 && lines.is_sorted_by(|a, b| a.value >= b.value), "{lines:?}");
    }
}

#[test]
fn a_stop_takes_effect_within_a_few_hundred_nodes() {
    let position = Position::after(Rule::Freestyle, 15, &points("h8 i9 k6 g9 k9"));
    let analysis = Engine::new(1 << 20).search_until(&position, &Limits::NONE, &|| true);
    assert!(analysis.nodes < 1_000 && position.allows(analysis.best_move().unwrap()));
}

#[test]
fn a_stop_also_ends_the_runs_of_fours_at_the_first_depth() {
    let black = "h13 h20 s3 p5 t7 q6 p10 s10 l8 p11 h2 j10 n13 q14 j9 i14 m6 m15 n16 c10 p2 r18";
    let white = "i12 p6 g17 i13 q13 j17 k4 q8 l5 q7 c3 n14 d12 g10 k1 i9 k19 f13 d7 r12 t10 g1 j12 t5 \
        q15 k17 f8 t16 k3 c16 t8 c5 o4 s6 r10 s7 r4 n7 l18 e10 m10 b17 d19 a16 d20 a9 b4 j3 \
        j4 g20 n2 n17 d1 b1 g2 a2 o19";
    let position = position(Rule::Freestyle, 20, black, white);
    let analysis = Engine::new(1 << 20).search_until(&position, &Limits::NONE, &|| true);
    assert!(analysis.nodes < 1_000, "{}", analysis.nodes);
}

#[test]
fn in_caro_a_win_by_fours_holds_against_every_block_on_the_board() {
    fn holds(position: &Position) -> bool {
        let Some(line) = solve(position, Threats::Fours, 100_000) else { return false };
        let after = position.with_move(line[0]);
        let has_five =
            |it: &Position| it.quick_win().is_some_and(|pos| it.with_move(pos).is_five_at(pos));
        let mut replies = after.stones.free_cells().map(|pos| after.with_move(pos));
        after.is_five_at(line[0])
            || !has_five(&after) && replies.all(|next| has_five(&next) || holds(&next))
    }
    for rule in [Rule::Caro, Rule::CaroStandard] {
        let is_long =
            |it: &Position| solve(it, Threats::Fours, 2_000).is_some_and(|line| line.len() > 3);
        let wins: Vec<_> = skirmishes(rule).filter(is_long).collect();
        assert!(wins.len() > 5 && wins.iter().all(holds), "{rule}: {}", wins.len());
    }
}
