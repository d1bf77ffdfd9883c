//! What is drawn on a Go board besides its stones, and pictures of shapes.

use gridhall_core::Stones;
use gridhall_memory::{Region, Shape};
use gridhall_play::prelude::*;

/// `strength` is from 0 to 1.
pub fn heat(canvas: &Canvas, pos: Pos, strength: f32) {
    let painter = &canvas.painter.with_clip_rect(canvas.lattice.frame);
    let colour = ink::MARK.gamma_multiply(0.72 * strength);
    Canvas { painter, ..*canvas }.glow(canvas.centre(pos), 2.5, colour);
}

/// `shown` is from 0 to 1.
pub fn cross(canvas: &Canvas, pos: Pos, offset: Vec2, shown: f32, under: Option<Stone>) {
    let centre = canvas.centre(pos) + offset;
    let side = if under.is_some() { 0.9 } else { 1.5 };
    canvas.glow(centre, side, ink::MARK.gamma_multiply(0.5 * shown));
    let stroke =
        canvas.stroke(0.085, if under == Some(Stone::Black) { ink::HINT } else { ink::MISS });
    for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|way| way * canvas.cells(0.2) * shown) {
        canvas.thick_line(&[centre - arm, centre + arm], stroke);
    }
}

/// A dashed ring: where a click will land, or where a stone may have been.
pub fn doubt(canvas: &Canvas, pos: Pos) {
    const CORNERS: u8 = 48;
    let radius = canvas.cells(0.43);
    let angle = |corner| std::f32::consts::TAU * f32::from(corner) / f32::from(CORNERS);
    let ring: Vec<_> =
        (0..=CORNERS).map(|n| canvas.centre(pos) + radius * Vec2::angled(angle(n))).collect();
    let dash = angle(2) * radius;
    canvas.painter.circle_filled(canvas.centre(pos), radius, ink::WOOD[0].gamma_multiply(0.8));
    let stroke = canvas.stroke(0.03, ink::WOOD_LINE);
    canvas.painter.extend(egui::Shape::dashed_line(&ring, stroke, 1.2 * dash, 0.8 * dash));
}

pub fn grey_stone(canvas: &Canvas, pos: Pos) {
    canvas.sprite(Sprite::GreyStone, canvas.centre(pos), 1.2, Pose::REST);
}

/// A stone that the player put wrong.
pub fn small_stone(canvas: &Canvas, pos: Pos, stone: Stone) {
    goban::paint_stone(canvas, pos, stone, Pose::scaled(0.5));
}

/// Shades the board outside `region`, and frames the region.
pub fn spotlight(canvas: &Canvas, region: Region) {
    let (lattice, whole) = (&canvas.lattice, Region::from(canvas.lattice.shown));
    if region == whole {
        return;
    }
    let frame = lattice.frame;
    let lit = lattice.rect(region.min).union(lattice.rect(region.max)).expand(canvas.cells(0.04));
    let outside = [
        frame.with_max_y(lit.top()),
        frame.with_min_y(lit.bottom()),
        Rect::from_x_y_ranges(frame.left()..=lit.left(), lit.y_range()),
        Rect::from_x_y_ranges(lit.right()..=frame.right(), lit.y_range()),
    ];
    // Each part is cut from one rounded sheet, so that the board keeps its corners.
    for part in outside {
        let shade = Color32::from_rgba_unmultiplied(50, 30, 10, 72);
        canvas.painter.with_clip_rect(part).rect_filled(frame, canvas.corner(), shade);
    }
    canvas.painter.rect_stroke(lit, 3.0, Stroke::new(3.0, ink::ON_DARK), StrokeKind::Middle);
}

/// Numbers the moves whose stones still stand.
pub fn number_moves(canvas: &Canvas, stones: &Stones, moves: &[Pos]) {
    paint_numbers(canvas, stones, &Vec::from_iter((1..).zip(moves.iter().copied())));
}

/// As [`number_moves`], for moves that bring their own numbers.
pub fn paint_numbers(canvas: &Canvas, stones: &Stones, moves: &[(usize, Pos)]) {
    for (index, &(number, pos)) in moves.iter().enumerate() {
        let is_last_there = moves[index + 1..].iter().all(|later| later.1 != pos);
        if let Some(stone) = stones.piece(pos).filter(|_| is_last_there) {
            goban::paint_number(canvas, pos, number, goban::ink_on(stone));
        }
    }
}

/// A square picture of the part of the board that a shape lies in.
pub fn thumbnail(painter: &Painter, cx: &Cx, area: Rect, shape: &Shape) {
    let stones = shape.position();
    let window = shape.region.framed(6, stones.size());
    let mut canvas = Canvas::fit(painter, cx, area, Size::square(window.span() as u8), 0.2);
    canvas.lattice = canvas.lattice.part_of(stones.size(), window.min);
    goban::paint_board(&canvas);
    stones.pieces().for_each(|(pos, stone)| goban::paint_stone(&canvas, pos, stone, Pose::REST));
    if canvas.cells(1.0) >= 20.0 {
        number_moves(&canvas, &stones, &Vec::from_iter(shape.moves.iter().map(|step| step.at)));
    }
}
