//! The puzzles of one grade or theme, as numbered tiles on a page.

use gridhall_storage::Solved;

use crate::prelude::*;

pub struct Shelf {
    /// Each puzzle's place among all of its game's, and how it has been solved.
    pub puzzles: Vec<(usize, Option<Solved>)>,
    /// The one to solve next, which may be on another shelf.
    pub next: Option<usize>,
    /// Brings that one into sight.
    pub scrolls: bool,
}

impl Shelf {
    /// Gives the puzzle that is clicked.
    pub fn show(&self, ui: &mut Ui, cx: &Cx, title: &str) -> Option<usize> {
        let count = self.puzzles.iter().filter(|(_, solved)| solved.is_some()).count();
        let (total, mut clicked) = (self.puzzles.len(), None);
        let tally = say!(cx.text, "puzzles-solved", count = count, total = total);
        ui.add_space(16.0);
        section(ui, title, &tally, |ui| {
            let fits = |&across: &usize| across as f32 * 52.0 <= widgets::room(ui);
            let across = [15, 10, 6].into_iter().find(fits).unwrap_or(5);
            tiles(ui, total, across, SMALL_GAP, |ui, place| {
                let (index, solved) = self.puzzles[place];
                let is_next = Some(index) == self.next;
                let tile = show_tile(ui, cx, index, solved, is_next);
                if is_next && self.scrolls {
                    tile.scroll_to_me(Some(egui::Align::Center));
                }
                clicked = clicked.or(tile.clicked().then_some(index));
            });
            ui.add_space(GAP);
        });
        clicked
    }
}

/// A tile is filled if its puzzle was solved alone, and outlined if with help.
fn show_tile(
    ui: &mut Ui,
    cx: &Cx,
    index: usize,
    solved: Option<Solved>,
    is_next: bool,
) -> Response {
    let (rect, mut response) = widgets::allocate_row(ui, CONTROL_HEIGHT, Sense::click());
    widgets::ignore_double_click(ui, &mut response, false);
    let palette = cx.palette;
    let (state, fill, rim, ink) = match solved {
        Some(Solved::Alone) => ("puzzle-solved", palette.good, palette.good, palette.card),
        Some(Solved::WithHelp) => ("puzzle-helped", palette.card, palette.good, palette.good),
        None if is_next => ("puzzle-unsolved", palette.card, palette.accent, palette.accent),
        None if palette.is_high_contrast => {
            ("puzzle-unsolved", palette.card, palette.border, palette.text)
        }
        None => ("puzzle-unsolved", palette.background, palette.background, palette.text),
    };
    response.widget_info(|| {
        let name = say!(cx.text, "puzzle", number = index + 1);
        WidgetInfo::labeled(Role::Button, true, format!("{name}, {}", cx.text.get(state)))
    });
    let fill =
        fill.lerp_to_gamma(palette.text, 0.08 * widgets::feedback(ui, &response, CONTROL_CORNER));
    ui.painter().rect(rect, CONTROL_CORNER, fill, Stroke::new(2.0, rim), StrokeKind::Inside);
    let number = (index + 1).to_string();
    widgets::paint_line(ui, rect, Align2::CENTER_CENTER, &number, Style::Strong, ink);
    response
}
