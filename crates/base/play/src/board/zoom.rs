//! Enlarges a board whose cells are too small, and moves it about under its window.

use super::Lattice;
use super::lattice::FINGER;
use crate::prelude::*;

const LARGEST_CELL: f32 = 2.0 * FINGER;
const COMFORTABLE_CELL: f32 = 40.0;

#[derive(Clone, Copy)]
pub struct Zoom {
    scale: f32,
    /// How far the board's middle is from where it lies unzoomed.
    offset: Vec2,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { scale: 1.0, offset: Vec2::ZERO }
    }
}

impl Zoom {
    pub fn is_on(self) -> bool {
        self.scale > 1.0
    }

    /// `whole` is the board as it fits `window`.
    pub fn apply(self, whole: Lattice, window: Rect, pixels_per_point: f32) -> Lattice {
        if self.is_on() {
            whole.enlarged(self.scale, self.offset, window, pixels_per_point)
        } else {
            whole
        }
    }

    /// Offers to zoom where it would help, and to undo it.
    pub fn show_menu_item(&mut self, ui: &mut Ui, text: &Text, whole: &Lattice) {
        if self.is_on() {
            if widgets::menu_item(ui, &text.get("zoom-out"), "", false) {
                *self = Self::default();
            }
        } else if whole.cell < FINGER
            && widgets::menu_item(ui, &text.get("zoom-in"), &text.get("zoom-how"), false)
        {
            self.scale = COMFORTABLE_CELL / whole.cell;
        }
    }

    /// Follows a pinch, a swipe or the wheel. A finger that `may_tap` moves nothing yet.
    pub fn follow_input(&mut self, ui: &Ui, whole: &Lattice, window: Rect, may_tap: bool) {
        let (factor, about, way) = ui.input(|input| match input.multi_touch() {
            Some(it) => (it.zoom_delta, Some(it.center_pos), it.translation_delta),
            None if !input.any_touches() => {
                (input.zoom_delta(), input.pointer.hover_pos(), input.smooth_scroll_delta())
            }
            None if may_tap => (1.0, None, Vec2::ZERO),
            None => (1.0, input.pointer.press_origin(), input.pointer.delta()),
        });
        let most = (LARGEST_CELL / whole.cell).max(1.0);
        if let Some(about) = about.filter(|&pos| window.contains(pos)) {
            let factor = (self.scale * factor).clamp(1.0, most) / self.scale;
            let about = about - whole.frame.center();
            self.offset = about + (self.offset - about) * factor + way;
            self.scale *= factor;
        }
        self.scale = self.scale.clamp(1.0, most);
        let slack = ((whole.frame.size() * self.scale - window.size()) / 2.0).max(Vec2::ZERO);
        self.offset = self.offset.clamp(-slack, slack);
    }

    /// Moves the board just so far that the cell is in sight.
    pub fn reveal(&mut self, zoomed: &Lattice, pos: Pos) {
        let (cell, sight) = (zoomed.rect(pos), zoomed.in_sight);
        if self.is_on() {
            self.offset += (sight.min - cell.min).max(Vec2::ZERO);
            self.offset += (sight.max - cell.max).min(Vec2::ZERO);
        }
    }
}
