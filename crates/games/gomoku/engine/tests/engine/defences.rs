//! All defences, and a proof as variations.

use std::cell::Cell;

use gridhall_engine::defences::{Defences, Outcome};
use gridhall_engine::prover::{Budget, Verdict, prove};

use crate::checker::is_sound;
use crate::*;

const BUDGET: Budget = Budget { nodes: 2_000_000, bytes: 1 << 28 };

/// As far as it comes in so many askings whether to stop.
fn defences(position: &Position, askings: u32) -> Defences {
    let (mut defences, asked) = (Defences::new(position), Cell::new(0));
    defences.run(position, &|| asked.replace(asked.get() + 1) > askings, &mut |_| {});
    defences
}

#[test]
fn only_the_ends_of_an_open_three_hold() {
    let found = defences(&position(Rule::Freestyle, 15, "j10 h10 g6", "f8 g8 h8"), 3_000);
    let open = found.0.iter().filter(|it| it.outcome != Outcome::Loses(2)).map(|it| it.at);
    assert_eq!(open.collect::<BTreeSet<_>>(), points("e8 i8").into_iter().collect());
    assert_eq!((found.0.len(), found.outcome(point("i8"))), (219, Some(Outcome::Holds)));
}

#[test]
fn a_forbidden_block_loses_like_every_other_point_and_a_five_holds() {
    let trap = position(Rule::Renju, 15, "f8 g8 h9 h10 m3", "i7 j6 k5 l4");
    let found = defences(&trap, u32::MAX);
    let outcomes = ["h8", "a1"].map(|name| found.outcome(point(name)).unwrap());
    assert!(found.is_done() && outcomes == [Outcome::Loses(0), Outcome::Loses(1)]);
    let race = position(Rule::Freestyle, 15, "a1 a2 a3 a4", "f8 g8 h8 i8");
    assert_eq!(defences(&race, u32::MAX).outcome(point("a5")), Some(Outcome::Holds));
}

#[test]
fn what_is_said_to_lose_has_a_proof_that_the_checker_accepts() {
    let puzzle = game(BY_FOURS).end();
    let position = Position { to_move: puzzle.to_move.other(), ..puzzle };
    let found = defences(&position, 4_000);
    let lost: Vec<_> =
        found.0.iter().filter(|it| matches!(it.outcome, Outcome::Loses(1..))).collect();
    assert!((100..found.0.len()).contains(&lost.len()), "{}", lost.len());
    for defence in lost.into_iter().take(40).step_by(4) {
        let mut after = position.clone();
        after.play(defence.at);
        assert!(
            matches!(prove(&after, BUDGET, &|| false), Verdict::Win(proof) if is_sound(&after, &proof))
        );
    }
}

#[test]
fn each_variation_of_a_proof_ends_in_the_attackers_five() {
    let start = game(BY_THREES).end();
    let Verdict::Win(proof) = prove(&start, BUDGET, &|| false) else { panic!() };
    let lines: BTreeSet<_> = proof.variations(&start).collect();
    assert!(lines.len() > 1 && lines.contains(&proof.line));
    for line in lines {
        let mut end = start.clone();
        for pos in line {
            assert!(end.winner().is_none() && end.allows(pos));
            end.play(pos);
        }
        assert_eq!(end.winner(), Some(start.to_move));
    }
}
