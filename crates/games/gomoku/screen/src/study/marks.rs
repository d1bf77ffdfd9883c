//! What the engine has found, drawn on the board.

use gridhall_engine::defences::{Defence, Outcome};
use gridhall_engine::{Line, Value};
use gridhall_gomoku::Position;
use gridhall_play::prelude::*;
use gridhall_widgets::theme::rgb;

use super::StudyBoard;
use super::thinker::Work;
use crate::paint;

const SURE_MOVES: usize = 8;
/// Further from every stone, a point that loses gets only a dot, and one that is not known a ring.
const NEAR: u32 = 2;

/// The far end of a line that is not forced is little more than a guess.
pub fn sure_moves(Line { moves, value }: &Line) -> &[Pos] {
    if value.mate_in().is_some() { moves } else { &moves[..moves.len().min(SURE_MOVES)] }
}

/// Only a forced result is 0% or 100%.
pub fn percent(value: Value, position: &Position) -> String {
    let share = (100.0 * value.chances(position.rule, position.to_move)).round();
    let margin = f32::from(value.mate_in().is_none());
    format!("{}%", share.clamp(margin, 100.0 - margin))
}

impl StudyBoard {
    pub(super) fn paint_marks(&self, canvas: &Canvas, position: &Position, target: Option<Pos>) {
        let lines = self.thinker.lines();
        if let Some(line) = self.preview.and_then(|rank| lines.get(rank)) {
            return paint_line(canvas, position, line);
        }
        let (defences, mut taken) =
            (self.thinker.defences().map_or(&[][..], |it| &it.0), Vec::new());
        for defence in defences {
            taken.extend(paint_defence(canvas, position, defence).then_some(defence.at));
        }
        if !position.is_over() {
            paint::choices(canvas, position, target);
        }
        // What a study's author has put on the board gives way only once the engine is asked.
        let is_authored =
            self.open.is_opening_library() || self.open.node().labels().next().is_some();
        let is_asked = self.thinker.is_on(Work::Endless) || self.is_engine_alone;
        let lines = if defences.is_empty() && (is_asked || !is_authored) { lines } else { &[] };
        for (rank, line) in lines.iter().enumerate() {
            paint_candidate(canvas, position, line, rank == 0);
            taken.push(line.moves[0]);
        }
        taken.extend(self.path.so_far().points());
        self.open.paint_notes(canvas, &position.stones, position.to_move, &taken);
        if let Some(finding) = self.finding_here() {
            let (played, stone) = self.path.game().moves[finding.step];
            if lines.iter().all(|line| line.moves[0] != played) {
                goban::paint_stone(canvas, played, stone, Pose::REST.faded(0.45));
                paint::cross(canvas, played, ink::MARK);
            }
            goban::paint_ring(canvas, played, ink::MARK);
        }
    }
}

/// Gives whether it has filled the point.
fn paint_defence(
    canvas: &Canvas,
    position: &Position,
    &Defence { at, outcome, .. }: &Defence,
) -> bool {
    let is_near = position.stones.pieces().any(|(stone, _)| stone.king_distance(at) <= NEAR);
    let (centre, corner) = (canvas.centre(at), canvas.cells(0.14));
    let tile = Rect::from_center_size(centre, vec2(canvas.cells(0.72), canvas.cells(0.6)));
    match outcome {
        Outcome::Holds => {
            canvas.painter.rect(
                tile,
                corner,
                ink::FOUND,
                canvas.stroke(0.04, ink::ON_DARK),
                StrokeKind::Outside,
            );
            let tick = [vec2(-0.16, 0.0), vec2(-0.04, 0.13), vec2(0.17, -0.13)]
                .map(|it| centre + it * canvas.cells(1.0));
            canvas.thick_line(&tick, canvas.stroke(0.07, ink::ON_DARK));
            return true;
        }
        Outcome::Loses(moves @ 1..) if is_near => {
            let fill = if moves <= 3 { rgb(0xf4ab94) } else { rgb(0xfcdcc6) };
            canvas.painter.rect(
                tile,
                corner,
                fill,
                Stroke::new(1.0, rgb(0xdd8a68)),
                StrokeKind::Inside,
            );
            canvas.text(centre, &moves.to_string(), 0.38, ink::MISS);
            return true;
        }
        Outcome::Loses(1..) => {
            canvas.painter.circle_filled(centre, canvas.cells(0.1), rgb(0xd9714f));
        }
        Outcome::Unknown if !is_near => {
            let ring = Stroke::new(1.0, ink::WOOD_LINE);
            canvas.painter.circle(centre, canvas.cells(0.09), ink::WOOD[0], ring);
        }
        Outcome::Unknown => {
            canvas.painter.circle_filled(centre, canvas.cells(0.22), ink::WOOD[0]);
            canvas.text(centre, "?", 0.36, ink::WOOD_LINE);
        }
        Outcome::Loses(0) => {}
    }
    false
}

fn paint_candidate(
    canvas: &Canvas,
    position: &Position,
    Line { moves, value }: &Line,
    is_best: bool,
) {
    let (text, centre) = (&canvas.cx.text, canvas.centre(moves[0]));
    let colour =
        if value.mate_in().is_some_and(|moves| moves < 0) { ink::MISS } else { ink::FOUND };
    let fill = if is_best { colour } else { colour.lerp_to_gamma(ink::WOOD[1], 0.3) };
    canvas.painter.circle_filled(centre, canvas.cells(0.46), fill);
    let label =
        if value.mate_in() > Some(0) { text.get("study-win") } else { percent(*value, position) };
    canvas.text(centre, &label, 0.33, ink::ON_DARK);
}

fn paint_line(canvas: &Canvas, position: &Position, line: &Line) {
    let turns = [position.to_move, position.to_move.other()].into_iter().cycle();
    for ((number, &pos), stone) in (1..).zip(sure_moves(line)).zip(turns) {
        goban::paint_stone(canvas, pos, stone, Pose::REST.faded(0.75));
        goban::paint_ring(canvas, pos, ink::FOUND);
        goban::paint_number(canvas, pos, number, goban::ink_on(stone));
    }
}
