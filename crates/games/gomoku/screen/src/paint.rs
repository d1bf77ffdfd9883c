//! What every Gomoku screen draws on its board.

use egui::emath::easing::cubic_out;
use gridhall_gomoku::{Foul, Position, Refusal};
use gridhall_play::board::goban::DROP_SECONDS;
use gridhall_play::prelude::*;

const LINE_SECONDS: f32 = 0.25;
pub const GOMOKU_LETTERS: &str = "ABCDEFGHIJKLMNOPQRST";

pub fn geometry(cx: &Cx, position: &Position) -> Geometry {
    Geometry::new(position.stones.size(), goban::rim(cx), Aim::Within(0.45))
}

/// A point's name for the eye. The full-width I has serifs, without which I6 would read as 16.
pub fn name(position: &Position, pos: Pos) -> String {
    spoken_name(position, pos).replace('I', "Ｉ")
}

fn spoken_name(position: &Position, pos: Pos) -> String {
    goban::point_name(GOMOKU_LETTERS, position.stones.size(), pos)
}

pub fn foul_words(text: &Text, foul: Foul) -> String {
    say!(text, "gomoku-forbidden", cause = text.refusal(Refusal::from(foul).into()))
}

pub fn refusal_words(text: &Text, refusal: Refusal) -> String {
    say!(text, "gomoku-refused", cause = text.refusal(refusal.into()))
}

/// What a screen reader says of a point.
pub fn describe(text: &Text, position: &Position, pos: Pos) -> String {
    let content = match position.foul(pos) {
        Some(foul) => foul_words(text, foul),
        None => goban::describe(text, position.stones.piece(pos)),
    };
    describe_as(text, position, pos, content)
}

pub fn describe_as(text: &Text, position: &Position, pos: Pos, content: String) -> String {
    say!(text, "point", point = spoken_name(position, pos), content = content)
}

/// Why the mover may not play on `pos`.
pub fn objection(text: &Text, position: &Position, pos: Pos) -> Option<String> {
    let taken = position.stones.piece(pos).map(|_| text.get("point-taken"));
    taken.or_else(|| position.foul(pos).map(|foul| foul_words(text, foul)))
}

/// Whether the mover may play on `pos`. If it is forbidden, the player is told why.
pub fn permits(cx: &mut Cx, position: &Position, pos: Pos) -> bool {
    if let Some(foul) = position.foul(pos) {
        cx.play(Sound::Refuse);
        cx.toast(foul_words(&cx.text, foul));
    }
    position.allows(pos)
}

/// The first `share` of a line through the winning stones.
pub fn five(canvas: &Canvas, from: Pos, to: Pos, share: f32) {
    let (from, to) = (canvas.centre(from), canvas.centre(to));
    canvas.thick_line(&[from, from.lerp(to, share)], canvas.stroke(0.12, ink::HINT));
}

pub fn board(canvas: &Canvas) {
    goban::paint_board(canvas);
    goban::paint_coordinates(canvas, GOMOKU_LETTERS);
}

/// A band that sets off the stones between two points. It goes under them.
pub fn row(canvas: &Canvas, ends: [Pos; 2]) {
    let ends = ends.map(|pos| canvas.centre(pos));
    canvas.thick_line(&ends, canvas.stroke(1.22, ink::HIGHLIGHT.lerp_to_gamma(ink::ON_DARK, 0.45)));
    canvas.thick_line(&ends, canvas.stroke(1.02, ink::HINT));
}

/// The stones, with the last of `moves` marked. `placed` is when it was played, if that was just now.
pub fn stones(
    canvas: &Canvas,
    position: &Position,
    moves: &[Pos],
    placed: Option<f64>,
    is_numbered: bool,
) {
    let (cx, last) = (canvas.cx, moves.last().copied());
    let since =
        |delay, seconds| placed.map_or(1.0, |at| cx.progress(at + cx.duration(delay), seconds));
    let dropped = since(0.0, DROP_SECONDS);
    for (pos, stone) in position.stones.pieces() {
        let pose = if Some(pos) == last { goban::dropping(dropped) } else { Pose::REST };
        goban::paint_stone(canvas, pos, stone, pose);
    }
    let Some(last) = last else { return };
    let share = cubic_out(since(DROP_SECONDS, LINE_SECONDS));
    for line in position.first_fives(moves) {
        // A line would strike the numbers out.
        if is_numbered {
            let stroke = canvas.stroke(0.12, ink::HINT.gamma_multiply(share));
            for &pos in &line {
                canvas.painter.circle_stroke(canvas.centre(pos), canvas.cells(0.44), stroke);
            }
        } else {
            five(canvas, line[0], line[line.len() - 1], share);
        }
    }
    goban::paint_ring(canvas, last, ink::MARK.gamma_multiply(dropped));
    for (number, &pos) in (1..).zip(moves).filter(|_| is_numbered) {
        let stone = position.stones.piece(pos).unwrap_or(Stone::Black);
        goban::paint_number(canvas, pos, number, goban::ink_on(stone));
    }
}

/// The forbidden points, and the stone that a press on `target` would place.
pub fn choices(canvas: &Canvas, position: &Position, target: Option<Pos>) {
    for pos in position.stones.free_cells().filter(|&pos| position.foul(pos).is_some()) {
        cross(canvas, pos, ink::MISS);
    }
    if let Some(pos) = target.filter(|&pos| position.allows(pos)) {
        goban::paint_stone(canvas, pos, position.to_move, Pose::REST.faded(0.5));
    }
}

pub fn cross(canvas: &Canvas, pos: Pos, colour: Color32) {
    let (centre, arm) = (canvas.centre(pos), canvas.cells(0.17));
    for tip in [vec2(arm, arm), vec2(arm, -arm)] {
        canvas.thick_line(&[centre - tip, centre + tip], canvas.stroke(0.08, colour));
    }
}

pub fn hint(canvas: &Canvas, pos: Pos, stone: Stone) {
    canvas.glow(canvas.centre(pos), 1.7, ink::HIGHLIGHT);
    goban::paint_stone(canvas, pos, stone, Pose::REST.faded(0.55));
    goban::paint_ring(canvas, pos, ink::FOUND);
}

/// The board with its moves numbered, as analysis, the editor and puzzles show it.
pub fn diagram(canvas: &Canvas, position: &Position, moves: &[Pos], placed: Option<f64>) {
    board(canvas);
    stones(canvas, position, moves, placed, true);
}
