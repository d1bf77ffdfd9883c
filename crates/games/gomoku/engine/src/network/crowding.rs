//! What the network sees of the stones that are near a point but on none of its lines.

use super::patterns::PATTERNS;
use crate::board::Side;
use crate::board::cells::{CELLS, Cell, SIDE};

/// What a stone adds to the crowding of the points around it.
const AROUND: [[u16; 8]; 7] = [
    [0, 1, 1, 0, 1, 1, 0, 0],
    [1, 0, 2, 0, 2, 0, 1, 0],
    [1, 2, 0, 0, 0, 2, 1, 0],
    [0; 8],
    [1, 2, 0, 0, 0, 2, 1, 0],
    [1, 0, 2, 0, 2, 0, 1, 0],
    [0, 1, 1, 0, 1, 1, 0, 0],
];
/// A point's crowding by one side is below this.
pub const LEVELS: usize = 33;

/// The row of the network's vectors for a crowding by Black and by White.
pub const fn row([black, white]: [usize; 2]) -> u16 {
    (PATTERNS + black * LEVELS + white) as u16
}

/// The crowdings of each row, in order.
pub fn all() -> impl Iterator<Item = [usize; 2]> {
    (0..LEVELS * LEVELS).map(|index| [index / LEVELS, index % LEVELS])
}

/// Each point's row.
#[derive(Clone)]
pub(crate) struct Crowding([u16; CELLS]);

impl Crowding {
    pub const EMPTY: Self = Self([row([0, 0]); CELLS]);

    /// Counts a stone, or with a `sign` of −1 takes it away.
    #[inline(always)]
    pub fn count(&mut self, cell: Cell, side: Side, sign: i16) {
        let step = ([LEVELS as i16, 1][side & 1] * sign).cast_unsigned();
        let square = &mut self.0[cell - 3 * SIDE - 3..][..7 * SIDE];
        for (rows, amounts) in square.as_chunks_mut::<SIDE>().0.iter_mut().zip(AROUND) {
            for (row, amount) in rows.iter_mut().zip(amounts) {
                *row = row.wrapping_add(amount.wrapping_mul(step));
            }
        }
    }

    #[inline(always)]
    pub const fn at(&self, cell: Cell) -> u16 {
        self.0[cell % CELLS]
    }
}
