//! Threes and fours by their names.

use gridhall_gomoku::Threat::*;

use crate::*;

fn black_to_move(rule: Rule, diagram: &str) -> Position {
    Position {
        rule,
        stones: Grid::from_diagram(diagram, Stone::from_symbol),
        to_move: Stone::Black,
    }
}

#[test]
fn the_threats_to_answer_are_fours_or_else_open_threes() {
    let rows = |rule, row: &str| {
        let rows = black_to_move(rule, row).rows_to_answer().into_iter();
        rows.map(|row| (row.threat, row.stones.iter().map(|pos| pos.col).collect()))
            .collect::<Vec<(_, Vec<_>)>>()
    };
    for (row, threat, stones) in [
        ("..OO.O...", SplitThree, &[2, 3, 5][..]),
        ("X.OOO....", OpenThree, &[2, 3, 4]),
        ("XOO.OO...", Four, &[1, 2, 4, 5]),
        (".OOOO.X..", OpenFour, &[1, 2, 3, 4]),
        ("O.OOO.O..", DoubleFour, &[0, 2, 3, 4, 6]),
        ("XOOOO...OOO...", Four, &[1, 2, 3, 4]),
    ] {
        assert_eq!(rows(Rule::Freestyle, row), [(threat, stones.into())], "{row}");
    }
    assert!(
        ["XOOO.....", "X.OOO.X..", "..XXX...."]
            .iter()
            .all(|row| rows(Rule::Freestyle, row).is_empty())
    );
    assert_eq!(rows(Rule::Caro, ".OOOO.X..")[0].0, Four);
    assert_eq!(rows(Rule::Standard, "XOOOO.O.."), []);
}

#[test]
fn rows_that_cross_make_a_double_threat() {
    let made = |row: &str, column: &str| {
        let rest = column.chars().map(|it| format!("....{it}....")).collect::<Vec<_>>().join(" ");
        black_to_move(Rule::Freestyle, &format!("......... {row} {rest}")).threat_of(Pos::new(1, 4))
    };
    assert_eq!(made("..XX.....", "XX..."), Some(DoubleThree));
    assert_eq!(made("OXXX.....", "XX..."), Some(FourThree));
    assert_eq!(made("OXXX.....", "XXXO."), Some(DoubleFour));
    assert_eq!(made(".OXX.....", "X...."), None);
}

#[test]
fn a_move_is_punished_only_if_another_would_have_held() {
    let punishment = |diagram, col| {
        black_to_move(Rule::Freestyle, diagram).punishment(Pos::new(0, col)).map(|it| it.col)
    };
    assert_eq!([1, 2, 8].map(|col| punishment("...OOO...", col)), [Some(6), None, Some(2)]);
    assert_eq!([5, 8].map(|col| punishment("XOOOO....", col)), [None, Some(5)]);
    assert_eq!(punishment(".OOOO....", 8), None);
    assert_eq!([7, 13].map(|col| punishment(".OOOO...XXXXO.", col)), [None, Some(0)]);
}
