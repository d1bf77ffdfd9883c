//! What the study itself says of a position, drawn on the board: marks, labels and the moves that branch.

use std::collections::BTreeMap;

use gridhall_core::{Stones, printable};
use gridhall_play::prelude::*;
use gridhall_tree::{Mark, Note as TreeNote};

use crate::OpenStudy;

/// A longer label would cover its neighbours.
const LABEL_CHARS: usize = 4;
/// No board has more points.
const MOST_MARKS: usize = 400;

impl OpenStudy {
    /// Points that are `taken` show something else, so their labels stand small in a corner.
    pub fn paint_notes(&self, canvas: &Canvas, stones: &Stones, to_move: Stone, taken: &[Pos]) {
        let (tree, node, id) = (self.tree(), self.node(), self.cursor.id());
        let marks = node.notes.iter().filter_map(|note| match *note {
            TreeNote::Mark(mark, area) => Some(area.positions().map(move |pos| (mark, pos))),
            _ => None,
        });
        for (mark, pos) in marks.flatten().take(MOST_MARKS) {
            paint_mark(canvas, pos, mark, stones.piece(pos).is_some());
        }
        let mut tags: BTreeMap<_, _> =
            node.labels().map(|(at, label)| (at, (printable(label, LABEL_CHARS), false))).collect();
        let next = tree.children(id).filter_map(|child| tree[child].play?.at);
        let mut letters = ('A'..='Z').map(String::from);
        // Beside the study's own labels, more letters would mislead.
        let is_lettered = tags.is_empty();
        for at in next {
            if let Some(tag) = tags.get_mut(&at) {
                tag.1 = true;
            } else if tree.branches_at(id) {
                let letter = letters.next().filter(|_| is_lettered);
                tags.insert(at, (letter.unwrap_or_else(|| "•".into()), true));
            }
        }
        for (at, (label, is_branch)) in tags {
            let pos = at.pos();
            let is_small = taken.contains(&pos) || stones.piece(pos).is_some();
            let (shift, side) = if is_small { (0.36, 0.46) } else { (0.0, 0.72) };
            let centre = canvas.centre(pos) + vec2(canvas.cells(shift), -canvas.cells(shift));
            let (fill, colour) = match (is_branch, to_move) {
                (true, Stone::Black) => (ink::ON_LIGHT, ink::ON_DARK),
                (true, Stone::White) => (ink::ON_DARK, ink::ON_LIGHT),
                (false, _) => (ink::WOOD[0], ink::ON_LIGHT),
            };
            let rect = Rect::from_center_size(centre, Vec2::splat(canvas.cells(side)));
            let edge = Stroke::new(1.0, if is_branch { ink::WOOD_LINE } else { fill });
            canvas.painter.rect(rect, canvas.cells(0.2 * side), fill, edge, StrokeKind::Inside);
            let width: f32 = label.chars().map(|c| if c.is_ascii() { 0.6 } else { 1.0 }).sum();
            canvas.text(centre, &label, side * (0.95 / width).min(0.66), colour);
        }
    }
}

/// On a stone the mark lies round its number.
fn paint_mark(canvas: &Canvas, pos: Pos, mark: Mark, is_on_stone: bool) {
    let (centre, stroke) = (canvas.centre(pos), canvas.stroke(0.06, ink::MARK));
    let radius = canvas.cells(if is_on_stone { 0.38 } else { 0.3 });
    let corner = |turns: f32| centre + radius * Vec2::angled(std::f32::consts::TAU * turns);
    let outline = |turns: &[f32]| {
        canvas
            .painter
            .add(egui::Shape::closed_line(turns.iter().copied().map(corner).collect(), stroke));
    };
    match mark {
        Mark::Circle => _ = canvas.painter.circle_stroke(centre, radius, stroke),
        Mark::Square => outline(&[0.125, 0.375, 0.625, 0.875]),
        Mark::Triangle => outline(&[0.083, 0.417, 0.75]),
        Mark::Cross => {
            // Its middle stays open, which also tells it from a forbidden point.
            for tip in [0.125, 0.375, 0.625, 0.875].map(corner) {
                canvas.painter.line_segment([centre.lerp(tip, 0.5), tip], stroke);
            }
        }
    }
}
