//! The eight ways to turn and mirror a square board.

use crate::{Grid, Pos};

/// Its bits mirror the rows, mirror the columns, and then swap the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    pub const NONE: Self = Self(0);
    /// Swaps left and right.
    pub const MIRROR: Self = Self(2);
    /// A quarter turn to the right.
    pub const TURN: Self = Self(5);

    /// Those that leave a board as it is.
    pub fn keeping<T: PartialEq>(board: &Grid<T>) -> impl Iterator<Item = Self> {
        let keeps = |it: &Self| {
            board
                .iter()
                .all(|(pos, cell)| board.get(it.apply(board.size().rows, pos)) == Some(cell))
        };
        Self::ALL.into_iter().filter(keeps)
    }

    const fn swaps(self) -> bool {
        self.0 & 4 != 0
    }

    /// The bits of `mirrors`, as they act from the other side of this one's swap.
    const fn across(self, mirrors: u8) -> u8 {
        if self.swaps() { (mirrors & 1) << 1 | (mirrors & 2) >> 1 } else { mirrors & 3 }
    }

    pub fn apply(self, lines: u8, pos: Pos) -> Pos {
        let mirrored =
            |line, bit| if self.0 & bit == 0 { line } else { i32::from(lines) - 1 - line };
        let (row, col) = (mirrored(pos.row, 1), mirrored(pos.col, 2));
        if self.swaps() { Pos::new(col, row) } else { Pos::new(row, col) }
    }

    /// # Panics
    /// If the board is not square.
    pub fn apply_to_board<T: Clone>(self, board: &Grid<T>) -> Grid<T> {
        board.map(|pos, _| board[self.inverse().apply(board.size().rows, pos)].clone())
    }

    pub const fn then(self, next: Self) -> Self {
        Self(self.0 ^ self.across(next.0) ^ next.0 & 4)
    }

    pub const fn inverse(self) -> Self {
        Self(self.across(self.0) | self.0 & 4)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_turn_goes_to_the_right_and_a_board_knows_its_own_symmetries() {
        let board = |diagram| Grid::from_diagram(diagram, |symbol| symbol);
        assert_eq!(Symmetry::TURN.apply_to_board(&board("ab cd")), board("ca db"));
        assert!(Symmetry::keeping(&board("aa bb")).eq([Symmetry::NONE, Symmetry::MIRROR]));
    }

    #[test]
    fn the_eight_differ_and_combine_as_their_points_do() {
        let pos = Pos::new(1, 3);
        assert_eq!(HashSet::from(Symmetry::ALL.map(|it| it.apply(15, pos))).len(), 8);
        for first in Symmetry::ALL {
            assert_eq!(first.then(first.inverse()), Symmetry::default());
            for next in Symmetry::ALL {
                assert_eq!(first.then(next).apply(15, pos), next.apply(15, first.apply(15, pos)));
            }
        }
    }
}
