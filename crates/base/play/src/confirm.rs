//! A question before a step that cannot be taken back.

use egui::Modal;
use gridhall_widgets::card_frame;

use crate::prelude::*;

/// From the messages `key`, `key-note` and `yes`. `None` until it is answered.
pub fn confirm(ui: &Ui, cx: &Cx, key: &str, yes: &str) -> Option<bool> {
    let frame = card_frame(ui).inner_margin(20).shadow(cx.palette.drop_shadow());
    let mut answer = None;
    let mut dialog = Modal::new(Id::unique(key)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(280.0);
        line(ui, &cx.text.get(key), Style::Title, cx.palette.text);
        ui.add_space(SMALL_GAP);
        paragraph(ui, &cx.text.get(&format!("{key}-note")), Style::Body, cx.palette.quiet);
        ui.add_space(GAP + SMALL_GAP);
        tiles(ui, 2, 2, SMALL_GAP, |ui, index| {
            let is_yes = index == 1;
            let label = cx.text.get(if is_yes { yes } else { "cancel" });
            let button = Button::new(&label).primary(is_yes).fill(ui);
            answer = button.clicked().then_some(is_yes).or(answer);
        });
    });
    widgets::ignore_double_click(ui, &mut dialog.backdrop_response, false);
    answer.or(dialog.should_close().then_some(false)).inspect(|_| ui.request_repaint())
}
