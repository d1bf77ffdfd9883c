//! The engine checks every claim of a lesson or a puzzle.

#![cfg(test)]

use std::collections::BTreeSet;

use gridhall_core::{Pos, Stone};
use gridhall_engine::solver::Threats;
use gridhall_gomoku::{Position, Rule, Transcript, point_name, point_named};
use gridhall_gomoku_teaching::*;

const NEVER: &dyn Fn() -> bool = &|| false;

fn points(names: &str) -> Vec<Pos> {
    names.split(' ').map(|name| point_named(15, name).unwrap()).collect()
}

/// Plays `first` and then the hints against the replies, and gives whether that reaches the goal.
fn reaches(goal: Goal, start: &Position, first: Pos) -> bool {
    let (mut position, mut pos) = (start.clone(), first);
    while let Judgement::GoOn(reply) = goal.judge(&position, pos, NEVER) {
        position = position.with_move(pos).with_move(reply);
        let Some(next) = goal.hint(&position, NEVER) else { return false };
        pos = next;
    }
    goal.judge(&position, pos, NEVER) == Judgement::Done
}

#[test]
fn a_lessons_answers_are_just_the_right_moves_and_each_leads_to_its_goal() {
    let mut faults = Vec::new();
    for (lesson, exercise) in
        LESSONS.iter().flat_map(|it| it.exercises.iter().map(move |one| (it.name, one)))
    {
        let Exercise { position, goal, answers, rows, .. } = exercise;
        let names = |points: &[Pos]| {
            BTreeSet::from_iter(points.iter().map(|&it| point_name(position.lines(), it)))
        };
        let (found, marked) = (names(&goal.answers(position, NEVER)), names(answers));
        faults
            .extend((found != marked).then(|| format!("{lesson}: {found:?}, and not {marked:?}")));
        assert!(
            found != marked || answers.iter().all(|&pos| reaches(*goal, position, pos)),
            "{lesson}"
        );
        assert!(!answers.is_empty() && position.winner().is_none(), "{lesson}");
        for ends in rows {
            let [first, last] = ends.map(|pos| position.stones.piece(pos));
            assert!(first.is_some() && first == last, "{lesson}");
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(
        LESSONS.len() >= 20
            && BTreeSet::from_iter(LESSONS.iter().map(|it| it.name)).len() == LESSONS.len()
    );
    assert!(Advice::ALL.iter().all(|advice| LESSONS.iter().any(|it| it.name == advice.lesson())));
}

#[test]
fn a_lessons_answers_make_what_it_is_named_after() {
    use gridhall_gomoku::Threat::*;
    for (name, threat) in [
        ("five", Five),
        ("diagonal", Five),
        ("open-four", OpenFour),
        ("double-three", DoubleThree),
        ("four-three", FourThree),
        ("double-four", DoubleFour),
        ("fours", Four),
        ("threes", OpenThree),
        ("counter", Four),
        ("three-three", DoubleThree),
        ("trap", Four),
    ] {
        for Exercise { position, answers, .. } in
            &LESSONS.iter().find(|it| it.name == name).unwrap().exercises
        {
            assert!(answers.iter().all(|&pos| position.threat_of(pos) == Some(threat)), "{name}");
        }
    }
}

#[test]
fn a_wrong_move_is_told_by_what_follows_it() {
    let judge = |goal: Goal, game, pos| {
        goal.judge(&Position::after(Rule::Freestyle, 15, &points(game)), points(pos)[0], NEVER)
    };
    assert!(
        matches!(judge(Goal::Defend, "a1 h8 a3 i8 a5 j8", "f8"), Judgement::Loses(line) if line.len() == 3)
    );
    assert_eq!(
        judge(Goal::QuickestWin, "h8 g8 i8 a1 j8 a3 k8 a5", "o1"),
        Judgement::Escapes(Some(points("l8")[0]))
    );
    assert_eq!(judge(Goal::QuickestWin, "h8 a7 i8 a1 j8 a3 k8 a5", "o1"), Judgement::Slower);
}

#[test]
fn every_puzzle_is_proved_at_its_length_and_has_an_answer_that_counts() {
    for puzzle @ Puzzle { rule, lines, game, .. } in PUZZLES.iter() {
        let (position, goal) = (&puzzle.position(), puzzle.goal());
        let proved = match goal {
            Goal::Defend => Puzzle::defence(*rule, *lines, game, 1_000_000),
            _ => Puzzle::attack(*rule, *lines, game, Threats::FoursAndThrees, 1_000_000),
        };
        assert_eq!(proved.as_ref(), Some(puzzle));
        let answer = match goal {
            Goal::Defend => goal.hint(position, NEVER),
            _ => {
                let threats = if matches!(puzzle.theme, Theme::Threats | Theme::DoubleThree) {
                    Threats::FoursAndThrees
                } else {
                    Threats::Fours
                };
                gridhall_engine::solver::shortest(position, threats, 1_000_000)
                    .map(|(_, line)| line[0])
            }
        };
        assert!(answer.is_some_and(|pos| goal.judge(position, pos, NEVER).is_right()), "{puzzle}");
    }
    assert!(PUZZLES.len() >= 1_000 && PUZZLES.is_sorted_by_key(|it| (it.theme, it.rating())));
    assert_eq!(PUZZLES.iter().map(Puzzle::key).collect::<BTreeSet<_>>().len(), PUZZLES.len());
}

#[test]
fn hints_solve_a_puzzle_of_each_theme_under_each_rule_that_has_one() {
    for (&theme, rule) in
        Theme::ALL.iter().flat_map(|it| [(it, Rule::Freestyle), (it, Rule::Renju)])
    {
        let puzzle = PUZZLES.iter().find(|it| (it.theme, it.rule) == (theme, rule));
        assert_eq!(puzzle.is_none(), (theme, rule) == (Theme::FoulTrap, Rule::Freestyle));
        if let Some((position, goal)) = puzzle.map(|it| (it.position(), it.goal())) {
            assert!(reaches(goal, &position, goal.hint(&position, NEVER).unwrap()), "{theme}");
        }
    }
}

#[test]
fn the_released_puzzles_keep_their_keys() {
    let keys: BTreeSet<_> = PUZZLES.iter().map(Puzzle::key).collect();
    let released =
        include_str!("../../../../../tests/golden/v1/gomoku-puzzle-keys.txt").split_whitespace();
    assert_eq!(released.filter(|&key| keys.contains(key)).count(), 240);
}

#[test]
fn a_debrief_names_the_best_move_and_the_most_basic_fault() {
    let debrief = |moves| {
        let mut game = Transcript::new(Position::empty(Rule::Freestyle, 15));
        points(moves).into_iter().for_each(|pos| game.play(pos));
        let Debrief { praise, advice, missed_win } = Debrief::of(&game, Stone::Black, 0);
        (praise, advice, missed_win.map(|it| (it.theme, it.game.len())))
    };
    assert_eq!(
        debrief("h8 c3 a15 d3 o1 e3 o15 f3 g3 b3"),
        ((Praise::Played, 0), (Advice::LeftThree, 7), None)
    );
    assert_eq!(
        debrief("h8 c3 i8 d3 a15 e3 f3 b3 o15 a3"),
        ((Praise::BlockedThree, 7), (Advice::LeftFour, 9), None)
    );
    assert_eq!(
        debrief("h8 a1 i8 a3 j8 g8 k8 a5 o15 l8"),
        ((Praise::MadeThree, 5), (Advice::MissedFive, 9), Some((Theme::Five, 8)))
    );
    assert_eq!(
        debrief("f8 a1 g8 a3 h9 o5 h10 o7 h8 e8 h7 h6 h11"),
        ((Praise::MadeDouble, 9), (Advice::TryFours, 0), None)
    );
}
