//! The straight grain of a Go board.

use egui::{Color32, ColorImage};

use crate::theme::ink;

/// The grain runs down the board, so it needs many columns and few rows.
const SIZE: [usize; 2] = [1024, 64];

pub fn image() -> ColorImage {
    let [width, height] = SIZE;
    let pixel = |index: usize| {
        let (x, y) =
            ((index % width) as f32 / width as f32, (index / width) as f32 / height as f32);
        let across = x + 0.008 * noise(3.0 * x + 1.7 * y);
        let grain =
            0.5 * noise(23.0 * across) + 0.3 * noise(140.0 * across) + 0.3 * noise(390.0 * across);
        let wood = ink::WOOD[0].lerp_to_gamma(ink::WOOD[1], (x + y) / 2.0);
        wood.lerp_to_gamma(Color32::from_rgb(150, 96, 30), 0.16 * grain * grain)
    };
    ColorImage::new(SIZE, (0..width * height).map(pixel).collect())
}

/// Smooth noise from 0 to 1.
fn noise(x: f32) -> f32 {
    let ends = [x.floor(), x.floor() + 1.0].map(|knot| super::scatter(knot as u32));
    egui::lerp(ends[0]..=ends[1], egui::emath::easing::cubic_in_out(x.fract()))
}
