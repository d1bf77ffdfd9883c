//! Positions, sizes and rectangular boards.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize, Serializer};

/// A cell, counted from 0 at the top left. The cell may lie off the board. Stored as `[row, col]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Pos {
    pub row: i32,
    pub col: i32,
}

impl Pos {
    /// One step along a row, a column and each diagonal.
    pub const AXES: [Self; 4] =
        [Self::new(0, 1), Self::new(1, 0), Self::new(1, 1), Self::new(1, -1)];

    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[inline]
    pub const fn step(self, direction: Self, count: i32) -> Self {
        Self::new(self.row + direction.row * count, self.col + direction.col * count)
    }

    /// The four cells that share a side with this one.
    pub fn neighbours(self) -> [Self; 4] {
        [(-1, 0), (0, 1), (1, 0), (0, -1)].map(|way| self.step(way.into(), 1))
    }

    /// Steps along rows and columns.
    pub const fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// Steps along rows, columns and diagonals.
    pub fn king_distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

impl From<(i32, i32)> for Pos {
    fn from((row, col): (i32, i32)) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: u8,
    pub cols: u8,
}

impl Size {
    pub const fn new(rows: u8, cols: u8) -> Self {
        Self { rows, cols }
    }

    pub const fn square(side: u8) -> Self {
        Self::new(side, side)
    }

    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub const fn centre(self) -> Pos {
        Pos::new(self.rows as i32 / 2, self.cols as i32 / 2)
    }

    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        0 <= pos.row && pos.row < self.rows as i32 && 0 <= pos.col && pos.col < self.cols as i32
    }

    /// The points that a board of lines marks with a dot.
    pub fn star_points(self) -> Vec<Pos> {
        let side = i32::from(self.rows);
        let near = if side < 13 { 2 } else { 3 };
        let lines = match side {
            ..9 => vec![],
            19 | 21 | 23 | 25 => vec![near, side / 2, side - 1 - near],
            _ => vec![near, side - 1 - near],
        };
        let crossings =
            lines.iter().flat_map(|&row| lines.iter().map(move |&col| Pos::new(row, col)));
        crossings.chain((side % 2 == 1).then(|| self.centre())).collect()
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let (rows, cols) = (i32::from(self.rows), i32::from(self.cols));
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }
}

/// A value for each cell of a board. Stored as a list of rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Vec<Vec<T>>")]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    /// Reads a diagram: rows split by white space, one character a cell.
    ///
    /// # Panics
    /// If the rows are ragged. This is for diagrams in source code, not for users' input.
    pub fn from_diagram(diagram: &str, cell: impl Fn(char) -> T) -> Self {
        let rows = diagram.split_whitespace().map(|row| row.chars().map(&cell).collect());
        Self::try_from(rows.collect::<Vec<_>>()).expect("a diagram is rectangular")
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.offset(pos).map(|offset| &self.cells[offset])
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(usize::from(self.size.cols).max(1))
    }

    /// `cell` is called in reading order.
    pub fn map<U>(&self, mut cell: impl FnMut(Pos, &T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.iter().map(|(pos, value)| cell(pos, value)).collect() }
    }

    #[inline]
    fn offset(&self, pos: Pos) -> Option<usize> {
        let inside = self.size.contains(pos);
        inside.then(|| pos.row as usize * usize::from(self.size.cols) + pos.col as usize)
    }
}

/// Boards whose cells hold one piece or none.
impl<T: Copy + PartialEq> Grid<Option<T>> {
    /// The piece at `pos`; `None` on an empty cell and off the board.
    #[inline]
    pub fn piece(&self, pos: Pos) -> Option<T> {
        self.get(pos).copied().flatten()
    }

    /// Whether `pos` is an empty cell of the board.
    #[inline]
    pub fn is_free(&self, pos: Pos) -> bool {
        matches!(self.get(pos), Some(None))
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Pos, T)> {
        self.iter().filter_map(|(pos, cell)| cell.map(|piece| (pos, piece)))
    }

    pub fn pieces_mut(&mut self) -> impl Iterator<Item = (Pos, &mut T)> {
        let cells = self.size.positions().zip(&mut self.cells);
        cells.filter_map(|(pos, cell)| cell.as_mut().map(|piece| (pos, piece)))
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Pos> {
        self.iter().filter(|(_, cell)| cell.is_none()).map(|(pos, _)| pos)
    }

    /// The unbroken run of equal pieces through `pos` along `axis`, from one end to the other.
    pub fn run(&self, pos: Pos, axis: Pos) -> Vec<Pos> {
        let Some(piece) = self.piece(pos) else { return Vec::new() };
        let same = |count: &i32| self.piece(pos.step(axis, *count)) == Some(piece);
        let first = (0..).map(|count| -count).take_while(same).last().unwrap_or(0);
        (first..).take_while(same).map(|count| pos.step(axis, count)).collect()
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("the cell is on the board")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos).expect("the cell is on the board");
        &mut self.cells[offset]
    }
}

impl<T> TryFrom<Vec<Vec<T>>> for Grid<T> {
    type Error = &'static str;

    fn try_from(rows: Vec<Vec<T>>) -> Result<Self, Self::Error> {
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err("the rows of a board differ in length");
        }
        let sides = (u8::try_from(rows.len()), u8::try_from(width));
        let (Ok(height @ 1..), Ok(width @ 1..)) = sides else {
            return Err("a board has 1 to 255 rows and columns");
        };
        Ok(Self { size: Size::new(height, width), cells: rows.into_iter().flatten().collect() })
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_stored_as_rows() {
        let grid = Grid::from_diagram("1. .2", |c| c.to_digit(10));
        let json = serde_json::to_string(&grid).unwrap();
        assert_eq!(json, "[[1,null],[null,2]]");
        assert_eq!(serde_json::from_str::<Grid<Option<u32>>>(&json).unwrap(), grid);
    }

    #[test]
    fn ragged_and_empty_grids_are_refused() {
        for json in ["[[1,2],[3]]", "[]", "[[]]"] {
            assert!(serde_json::from_str::<Grid<u8>>(json).is_err(), "{json}");
        }
    }

    #[test]
    fn a_run_reaches_both_ways_and_stops_at_other_pieces() {
        let grid = Grid::from_diagram("21112", |c| c.to_digit(10));
        let expected = [1, 2, 3].map(|col| Pos::new(0, col));
        assert_eq!(grid.run(Pos::new(0, 2), Pos::AXES[0]), expected);
    }
}
