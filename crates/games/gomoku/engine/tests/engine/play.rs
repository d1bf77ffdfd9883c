//! How the computer plays, at every level.

use std::cell::Cell;

use gridhall_core::Grid;
use gridhall_engine::{Question, best_move};
use gridhall_gomoku::{Level, View};

use crate::*;

fn black_to_move(diagram: &str) -> Position {
    let stones = Grid::from_diagram(diagram, Stone::from_symbol);
    Position { rule: Rule::Freestyle, stones, to_move: Stone::Black }
}

fn answer(position: &Position, level: Level, seed: u64) -> Option<Pos> {
    // The highest levels would take seconds. A search asks every 256 nodes.
    let asked = Cell::new(0);
    let stop = || asked.replace(asked.get() + 1) > 200;
    best_move(&Question { position: position.clone(), level, seed }, &stop)
}

fn answers(diagram: &str) -> BTreeSet<(i32, i32)> {
    let ask = |level, seed| answer(&black_to_move(diagram), level, seed).unwrap().into();
    (1..=*Setup::LEVELS.end()).flat_map(|level| (0..2).map(move |seed| ask(level, seed))).collect()
}

#[test]
fn it_makes_its_five_even_when_one_point_gives_the_opponent_two() {
    let diagram =
        ".OOOO.... O........ O........ O........ O........ ......... ......... ......... OXXXX....";
    assert_eq!(answers(diagram), BTreeSet::from([(8, 5)]));
}

#[test]
fn it_still_blocks_a_four_when_it_is_lost() {
    let diagram =
        "......... ..OOOO... ......... ......... ..XXX.... ......... ......... ......... .........";
    assert!(answers(diagram).is_subset(&BTreeSet::from([(1, 1), (1, 6)])));
}

#[test]
fn it_stops_an_open_three() {
    let diagram =
        "X........ ......... ......... ......... ...OOO... ......... ......... ......... X.......X";
    assert!(answers(diagram).is_subset(&BTreeSet::from([(4, 2), (4, 6)])));
}

#[test]
fn only_the_low_levels_overlook_a_far_diagonal_and_then_they_play_on_their_own_stones() {
    let diagram =
        "......... .O....... ..O...... ...O..... ......... ......... ..X...X.. ......X.. .........";
    let position = black_to_move(diagram);
    let misses = |level| {
        let answers = (0..40).filter_map(|seed| answer(&position, level, seed));
        answers.filter(|pos| pos.row != pos.col).collect::<Vec<_>>()
    };
    assert!((5..25).contains(&misses(2).len()), "{:?}", misses(2));
    let reach = |stone| if stone == Stone::Black { 3 } else { 1 };
    let is_near =
        |pos: &Pos| position.stones.pieces().any(|(at, stone)| at.distance(*pos) <= reach(stone));
    assert!(misses(2).iter().all(is_near));
    assert_eq!(misses(5), []);
}

#[test]
fn a_stopped_search_still_gives_a_sensible_move() {
    let position = black_to_move("XOOOO.... ......... .........");
    let question = Question { position, level: 2, seed: 0 };
    assert_eq!(best_move(&question, &|| true), Some(Pos::new(0, 5)));
}

#[test]
fn a_full_board_has_no_move() {
    assert_eq!(answer(&black_to_move("XO OX"), 2, 0), None);
}

fn self_play(level_of: impl Fn(Stone) -> Level, seed: u64) -> View {
    let mut session = Session::<Gomoku>::new(Gomoku::PRESETS[1].1, seed).unwrap();
    loop {
        let view = session.game().view(Seat::FIRST);
        if view.ending.is_some() {
            return view;
        }
        let (seat, level) = (view.actor(), level_of(view.position.to_move));
        session.play(seat, Action::Place(answer(&view.position, level, seed).unwrap())).unwrap();
    }
}

#[test]
fn games_open_near_the_centre_and_vary() {
    for level in Setup::LEVELS {
        let opening = |seed| {
            let mut position = Position::empty(Rule::Freestyle, 15);
            let first = answer(&position, level, seed).unwrap();
            position.play(first);
            [first, answer(&position, level, seed).unwrap()]
        };
        let openings: BTreeSet<_> = (0..4).map(opening).collect();
        assert!(openings.len() > 1, "level {level} always plays the same game");
        assert!(openings.iter().flatten().all(|pos| pos.distance(Pos::new(7, 7)) <= 4));
    }
}

#[test]
fn looking_ahead_beats_level_one_with_either_colour() {
    for side in [Stone::Black, Stone::White] {
        let won = |&seed: &u64| {
            let game = self_play(|stone| if stone == side { 5 } else { 1 }, seed);
            game.ending.unwrap().winner() == Some(side)
        };
        let wins = (0..10).filter(won).count();
        assert!(wins >= 7, "level 5 won {wins} of 10 as {side:?}");
    }
}

#[test]
fn a_starter_always_takes_its_five_and_misses_diagonals_and_gaps_most() {
    let blocks = |level, black: &str, white: &str, right: &str| {
        let position = position(Rule::Freestyle, 15, black, white);
        (0..200)
            .filter(|&seed| points(right).contains(&answer(&position, level, seed).unwrap()))
            .count()
    };
    for level in *Setup::LEVELS.start()..1 {
        assert_eq!(blocks(level, "b2 c3 e5 f6", "h8 i8 j8 k8", "d4"), 200);
        let [straight, diagonal, split] =
            [("h8 i8 j8", "g8 k8"), ("h8 i9 j10", "g7 k11"), ("h8 i8 k8", "g8 j8 l8")]
                .map(|(white, right)| blocks(level, "c3 c4 m2", white, right));
        assert!(
            (1..200).contains(&straight) && diagonal.max(split) < straight,
            "{level}: {straight} {diagonal} {split}"
        );
    }
}

#[test]
fn in_caro_it_finds_the_one_block_that_spoils_two_fives() {
    // A stone at j8 would leave the five at e8.
    for rule in [Rule::Caro, Rule::CaroStandard] {
        let position = position(rule, 15, "k8 a1 a3 a5", "f8 g8 h8 i8");
        assert!((1..=8).all(|level| answer(&position, level, 0) == Some(point("e8"))), "{rule}");
    }
}
