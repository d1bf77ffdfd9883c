//! The three rules, and Black's forbidden points.

use crate::*;

/// The foul at the `*` of a diagram.
fn foul(diagram: &str) -> Option<Foul> {
    let star = Grid::from_diagram(diagram, |symbol| (symbol == '*').then_some(()));
    let (pos, ()) = star.pieces().next().unwrap();
    Rule::Renju.foul(&Grid::from_diagram(diagram, Stone::from_symbol), pos, Stone::Black)
}

#[test]
fn six_in_a_row_win_only_in_freestyle_and_for_white_in_renju() {
    let wins = |rule: Rule, row| {
        !rule.fives(&Grid::from_diagram(row, Stone::from_symbol), Pos::new(0, 2)).is_empty()
    };
    let verdicts = Rule::ALL.map(|rule| ["XXXXX.", "XXXXXX", "OOOOOO"].map(|row| wins(rule, row)));
    assert_eq!(
        verdicts,
        [
            [true, true, true],
            [true, false, false],
            [true, false, true],
            [true; 3],
            [true, false, false]
        ]
    );
}

#[test]
fn overlines_and_double_fours_are_forbidden_even_within_one_line() {
    for (row, expected) in [
        ("XXX*XX.", Some(Foul::Overline)),
        ("X.X*X.X", Some(Foul::DoubleFour)),
        ("XX.*X.XX", Some(Foul::DoubleFour)),
        ("XXX.*.XXX", Some(Foul::DoubleFour)),
        (".XX*X.", None),
        ("XX.X*X.X", None),
        ("XX*XX", None),
    ] {
        assert_eq!(foul(row), expected, "{row}");
    }
    assert_eq!(foul("..X... ..X... XX*XXX ..X... ..X..."), None, "a five outweighs an overline");
}

#[test]
fn a_three_counts_only_if_it_can_become_a_straight_four_by_an_allowed_move() {
    let cross =
        |row: &str| format!("......... ......... ....X.... {row} ....X.... ......... .........");
    assert_eq!(foul(&cross("...X*X...")), Some(Foul::DoubleThree));
    assert_eq!(foul(&cross("...X*.X..")), Some(Foul::DoubleThree));
    assert_eq!(foul(&cross(".O.X*X.O.")), None, "it has no room");
    assert_eq!(foul(&cross("X..X*X..X")), None, "either end would make six");
    let gap_is_an_overline =
        ".....X... .....X... ....XX... ...X*.X.. ....XX... .....X... .........";
    assert_eq!(foul(gap_is_an_overline), None);
}

#[test]
fn a_forbidden_move_is_refused_with_its_reason() {
    let setup = Setup { rule: Rule::Renju, ..TWO_PLAYERS };
    let mut session = Session::<Gomoku>::new(setup, 0).unwrap();
    let moves = [(7, 5), (0, 0), (7, 6), (0, 2), (5, 7), (0, 4), (6, 7), (0, 6)];
    moves.into_iter().for_each(|pos| place(&mut session, pos));
    let fork = session.play(Seat::FIRST, Action::Place(Pos::new(7, 7)));
    assert_eq!(fork, Err(Refused::Rule(Refusal::DoubleThree)));
}

#[test]
fn every_start_within_the_central_squares_is_one_of_the_26_openings() {
    use gridhall_core::{Pos, Size};
    let size = Size::square(15);
    let code =
        |moves: [Pos; 3]| Some(gridhall_gomoku::NamedOpening::of(size, moves.into_iter())?.code);
    let within = |reach| {
        size.positions()
            .filter(move |it| (1..=reach).contains(&it.row.abs_diff(7).max(it.col.abs_diff(7))))
    };
    let starts =
        within(1).flat_map(|second| within(2).map(move |third| [size.centre(), second, third]));
    let codes = starts.filter(|moves| moves[1] != moves[2]).map(|moves| code(moves).unwrap());
    assert_eq!(codes.collect::<std::collections::HashSet<_>>().len(), 26);
    let named =
        |names: [&str; 3]| code(names.map(|it| gridhall_gomoku::point_named(15, it).unwrap()));
    assert_eq!(
        [["h8", "g8", "g7"], ["h8", "g7", "g9"], ["h8", "h9", "h11"]].map(named),
        [Some("D4"), Some("I7"), None]
    );
}

#[test]
fn in_caro_only_stones_at_both_ends_of_exactly_five_stop_it() {
    let rows = ["OXXXXXO", "OXXXXX.O", "XXXXXO", "OXXXXXXO"];
    let wins = |rule: Rule| {
        rows.map(|row| {
            !rule.fives(&Grid::from_diagram(row, Stone::from_symbol), Pos::new(0, 2)).is_empty()
        })
    };
    assert_eq!(wins(Rule::Caro), [false, true, true, true]);
    assert_eq!(wins(Rule::CaroStandard), [false, true, true, false]);
}
