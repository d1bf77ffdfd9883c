//! The connected areas of empty cells, and the balls that can enter each.

use crate::field::{CELLS, Cell, Field, Geometry, SHADES, neighbours};

/// A set of regions, a bit each. Even a chequered 15 × 15 board has under 128.
pub type RegionSet = u128;

#[derive(Clone, Copy, Default)]
pub struct Region {
    pub size: u8,
    /// How many balls of each colour stand beside it.
    pub beside: [u8; SHADES],
}

pub struct Regions {
    pub all: Vec<Region>,
    /// For an empty cell its own region, and for a ball those beside it.
    touched: [RegionSet; CELLS],
    stack: Vec<Cell>,
}

impl Default for Regions {
    fn default() -> Self {
        Self { all: Vec::new(), touched: [0; CELLS], stack: Vec::new() }
    }
}

impl Regions {
    pub fn survey(&mut self, geometry: &Geometry, field: &Field) {
        self.all.clear();
        geometry.cells.iter().for_each(|&cell| self.touched[cell] = 0);
        for &start in &geometry.cells {
            if field.is_free(start) && self.touched[start] == 0 {
                self.flood(field, start);
            }
        }
    }

    pub const fn touched_by(&self, cell: Cell) -> RegionSet {
        self.touched[cell]
    }

    fn flood(&mut self, field: &Field, start: Cell) {
        let (flag, mut region) = (1 << self.all.len(), Region::default());
        self.touched[start] = flag;
        self.stack.push(start);
        while let Some(cell) = self.stack.pop() {
            region.size += 1;
            for next in neighbours(cell) {
                if self.touched[next] & flag == 0 && !field.is_border(next) {
                    self.touched[next] |= flag;
                    if field.is_free(next) {
                        self.stack.push(next);
                    } else {
                        region.beside[usize::from(field.at(next))] += 1;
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
