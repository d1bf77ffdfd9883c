//! The search, the beginner's problems, and answering from a tree.

#![cfg(test)]

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use gridhall_core::{Decoding, Grid, Pos, Stone, Stones};
use gridhall_formats::Studies;
use gridhall_formats::study::Kind;
use gridhall_memory::starter;
use gridhall_memory_problems::beginners::{PROBLEMS, Theme};
use gridhall_memory_problems::reading::{Board, Chase, Life, Points, Siege};
use gridhall_memory_problems::{Attempt, Outcome, Problem};
use gridhall_tree::{NodeId, Note};

fn attempt(sgf: &str) -> Attempt {
    let studies = Studies::read("a.sgf", sgf.as_bytes(), Kind::Go, Decoding::default()).unwrap();
    let study = studies.of_kind(Kind::Go).next().unwrap().clone();
    Attempt::new(Rc::new(Problem::new(Arc::new(study))))
}

/// The attack on the largest chain of the `defender`, on the points that its stones touch or enclose.
fn siege(stones: &Stones, defender: Stone) -> (Siege, Board) {
    let board = Board::of(stones, defender.other());
    let chains = Board::chains(board.defenders, board.defenders);
    let target = chains.max_by_key(|chain| chain.count()).unwrap().each().next().unwrap();
    let near = board.defenders.squared().and(board.empty);
    let outside = Points::at(Pos::new(8, 8)).joined(board.empty.without(near));
    let wall = outside.squared().joined(board.attackers);
    let area = board.empty.or(board.attackers).without(outside.or(wall));
    (Siege { target, area }, board)
}

#[test]
fn the_starter_decks_claims_of_life_and_death_hold() {
    use Life::*;
    // With White to move, and with Black. The carpenter's square is too large for the search.
    for (name, claim) in [
        ("straight-three", [Dead, Alive]),
        ("square-four", [Dead, Dead]),
        ("bent-three", [Dead, Alive]),
        ("straight-four", [Alive, Alive]),
        ("l-group", [Dead, Dead]),
        ("pyramid-four", [Dead, Alive]),
        ("six-die", [Dead, Dead]),
        ("eight-live", [Alive, Alive]),
        ("bulky-five", [Dead, Alive]),
        ("bent-four", [Ko, Alive]),
        ("rectangular-six", [Dead, Alive]),
        ("crossed-five", [Dead, Alive]),
        ("rabbity-six", [Dead, Alive]),
    ] {
        let card = starter::deck().iter().find(|card| card.name == name).unwrap();
        let (siege, board) = siege(&card.shape.position(), Stone::Black);
        assert_eq!([true, false].map(|attacks| siege.life(&board, attacks)), claim, "{name}");
    }
}

#[test]
fn a_ladder_fails_against_a_stone_in_its_way() {
    let diagram =
        "......... ......... ......... ....X.... ...XO.... .....X... ......... ......... .........";
    let mut stones = Grid::from_diagram(diagram, Stone::from_symbol);
    let chase = Chase { target: Points::at(Pos::new(4, 4)) };
    let is_caught = |stones: &Stones| chase.length(&Board::of(stones, Stone::Black)).is_some();
    let is_caught_with = [(1, 7), (7, 1)].map(|breaker| {
        stones[Pos::from(breaker)] = Some(Stone::White);
        is_caught(&stones)
    });
    assert_eq!(is_caught_with, [true, false], "it may run either way");
}

