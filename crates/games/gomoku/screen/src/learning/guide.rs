//! The panda who gives the lessons, and what stands round a lesson's board.

use egui::text::{LayoutJob, TextFormat};
use gridhall_core::Avatar;
use gridhall_play::board::paint_sprite;
use gridhall_play::prelude::*;

const FACE: f32 = 68.0;
const BUBBLE: f32 = 92.0;
const STEPS: f32 = 34.0;
const SIDE_COLUMN: f32 = 380.0;
pub const MOST_STARS: u8 = 3;

/// The parts of a lesson's screen.
pub struct Places {
    pub steps: Rect,
    pub bubble: Rect,
    pub board: Rect,
    pub status: Rect,
    pub buttons: Rect,
}

impl Places {
    pub fn of(ui: &Ui, stage: Rect) -> Self {
        let [steps, bubble, status] = [STEPS, BUBBLE, 28.0].map(|it| widgets::scaled(ui, it));
        let is_tall = stage.width() < 1.1 * stage.height();
        let (column, board) = if is_tall {
            let around = steps + bubble + status + CONTROL_HEIGHT + 4.0 * SMALL_GAP;
            let side = stage.width().min(stage.height() - around).max(120.0);
            let width = stage.width().min(side.max(widgets::scaled(ui, 420.0)));
            let column = Align2::CENTER_TOP.align_size_within_rect(
                vec2(width, stage.height().min(side + around + 48.0)),
                stage,
            );
            let below = column.bottom() - CONTROL_HEIGHT - status - 2.0 * SMALL_GAP;
            (
                column,
                column
                    .with_min_y(column.top() + steps + bubble + 2.0 * SMALL_GAP)
                    .with_max_y(below),
            )
        } else {
            let width = widgets::scaled(ui, SIDE_COLUMN).min(0.5 * stage.width());
            let side = stage.height().min(stage.width() - width - 2.0 * GAP);
            let both = Rect::from_center_size(
                stage.center(),
                vec2(side + 2.0 * GAP + width, side.max(stage.height().min(420.0))),
            );
            (both.with_min_x(both.right() - width), both.with_max_x(both.left() + side))
        };
        let row = |top: f32, height: f32| column.with_min_y(top).with_max_y(top + height);
        let buttons = row(column.bottom() - CONTROL_HEIGHT, CONTROL_HEIGHT);
        let status = row(buttons.top() - SMALL_GAP - status, status);
        let top = column.top() + steps + SMALL_GAP;
        let height =
            if is_tall { bubble } else { (status.top() - SMALL_GAP - top).min(1.6 * bubble) };
        Self { steps: row(column.top(), steps), bubble: row(top, height), board, status, buttons }
    }
}

/// A wash of green down from the top of the window.
pub fn paint_ground(ui: &Ui, cx: &Cx) {
    let (window, mut mesh) = (ui.ctx().content_rect(), egui::Mesh::default());
    let green =
        cx.palette.good.gamma_multiply(if cx.palette.is_high_contrast { 0.0 } else { 0.16 });
    for (y, colour) in [(window.top(), green), (window.top() + 300.0, Color32::TRANSPARENT)] {
        [window.left(), window.right()]
            .into_iter()
            .for_each(|x| mesh.colored_vertex(Pos2::new(x, y), colour));
    }
    mesh.indices.extend([0, 1, 2, 1, 2, 3]);
    ui.painter().with_clip_rect(window).add(mesh);
}

/// The words without the stars that mark their key term.
pub fn plain(words: &str) -> String {
    words.replace('*', "")
}

/// The panda and its words, whose key term stands between two `*`. They leave `spare` room at the right.
pub fn show_bubble(ui: &Ui, cx: &Cx, place: Rect, words: &str, spare: f32) {
    let (palette, face) = (cx.palette, FACE.min(place.height()).min(0.2 * place.width()));
    let centre = place.left_center() + vec2(face / 2.0, 0.0);
    cx.art.avatar(ui.painter(), Avatar::Panda, Rect::from_center_size(centre, Vec2::splat(face)));
    let bubble = place.with_min_x(place.left() + face + 10.0);
    ui.painter().rect(bubble, CARD_CORNER, palette.card, palette.outline(), StrokeKind::Inside);
    let tail =
        [(1.5, -8.0), (-8.0, 0.0), (1.5, 8.0)].map(|(x, y)| bubble.left_center() + vec2(x, y));
    ui.painter().add(egui::Shape::convex_polygon(tail.into(), palette.card, Stroke::NONE));
    ui.painter().line(tail.into(), palette.outline());

    let room = bubble.shrink2(vec2(GAP, 3.0)).with_max_x(bubble.right() - spare.max(GAP));
    let lay_out = |style: Style| {
        let mut job = LayoutJob::default();
        job.wrap.max_width = room.width();
        for (part, color) in
            words.split('*').zip([palette.text, palette.accent].into_iter().cycle())
        {
            job.append(
                part,
                0.0,
                TextFormat { font_id: style.font(ui), color, ..TextFormat::default() },
            );
        }
        ui.painter().layout_job(job)
    };
    let fitting = [Style::Title, Style::Strong]
        .into_iter()
        .map(lay_out)
        .find(|it| it.size().y <= room.height());
    let galley = fitting.unwrap_or_else(|| lay_out(Style::Small));
    let label = ui.interact(room, Id::unique("lesson-bubble"), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(Role::Label, true, plain(words)));
    announce(&label);
    ui.painter().galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), room).min,
        galley,
        palette.text,
    );
}

/// They end at the right of `place`, and are as tall as it is.
pub fn paint_stars(ui: &Ui, cx: &Cx, place: Rect, earned: u8) {
    let side = place.height();
    for star in 0..MOST_STARS {
        let centre =
            place.right_center() - vec2(1.1 * side * (f32::from(MOST_STARS - star) - 0.55), 0.0);
        let unearned =
            Pose { tint: Color32::from_rgba_premultiplied(30, 34, 70, 60), ..Pose::REST };
        let pose = if star < earned { Pose::REST } else { unearned };
        paint_sprite(ui.painter(), cx, Sprite::Emblem(Emblem::Star), centre, side, pose);
    }
}
