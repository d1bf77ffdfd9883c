//! What a player needs of a window, be it the desktop's or a browser's.

use std::path::Path;

use anyhow::Result;
use gridhall_core::{Game, Pos, Session, Size};

use crate::desk::wait_for;
use crate::display::Point;

/// Where no control lies, on any screen.
pub const NOWHERE: Point = (4, 400);
const INSIDE_A_BANNER: Point = (34, 40);

/// The room that a window gives the board.
#[derive(Clone, Copy)]
pub struct Area {
    pub corner: [f32; 2],
    pub size: [f32; 2],
    /// Pixels to a point.
    pub density: f32,
}

impl Area {
    pub const FULL_SIZE: Self = Self { corner: [28.0, 64.0], size: [851.0, 708.0], density: 1.0 };

    /// `rim` is in cells. A wide board turns upright in a tall area.
    pub fn cell_centre(self, (size, rim): (Size, f32), pos: Pos) -> Point {
        let side = |[across, down]: [f32; 2]| {
            (self.size[0] / (across + 2.0 * rim)).min(self.size[1] / (down + 2.0 * rim))
        };
        let (mut cells, mut at) = ([size.cols, size.rows].map(f32::from), [pos.col, pos.row]);
        if side([cells[1], cells[0]]) > 1.1 * side(cells) {
            cells.reverse();
            at.reverse();
        }
        let cell = (side(cells) * self.density).floor() / self.density;
        let along = |axis: usize| {
            let from_middle = cell * (at[axis] as f32 + 0.5 - cells[axis] / 2.0);
            (self.corner[axis] + self.size[axis] / 2.0 + from_middle) as u32
        };
        (along(0), along(1))
    }
}

pub trait Table {
    fn area(&self) -> Area;

    fn click(&self, points: &[Point]) -> Result<()>;

    /// Whether a stone takes one tap to aim and another to play.
    fn is_touched(&self) -> bool;

    /// Takes the pointer off everything, and lets short animations end.
    fn rest(&self) -> Result<()>;

    fn screenshot(&self, path: &Path) -> Result<()>;

    fn pixel(&self, point: Point) -> Result<[u8; 3]>;

    fn has_banner(&self) -> Result<bool> {
        Ok(self.pixel(INSIDE_A_BANNER)? != self.pixel(NOWHERE)?)
    }

    /// The game of this kind that was played last, as it is stored.
    fn stored<G: Game>(&self) -> Result<Session<G>>;

    fn wait_until<G: Game>(
        &self,
        what: &str,
        holds: impl Fn(&Session<G>) -> bool,
    ) -> Result<Session<G>> {
        wait_for(what, || Ok(Some(self.stored()?).filter(&holds)))
    }
}
