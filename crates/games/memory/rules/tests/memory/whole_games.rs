//! Whole games, from memory and by guessing.

use std::collections::BTreeSet;
use std::rc::Rc;

use gridhall_core::Symmetry;
use gridhall_memory::kifu::{Grade, Guessing, Hint, Kifu, KifuError, Recital, famous};

use crate::*;

/// It begins at R16, D17 and Q3.
fn ear() -> Rc<Kifu> {
    Rc::new(famous::games().next().unwrap().1)
}

fn point(kifu: &Kifu, index: usize) -> Pos {
    kifu.moves[index].1.unwrap()
}

#[test]
fn the_famous_games_are_legal_and_keep_their_keys() {
    for (name, kifu) in famous::games() {
        assert_eq!(Kifu::new(&kifu.after(0), kifu.moves.clone()).as_ref(), Ok(&kifu), "{name}");
        let mut board = kifu.after(0);
        for &(stone, at) in &kifu.moves {
            assert!(board.is_free(at.unwrap()), "{name}");
            go::play(&mut board, at.unwrap(), stone);
            assert!(!board.is_free(at.unwrap()), "{name}");
        }
    }
    let keys: BTreeSet<_> = famous::games().map(|game| game.1.key()).collect();
    assert_eq!((keys.len(), ear().key().as_str()), (26, "667df0b4"));
}

#[test]
fn every_famous_game_is_recited_in_any_orientation_that_its_first_stones_allow() {
    let sides = [None, Some(Stone::Black), Some(Stone::White)].into_iter().cycle();
    for (index, ((name, kifu), side)) in famous::games().zip(sides).enumerate() {
        let allowed = Vec::from_iter(Symmetry::keeping(&kifu.after(0)));
        let (kifu, turn) = (Rc::new(kifu), allowed[index % allowed.len()]);
        let mut recital = Recital::new(kifu.clone(), 0..kifu.stretches(), side);
        // Where the other side begins, it has chosen the orientation.
        let turn = if side.is_some() { Symmetry::NONE } else { turn };
        while recital.playback.to_move().is_some() {
            assert!(side.is_none() || side == recital.playback.to_move());
            let pos = turn.apply(kifu.size, point(&kifu, recital.playback.count));
            assert_eq!(recital.try_move(pos), Some(true), "{name}");
        }
        assert_eq!(recital.playback.board, turn.apply_to_board(&kifu.after(usize::MAX)));
        assert!(recital.grades(|_| false).eq((0..kifu.stretches()).map(|it| (it, Grade::Clean))));
    }
}

#[test]
fn an_orientation_once_chosen_must_be_kept_and_the_hints_follow_it() {
    let (kifu, mirrored) = (ear(), |pos| Symmetry::MIRROR.apply(19, pos));
    let mut recital = Recital::new(kifu.clone(), 0..2, None);
    assert_eq!(recital.try_move(mirrored(point(&kifu, 0))), Some(true));
    assert_eq!(recital.try_move(mirrored(point(&kifu, 0))), None);
    assert_eq!([0; 2].map(|_| recital.try_move(point(&kifu, 1))), [Some(false), None]);
    for (hint, points) in [(Hint::Quarter, 90), (Hint::Area, 20), (Hint::Point, 1)] {
        let (given, region) = recital.hint().unwrap();
        assert_eq!((given, region.positions().count()), (hint, points));
        assert!(region.contains(mirrored(point(&kifu, 1))));
        recital.ask_hint();
    }
    assert!(recital.grades(|_| true).eq([(0, Grade::Lost)]) && recital.grades(|_| false).eq([]));
    for index in 1..20 {
        (index == 15).then(|| recital.ask_hint());
        assert_eq!(recital.try_move(mirrored(point(&kifu, index))), Some(true));
    }
    assert!(recital.grades(|_| false).eq([(0, Grade::Lost), (1, Grade::Shaky)]));
}

#[test]
fn a_guess_scores_by_its_nearness_to_the_move_in_any_orientation() {
    let kifu = ear();
    let mut guessing = Guessing::new(kifu.clone(), 0, None);
    let guesses = [(15, 2), (16, 14), (0, 9)].map(|pos| guessing.guess(pos.into()).unwrap());
    assert_eq!(guesses.map(|it| (it.distance(), it.points())), [(0, 10), (1, 6), (6, 0)]);
    assert_eq!((guessing.guess((15, 2).into()), guessing.points()), (None, 16));
    while guessing.guess((0, 0).into()).is_some() {}
    let board = guessing.playback.board.clone();
    guessing.go_on();
    assert_eq!((&guessing.playback.moves, &guessing.playback.board), (&(20..40), &board));
}

#[test]
fn passes_play_themselves_and_a_record_with_nothing_to_learn_is_refused() {
    let (board, at) = (Grid::filled(gridhall_core::Size::square(9), None), Pos::new(2, 2));
    let (pass, stone) = ((Stone::White, None), |at| (Stone::Black, Some(at)));
    let kifu = Kifu::new(&board, vec![stone(at), pass, stone(Pos::new(4, 4)), pass]).unwrap();
    let mut recital = Recital::new(Rc::new(kifu), 0..1, None);
    recital.try_move(at);
    assert_eq!((recital.playback.count, recital.playback.moves.end), (2, 3));
    for (moves, error) in [
        (vec![pass], KifuError::NoMoves),
        (vec![stone(at); 1_001], KifuError::TooLong),
        (vec![stone(Pos::new(9, 0))], KifuError::OddBoard),
    ] {
        assert_eq!(Kifu::new(&board, moves), Err(error));
    }
}
