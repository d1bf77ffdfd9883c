//! Dialogs, such as a question before a step that cannot be taken back.

use egui::Modal;
use gridhall_widgets::card_frame;

use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closing {
    Yes,
    Cancel,
    /// By Escape, or by a click beside it.
    Dismissed,
}

/// From the messages `key`, `key-note` and `yes`. `None` until it is answered.
pub fn confirm(ui: &Ui, cx: &Cx, key: &str, yes: &str) -> Option<bool> {
    let note = cx.text.get(&format!("{key}-note"));
    let body = |ui: &mut Ui| drop(paragraph(ui, &note, Style::Body, cx.palette.quiet));
    dialog(ui, cx, [key, yes], 300.0, body).map(|closing| closing == Closing::Yes)
}

/// `key` and `yes` name the messages of its title and its button. `None` while it stays open.
pub fn dialog(
    ui: &Ui,
    cx: &Cx,
    [key, yes]: [&str; 2],
    width: f32,
    body: impl FnOnce(&mut Ui),
) -> Option<Closing> {
    let frame = card_frame(ui).inner_margin(20).shadow(cx.palette.drop_shadow());
    let mut answer = None;
    let mut dialog = Modal::new(Id::unique(key)).frame(frame).show(ui.ctx(), |ui| {
        let window = ui.content_rect().size();
        ui.set_width(widgets::scaled(ui, width).min(window.x - 60.0).max(200.0));
        let room = (window.y - 180.0).max(60.0);
        widgets::scroll_area().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            line(ui, &cx.text.get(key), Style::Title, cx.palette.text);
            ui.add_space(SMALL_GAP);
            body(ui);
        });
        ui.add_space(GAP + SMALL_GAP);
        let (no, yes) = (cx.text.get("cancel"), cx.text.get(yes));
        let buttons = [Button::new(&no), Button::new(&yes).primary(true)];
        answer = widgets::buttons(ui, buttons).map(|index| [Closing::Cancel, Closing::Yes][index]);
    });
    widgets::ignore_double_click(ui, &mut dialog.backdrop_response, false);
    answer.or(dialog.should_close().then_some(Closing::Dismissed)).inspect(|_| ui.request_repaint())
}
