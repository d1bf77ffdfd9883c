//! The solver and the hint, against trying every order.

use crate::*;

#[test]
fn the_solver_agrees_with_trying_every_order() {
    let (mut rng, mut solved) = (Rng::new(2, Stream::Deal), 0);
    for round in 0..1500 {
        let (pairs, kinds) = (8 + rng.below(3) as usize, 4 + rng.below(6) as u8);
        let shift = if round % 3 == 0 { rng.pick(Shift::ALL).unwrap() } else { Shift::None };
        let board = Board { shift, ..random_board(Size::new(4, 5), pairs, kinds, &mut rng) };
        match solve(&board, &mut Effort::of(u64::MAX)) {
            Verdict::Solved(solution) => {
                assert!(clears(&board, &solution), "{board}");
                solved += 1;
            }
            verdict => assert!(verdict == Verdict::Unsolvable && !is_winnable(&board), "{board}"),
        }
    }
    assert!((200..1300).contains(&solved), "both verdicts are exercised: {solved} solved");
}

#[test]
fn a_tile_with_no_twin_is_unsolvable_at_once() {
    assert_eq!(solve(&board("111", Shift::Down, true), &mut Effort::of(0)), Verdict::Unsolvable);
}

#[test]
fn a_hint_keeps_the_board_winnable_and_a_lost_one_names_the_last_position_that_was() {
    let (mut rng, mut rewinds) = (Rng::new(3, Stream::Deal), Vec::new());
    for &shift in Shift::ALL.iter().cycle().take(260) {
        let mut board = Board { shift, ..random_board(Size::new(4, 5), 9, 4, &mut rng) };
        let mut earlier = Vec::new();
        while !board.is_cleared() {
            match hint(&board, &earlier, u64::MAX, &|| false) {
                Hint::Safe(pair) => {
                    let mut next = board.clone();
                    next.remove(pair);
                    assert!(board.moves().any(|open| open == pair) && is_winnable(&next));
                }
                lost => {
                    let pairs_ago = earlier.iter().position(is_winnable).map(|it| it as u32 + 1);
                    assert!(!is_winnable(&board) && lost == Hint::Lost { pairs_ago });
                    rewinds.extend(pairs_ago);
                }
            }
            let Some(pair) = rng.pick(&board.moves().collect::<Vec<_>>()) else { break };
            earlier.insert(0, board.clone());
            board.remove(pair);
        }
    }
    assert!(rewinds.contains(&1) && rewinds.contains(&3), "{rewinds:?}");
}

#[test]
fn a_hint_admits_when_it_ran_out_of_effort_or_was_stopped() {
    for shift in [Shift::None, Shift::Down] {
        let (board, first) = (board("11 22", shift, false), [Pos::new(0, 0), Pos::new(0, 1)]);
        assert_eq!(hint(&board, &[], 1, &|| false), Hint::Unproven(first));
        assert_eq!(hint(&board, &[], u64::MAX, &|| true), Hint::Unproven(first));
    }
}
