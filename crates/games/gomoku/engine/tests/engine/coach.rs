//! Analysis, and what the computer decides besides its moves.

use gridhall_engine::{coach, opponent};
use gridhall_gomoku::{OpeningRule, View};

use crate::*;

#[test]
fn an_idle_move_does_not_win() {
    assert!(!coach::defend(&game("h8 h7 i8 a1 a15").end(), &|| false).is_lost);
}

#[test]
fn a_forced_line_runs_up_to_its_five() {
    let mut position = game(BY_THREES).end();
    let effort = coach::Effort { threads: 1, ..coach::Effort::USUAL };
    let best = coach::analyse(&position, effort, false, &|| false, &mut |_| {}).lines.remove(0);
    best.moves.iter().for_each(|&pos| position.play(pos));
    assert_eq!(position.winner(), Some(game(BY_THREES).end().to_move));
}

fn let_it_act(session: &mut Session<Gomoku>) {
    while let Some(action) = opponent::action(&session.game().view(Seat::FIRST), 1, &|| false) {
        session.play(Seat::SECOND, action).unwrap();
    }
}

#[test]
fn in_swap2_it_offers_an_even_opening_and_takes_the_better_side() {
    let setup = Setup { opening: OpeningRule::Swap2, ..Gomoku::PRESETS[0].1 };
    let opens = &mut Session::new(Setup { first_seat: Stone::White, ..setup }, 0).unwrap();
    let_it_act(opens);
    let view = opens.game().view(Seat::FIRST);
    assert_eq!(view.moves.len(), 3);
    assert!(opening::imbalance(&mut Engine::new(1 << 20), &view.position, 100_000) < 200);
    for (stones, taken) in [("h8 a1 i8", Stone::Black), ("a1 h8 o15", Stone::White)] {
        let session = &mut Session::<Gomoku>::new(setup, 0).unwrap();
        for name in stones.split(' ') {
            session.play(Seat::FIRST, Action::Place(point(name))).unwrap();
        }
        let_it_act(session);
        assert_eq!(session.game().view(Seat::FIRST).setup.stone_of(Seat::SECOND), taken);
    }
}

#[test]
fn it_agrees_to_a_draw_only_when_it_is_not_winning() {
    let start = game("h8 i7 i9 g7 h10 j8 h7 h6 h9 h11 k9 j9 j10 i10 k8 g5 f4 g12 f13 g6");
    let winner = start.end().to_move;
    let agrees = |first_seat| {
        let setup = Setup { first_seat, ..Gomoku::PRESETS[0].1 };
        let session = Session::<Gomoku>::with_deal(setup, 0, Some(start.clone()));
        opponent::agrees_to_draw(&session.unwrap().game().view(Seat::FIRST), &|| false)
    };
    assert_eq!([winner, winner.other()].map(agrees), [true, false]);
}

/// The last of `actions` is left to the computer.
fn after(opening: OpeningRule, actions: &[Action]) -> View {
    let mut session = Session::<Gomoku>::new(Setup { opening, ..Setup::TOURNAMENT }, 0).unwrap();
    for action in actions {
        session.play(session.game().view(Seat::FIRST).actor(), action.clone()).unwrap();
    }
    session.game().view(Seat::FIRST)
}

#[test]
fn it_swaps_into_a_won_opening_offers_strong_fifth_moves_and_keeps_the_weakest() {
    let choice = |actions: &[Action]| {
        opponent::action_at(6, &after(OpeningRule::Rif, actions), 1, &|| false).unwrap()
    };
    let stones = |names| points(names).into_iter().map(Action::Place).collect::<Vec<_>>();
    assert_eq!(choice(&stones("h8 h9 i9")), Action::Take(Stone::Black));
    assert_eq!(choice(&stones("h8 i9 f6")), Action::Take(Stone::White));
    let four = [stones("h8 h9 i9"), vec![Action::Take(Stone::White)], stones("a1")].concat();
    let Action::Offer(offers) = choice(&four) else { panic!() };
    for pos in offers {
        let position = after(OpeningRule::Rif, &four).position.with_move(pos);
        assert!(
            Engine::new(1 << 20)
                .search(&position, &gridhall_engine::Limits::thorough(20_000))
                .value()
                .0
                < -400
        );
    }
    let offered = [four, vec![Action::Offer(points("i8 o15"))]].concat();
    assert_eq!(choice(&offered), Action::Place(point("o15")));
}
