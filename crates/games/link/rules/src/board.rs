//! Tiles on a board, and the pairs that can be taken from it.

use gridhall_core::{Grid, Pos};
use serde::{Deserialize, Serialize};

use crate::paths::PathFinder;
use crate::{Layout, Shift};

/// Which picture a tile bears, from 1.
pub type Kind = u8;
pub type Pair = [Pos; 2];
pub type Tiles = Grid<Option<Kind>>;

/// No side is longer than [`MAX_SIDE`](crate::MAX_SIDE), and tiles lie only on the floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub tiles: Tiles,
    pub layout: Layout,
    pub shift: Shift,
    /// Whether a path may run round the outside.
    pub outside: bool,
}

impl Board {
    /// A rectangle with no walls, on which tiles stay put.
    pub fn plain(tiles: Tiles, outside: bool) -> Self {
        Self { layout: Layout::plain(tiles.size()), tiles, shift: Shift::None, outside }
    }

    pub fn with_tiles(&self, tiles: Tiles) -> Self {
        Self { tiles, layout: self.layout.clone(), ..*self }
    }

    pub fn is_cleared(&self) -> bool {
        self.tiles.pieces().next().is_none()
    }

    /// The path between two cells of the board with the fewest turns, then the shortest length,
    /// as its ends and corners. The tiles need not be equal.
    pub fn path(&self, pair: Pair) -> Option<Vec<Pos>> {
        PathFinder::of(self).path(pair)
    }

    /// Every pair that can be removed now.
    pub fn moves(&self) -> impl Iterator<Item = Pair> + use<> {
        let (finder, tiles) = (PathFinder::of(self), self.by_kind());
        let (mut first, mut second) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                second += 1;
                let (kind, from) = *tiles.get(first)?;
                match tiles.get(second).filter(|twin| twin.0 == kind) {
                    Some(&(_, to)) if finder.joins([from, to]) => return Some([from, to]),
                    Some(_) => {}
                    None => (first, second) = (first + 1, first + 1),
                }
            }
        })
    }

    /// Tiles are left, but no pair can be removed.
    pub fn is_dead(&self) -> bool {
        !self.is_cleared() && self.moves().next().is_none()
    }

    /// Takes two tiles off, and lets the rest slide.
    pub fn remove(&mut self, pair: Pair) {
        take(&mut self.tiles, &self.layout, self.shift, pair);
    }

    /// Every tile's own cell, to be followed through [`follow`](Self::follow).
    pub(crate) fn origins(&self) -> Grid<Option<Pos>> {
        self.tiles.map(|pos, tile| tile.map(|_| pos))
    }

    /// Does to `labels` what removing a pair does to the tiles.
    pub(crate) fn follow<T: Copy>(&self, labels: &mut Grid<Option<T>>, pair: Pair) {
        take(labels, &self.layout, self.shift, pair);
    }

    /// The tiles in the order of their kinds, and those of a kind in reading order.
    pub(crate) fn by_kind(&self) -> Vec<(Kind, Pos)> {
        let mut tiles: Vec<_> = self.tiles.pieces().map(|(pos, kind)| (kind, pos)).collect();
        tiles.sort_by_key(|&(kind, _)| kind);
        tiles
    }

    /// The kinds of all tiles, in ascending order.
    pub(crate) fn kinds(&self) -> Vec<Kind> {
        self.by_kind().into_iter().map(|(kind, _)| kind).collect()
    }
}

fn take<T: Copy>(tiles: &mut Grid<Option<T>>, layout: &Layout, shift: Shift, pair: Pair) {
    pair.into_iter().for_each(|pos| tiles[pos] = None);
    shift.apply(layout, tiles);
}
