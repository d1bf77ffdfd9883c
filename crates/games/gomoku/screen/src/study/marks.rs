//! What the engine has found, drawn on the board.

use gridhall_engine::{Line, Value};
use gridhall_gomoku::Position;
use gridhall_play::prelude::*;

use super::{Study, notes};
use crate::paint;

const SURE_MOVES: usize = 8;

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

impl Study {
    pub(super) fn paint_marks(&self, canvas: &Canvas, position: &Position, target: Option<Pos>) {
        let lines = self.lines();
        if let Some(line) = self.preview.and_then(|rank| lines.get(rank)) {
            return paint_line(canvas, position, line);
        }
        if !position.is_over() {
            paint::choices(canvas, position, target);
        }
        for (rank, line) in lines.iter().enumerate() {
            paint_candidate(canvas, position, line, rank == 0);
        }
        notes::paint(canvas, &self.path, &Vec::from_iter(lines.iter().map(|line| line.moves[0])));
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
