//! A wooden board of lines, with black and white stones.

use egui::FontId;
use egui::emath::easing::cubic_out;
use egui::epaint::RectShape;
use gridhall_core::{Grid, Stones};

use super::canvas::WHOLE_TEXTURE;
use super::{Canvas, Pose};
use crate::prelude::*;

const PLAIN_RIM: f32 = 0.2;
pub const DROP_SECONDS: f32 = 0.16;

/// The rim has room for coordinates only where they are wanted.
pub fn rim(cx: &Cx) -> f32 {
    if cx.settings.coordinates { 0.6 } else { PLAIN_RIM }
}

fn letter(letters: &str, col: i32) -> &str {
    letters.get(col as usize..=col as usize).unwrap_or_default()
}

/// A point's name, such as H8. Rows count from the bottom.
pub fn point_name(letters: &str, size: Size, pos: Pos) -> String {
    format!("{}{}", letter(letters, pos.col), i32::from(size.rows) - pos.row)
}

pub fn describe(text: &Text, stone: Option<Stone>) -> String {
    text.get(match stone {
        Some(Stone::Black) => "stone-black",
        Some(Stone::White) => "stone-white",
        None => "cell-empty",
    })
}

const fn line_colour(cx: &Cx) -> Color32 {
    if cx.palette.is_high_contrast { Color32::BLACK } else { ink::WOOD_LINE }
}

pub fn paint_board(canvas: &Canvas) {
    let Canvas { painter, cx, lattice } = canvas;
    let wood = RectShape::filled(lattice.frame, canvas.corner(), cx.palette.wood_tint);
    let is_stark = cx.palette.is_high_contrast;
    painter.add(match is_stark {
        true => RectShape { fill: ink::WOOD[0], ..wood },
        false => wood.with_texture(cx.art.wood(&cx.egui), WHOLE_TEXTURE),
    });

    // Where the board goes on, its lines run half a cell past the last point, as in a book.
    let [first_shown, last_shown] = lattice.shown.map(|end| lattice.rect(end));
    let painter = painter.with_clip_rect(first_shown.union(last_shown));
    let last = i32::from(lattice.size.rows) - 1;
    let (edge_width, opacity) = if lattice.cell < 36.0 { (1.0, 0.6) } else { (2.0, 0.85) };
    let colour = line_colour(cx);
    let [edge, inner] = match is_stark {
        true => [edge_width + 1.0, edge_width].map(|width| Stroke::new(width, colour)),
        false => {
            [Stroke::new(edge_width, colour), Stroke::new(1.0, colour.gamma_multiply(opacity))]
        }
    };
    for line in 0..=last {
        let stroke = if line == 0 || line == last { edge } else { inner };
        for ends in [[(line, 0), (line, last)], [(0, line), (last, line)]] {
            painter.line_segment(ends.map(|end| canvas.centre(end.into())), stroke);
        }
    }
    for star in lattice.size.star_points() {
        let Pos2 { x, y } = canvas.centre(star);
        let centre = Pos2::new(painter.round_to_pixel_center(x), painter.round_to_pixel_center(y));
        painter.circle_filled(centre, canvas.cells(0.085).clamp(2.0, 4.5), colour);
    }
}

pub fn paint_coordinates(canvas: &Canvas, letters: &str) {
    if !canvas.cx.settings.coordinates {
        return;
    }
    let ([first, last], lines) = (canvas.lattice.shown, i32::from(canvas.lattice.size.rows));
    // The rim has room for little more.
    let factor = canvas.cx.settings.text_size.factor();
    let size = canvas.cells(0.42 * factor.min(1.2)).min(13.0 * factor);
    let font = FontId::proportional(size.round().max(6.0));
    let beyond = |pos: Pos, way: (i32, i32)| {
        canvas.centre(pos).lerp(canvas.centre(pos.step(way.into(), 1)), 0.74)
    };
    for (row, col) in (first.row..=last.row).zip(first.col..) {
        let number = (lines - row).to_string();
        for (place, label) in [
            (beyond(Pos::new(row, first.col), (0, -1)), number.as_str()),
            (beyond(Pos::new(last.row, col), (1, 0)), letter(letters, col)),
        ] {
            canvas.painter.text(
                place,
                Align2::CENTER_CENTER,
                label,
                font.clone(),
                line_colour(canvas.cx),
            );
        }
    }
}

pub fn paint_stone(canvas: &Canvas, pos: Pos, stone: Stone, pose: Pose) {
    canvas.sprite(Sprite::Stone(stone), canvas.centre(pos), 1.2, pose);
    if stone == Stone::White && canvas.cx.palette.is_high_contrast {
        let edge =
            Stroke::new(canvas.cells(0.05).max(1.0), Color32::from_black_alpha(pose.tint.a()));
        canvas.painter.circle_stroke(canvas.centre(pos), canvas.cells(0.43 * pose.scale), edge);
    }
}

/// A stone `t` of the way down to the board.
pub fn dropping(t: f32) -> Pose {
    Pose::scaled(1.0 + 0.4 * (1.0 - cubic_out(t))).faded(0.4 + 2.0 * t)
}

pub const fn ink_on(stone: Stone) -> Color32 {
    match stone {
        Stone::Black => ink::ON_DARK,
        Stone::White => ink::ON_LIGHT,
    }
}

pub fn paint_number(canvas: &Canvas, pos: Pos, number: usize, colour: Color32) {
    let height: f32 = if number < 100 { 0.4 } else { 0.33 };
    let height = height.min(widgets::scaled(&canvas.cx.egui, 20.0) / canvas.cells(1.0));
    canvas.text(canvas.centre(pos), &number.to_string(), height, colour);
}

pub fn paint_ring(canvas: &Canvas, pos: Pos, colour: Color32) {
    let stroke = canvas.stroke(0.06, colour);
    canvas.painter.circle_stroke(canvas.centre(pos), canvas.cells(0.48), stroke);
}

/// A small board for the hall and the lessons. Gives its canvas, and the cells of the diagram.
pub fn paint_diagram<'a>(
    painter: &'a Painter,
    cx: &'a Cx,
    area: Rect,
    diagram: &str,
) -> (Canvas<'a>, Grid<char>) {
    let stones: Stones = Grid::from_diagram(diagram, Stone::from_symbol);
    let canvas = Canvas::fit(painter, cx, area, stones.size(), PLAIN_RIM);
    paint_board(&canvas);
    for (pos, stone) in stones.pieces() {
        paint_stone(&canvas, pos, stone, Pose::REST);
    }
    (canvas, Grid::from_diagram(diagram, |symbol| symbol))
}
