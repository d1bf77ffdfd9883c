//! Every line of the board as one word, with two bits a cell: empty, black, white or wall.

use gridhall_core::Size;

use super::Side;
use super::cells::{Cell, SIDE, cell_of, line_of};

pub const WALL: u64 = 3;

#[derive(Clone)]
pub struct Lines([[u64; 2 * SIDE]; 4]);

impl Lines {
    pub fn empty(size: Size) -> Self {
        let mut lines = Self([[u64::MAX; 2 * SIDE]; 4]);
        size.positions().for_each(|pos| lines.flip(cell_of(pos), WALL));
        lines
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for axis in 0..4 {
            let (line, place) = line_of(cell, axis);
            self.0[axis][line % (2 * SIDE)] ^= bits << (2 * place);
        }
    }

    /// Puts a stone down, or takes it up.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, side: Side) {
        self.flip(cell, side as u64 + 1);
    }

    #[inline]
    pub fn field(&self, cell: Cell) -> u64 {
        self.0[0][cell / SIDE % SIDE] >> (2 * (cell % SIDE)) & 3
    }

    /// The fields within `reach` of a cell on either side, without its own.
    pub fn window(&self, cell: Cell, axis: usize, reach: usize) -> usize {
        let (line, place) = line_of(cell, axis);
        window(self.0[axis][line], place, reach)
    }

    /// A cell's line, turned so that the cell is at `place`.
    #[inline(always)]
    pub fn turned(&self, cell: Cell, axis: usize, place: usize) -> u64 {
        let (line, from) = line_of(cell, axis);
        self.0[axis][line % (2 * SIDE)].rotate_left((2 * (SIDE + place - from)) as u32)
    }
}

#[inline(always)]
pub const fn window(line: u64, place: usize, reach: usize) -> usize {
    let (fields, half) = (line >> (2 * (place - reach)), (1 << (2 * reach)) - 1);
    (fields & half | fields >> 2 & half << (2 * reach)) as usize
}
