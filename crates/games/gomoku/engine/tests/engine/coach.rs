//! Puzzles, analysis, and what the computer decides besides its moves.

use gridhall_engine::puzzles::{GRADES, PUZZLES, Puzzle};
use gridhall_engine::{coach, opponent};

use crate::*;

#[test]
fn every_puzzle_is_proved_at_its_length_and_each_grade_is_full() {
    for puzzle in PUZZLES.iter() {
        assert_eq!(Puzzle::proved(&puzzle.game, 1_000_000).as_ref(), Some(puzzle));
        let mut position = puzzle.position();
        position.play(solve(&position, puzzle.threats, 1_000_000).unwrap()[0]);
        assert!(coach::defend(&position, &|| false).is_lost, "the answer to {puzzle} is refused");
    }
    let grades: Vec<_> = PUZZLES.iter().map(|puzzle| puzzle.grade().unwrap()).collect();
    let sizes: Vec<_> = grades.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert_eq!(sizes, [30; GRADES.len()]);
    assert_eq!(PUZZLES.iter().map(Puzzle::key).collect::<BTreeSet<_>>().len(), PUZZLES.len());
}

#[test]
fn the_key_of_a_puzzle_never_changes() {
    let puzzle = Puzzle { game: vec![point("h8"), point("i9")], ..PUZZLES[0].clone() };
    assert_eq!(puzzle.key(), "64949fa5");
}

#[test]
fn hints_beat_the_defence_in_a_puzzle_of_each_grade_and_an_idle_move_does_not() {
    for puzzle in PUZZLES.iter().step_by(30) {
        let mut position = puzzle.position();
        while position.winner().is_none() {
            let attack = coach::hint(&position, &|| false).unwrap();
            position.play(attack);
            if !position.is_five_at(attack) {
                let defence = coach::defend(&position, &|| false);
                assert!(defence.is_lost, "{puzzle}");
                position.play(defence.reply.unwrap());
            }
        }
        assert_eq!(position.winner(), Some(puzzle.position().to_move));
    }
    let idle = game("h8 h7 i8 a1 a15").end();
    assert!(!coach::defend(&idle, &|| false).is_lost);
}

#[test]
fn a_forced_line_runs_up_to_its_five() {
    let puzzle = &PUZZLES[5 * 30];
    let mut position = puzzle.position();
    let effort = coach::Effort { threads: 1, ..coach::Effort::USUAL };
    let best = coach::analyse(&position, effort, false, &|| false, &mut |_| {}).lines.remove(0);
    best.moves.iter().for_each(|&pos| position.play(pos));
    assert_eq!(position.winner(), Some(puzzle.position().to_move));
}

fn let_it_act(session: &mut Session<Gomoku>) {
    while let Some(action) = opponent::action(&session.game().view(Seat::FIRST), 1, &|| false) {
        session.play(Seat::SECOND, action).unwrap();
    }
}

#[test]
fn in_swap2_it_offers_an_even_opening_and_takes_the_better_side() {
    let setup = Setup { swap2: true, ..Gomoku::PRESETS[0].1 };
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
    let game = PUZZLES.iter().find(|puzzle| puzzle.game.len() >= 20).unwrap();
    let winner = game.position().to_move;
    let agrees = |first_seat| {
        let mut start = Transcript::new(Position::empty(Rule::Freestyle, 15));
        game.game.iter().for_each(|&pos| start.play(pos));
        let setup = Setup { first_seat, ..Gomoku::PRESETS[0].1 };
        let session = Session::<Gomoku>::with_deal(setup, 0, Some(start));
        opponent::agrees_to_draw(&session.unwrap().game().view(Seat::FIRST), &|| false)
    };
    assert_eq!([winner, winner.other()].map(agrees), [true, false]);
}
