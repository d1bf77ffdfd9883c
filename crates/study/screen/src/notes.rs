//! What the study itself says of a position, drawn on the board: marks, labels and the moves that branch.

use std::collections::BTreeMap;

use gridhall_core::{Stones, printable};
use gridhall_play::prelude::*;
use gridhall_tree::{Mark, NodeId, Note as TreeNote, Point};

use crate::OpenStudy;

/// A longer label would cover its neighbours.
const LABEL_CHARS: usize = 4;
/// No board has more points.
const MOST_MARKS: usize = 400;

impl OpenStudy {
    /// Each label, and whether a move is played there. Moves that branch and have none get letters.
    pub(crate) fn tags(&self) -> BTreeMap<Point, (String, bool)> {
        let (tree, id) = (self.tree(), self.cursor.id());
        let labels = self.node().labels();
        let mut tags: BTreeMap<_, _> =
            labels.map(|(at, label)| (at, (printable(label, LABEL_CHARS), false))).collect();
        let mut letters = ('A'..='Z').map(String::from);
        // Beside the study's own labels, more letters would mislead.
        let is_lettered = tags.is_empty() && tree.branches_at(id);
        // The next move of a game or a problem is for the player to think of.
        let is_shown = tree.branches_at(id) || self.is_opening_library();
        for at in tree.children(id).filter_map(|child| tree[child].play?.at) {
            if let Some(tag) = tags.get_mut(&at) {
                tag.1 = true;
            } else if is_shown {
                let letter = letters.next().filter(|_| is_lettered);
                tags.insert(at, (letter.unwrap_or_else(|| "•".into()), true));
            }
        }
        tags
    }

    /// Its lines begin on an empty board, and none of them is a game.
    pub fn is_opening_library(&self) -> bool {
        let root = &self.tree()[NodeId::ROOT];
        !self.cursor.has_game() && !root.sets_up() && !self.tree().is_one_line()
    }

    /// Points that are `taken` show something else, so their labels stand small in a corner.
    pub fn paint_notes(&self, canvas: &Canvas, stones: &Stones, to_move: Stone, taken: &[Pos]) {
        paint_marks(canvas, self.node(), stones, |pos| pos);
        for (at, (label, is_branch)) in self.tags() {
            let pos = at.pos();
            let is_small = taken.contains(&pos);
            let (shift, side) = if is_small { (0.36, 0.46) } else { (0.0, 0.72) };
            let centre = canvas.centre(pos) + vec2(canvas.cells(shift), -canvas.cells(shift));
            let (fill, colour) = match (is_branch, to_move) {
                (true, Stone::Black) => (ink::ON_LIGHT, ink::ON_DARK),
                (true, Stone::White) => (ink::ON_DARK, ink::ON_LIGHT),
                (false, _) => (ink::WOOD[0], ink::ON_LIGHT),
            };
            let width: f32 = label.chars().map(|c| if c.is_ascii() { 0.6 } else { 1.0 }).sum();
            let height = side * (0.95 / width).min(0.66);
            if let Some(stone) = stones.piece(pos).filter(|_| !is_small) {
                canvas.text(centre, &label, height, goban::ink_on(stone));
                continue;
            }
            let rect = Rect::from_center_size(centre, Vec2::splat(canvas.cells(side)));
            let edge = Stroke::new(1.0, if is_branch { ink::WOOD_LINE } else { fill });
            canvas.painter.rect(rect, canvas.cells(0.2 * side), fill, edge, StrokeKind::Inside);
            canvas.text(centre, &label, height, colour);
        }
    }
}

/// `place` gives where on the board of `stones` a point of the node is shown.
pub fn paint_marks(
    canvas: &Canvas,
    node: &gridhall_tree::Node,
    stones: &Stones,
    place: impl Fn(Pos) -> Pos,
) {
    let marks = node.notes.iter().filter_map(|note| match *note {
        TreeNote::Mark(mark, area) => Some(area.positions().map(move |pos| (mark, pos))),
        _ => None,
    });
    for (mark, pos) in marks.flatten().take(MOST_MARKS) {
        paint_mark(canvas, place(pos), mark, stones.piece(place(pos)).is_some());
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