#[test]
fn every_beginners_problem_is_proved_and_each_wrong_move_is_refuted() {
    let keys: BTreeSet<_> = PROBLEMS.iter().map(|it| &it.key).collect();
    assert_eq!(keys.len(), 120);
    for (number, it) in (1..).zip(PROBLEMS.iter()) {
        let (start, tree) = (Attempt::new(Rc::new(it.problem.clone())), it.problem.tree());
        let marked = tree[NodeId::ROOT].notes.iter().find_map(|note| match note {
            Note::Mark(_, area) => area.positions().next(),
            _ => None,
        });
        // Whether Black gets what is asked, with White to move.
        let succeeds = |stones: &Stones| match (it.theme, marked) {
            (_, Some(pos)) => Chase { target: Points::at(pos) }
                .falls(&Board::of(stones, Stone::Black), Chase::MOVES),
            (theme, None) => {
                let is_kill = theme == Theme::Kill;
                let defender = if is_kill { Stone::White } else { Stone::Black };
                let life = siege(&start.board, defender)
                    .0
                    .life(&Board::of(stones, defender.other()), !is_kill);
                life == if is_kill { Life::Dead } else { Life::Alive }
            }
        };
        assert!(!succeeds(&start.board), "{number} needs no move");
        for pos in tree.children(NodeId::ROOT).map(|id| tree[id].play.unwrap().at.unwrap().pos()) {
            let (mut stones, mut attempt) = (start.board.clone(), start.clone());
            gridhall_memory::go::play(&mut stones, pos, Stone::Black);
            assert!(attempt.play(pos, 0));
            assert_eq!(
                succeeds(&stones),
                attempt.outcome() != Outcome::Failed,
                "{number} at {pos:?}"
            );
        }
        let mut attempt = start.clone();
        while let Some(pos) = attempt.hint() {
            assert!(attempt.board.is_free(pos) && attempt.play(pos, 0), "{number}");
        }
        let is_taken = marked.is_none_or(|pos| attempt.board[pos] != Some(Stone::White));
        assert!(attempt.outcome() == Outcome::Solved && is_taken, "{number}");
    }
}

#[test]
fn right_lines_are_told_by_their_marks_or_else_the_main_line_is_the_answer() {
    use Outcome::*;
    for (first, second, outcomes) in [
        (";W[bb];B[cc]", ";W[ee]", [Open, Failed]),
        (";W[bb]C[Incorrect]", "C[Cool.RIGHT]", [Failed, Solved]),
        ("C[This is not correct]", ";W[ee];B[ff]C[Also correct]", [Failed, Open]),
        ("N[不正解]", "N[正解];W[ee];B[ff]", [Failed, Open]),
        ("C[Wrong. The correct move is A]", ";C[A note];W[ee];B[ff]C[RIGHT]", [Failed, Open]),
        (";W[bb]TE[1]C[失败，正解是A]", "C[Correct, as the other is wrong]", [Failed, Solved]),
        ("C[Correct]", "TE[1];W[ee]", [Solved, Solved]),
    ] {
        let start = attempt(&format!("(;AB[ss](;B[aa]{first})(;B[dd]{second}))"));
        let after = |line| {
            let mut attempt = start.clone();
            assert!(!attempt.play(Pos::new(9, 9), 0) && attempt.play(Pos::new(line, line), 0));
            attempt.outcome()
        };
        assert_eq!([0, 3].map(after), outcomes, "{first} {second}");
    }
}

#[test]
fn the_solver_is_whoever_begins_the_right_line() {
    for sgf in ["(;AB[ss](;N[失败];B[aa])(;N[正解];B[dd]))", "(;AB[ss](;W[aa])(;B[dd]C[Correct]))"]
    {
        let start = attempt(sgf);
        assert_eq!((start.problem.to_move, start.hint()), (Stone::Black, Some(Pos::new(3, 3))));
    }
}

#[test]
fn every_reply_that_resists_comes_up_and_comments_keep_the_colours() {
    let start =
        attempt("(;SZ[9];AW[ii];W[aa](;B[bb];W[cc]C[RIGHT])(;B[ee])(;B[dd];W[cc]C[RIGHT]))");
    let reply = |random| {
        let mut attempt = start.clone();
        attempt.play(Pos::new(0, 0), random);
        attempt.moves()[1].row
    };
    assert_eq!(([0, 1, 2].map(reply), start.problem.to_move), ([1, 3, 1], Stone::White));
    let bare = attempt("(;AB[aa]AW[bb])").problem;
    assert!(!start.problem.variant(8).swaps_colours && bare.variant(8).swaps_colours);
    assert!(start.problem.has_answer() && !bare.has_answer());
}
