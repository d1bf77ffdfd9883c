//! Points as numbers on a 32 × 32 field, whose border is wide enough to need no bounds checks.

use gridhall_core::Pos;

pub type Cell = usize;

pub const SIDE: usize = 32;
pub const CELLS: usize = SIDE * SIDE;
/// This cell is in the border, so it stands for no move.
pub const NOWHERE: Cell = 0;
const BORDER: i32 = 5;
/// One step along each axis.
pub const STEPS: [isize; 4] = [1, 32, 33, -31];

pub const fn cell_of(pos: Pos) -> Cell {
    (pos.row + BORDER) as usize * SIDE + (pos.col + BORDER) as usize
}

pub const fn pos_of(cell: Cell) -> Pos {
    Pos::new((cell / SIDE) as i32 - BORDER, (cell % SIDE) as i32 - BORDER)
}

#[inline]
pub const fn along(cell: Cell, axis: usize, steps: isize) -> Cell {
    cell.wrapping_add_signed(steps * STEPS[axis]) % CELLS
}

/// Which line of an axis a cell is on, and its place along it.
#[inline]
pub const fn line_of(cell: Cell, axis: usize) -> (usize, usize) {
    let (row, col) = (cell / SIDE % SIDE, cell % SIDE);
    match axis {
        0 => (row, col),
        1 => (col, row),
        2 => (col + SIDE - row, col),
        _ => (col + row, col),
    }
}

/// A field twice as wide as the board's has a place for each offset between two cells.
pub const WIDE: usize = 2 * SIDE;

/// The place of `a` on the wide field, if `b` is at its middle.
#[inline]
pub const fn offset(a: Cell, b: Cell) -> usize {
    const fn widened(cell: Cell) -> usize {
        cell + cell / SIDE * SIDE
    }
    (widened(a) + SIDE * WIDE + SIDE - widened(b)) % (WIDE * WIDE)
}

/// For each offset, twice the king's steps, counting up to five, and one more if it is along a line.
pub static NEARNESS: [u8; WIDE * WIDE] = {
    let (mut table, mut offset) = ([0; WIDE * WIDE], 0);
    while offset < table.len() {
        let (down, across) = ((offset / WIDE).abs_diff(SIDE), (offset % WIDE).abs_diff(SIDE));
        let steps = if down > across { down } else { across };
        let in_line = down == across || down == 0 || across == 0;
        table[offset] = 2 * if steps < 5 { steps as u8 } else { 5 } + in_line as u8;
        offset += 1;
    }
    table
};

#[inline]
pub fn nearness(a: Cell, b: Cell) -> usize {
    NEARNESS[offset(a, b)].into()
}

/// Whether two cells could be in one five.
#[inline]
pub fn could_share_five(a: Cell, b: Cell) -> bool {
    matches!(nearness(a, b), 3 | 5 | 7 | 9)
}

#[derive(Clone, Copy, Default)]
pub struct CellSet([u64; CELLS / 64]);

impl CellSet {
    #[inline]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        let word = &mut self.0[cell % CELLS / 64];
        *word = *word & !(1 << (cell % 64)) | u64::from(is_member) << (cell % 64);
    }

    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell % CELLS / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub const fn has_row(&self, row: usize) -> bool {
        (self.0[row / 2] >> (row % 2 * SIDE)) as u32 != 0
    }

    /// Adds what lies within two steps of `cell`, or three along a line.
    #[inline]
    pub fn add_surroundings(&mut self, cell: Cell) {
        const ROWS: [u64; 7] =
            [0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001];
        for (down, row) in ROWS.into_iter().enumerate() {
            let first = (cell + down * SIDE - 3 * SIDE - 3) % CELLS;
            self.0[first / 64] |= row << (first % 64);
        }
    }

    #[inline]
    pub fn and(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(word, mask)| *word &= mask);
        self
    }

    #[inline]
    pub fn or(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
        self
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        // The words before and after these are all border.
        let (mut index, mut word) = (2, self.0[2]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0[..13].get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(64 * index + bit)
        })
    }
}
