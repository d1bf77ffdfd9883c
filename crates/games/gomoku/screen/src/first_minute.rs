//! Gomoku's first minute: place a stone, build a row, and block the computer's.
//!
//! The hand only counts the stones in a row, and never asks the engine.

use std::cmp::Reverse;

use gridhall_gomoku::{OpeningRule, Position, View};
use gridhall_play::prelude::*;
use gridhall_play::teaching::{Cue, Target, Teaching, rows_of_five};

use crate::board::{GomokuBoard, awaits_person};

/// The hand builds a row of so many stones, and then shows a block.
const BUILT: usize = 3;
/// The player's stones after which no more is said.
const LAST: usize = 6;

/// One side's fullest row that can still become five.
struct Row {
    stones: Vec<Pos>,
    /// The point that does most for it, and so most against it.
    key: Pos,
}

pub fn teach(board: &GomokuBoard, view: &View) -> Teaching {
    let (setup, position) = (view.setup, &view.position);
    let placed = position.stones.pieces().filter(|&(_, stone)| stone == setup.first_seat).count();
    if setup.computer.is_none() || setup.opening != OpeningRule::Free || setup.clock.is_some() {
        Teaching::Nothing
    } else if placed >= LAST || view.ending.is_some() {
        Teaching::Over
    } else if board.hint.is_some() || board.doubt.is_some() {
        Teaching::Nothing
    } else if awaits_person(view) {
        Teaching::Cue(cue(position, placed))
    } else {
        Teaching::Cue(Cue::new("gomoku-teach-wait"))
    }
}

fn cue(position: &Position, placed: usize) -> Cue {
    let [own, other] = [position.to_move, position.to_move.other()].map(|it| fullest(position, it));
    let point = |words, row: Row| Cue::new(words).at(Target::Cell(row.key)).marking(row.stones);
    let worth_blocking = if placed == BUILT { 2 } else { 3 };
    match (own, other) {
        (Some(own), _) if own.stones.len() == 4 => point("gomoku-teach-five", own),
        (_, Some(other)) if other.stones.len() >= worth_blocking => {
            point("gomoku-teach-block", other)
        }
        (Some(own), _) if placed == 0 => point("gomoku-teach-place", own),
        (Some(own), _) if placed <= BUILT => point("gomoku-teach-build", own),
        _ => Cue::new("gomoku-teach-end"),
    }
}

fn fullest(position: &Position, side: Stone) -> Option<Row> {
    let board = &position.stones;
    let held = |row: [Pos; 5]| row.into_iter().filter(|&pos| board.piece(pos) == Some(side));
    let is_open = |row: &[Pos; 5]| row.iter().all(|&pos| board.piece(pos) != Some(side.other()));
    let mut rows: Vec<_> = rows_of_five(board.size()).filter(is_open).collect();
    let most = rows.iter().map(|&row| held(row).count()).max()?;
    rows.retain(|&row| held(row).count() == most);
    let mut shares = board.map(|_, _| 0_u32);
    rows.iter().flatten().for_each(|&pos| shares[pos] += 1);
    let middle = board.size().centre();
    let free = board.free_cells().filter(|&pos| shares[pos] > 0 && position.allows(pos));
    let key = free.min_by_key(|&pos| (Reverse(shares[pos]), pos.distance(middle)))?;
    let row = rows.into_iter().find(|row| row.contains(&key))?;
    Some(Row { stones: held(row).collect(), key })
}
