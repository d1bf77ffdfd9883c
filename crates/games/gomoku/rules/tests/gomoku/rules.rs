//! Wins, draws and undo, played through a session.

use crate::*;

const COMPUTER: Setup = Gomoku::PRESETS[0].1;
const BLACK_WINS: Option<Outcome> = Some(Outcome::Won(Seat::FIRST));

/// Black plays these points while White makes scattered moves elsewhere.
fn black_plays(points: &[Pos]) -> Session<Gomoku> {
    let mut session = Session::new(TWO_PLAYERS, 0).unwrap();
    let far_apart = Size::square(15).positions().filter(|pos| pos.row % 2 + pos.col % 2 == 2);
    let mut white = far_apart.filter(|pos| !points.contains(pos));
    for (index, &pos) in points.iter().enumerate() {
        if index > 0 {
            place(&mut session, white.next().unwrap());
        }
        place(&mut session, pos);
    }
    session
}

fn outcome(session: &Session<Gomoku>) -> Option<Outcome> {
    session.summary().standing.outcome
}

#[test]
fn five_wins_anywhere_on_the_board_even_by_filling_a_gap() {
    let board = Size::square(15);
    for (start, axis) in board.positions().flat_map(|pos| Pos::AXES.map(|axis| (pos, axis))) {
        if board.contains(start.step(axis, 4)) {
            let line = [0, 1, 3, 4, 2].map(|count| start.step(axis, count));
            assert_eq!(outcome(&black_plays(&line)), BLACK_WINS, "{line:?}");
        }
    }
}

#[test]
fn six_wins_in_freestyle_but_a_line_does_not_wrap_round_the_edge() {
    assert_eq!(outcome(&black_plays(&[0, 1, 2, 4, 5, 3].map(|col| Pos::new(8, col)))), BLACK_WINS);
    let wrapped = [(7, 12), (7, 13), (7, 14), (8, 0), (8, 1)].map(Pos::from);
    assert_eq!(outcome(&black_plays(&wrapped)), None);
}

#[test]
fn an_undone_stone_does_not_count() {
    let mut session = black_plays(&[1, 2, 3, 4].map(|col| Pos::new(8, col)));
    session.undo().unwrap();
    place(&mut session, (8, 0));
    place(&mut session, (14, 14));
    place(&mut session, (8, 5));
    assert_eq!(outcome(&session), None);
}

#[test]
fn a_win_can_be_undone_and_redone() {
    let mut session = black_plays(&[0, 1, 2, 3, 4].map(|col| Pos::new(8, col)));
    assert_eq!(session.play(Seat::SECOND, Action::Resign), Err(Refused::GameOver));
    session.undo().unwrap();
    assert_eq!(outcome(&session), None);
    session.redo().unwrap();
    assert_eq!(outcome(&session), BLACK_WINS);
}

#[test]
fn against_the_computer_undo_and_redo_take_a_full_turn() {
    let mut session = Session::new(COMPUTER, 0).unwrap();
    (0..4).for_each(|col| place(&mut session, (7, col)));
    session.undo().unwrap();
    assert_eq!(session.summary().standing.moves, 2);
    session.redo().unwrap();
    assert_eq!(session.summary().standing.moves, 4);
}

#[test]
fn the_computers_opening_stone_cannot_be_undone() {
    let mut session = Session::new(Setup { first_seat: Stone::White, ..COMPUTER }, 0).unwrap();
    place(&mut session, (7, 7));
    assert_eq!(session.undo(), Err(Refused::NothingToUndo));
    assert!(!session.summary().assisted);
    session.play(Seat::FIRST, Action::Place(Pos::new(7, 8))).unwrap();
}

#[test]
fn a_full_board_is_a_draw() {
    let mut session = Session::new(Setup { size: 9, ..TWO_PLAYERS }, 0).unwrap();
    let (black, white): (Vec<Pos>, Vec<Pos>) =
        Size::square(9).positions().partition(|pos| (pos.col / 2 + pos.row) % 2 == 0);
    for (index, &pos) in black.iter().enumerate() {
        place(&mut session, pos);
        white.get(index).into_iter().for_each(|&pos| place(&mut session, pos));
    }
    assert_eq!(outcome(&session), Some(Outcome::Draw));
}

#[test]
fn each_bad_move_has_its_own_refusal() {
    let mut session = black_plays(&[Pos::new(7, 7)]);
    for (seat, pos, refused) in [
        (Seat::FIRST, (0, 0), Refused::Rule(Refusal::NotYourTurn)),
        (Seat::SECOND, (7, 7), Refused::Rule(Refusal::Occupied)),
        (Seat::SECOND, (15, 0), Refused::Rule(Refusal::OffBoard)),
        (Seat(2), (0, 0), Refused::NoSuchSeat),
    ] {
        assert_eq!(session.play(seat, Action::Place(pos.into())), Err(refused));
    }
}
