//! The tree of variations, drawn around the place that is shown.

use gridhall_play::prelude::*;
use gridhall_tree::{NodeId, Tree};
use gridhall_widgets::theme::{TextSize, rgb, semibold};

use crate::OpenStudy;

const PITCH: f32 = 34.0;

/// A node in the drawing. Its column is its place in its line.
struct Spot {
    id: NodeId,
    column: usize,
    row: usize,
    parent_row: usize,
    is_followed: bool,
}

/// The line that is followed, each move beside it, and the main line from each of those. Their own
/// branches stay folded, so the work does not grow with the tree.
fn spots(tree: &Tree, line: &[NodeId], columns: std::ops::Range<usize>) -> Vec<Spot> {
    let (mut spots, mut younger, mut row) = (Vec::new(), Vec::new(), 0);
    let branch = |id, start: usize, row, parent_row| {
        tree.line_from(id).zip(start..columns.end).map(move |(id, column)| {
            let parent_row = if column == start { parent_row } else { row };
            Spot { id, column, row, parent_row, is_followed: false }
        })
    };
    for (column, &id) in line.iter().enumerate().take(columns.end).skip(columns.start) {
        let parent = tree.parent(id).filter(|_| column > columns.start);
        let (mut siblings, parent_row) = (parent.into_iter().flat_map(|it| tree.children(it)), row);
        for elder in siblings.by_ref().take_while(|&sibling| sibling != id) {
            spots.extend(branch(elder, column, row, parent_row));
            row += 1;
        }
        spots.push(Spot { id, column, row, parent_row, is_followed: true });
        younger.push((siblings, column, parent_row));
    }
    // Later branches lie higher, so that no lines cross.
    for (siblings, column, parent_row) in younger.into_iter().rev() {
        for sibling in siblings {
            row += 1;
            spots.extend(branch(sibling, column, row, parent_row));
        }
    }
    spots
}

/// The first row in sight. The wheel moves it from `top`, until another node is shown.
fn scrolled(ui: &Ui, response: &Response, here: NodeId, top: usize, last_top: usize) -> usize {
    let kept = ui.data(|data| data.get_temp::<(NodeId, f32)>(response.id));
    let mut top = kept.filter(|it| it.0 == here).map_or(top as f32, |it| it.1);
    if response.hovered() && last_top > 0 {
        top -= ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y)) / PITCH;
        top = top.clamp(0.0, last_top as f32);
        ui.data_mut(|data| data.insert_temp(response.id, (here, top)));
    }
    (top.round() as usize).min(last_top)
}

/// Gives the node that is clicked.
pub fn show(ui: &mut Ui, cx: &Cx, study: &OpenStudy, rows: usize) -> Option<NodeId> {
    let cursor = &study.cursor;
    let (tree, palette, pitch) = (study.tree(), cx.palette, widgets::scaled(ui, PITCH));
    let (rect, response) = widgets::allocate_row(ui, pitch * rows as f32, Sense::CLICK);
    let name = || cx.text.get("study-variations");
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    let columns = ((rect.width() / pitch) as usize).max(3);
    let first = cursor.place().saturating_sub((columns - 1) / 2);
    let spots = spots(tree, cursor.nodes(), first..first + columns);
    let last_row = spots.iter().map(|spot| spot.row).max().unwrap_or(0);
    let here = spots.iter().find(|spot| spot.id == cursor.id()).map_or(0, |spot| spot.row);
    let last_top = (last_row + 1).saturating_sub(rows);
    let top = here.saturating_sub((rows - 1) / 2).min(last_top);
    let top = scrolled(ui, &response, cursor.id(), top, last_top);
    let across = rect.width() / columns as f32;
    let centre = |column: usize, row: usize| {
        let (x, y) = ((column - first) as f32 + 0.5, row as f32 - top as f32 + 0.5);
        rect.min + vec2(across * x, pitch * y)
    };

    let painter = ui.painter().with_clip_rect(rect.expand(1.0).intersect(ui.clip_rect()));
    let is_behind = |spot: &Spot| spot.is_followed && spot.column <= cursor.place();
    let in_sight = |spot: &&Spot| spot.row >= top && spot.parent_row < top + rows;
    // Branches share their upright line, so it must not let light through.
    let grey = palette.quiet.lerp_to_gamma(palette.card, 0.5);
    for (is_red, colour) in [(false, grey), (true, palette.accent)] {
        for spot in spots.iter().filter(in_sight).filter(|spot| is_behind(spot) == is_red) {
            let (end, stroke) = (centre(spot.column, spot.row), Stroke::new(2.0, colour));
            let start = centre(spot.column, spot.parent_row) - vec2(across, 0.0);
            if spot.column > 0 {
                painter.line(vec![start, Pos2::new(start.x, end.y), end], stroke);
            }
        }
    }
    let before = cursor.nodes()[..first].iter().filter(|&&id| tree[id].play.is_some()).count();
    let tags = study.tags();
    let shown = || spots.iter().filter(|spot| (top..top + rows).contains(&spot.row));
    for spot in shown() {
        let (at, radius, node) = (centre(spot.column, spot.row), 0.4 * pitch, &tree[spot.id]);
        if spot.id == cursor.id() {
            painter.circle_stroke(at, radius + 2.0, Stroke::new(2.0, palette.accent));
        }
        let Some(play) = node.play else {
            painter.circle_filled(at, 0.4 * radius, palette.quiet);
            continue;
        };
        let fill = if play.stone == Stone::Black { rgb(0x26262b) } else { ink::ON_DARK };
        painter.circle(at, radius, fill, Stroke::new(1.0, palette.quiet));
        let way = std::iter::successors(Some(spot.id), |&id| tree.parent(id));
        let way = way.take(spot.column + 1 - first).filter(|&id| tree[id].play.is_some());
        // A stone has room for two digits.
        let number = match before + way.count() {
            number @ ..100 => number.to_string(),
            number => format!("{:02}", number % 100),
        };
        let tag = play.at.filter(|_| tree.parent(spot.id) == Some(cursor.id()));
        let letter = tag.and_then(|at| tags.get(&at)).map(|tag| &tag.0).filter(|it| it.len() == 1);
        let label = if play.at.is_some() { letter.unwrap_or(&number) } else { "–" };
        let font = semibold(Style::Small.size(TextSize::of(ui)));
        painter.text(at, Align2::CENTER_CENTER, label, font, goban::ink_on(play.stone));
        if node.comment().is_some() {
            painter.circle_filled(at + vec2(0.8, -0.8) * radius, 0.27 * radius, ink::HIGHLIGHT);
        }
    }
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked())?;
    let is_under = |spot: &&Spot| {
        Rect::from_center_size(centre(spot.column, spot.row), vec2(across, pitch)).contains(pointer)
    };
    shown().find(is_under).map(|spot| spot.id)
}
