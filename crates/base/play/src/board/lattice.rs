//! Where the cells of a board lie on the screen.

use egui::emath::GuiRounding;

use crate::Placing;
use crate::prelude::*;

/// Which cell a point on the screen means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// The cell that it is in.
    Cell,
    /// The nearest, anywhere on the board.
    Nearest,
    /// The nearest, if it is within this share of a cell.
    Within(f32),
}

/// On smaller cells than this, a finger often lands on a neighbour.
pub const FINGER: f32 = 32.0;

impl Aim {
    /// Whether a first tap only aims. A wrong cell costs nothing where a press only selects it.
    pub fn needs_second_tap(self, placing: Placing, is_finger: bool, cell: f32) -> bool {
        match (self, placing) {
            (Self::Cell, _) | (_, Placing::OneTap) => false,
            (_, Placing::TwoTaps) => true,
            (Self::Nearest, Placing::Automatic) => is_finger && cell < FINGER,
            (Self::Within(_), Placing::Automatic) => is_finger,
        }
    }

    /// A finger cannot be asked to land as near to a point as a mouse.
    pub const fn by_finger(self) -> Self {
        if let Self::Within(_) = self { Self::Nearest } else { self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// The whole board, its rim included.
    pub frame: Rect,
    /// The part of the frame that a zoom leaves in sight.
    pub in_sight: Rect,
    /// The free room above it.
    pub headroom: f32,
    pub size: Size,
    /// The side of a cell: a whole number of pixels, so that all cells look alike.
    pub cell: f32,
    /// Whether rows run down the screen, and columns across.
    pub upright: bool,
    /// Whether left and right are swapped.
    mirrored: bool,
    view: Symmetry,
    /// The first and the last cell that are shown.
    pub shown: [Pos; 2],
    first_cell: Pos2,
}

impl Lattice {
    /// The largest board that fits `area`, with a rim of `rim` cells all round.
    pub fn fit(area: Rect, size: Size, rim: f32, pixels_per_point: f32) -> Self {
        Self::new(area, size, rim, pixels_per_point, false)
    }

    /// As [`fit`](Self::fit), but a wide board turns upright if that makes it clearly larger.
    pub fn fit_or_turn(area: Rect, size: Size, rim: f32, pixels_per_point: f32) -> Self {
        let [flat, upright] =
            [false, true].map(|it| Self::new(area, size, rim, pixels_per_point, it));
        if upright.cell > 1.1 * flat.cell { upright } else { flat }
    }

    fn new(area: Rect, size: Size, rim: f32, pixels_per_point: f32, upright: bool) -> Self {
        let flat = vec2(size.cols.into(), size.rows.into());
        let cells = if upright { flat.yx() } else { flat };
        let exact = (area.size() / (cells + Vec2::splat(2.0 * rim))).min_elem().max(1.0);
        let cell = (exact * pixels_per_point).floor().max(1.0) / pixels_per_point;
        let frame = Rect::from_center_size(area.center(), (cells + Vec2::splat(2.0 * rim)) * exact);
        let corner = (area.center() - cells * cell / 2.0).round_to_pixels(pixels_per_point);
        let first_cell = corner + Vec2::splat(cell / 2.0);
        let shown = [Pos::new(0, 0), Pos::new(i32::from(size.rows) - 1, i32::from(size.cols) - 1)];
        let (frame, headroom) = (frame.round_to_pixels(pixels_per_point), frame.top() - area.top());
        Self {
            frame,
            in_sight: frame,
            headroom,
            size,
            cell,
            upright,
            mirrored: false,
            view: Symmetry::NONE,
            shown,
            first_cell,
        }
    }

    /// Makes this board a part of a larger one, which has its first cell at `origin`.
    pub fn part_of(self, whole: Size, origin: Pos) -> Self {
        let first_cell = self.centre(Pos::default().step(origin, -1));
        Self { size: whole, shown: self.shown.map(|end| end.step(origin, 1)), first_cell, ..self }
    }

    /// The same board, with left and right swapped on the screen.
    pub fn mirrored(self) -> Self {
        let [left, right] = self.shown.map(|end| self.centre(end).x);
        let first_cell = Pos2 { x: left + right - self.first_cell.x, ..self.first_cell };
        Self { mirrored: !self.mirrored, first_cell, ..self }
    }

    /// The same square board, turned or mirrored on the screen.
    pub const fn seen_as(self, view: Symmetry) -> Self {
        Self { view, ..self }
    }

    /// Grown about its middle and moved by `offset`, as far as it shows in `window`.
    pub fn enlarged(self, scale: f32, offset: Vec2, window: Rect, pixels_per_point: f32) -> Self {
        let cell = (self.cell * scale).round_to_pixels(pixels_per_point);
        let (middle, scale) = (self.frame.center(), cell / self.cell);
        let frame = self.frame.scale_from_center(scale).translate(offset);
        let first_cell = middle + (self.first_cell - middle) * scale + offset;
        let headroom = (frame.top() - window.top()).max(0.0);
        Self { frame, in_sight: frame.intersect(window), headroom, cell, first_cell, ..self }
    }

    pub fn shows(&self, pos: Pos) -> bool {
        self.clamp(pos) == pos
    }

    pub fn centre(&self, pos: Pos) -> Pos2 {
        let Pos { row, col } = self.flipped(self.turned(self.view.apply(self.size.rows, pos)));
        self.first_cell + vec2(col as f32, row as f32) * self.cell
    }

    pub fn rect(&self, pos: Pos) -> Rect {
        Rect::from_center_size(self.centre(pos), Vec2::splat(self.cell))
    }

    /// The step on the board that goes this way on the screen.
    pub fn step_towards(&self, way: Pos) -> Pos {
        self.view.inverse().apply(1, self.turned(self.flipped(way)))
    }

    fn turned(&self, pos: Pos) -> Pos {
        if self.upright { Pos::new(pos.col, pos.row) } else { pos }
    }

    fn flipped(&self, pos: Pos) -> Pos {
        if self.mirrored { Pos::new(pos.row, pos.col.saturating_neg()) } else { pos }
    }

    /// The cell on show that is nearest to `pos`.
    pub fn clamp(&self, pos: Pos) -> Pos {
        let [first, last] = self.shown;
        Pos::new(pos.row.clamp(first.row, last.row), pos.col.clamp(first.col, last.col))
    }

    pub fn middle(&self) -> Pos {
        let [first, last] = self.shown;
        Pos::new((first.row + last.row + 1) / 2, (first.col + last.col + 1) / 2)
    }

    /// The cell that `point` would be in if the board had no edge.
    fn under(&self, point: Pos2) -> Pos {
        let steps = ((point - self.first_cell) / self.cell).round();
        // Far enough off any board, and safe to mirror.
        let steps = steps.clamp(Vec2::splat(-1e6), Vec2::splat(1e6));
        let seen = self.turned(self.flipped(Pos::new(steps.y as i32, steps.x as i32)));
        self.view.inverse().apply(self.size.rows, seen)
    }

    pub fn nearest(&self, point: Pos2) -> Pos {
        self.clamp(self.under(point))
    }

    pub fn aim(&self, point: Pos2, aim: Aim) -> Option<Pos> {
        let nearest = self.nearest(point);
        let hits = match aim {
            Aim::Cell => self.under(point) == nearest,
            Aim::Nearest => true,
            Aim::Within(share) => self.centre(nearest).distance(point) <= share * self.cell,
        };
        (hits && self.in_sight.contains(point)).then_some(nearest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lattice(width: f32, height: f32, size: Size) -> Lattice {
        let area = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
        Lattice::fit_or_turn(area, size, 0.6, 1.25)
    }

    #[test]
    fn a_wide_board_turns_upright_in_a_tall_window_and_is_still_hit_right() {
        for (width, height, upright) in [(900.0, 600.0, false), (340.0, 600.0, true)] {
            let lattice = lattice(width, height, Size::new(8, 18));
            assert_eq!(lattice.upright, upright);
            assert!(lattice.mirrored().centre(Pos::default()).x > lattice.frame.center().x);
            for lattice in [lattice, lattice.mirrored()] {
                for pos in lattice.size.positions() {
                    assert!(lattice.frame.contains_rect(lattice.rect(pos)));
                    assert_eq!(lattice.aim(lattice.centre(pos), Aim::Cell), Some(pos));
                }
            }
        }
    }

    #[test]
    fn a_turned_board_is_hit_right_and_its_arrows_follow_the_screen() {
        for view in Symmetry::ALL {
            let (lattice, pos) =
                (lattice(600.0, 600.0, Size::square(15)).seen_as(view), Pos::new(2, 5));
            assert_eq!(lattice.aim(lattice.centre(pos), Aim::Cell), Some(pos));
            let right = lattice.centre(pos.step(lattice.step_towards(Pos::new(0, 1)), 1));
            assert!(right.distance(lattice.centre(pos) + vec2(lattice.cell, 0.0)) < 0.01);
        }
    }

    #[test]
    fn a_click_between_points_counts_only_where_the_nearest_is_wanted() {
        let lattice = lattice(600.0, 600.0, Size::square(15));
        let pos = Pos::new(0, 7);
        let above = |share: f32| lattice.centre(pos) - vec2(0.0, share * lattice.cell);
        assert_eq!(lattice.aim(above(0.44), Aim::Within(0.45)), Some(pos));
        assert_eq!(lattice.aim(above(0.46), Aim::Within(0.45)), None);
        assert_eq!(lattice.aim(above(0.9), Aim::Nearest), Some(pos));
        assert_eq!(lattice.aim(above(0.9), Aim::Cell), None);
    }
}
