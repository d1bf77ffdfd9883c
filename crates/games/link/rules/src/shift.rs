//! How the tiles slide after each pair.

use gridhall_core::{Grid, Pos, Size};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Ground, Layout};

/// The shifts, in the order of a timed run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Shift {
    #[default]
    None,
    Down,
    Up,
    Left,
    Right,
    SplitHorizontal,
    SplitVertical,
    GatherHorizontal,
    GatherVertical,
    ShearHorizontal,
    ShearVertical,
    Outward,
    Inward,
}

impl Shift {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The first shift follows the last.
    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// The way that a tile on `pos` slides: -1, 0 or 1 in rows and in columns.
    pub fn way(self, size: Size, pos: Pos) -> Pos {
        let half = |line: i32, count: u8| if line < i32::from(count / 2) { -1 } else { 1 };
        let (vertical, horizontal) = (half(pos.row, size.rows), half(pos.col, size.cols));
        Pos::from(match self {
            Self::None => (0, 0),
            Self::Down => (1, 0),
            Self::Up => (-1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::SplitHorizontal => (0, horizontal),
            Self::SplitVertical => (vertical, 0),
            Self::GatherHorizontal => (0, -horizontal),
            Self::GatherVertical => (-vertical, 0),
            Self::ShearHorizontal => (0, vertical),
            Self::ShearVertical => (-horizontal, 0),
            Self::Outward => (vertical, horizontal),
            Self::Inward => (-vertical, -horizontal),
        })
    }

    /// Packs the rows, and then the columns.
    pub(crate) fn apply<T: Copy>(self, layout: &Layout, tiles: &mut Grid<Option<T>>) {
        let size = tiles.size();
        let (rows, cols) = (i32::from(size.rows), i32::from(size.cols));
        let slides = self.way(size, Pos::default());
        for row in (0..rows).filter(|_| slides.col != 0) {
            pack(layout, tiles, cols, |col| Pos::new(row, col), |pos| self.way(size, pos).col);
        }
        for col in (0..cols).filter(|_| slides.row != 0) {
            pack(layout, tiles, rows, |row| Pos::new(row, col), |pos| self.way(size, pos).row);
        }
    }
}

/// Packs one line. A run of it ends where the floor ends or the way changes.
fn pack<T: Copy>(
    layout: &Layout,
    tiles: &mut Grid<Option<T>>,
    length: i32,
    cell: impl Fn(i32) -> Pos,
    way: impl Fn(Pos) -> i32,
) {
    for (towards, end) in [(-1, 0), (1, length - 1)] {
        let mut vacancy = end;
        for place in (0..length).map(|count| end - towards * count) {
            if layout[cell(place)] != Ground::Floor || way(cell(place)) != towards {
                vacancy = place - towards;
            } else if let Some(tile) = tiles[cell(place)].take() {
                tiles[cell(vacancy)] = Some(tile);
                vacancy -= towards;
            }
        }
    }
}
