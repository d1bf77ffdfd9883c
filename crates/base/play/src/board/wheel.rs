//! Counts the notches of the wheel, also from a touchpad, which has none.

use egui::{Event, MouseWheelUnit};

use crate::prelude::*;

const POINTS_A_NOTCH: f32 = 50.0;

#[derive(Default)]
pub struct Wheel {
    /// The part of a notch that is not counted yet.
    rest: f32,
}

impl Wheel {
    /// The notches of this frame over `area`, towards the player.
    pub fn notches(&mut self, ui: &Ui, area: Rect) -> isize {
        let turn = |event: &Event| match *event {
            // A browser gives one notch as several lines, or as over a hundred points.
            Event::MouseWheel { unit, delta, modifiers, .. } if modifiers.is_none() => {
                let scale = if unit == MouseWheelUnit::Point { POINTS_A_NOTCH } else { 1.0 };
                (-delta.y / scale).clamp(-1.0, 1.0)
            }
            _ => 0.0,
        };
        if ui.rect_contains_pointer(area) {
            self.rest += ui.input(|input| input.events.iter().map(turn).sum::<f32>());
        }
        let whole = self.rest.trunc();
        self.rest -= whole;
        whole as isize
    }
}
