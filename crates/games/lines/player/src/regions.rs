//! The connected areas of empty cells, and the balls that can enter each.

use crate::board::{Board, CELL_VALUES, CELLS, Cell, Geometry, neighbours};

/// A set of regions, a bit each. Even a chequered 15 × 15 board has under 128.
pub type RegionSet = u128;

#[derive(Clone, Copy, Default)]
pub struct Region {
    pub size: u8,
    /// How many balls of each colour stand beside the region.
    pub beside: [u8; CELL_VALUES],
}

pub struct Regions {
    pub all: Vec<Region>,
    /// An empty cell's own region, or the regions beside a ball.
    touched: [RegionSet; CELLS],
    stack: Vec<Cell>,
}

impl Default for Regions {
    fn default() -> Self {
        Self { all: Vec::new(), touched: [0; CELLS], stack: Vec::new() }
    }
}

impl Regions {
    pub fn update(&mut self, geometry: &Geometry, board: &Board) {
        self.all.clear();
        geometry.cells.iter().for_each(|&cell| self.touched[cell] = 0);
        for &start in &geometry.cells {
            if board.is_free(start) && self.touched[start] == 0 {
                self.flood(board, start);
            }
        }
    }

    pub const fn touched_by(&self, cell: Cell) -> RegionSet {
        self.touched[cell]
    }

    fn flood(&mut self, board: &Board, start: Cell) {
        let (flag, mut region) = (1 << self.all.len(), Region::default());
        self.touched[start] = flag;
        self.stack.push(start);
        while let Some(cell) = self.stack.pop() {
            region.size += 1;
            for next in neighbours(cell) {
                if self.touched[next] & flag == 0 && !board.is_border(next) {
                    self.touched[next] |= flag;
                    if board.is_free(next) {
                        self.stack.push(next);
                    } else {
                        region.beside[usize::from(board.at(next))] += 1;
                    }
                }
            }
        }
        self.all.push(region);
    }
}

/// The places in [`Regions::all`] of a set's members.
pub fn members(mut set: RegionSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}
