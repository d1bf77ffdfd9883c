//! The three opponents below level 1, who err as beginners do.
//!
//! Each weighs a point as level 1 does, but only by the lines that it notices.

use gridhall_core::{Pos, Rng};
use gridhall_gomoku::Level;

use crate::Position;
use crate::board::Board;
use crate::board::cells::{Cell, along, pos_of};
use crate::levels::{DIAGONALS, worth};
use crate::shape::Shape;

/// How often in a hundred moves each slip is made.
struct Habits {
    /// It chases its own line, and does not look at the other's.
    chases: u32,
    misses_diagonals: u32,
    /// It sees only stones that touch, and so no split three.
    misses_gaps: u32,
    /// With no five to make, it puts its stone next to any other.
    wanders: u32,
}

/// From level 0 down.
const HABITS: [Habits; 3] = [
    Habits { chases: 4, misses_diagonals: 15, misses_gaps: 30, wanders: 0 },
    Habits { chases: 15, misses_diagonals: 38, misses_gaps: 58, wanders: 13 },
    Habits { chases: 40, misses_diagonals: 60, misses_gaps: 90, wanders: 43 },
];

pub fn choose(position: &Position, level: Level, rng: &mut Rng) -> Option<Pos> {
    let habits = &HABITS[usize::from(level.unsigned_abs()).min(HABITS.len() - 1)];
    let [chases, misses_diagonals, misses_gaps, wanders] =
        [habits.chases, habits.misses_diagonals, habits.misses_gaps, habits.wanders]
            .map(|share| rng.below(100) < share);
    let board = Board::unweighted(position);
    let (own, other) = (board.mover, 1 - board.mover);
    let in_a_row = |cell: Cell, axis| {
        let is_others = |steps| {
            position.stones.piece(pos_of(along(cell, axis, steps)))
                == Some(position.to_move.other())
        };
        [-1, 1].map(|way| (1..).take_while(|n| is_others(way * n)).count()).into_iter().max()
    };
    let notices = |cell, axis| {
        let has_gap =
            board.shape(cell, other, axis) >= Shape::Four && in_a_row(cell, axis) < Some(3);
        !(chases || misses_diagonals && DIAGONALS.contains(&axis) || misses_gaps && has_gap)
    };
    let appeal = |cell, axis| {
        let theirs = if notices(cell, axis) { worth(board.shape(cell, other, axis)) } else { 0 };
        5 * worth(board.shape(cell, own, axis)) + 4 * theirs
    };
    let mut cells = board.allowed(&board.nearby());
    if cells.is_empty() {
        cells = board.allowed(board.empty_cells());
    }
    rng.shuffle(&mut cells);
    let merit = |&cell: &Cell| {
        let is_five = (0..4).any(|axis| board.shape(cell, own, axis) == Shape::Five);
        let touches = position.stones.pieces().any(|(at, _)| at.king_distance(pos_of(cell)) == 1);
        (is_five, (!wanders).then(|| (0..4).map(|axis| appeal(cell, axis)).sum::<u32>()), touches)
    };
    cells.into_iter().max_by_key(merit).map(pos_of)
}
