//! What the keyboard needs beyond egui's own moving of the focus.

use egui::accesskit::Live;
use egui::{Event, EventFilter, Id, Key, Modifiers, Response, Stroke, StrokeKind, Ui, vec2};
use gridhall_core::Pos;

use crate::theme::{GAP, Palette};

const RING: f32 = 2.0;
const ARROW_SCROLL: f32 = 90.0;

/// Also brings a control into view as it gets the focus.
pub fn focus_ring(ui: &Ui, response: &Response, corner: f32) {
    if !response.has_focus() {
        return;
    }
    let mut painter = ui.painter().clone();
    painter.set_clip_rect(ui.clip_rect().expand(RING));
    let ring = Stroke::new(RING, Palette::of(ui).text);
    painter.rect_stroke(response.rect, corner, ring, StrokeKind::Outside);

    // Arrows move the focus between frames, which `gained_focus` misses.
    let key = Id::unique("ringed");
    if ui.data(|data| data.get_temp(key)) != Some(response.id) || response.gained_focus() {
        ui.data_mut(|data| data.insert_temp(key, response.id));
        ui.scroll_to_rect(response.rect.expand(GAP), None);
    }
}

/// For the content of a page. Up and Down scroll once the focus has nowhere further to go.
pub fn scroll_by_keys(ui: &Ui) {
    let (focused, has_dialog) = ui.memory(|it| (it.focused(), it.top_modal_layer().is_some()));
    if has_dialog || ui.text_edit_focused() {
        return;
    }
    let count = |key| ui.input(|input| input.num_presses(key)) as f32;
    let (key, arrows) = (Id::unique("last-arrow"), count(Key::ArrowUp) - count(Key::ArrowDown));
    let last: Option<(Option<Id>, f32)> = ui.data(|data| data.get_temp(key));
    ui.data_mut(|data| data.insert_temp(key, (focused, arrows)));
    let stuck = last.filter(|(from, _)| *from == focused).map_or(0.0, |(_, arrows)| arrows);

    let (page, whole) = (0.85 * ui.clip_rect().height(), ui.min_rect().height());
    let distance = ARROW_SCROLL * stuck
        + page * (count(Key::PageUp) - count(Key::PageDown))
        + whole * (count(Key::Home) - count(Key::End));
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}

/// While this control has the focus, arrows do not move it away.
pub fn keep_arrows(ui: &Ui, id: Id) {
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
}

/// The arrows pressed on a control that uses them itself, each with whether Shift was held.
pub fn take_arrows(ui: &Ui, response: &Response) -> Vec<(Pos, bool)> {
    let mut arrows = Vec::new();
    if response.has_focus() {
        keep_arrows(ui, response.id);
        let mut take = |event: &Event| {
            let Event::Key { key, pressed: true, modifiers, .. } = *event else { return None };
            arrow(key).map(|way| arrows.push((way, modifiers == Modifiers::SHIFT)))
        };
        ui.input_mut(|input| input.events.retain(|event| take(event).is_none()));
    }
    arrows
}

pub const fn arrow(key: Key) -> Option<Pos> {
    match key {
        Key::ArrowUp => Some(Pos::new(-1, 0)),
        Key::ArrowDown => Some(Pos::new(1, 0)),
        Key::ArrowLeft => Some(Pos::new(0, -1)),
        Key::ArrowRight => Some(Pos::new(0, 1)),
        _ => None,
    }
}

/// Has screen readers speak this widget when it appears or changes.
pub fn announce(widget: &egui::Response) {
    widget.ctx.accesskit_node_builder(widget.id, |node| node.set_live(Live::Polite));
}
