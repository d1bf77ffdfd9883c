//! The opponents that people play, from level 1 up.
//!
//! The lower ones look at fewer moves, see less far, misjudge more, and now and then overlook a
//! diagonal. Their moves are still among the most natural, and each takes a five and blocks one.

use gridhall_core::{Pos, Rng, Stream};
use gridhall_gomoku::{Level, Setup};
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::board::cells::{Cell, along, pos_of};
use crate::shape::{Shape, Threat};
use crate::{Analysis, Engine, Limits, Position, Steadiness, Stop, starters};

const TABLE_BYTES: usize = 16 << 20;
/// The top level begins no new depth after so many nodes, more or fewer as its choice wavers.
const TOP_NODES: u64 = 1_000_000;
pub(crate) const DIAGONALS: [usize; 2] = [2, 3];
/// A stone with none of the computer's own within this many steps is out of its sight.
const SIGHT: u32 = 1;

const fn level(depth: u8, nodes: u64, fours: u8, breadth: usize, noise: u16) -> Limits {
    Limits { depth, nodes, fours, breadth, noise, ..Limits::NONE }
}

/// The levels from 2 on, and how often in a hundred each overlooks a far stone of a diagonal three.
const LEVELS: [(Limits, u32); 8] = [
    (level(1, 1_000, 0, 5, 245), 40),
    (level(2, 1_000, 0, 6, 232), 20),
    (level(3, 2_000, 1, 8, 182), 8),
    (level(4, 2_500, 3, 12, 105), 0),
    (level(6, 5_500, 6, 20, 52), 0),
    (level(60, 15_000, 10, usize::MAX, 15), 0),
    (level(60, 200_000, 10, usize::MAX, 6), 0),
    (level(60, 2 * TOP_NODES, 10, usize::MAX, 3), 0),
];

/// Of each level, the lowest first. `cargo xtask ratings` measures them.
const RATINGS: [i32; 12] = [130, 390, 660, 1000, 1110, 1340, 1530, 1850, 2250, 2590, 3120, 3370];

/// In Elo, with level 1 at 1,000.
pub fn rating_of(level: Level) -> i32 {
    let (lowest, highest) = Setup::LEVELS.into_inner();
    RATINGS[usize::from(level.clamp(lowest, highest).abs_diff(lowest))]
}

/// A position for the computer to answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub position: Position,
    pub level: Level,
    /// Chooses among moves that are about as good.
    pub seed: u64,
}

/// The computer's move; `None` if none is allowed. The answer comes at once when `stop` says yes.
pub fn best_move(question: &Question, stop: Stop) -> Option<Pos> {
    let Question { position, level, seed } = question;
    match level {
        ..1 => return starters::choose(position, *level, &mut move_rng(position, *seed)),
        1 => return one_move_ahead(position, *seed),
        2.. => {}
    }
    let (limits, oversights) = &LEVELS[(*level as usize - 2).min(LEVELS.len() - 1)];
    let limits = Limits { seed: *seed, ..*limits };
    let answer = |position: &Position| {
        let table = TABLE_BYTES.min(16 * limits.nodes as usize);
        let mut steadiness = Steadiness::default();
        let mut goes_on = |analysis: &Analysis| {
            let enough = TOP_NODES as f32 * steadiness.factor_after(analysis);
            level < Setup::LEVELS.end() || (analysis.nodes as f32) < enough
        };
        Engine::new(table).think(position, &limits, stop, &mut goes_on).best_move()
    };
    let overlooked =
        (move_rng(position, *seed).below(100) < *oversights).then(|| far_stone(position));
    let unwary = overlooked.flatten().and_then(|stone| {
        let mut seen = position.clone();
        seen.stones[stone] = None;
        answer(&seen).filter(|&pos| position.allows(pos))
    });
    unwary.or_else(|| answer(position))
}

fn move_rng(position: &Position, seed: u64) -> Rng {
    Rng::new(seed, Stream::Player(position.stones.pieces().count() as u32))
}

/// A stone of the opponent's open three on a diagonal, that lies away from the mover's own. Nothing
/// is overlooked while there is a five to make or to block.
fn far_stone(position: &Position) -> Option<Pos> {
    let board = &Board::unweighted(position);
    let other = 1 - board.mover;
    if (0..2).any(|side| board.threats(side, Threat::Five) > 0) {
        return None;
    }
    let line_through = |cell: Cell| {
        let opens_four = |&axis: &usize| board.shape(cell, other, axis) == Shape::OpenFour;
        let axis = DIAGONALS.into_iter().find(opens_four)?;
        Some((-3..=3).map(move |steps| pos_of(along(cell, axis, steps))))
    };
    let is_far = |pos: &Pos| {
        let mut own = position.stones.pieces().filter(|stone| stone.1 == position.to_move);
        position.stones.piece(*pos) == Some(position.to_move.other())
            && own.all(|stone| stone.0.distance(*pos) > SIGHT)
    };
    board.fours(other).iter().filter_map(line_through).flatten().find(is_far)
}

/// Adds the worth of the mover's shapes at a point to four fifths of the opponent's.
fn one_move_ahead(position: &Position, seed: u64) -> Option<Pos> {
    let board = Board::unweighted(position);
    let own = board.mover;
    let shapes = |cell: Cell, side| [0, 1, 2, 3].map(|axis| board.shape(cell, side, axis));
    let worth = |cell: Cell, side| shapes(cell, side).map(worth).into_iter().sum::<u32>();
    let mut cells = board.allowed(&board.nearby());
    if cells.is_empty() {
        cells = board.allowed(board.empty_cells());
    }
    move_rng(position, seed).shuffle(&mut cells);
    let touches = |at: Pos| position.stones.pieces().any(|stone| stone.0.distance(at) <= 2);
    // In Caro the point of a five may not be the one that stops it.
    let blocks = board.forced_move().filter(|_| position.rule.is_caro()).map(|at| board.blocks(at));
    // A five comes first even where the opponent's shapes add up to more.
    let merit = |&cell: &Cell| {
        let is_five = shapes(cell, own).contains(&Shape::Five);
        let is_block = blocks.as_ref().is_some_and(|blocks| blocks.contains(cell));
        (is_five, is_block, 5 * worth(cell, own) + 4 * worth(cell, 1 - own), touches(pos_of(cell)))
    };
    cells.into_iter().max_by_key(merit).map(pos_of)
}

pub(crate) const fn worth(shape: Shape) -> u32 {
    match shape {
        Shape::Five => 100_000,
        Shape::OpenFour => 10_000,
        Shape::Four | Shape::OpenThree | Shape::RoomyThree => 1_000,
        Shape::Three => 100,
        _ if shape.is_open_two() => 10,
        _ => 0,
    }
}
