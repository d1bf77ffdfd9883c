//! Turning the pages of a long list.

use std::ops::Range;

use gridhall_play::prelude::*;

#[derive(Clone, Default)]
pub struct Pager {
    /// A place in the list that is on the page.
    pub place: usize,
}

impl Pager {
    /// Gives the places in the list that are on this page. A list of one page has no buttons.
    pub fn show(&mut self, ui: &mut Ui, cx: &Cx, total: usize, per_page: usize) -> Range<usize> {
        let first = self.place.min(total.saturating_sub(1)) / per_page * per_page;
        let end = total.min(first + per_page);
        if total > per_page {
            ui.horizontal(|ui| {
                for (icon, key, place) in [
                    (Icon::Left, "library-previous", first.checked_sub(per_page)),
                    (Icon::Right, "library-next", (end < total).then_some(end)),
                ] {
                    let label = cx.text.get(key);
                    let button =
                        Button::icon_only(icon, &label).enabled(place.is_some()).repeats(true);
                    if let (true, Some(place)) = (button.show(ui).clicked(), place) {
                        self.place = place;
                    }
                }
                let [first, last, total] = [first + 1, end, total].map(|n| grouped(n as u32));
                let range =
                    say!(cx.text, "library-range", first = first, last = last, total = total);
                ui.vertical(|ui| {
                    ui.add_space((CONTROL_HEIGHT - widgets::line_height(ui, Style::Small)) / 2.0);
                    line(ui, &range, Style::Small, cx.palette.quiet);
                });
            });
            ui.add_space(SMALL_GAP);
        }
        first..end
    }
}
