//! Shapes from games.

use gridhall_formats::cut;

use crate::*;

fn region(min: (i32, i32), max: (i32, i32)) -> Region {
    Region::between(min.into(), max.into())
}

#[test]
fn a_sequence_has_the_last_moves_in_its_region_and_the_captures_made_from_outside() {
    let game = game("(;B[aa];W[ba];B[pp];W[];B[bb];W[dd];B[ca])").unwrap();
    let shape = cut::shape(&game, 7, region((0, 0), (1, 1)), 2);
    let moves: Vec<_> = shape.moves.iter().map(|step| (step.at, step.takes.clone())).collect();
    assert_eq!(moves, [(Pos::new(0, 1), vec![]), (Pos::new(1, 1), vec![Pos::new(0, 1)])]);
    assert_eq!(shape.stones.len(), 1);
}

#[test]
fn the_liveliest_corner_is_where_the_stones_touch() {
    let game = game("(;B[dd];W[pd];B[fc];W[dp];B[pp];W[qp];B[qo];W[po])").unwrap();
    assert_eq!(cut::lively_regions(&game, 8)[0], region((8, 8), (18, 18)));
    assert_eq!(cut::lively_regions(&game, 0), [Region::whole(Size::square(19))]);
}

#[test]
fn a_problem_is_shown_whole_and_unsolved() {
    let game = game("(;AB[hr:kr]AW[gq:lq];B[is])").unwrap();
    assert_eq!(cut::first_look(&game), 0);
    assert_eq!(cut::lively_regions(&game, 0)[0], region((15, 5), (18, 12)));
}

#[test]
fn a_lively_corner_takes_a_fight_whole() {
    let game = game("(;AB[kq:rq][dd]AW[kr:rr][kp:rp][dp])").unwrap();
    let fight = cut::lively_regions(&game, 0)[0];
    assert_eq!(cut::shape(&game, 0, fight, 0).stones.len(), 24);
}
