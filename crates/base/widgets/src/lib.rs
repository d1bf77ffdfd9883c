//! The controls and containers of Gridhall's look, built on egui's layout and focus.

pub mod art;
mod button;
mod chart;
mod focus;
pub mod fonts;
mod graph;
mod icon;
mod import;
mod inputs;
mod menu;
mod row;
mod stray;
mod text;
pub mod theme;
pub mod touch;

use egui::scroll_area::{DragScroll, ScrollSource};
use egui::{
    Align, Color32, Context, Frame, Layout, Margin, Rect, Response, ScrollArea, Sense, Ui,
    UiBuilder, vec2,
};

use crate::theme::{CARD_CORNER, GAP, Palette, Style, TextSize};

pub use button::{Button, buttons, share_row};
pub use chart::{Chart, Point, sparkline};
pub use focus::{announce, arrow, focus_ring, keep_arrows, take_arrows};
pub use graph::Graph;
pub use icon::Icon;
pub use import::{loading, skipped_list};
pub use inputs::{
    choice, field, jump_buttons, slider, stepper, switch, text_area, text_field, toggle,
};
pub use menu::{menu, menu_item, menu_switch};
pub use row::Row;
pub use stray::{Click, ignore_double_click};
pub use text::{
    cut_line, line, line_height, paint_line, paragraph, paragraph_height, text_width, wrapped,
};

/// A length that holds text, grown as the player's text is.
pub fn scaled(egui: &Context, length: f32) -> f32 {
    (length * TextSize::of(egui).factor()).round()
}

/// The width that there is, measured against the player's text. Pages choose their form by it.
pub fn room(ui: &Ui) -> f32 {
    ui.available_width() / TextSize::of(ui).factor()
}

pub fn card_frame(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card).stroke(palette.outline());
    frame.corner_radius(CARD_CORNER).inner_margin(Margin::symmetric(16, 14))
}

/// Fills the width that there is.
pub fn framed<R>(ui: &mut Ui, frame: Frame, content: impl FnOnce(&mut Ui) -> R) -> R {
    let filled = |ui: &mut Ui| {
        ui.take_available_width();
        content(ui)
    };
    frame.show(ui, filled).inner
}

/// A card on a page, under its title.
pub fn section<R>(ui: &mut Ui, title: &str, note: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui);
    let side = if room(ui) < 300.0 { 14 } else { 20 };
    let margin = Margin { left: side, right: side, top: 18, bottom: 8 };
    framed(ui, card_frame(ui).inner_margin(margin), |ui| {
        line(ui, title, Style::Title, palette.text);
        if !note.is_empty() {
            ui.add_space(4.0);
            paragraph(ui, note, Style::Small, palette.quiet);
        }
        ui.add_space(GAP);
        content(ui)
    })
}

/// Stands where a list would, while it has nothing.
pub fn empty_state(ui: &mut Ui, message: &str) {
    framed(ui, card_frame(ui).inner_margin(Margin::symmetric(20, 48)), |ui| {
        ui.vertical_centered(|ui| paragraph(ui, message, Style::Body, Palette::of(ui).quiet));
    });
}

/// Lays `count` things out in rows of `across`, which share the width equally.
pub fn tiles(
    ui: &mut Ui,
    count: usize,
    across: usize,
    gap: f32,
    mut tile: impl FnMut(&mut Ui, usize),
) {
    for first in (0..count).step_by(across) {
        ui.scope(|ui| {
            let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, gap);
            ui.columns(across, |columns| {
                for (column, index) in columns.iter_mut().zip(first..count) {
                    column.spacing_mut().item_spacing.x = spacing;
                    column.vertical(|ui| tile(ui, index));
                }
            });
        });
        if first + across < count {
            ui.add_space(gap);
        }
    }
}

/// A vertical one. Left to itself, egui would let a finger drag it only from the second touch on.
pub fn scroll_area() -> ScrollArea {
    let source = ScrollSource { drag: DragScroll::Always, ..ScrollSource::default() };
    ScrollArea::vertical().scroll_source(source).min_scrolled_height(0.0)
}

/// A scrolling area whose bar, if it needs one, stands beside the content and not on it.
pub fn scroll_beside(ui: &mut Ui, area: ScrollArea, content: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().scroll.floating_allocated_width = 10.0;
    area.show(ui, content);
}

/// Takes the whole width that there is.
pub fn allocate_row(ui: &mut Ui, height: f32, sense: Sense) -> (Rect, Response) {
    ui.allocate_exact_size(vec2(ui.available_width(), height), sense)
}

/// Lays things out in `rect` from left to right, centred in its height.
pub fn row_in(rect: Rect) -> UiBuilder {
    UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center))
}

pub fn rule(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 1.0));
    ui.painter().hline(rect.x_range(), rect.center().y, (1.0, Palette::of(ui).border));
}

/// `share` is from 0 to 1.
pub fn progress_bar(ui: &mut Ui, share: f32, colour: Color32, height: f32) {
    let (mut rect, _) = allocate_row(ui, height, Sense::hover());
    ui.painter().rect_filled(rect, height, Palette::of(ui).track());
    rect.set_width(rect.width() * share.clamp(0.0, 1.0));
    ui.painter().rect_filled(rect, height, colour);
}

/// Shows the keyboard focus and the pointing hand, and gives how hovered the control is, 0 to 1.
pub fn feedback(ui: &Ui, response: &Response, corner: f32) -> f32 {
    focus_ring(ui, response, corner);
    let hovered = response.hovered() && response.sense.senses_click();
    if hovered {
        ui.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    ui.animate_bool_responsive(response.id, hovered)
}

/// A shortcut as this system's keyboard has it; nothing for a player who uses fingers.
pub fn key_name(ui: &Ui, shortcut: &str) -> String {
    let shortcut = if touch::uses_touch(ui) { "" } else { shortcut };
    shortcut.replace("Ctrl+", if ui.ctx().os().is_mac() { "Cmd+" } else { "Ctrl+" })
}

/// A scrolling column of at most `width`, [`scaled`], in the middle of what is left of the window.
pub fn column(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
    // The area reaches into the window's margins, so that its scroll bar lies beside the content.
    let margin = ui.max_rect().left() - ui.ctx().content_rect().left();
    let area = ui.available_rect_before_wrap().expand2(vec2(margin, 0.0));
    let side = margin.max((area.width() - scaled(ui, width)) / 2.0);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
    scroll_area().auto_shrink(false).show(ui, |ui| {
        let inner = ui.max_rect().shrink2(vec2(side, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(inner), |ui| {
            ui.add_space(8.0);
            content(ui);
            ui.add_space(GAP);
        });
        focus::scroll_by_keys(ui);
    });
}
