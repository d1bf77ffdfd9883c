//! The stage above a ranking: its title, and the first three on their steps.

use egui::{CornerRadius, Frame, Margin, pos2};
use gridhall_play::board::paint_sprite;
use gridhall_play::panel::Rival;
use gridhall_play::prelude::*;
use gridhall_widgets::theme::rgb;

const NIGHT: Color32 = rgb(0x2a2356);
const METALS: [Color32; 3] = [ink::HIGHLIGHT, rgb(0xd3d9e4), rgb(0xe3a476)];
const PLAIN: Color32 = rgb(0xe9e2d2);
const HEIGHTS: std::ops::RangeInclusive<f32> = 104.0..=190.0;
const STEP_WIDTH: f32 = 104.0;
const NAME: f32 = 24.0;
const TROPHY: f32 = 36.0;

/// The colour of a place, which counts from 1.
pub fn metal(place: usize) -> Color32 {
    *METALS.get(place.wrapping_sub(1)).unwrap_or(&PLAIN)
}

/// `ranked` has the leader first. The steps are left out if `space` is too low for them.
pub fn show(ui: &mut Ui, cx: &Cx, title: &str, note: &str, ranked: &[Rival], space: f32) {
    let has_steps = !ranked.is_empty() && space >= *HEIGHTS.start();
    let margin = Margin { bottom: if has_steps { 0 } else { 12 }, ..Margin::same(12) };
    let frame = Frame::new().fill(NIGHT).corner_radius(CARD_CORNER).inner_margin(margin);
    widgets::framed(ui, frame, |ui| {
        ui.vertical_centered(|ui| {
            announce(&paragraph(ui, title, Style::Title, ink::HIGHLIGHT));
            if !note.is_empty() {
                paragraph(ui, note, Style::Body, ink::ON_DARK);
            }
        });
        if has_steps {
            let (stage, _) = widgets::allocate_row(ui, space.min(*HEIGHTS.end()), Sense::hover());
            for (rival, side) in ranked.iter().zip([0.0, -1.0, 1.0]) {
                paint_step(ui, cx, stage, rival, side);
            }
        }
    });
}

/// `side` counts steps from the middle.
fn paint_step(ui: &Ui, cx: &Cx, stage: Rect, rival: &Rival, side: f32) {
    let Some(place) = rival.place else { return };
    let width = STEP_WIDTH.min(stage.width() / 3.0);
    let highest = stage.height() - NAME - TROPHY - 4.0;
    let height = (highest * (1.25 - 0.25 * place as f32)).max(NAME);
    let foot = pos2(stage.center().x + side * width, stage.bottom());
    let step = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width - 4.0, height));
    ui.painter().rect_filled(step, CornerRadius { nw: 8, ne: 8, sw: 0, se: 0 }, metal(place));
    paint_line(ui, step, Align2::CENTER_CENTER, &place.to_string(), Style::Title, ink::ON_LIGHT);
    let name = Align2::CENTER_BOTTOM.anchor_size(step.center_top(), vec2(step.width(), NAME));
    paint_line(ui, name, Align2::CENTER_CENTER, &rival.name, Style::Strong, ink::ON_DARK);
    if place == 1 {
        let centre = name.center_top() - vec2(0.0, TROPHY / 2.0);
        paint_sprite(ui.painter(), cx, Sprite::Emblem(Emblem::Trophy), centre, TROPHY, Pose::REST);
    }
}
