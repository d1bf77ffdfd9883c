//! What the weights are shown of a position, for training.

use std::sync::Arc;

use gridhall_core::Pos;

use crate::board::Board;
use crate::board::cells::{Cell, cell_of};
use crate::network::patterns::BLANK;
use crate::shape::Threat;
use crate::{Position, Weights};

pub struct Features {
    pub mover: usize,
    /// The patterns of the empty points, as Black sees them, in the order of `moves` and then the
    /// rest, without the blank ones.
    pub points: Vec<[u16; 4]>,
    pub threats: [[f32; Threat::COUNT]; 2],
    /// The indices of each candidate's move scores, the best first. None if the best was not a
    /// candidate.
    pub moves: Vec<[u16; 5]>,
    /// The position's evaluation by the weights that were passed in.
    pub value: i32,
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
        let features = is_open.then(|| features(&mut board, cell_of(best)));
        board.play(cell_of(played));
        features
    };
    turns.map(step).collect()
}

fn features(board: &mut Board, best: Cell) -> Features {
    let value = board.evaluate();
    let mut cells: Vec<_> = board.candidates().iter().collect();
    match cells.iter().position(|&cell| cell == best) {
        Some(index) => cells.swap(0, index),
        None => cells.clear(),
    }
    let mut others = *board.empty_cells();
    cells.iter().for_each(|&cell| others.set(cell, false));
    let others = others.iter().filter(|&cell| board.patterns(cell) != [BLANK; 4]);
    Features {
        mover: board.mover,
        points: cells.iter().copied().chain(others).map(|cell| board.patterns(cell)).collect(),
        threats: board.threat_inputs(),
        moves: cells.iter().map(|&cell| board.score_indices(cell).map(|at| at as u16)).collect(),
        value,
    }
}
