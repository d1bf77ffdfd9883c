//! A rectangle of points.

use gridhall_core::{Pos, Size};
use serde::{Deserialize, Serialize};

/// A region is stored as its top left point and its bottom right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[Pos; 2]", into = "[Pos; 2]")]
pub struct Region {
    pub min: Pos,
    pub max: Pos,
}

impl Region {
    /// The region between any two opposite corners.
    pub fn between(a: Pos, b: Pos) -> Self {
        let min = Pos::new(a.row.min(b.row), a.col.min(b.col));
        Self { min, max: Pos::new(a.row.max(b.row), a.col.max(b.col)) }
    }

    pub fn whole(size: Size) -> Self {
        Self::between(Pos::new(0, 0), Pos::new(i32::from(size.rows) - 1, i32::from(size.cols) - 1))
    }

    /// The points and a line to spare, reaching to each edge that is near.
    pub fn around(points: impl IntoIterator<Item = Pos>, size: Size) -> Option<Self> {
        const NEAR: i32 = 4;
        let spots = points.into_iter().map(|pos| Self::between(pos, pos));
        let Self { min, max } = spots.reduce(|a, b| Self {
            min: Self::between(a.min, b.min).min,
            max: Self::between(a.max, b.max).max,
        })?;
        let edge = Self::whole(size).max;
        let before = |line: i32| if line <= NEAR { 0 } else { line - 1 };
        let after = |line: i32, edge: i32| edge - before(edge - line);
        Some(Self {
            min: Pos::new(before(min.row), before(min.col)),
            max: Pos::new(after(max.row, edge.row), after(max.col, edge.col)),
        })
    }

    /// The square round the region, of at least `least` lines, that lies on a square board.
    pub fn framed(self, least: u32, board: Size) -> Self {
        let lines = i32::from(board.rows);
        let side = self.span().max(least).min(lines.unsigned_abs()) as i32;
        let first = |min: i32, max: i32| ((min + max + 1 - side) / 2).clamp(0, lines - side);
        let min = Pos::new(first(self.min.row, self.max.row), first(self.min.col, self.max.col));
        Self { min, max: min.step(Pos::new(1, 1), side - 1) }
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.min.row..=self.max.row).contains(&pos.row)
            && (self.min.col..=self.max.col).contains(&pos.col)
    }

    /// The region's longer side, in lines.
    pub fn span(self) -> u32 {
        1 + self.min.row.abs_diff(self.max.row).max(self.min.col.abs_diff(self.max.col))
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let Self { min, max } = self;
        (min.row..=max.row)
            .flat_map(move |row| (min.col..=max.col).map(move |col| Pos { row, col }))
    }
}

impl From<[Pos; 2]> for Region {
    fn from([a, b]: [Pos; 2]) -> Self {
        Self::between(a, b)
    }
}

impl From<Region> for [Pos; 2] {
    fn from(region: Region) -> Self {
        [region.min, region.max]
    }
}
