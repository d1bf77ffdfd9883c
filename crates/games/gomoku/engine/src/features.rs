//! What the weights are shown of a position, for training.

use std::sync::Arc;

use gridhall_core::Pos;

use crate::board::Board;
pub use crate::board::cells::CELLS;
use crate::board::cells::{Cell, cell_of, pos_of};
pub use crate::board::evaluation::NEIGHBOURS;
use crate::network::{Estimate, Rows, SWAPPED};
use crate::shape::Threat;
use crate::{Position, Weights};

pub struct Features {
    pub mover: usize,
    /// The rows of the points near a stone as the mover sees them: those of `moves`, then the rest.
    pub points: Vec<Rows>,
    pub threats: [[i16; Threat::COUNT]; 2],
    /// The candidates, the best first. None if the best was not a candidate.
    pub moves: Vec<Move>,
}

pub struct Move {
    /// Below [`CELLS`], and so are its [`NEIGHBOURS`].
    pub cell: u16,
    pub score_indices: [u16; 3],
}

/// A turn is the move played, and the best one. `None` where the search would not ask the weights.
pub fn of_game(
    start: &Position,
    turns: impl Iterator<Item = [Pos; 2]>,
    weights: &Arc<Weights>,
) -> Vec<Option<Features>> {
    let mut board = Board::new(start, Arc::clone(weights));
    let step = |[played, best]: [Pos; 2]| {
        let is_open = board.evident_result().is_none() && board.forced_move().is_none();
        let features = is_open.then(|| features(&board, cell_of(best)));
        board.play(cell_of(played));
        features
    };
    turns.map(step).collect()
}

fn features(board: &Board, best: Cell) -> Features {
    let mut others = board.nearby();
    let mut cells: Vec<_> = board.candidates().and(&others).iter().collect();
    match cells.iter().position(|&cell| cell == best) {
        Some(index) => cells.swap(0, index),
        None => cells.clear(),
    }
    cells.iter().for_each(|&cell| others.set(cell, false));
    let mut points: Vec<_> =
        cells.iter().copied().chain(others.iter()).map(|cell| board.rows(cell)).collect();
    if board.mover == 1 {
        let swapped = SWAPPED.as_slice();
        points.as_flattened_mut().iter_mut().for_each(|row| *row = swapped[usize::from(*row)]);
    }
    let of_cell = |&cell: &Cell| Move {
        cell: cell as u16,
        score_indices: board.score_indices(cell).map(|index| index as u16),
    };
    let moves = cells.iter().map(of_cell).collect();
    Features { mover: board.mover, points, threats: board.threat_inputs(), moves }
}

/// The estimate for the side to move and each candidate's score, by the weights alone.
pub fn opinion(position: &Position, weights: &Arc<Weights>) -> (Estimate, Vec<(Pos, i32)>) {
    let mut board = Board::new(position, Arc::clone(weights));
    let moves = board.ranked(board.candidates().iter());
    (board.estimate(), moves.into_iter().map(|(cell, score)| (pos_of(cell), score)).collect())
}
