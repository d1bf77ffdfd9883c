//! Even openings, for training and for matches.

use gridhall_core::{Pos, Rng};
use gridhall_engine::{Engine, Position, opening};
use gridhall_gomoku::Rule;

use crate::LINES;

const TRIES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// Two to six stones anywhere, as in Swap2.
    Anywhere,
    /// One of renju's 26 openings and up to three more moves, each in a wider central square.
    Tournament,
}

impl Style {
    /// Half of renju's games begin as in a tournament.
    fn drawn(rule: Rule, rng: &mut Rng) -> Self {
        if rule == Rule::Renju && rng.below(2) == 0 { Self::Tournament } else { Self::Anywhere }
    }

    fn moves(self, rule: Rule, rng: &mut Rng) -> Vec<Pos> {
        if self == Self::Anywhere {
            return opening::random(rule, LINES, 2 + rng.below(5) as usize, rng);
        }
        let (stones, mut moves) = (4 + rng.below(3) as usize, Vec::new());
        while moves.len() < stones {
            let reach = moves.len().min(4) as u32;
            let mut line = || (u32::from(LINES / 2) - reach + rng.below(2 * reach + 1)) as i32;
            let pos = Pos::new(line(), line());
            if !moves.contains(&pos) {
                moves.push(pos);
            }
        }
        moves
    }
}

/// An opening that a search of `nodes` finds within `margin` of even, if one turns up.
pub fn balanced_opening(
    engine: &mut Engine,
    rule: Rule,
    rng: &mut Rng,
    nodes: u64,
    margin: i32,
) -> Vec<Pos> {
    let (style, mut moves) = (Style::drawn(rule, rng), Vec::new());
    for _ in 0..TRIES {
        moves = style.moves(rule, rng);
        let position = Position::after(rule, LINES, &moves);
        let stages = [(nodes / 16, 2 * margin), (nodes, margin)];
        let is_even = |(nodes, margin)| opening::imbalance(engine, &position, nodes) <= margin;
        if stages.into_iter().all(is_even) {
            break;
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gridhall_core::Stream;

    use super::*;

    #[test]
    fn tournament_openings_are_the_26() {
        let rng = &mut Rng::new(1, Stream::Deal);
        let name = |moves: Vec<Pos>| {
            assert_eq!(moves[0], Pos::new(7, 7));
            let turned = |symmetry: u8| {
                [moves[1], moves[2]].map(|pos| {
                    let [row, col] = [(pos.row, 1), (pos.col, 2)]
                        .map(|(line, bit)| if symmetry & bit == 0 { line - 7 } else { 7 - line });
                    if symmetry & 4 == 0 { (row, col) } else { (col, row) }
                })
            };
            (0..8).map(turned).min()
        };
        let names: HashSet<_> =
            (0..2_000).map(|_| name(Style::Tournament.moves(Rule::Renju, rng))).collect();
        assert_eq!(names.len(), 26);
    }
}
