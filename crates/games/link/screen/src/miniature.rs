//! A board's shape in small: for the level map, and to be edited in a custom set-up.

use gridhall_link::{Ground, Layout};
use gridhall_play::board::Lattice;
use gridhall_play::prelude::*;

/// Fills `area` with felt, and gives where the cells lie.
pub fn paint(painter: &Painter, palette: &Palette, area: Rect, layout: &Layout) -> Lattice {
    painter.rect_filled(area, CONTROL_CORNER, palette.felt);
    let inner = area.shrink((0.08 * area.height()).min(10.0));
    let lattice = Lattice::fit(inner, layout.size(), 0.0, painter.pixels_per_point());
    let gap = (0.1 * lattice.cell).round().max(1.0);
    for (pos, ground) in layout.iter() {
        let colour = match ground {
            Ground::Floor => ink::TILE,
            Ground::Wall => ink::WALL,
            Ground::Hole => continue,
        };
        let cell = lattice.rect(pos);
        let face = Rect::from_min_max(cell.min, cell.max - vec2(gap, gap));
        painter.rect_filled(face, 0.18 * lattice.cell, colour);
    }
    lattice
}
