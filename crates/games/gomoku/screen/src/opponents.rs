//! The computer's levels as characters, each with a face, a name and a rating.

use gridhall_engine::rating_of;
use gridhall_gomoku::{Level, Setup};
use gridhall_play::board::paint_sprite;
use gridhall_play::prelude::*;
use gridhall_widgets::art::Drawing;
use twemoji_assets::svg_twemoji_asset as emoji;

use crate::GomokuUi;

const FACES: Drawing = Drawing { name: "gomoku/opponents", svg: |place| face_svg(place).into() };
const FACE: f32 = 32.0;
const LEAST_TILE: f32 = 150.0;

fn face_svg(place: u8) -> &'static str {
    match place {
        0 => emoji!("🐥"),
        1 => emoji!("🐹"),
        2 => emoji!("🐰"),
        3 => emoji!("🐶"),
        4 => emoji!("🐱"),
        5 => emoji!("🐵"),
        6 => emoji!("🦊"),
        7 => emoji!("🐯"),
        8 => emoji!("🐺"),
        9 => emoji!("🦉"),
        10 => emoji!("🐲"),
        _ => emoji!("🦄"),
    }
}

/// The weakest has the place 0.
pub fn place_of(level: Level) -> u8 {
    level.abs_diff(*Setup::LEVELS.start())
}

pub fn level_at(place: u8) -> Level {
    Setup::LEVELS.start().saturating_add_unsigned(place)
}

pub fn face(level: Level) -> Sprite {
    Sprite::Drawn(FACES, place_of(level))
}

pub fn name(text: &Text, level: Level) -> String {
    text.get(&format!("opponent-{}", place_of(level).min(place_of(*Setup::LEVELS.end()))))
}

pub fn level_name(text: &Text, level: Level) -> String {
    say!(text, "computer-level", level = level)
}

/// Such as "Level 6 · 2030".
pub fn strength(text: &Text, level: Level) -> String {
    format!("{} · {}", level_name(text, level), rating_of(level))
}

/// Such as "Ash · Level 6".
pub fn full_name(text: &Text, level: Level) -> String {
    format!("{} · {}", name(text, level), level_name(text, level))
}

impl GomokuUi {
    /// Heads the mode menu, and gives the opponent who is chosen.
    pub(crate) fn show_opponents(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        current: Option<Level>,
    ) -> Option<Level> {
        let (text, mut chosen) = (&cx.text, None);
        let words = match self.games().rating {
            Some(it) => {
                say!(text, "opponents-fair", rating = it.value, name = name(text, it.fair_level()))
            }
            None => text.get("opponents-choose"),
        };
        egui::Frame::new().inner_margin(egui::Margin::symmetric(GAP as i8, 6)).show(ui, |ui| {
            paragraph(ui, &words, Style::Small, cx.palette.quiet);
        });
        let across = if widgets::room(ui) < 2.0 * LEAST_TILE { 1 } else { 2 };
        tiles(ui, Setup::LEVELS.len(), across, 0.0, |ui, place| {
            let level = level_at(place as u8);
            if show_tile(ui, cx, level, Some(level) == current, Some(level) == self.fair_level()) {
                chosen = Some(level);
                egui::Popup::close_all(ui.ctx());
            }
        });
        widgets::rule(ui);
        chosen
    }
}

fn show_tile(ui: &mut Ui, cx: &Cx, level: Level, is_current: bool, is_fair: bool) -> bool {
    let (palette, name, strength) = (cx.palette, name(&cx.text, level), strength(&cx.text, level));
    let height =
        widgets::line_height(ui, Style::Strong) + widgets::line_height(ui, Style::Small) + 6.0;
    let (rect, mut response) =
        widgets::allocate_row(ui, height.ceil().max(CONTROL_HEIGHT), Sense::click());
    widgets::ignore_double_click(ui, &mut response, false);
    response
        .widget_info(|| WidgetInfo::labeled(Role::MenuItem, true, format!("{name}, {strength}")));
    let hover = 0.06 * widgets::feedback(ui, &response, CONTROL_CORNER);
    let fill = if is_fair { ink::HIGHLIGHT.gamma_multiply(0.2) } else { Color32::TRANSPARENT };
    let rim = if is_current { Stroke::new(2.0, palette.good) } else { Stroke::NONE };
    let fill = fill.blend(palette.text.gamma_multiply(hover));
    ui.painter().rect(rect, CONTROL_CORNER, fill, rim, StrokeKind::Inside);
    let centre = rect.left_center() + vec2(6.0 + FACE / 2.0, 0.0);
    paint_sprite(ui.painter(), cx, face(level), centre, FACE, Pose::REST);
    let words = rect.with_min_x(rect.left() + FACE + 12.0).shrink2(vec2(0.0, 3.0));
    paint_line(ui, words, Align2::LEFT_TOP, &name, Style::Strong, palette.text);
    paint_line(ui, words, Align2::LEFT_BOTTOM, &strength, Style::Small, palette.quiet);
    response.clicked()
}
