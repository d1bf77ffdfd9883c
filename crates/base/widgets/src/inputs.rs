//! Controls that change a value.

use std::ops::RangeInclusive;

use egui::accesskit::Action;
use egui::{
    Align2, EventFilter, Frame, Key, Layout, Margin, Modifiers, Pos2, Rect, Response, Role, Sense,
    Stroke, StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo, lerp, pos2, vec2,
};
use gridhall_text::{Text, say};

use super::{
    Button, Icon, allocate_row, feedback, focus_ring, line, paint_line, rule, scaled, text_width,
};
use crate::theme::{CONTROL_CORNER, CONTROL_HEIGHT, GAP, Palette, SMALL_GAP, Style, ink};
use crate::touch::uses_touch;

const FIELD_HEIGHT: f32 = 60.0;
const CONTROL_WIDTH: f32 = 300.0;
const OPTION_PADDING: f32 = 12.0;

/// A label and its control: side by side if there is room, else one above the other.
pub fn field<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    rule(ui);
    let colour = Palette::of(ui).text;
    let width = scaled(ui, CONTROL_WIDTH);
    let label_width = text_width(ui, label, Style::Body).max(scaled(ui, 98.0));
    if ui.available_width() < width + label_width + GAP {
        ui.add_space(10.0);
        line(ui, label, Style::Body, colour);
        ui.add_space(SMALL_GAP);
        let result = control(ui);
        ui.add_space(10.0);
        return result;
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), FIELD_HEIGHT));
    let (left, right) = rect.split_left_right_at_x(rect.right() - width);
    line(&mut ui.new_child(super::row_in(left)), label, Style::Body, colour);
    let right = right.shrink2(vec2(0.0, (FIELD_HEIGHT - CONTROL_HEIGHT) / 2.0));
    let right = &mut ui.new_child(UiBuilder::new().max_rect(right));
    let result = control(right);
    ui.add_space((right.min_rect().height() - CONTROL_HEIGHT).max(0.0));
    result
}

/// The places of a choice's options in `width`, in as few rows as they fit.
fn option_places(needs: &[f32], width: f32) -> Vec<Rect> {
    let count = needs.len().max(1);
    // One row gives each the room that its words need. Several rows have equal columns.
    let spare = (width - needs.iter().sum::<f32>()) / count as f32;
    let widest = needs.iter().copied().fold(1.0, f32::max);
    let most = if spare >= 0.0 { count } else { ((width / widest) as usize).max(1) };
    let mut places = Vec::new();
    for (line, row) in needs.chunks(count.div_ceil(count.div_ceil(most))).enumerate() {
        let mut corner = pos2(0.0, CONTROL_HEIGHT * line as f32);
        for need in row {
            let share = if spare >= 0.0 { need + spare } else { width / row.len() as f32 };
            places.push(Rect::from_min_size(corner, vec2(share, CONTROL_HEIGHT)));
            corner.x += share;
        }
    }
    places
}

/// One of a few, side by side or in several rows; `true` when one is clicked.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, String)]) -> bool {
    let palette = Palette::of(ui);
    let need =
        |(_, label): &(T, String)| text_width(ui, label, Style::SmallStrong) + OPTION_PADDING;
    let places = option_places(&options.iter().map(need).collect::<Vec<_>>(), ui.available_width());
    let height = places.last().map_or(CONTROL_HEIGHT, Rect::bottom);
    let (id, track) = ui.allocate_space(vec2(ui.available_width(), height));
    let shade = if palette.is_high_contrast { 0.0 } else { 0.45 };
    let groove = palette.background.lerp_to_gamma(palette.border, shade);
    ui.painter().rect(track, CONTROL_CORNER, groove, palette.outline(), StrokeKind::Inside);
    let mut clicked = false;
    for (index, ((option, label), place)) in options.iter().zip(places).enumerate() {
        let rect = place.translate(track.min.to_vec2());
        let response = ui.interact(rect, id.with(index), Sense::click());
        if response.clicked() {
            (*value, clicked) = (*option, true);
            ui.request_repaint();
        }
        let chosen = value == option;
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, label));
        let hover = feedback(ui, &response, CONTROL_CORNER);
        let (fill, ink) = match (palette.is_high_contrast, ui.visuals().dark_mode) {
            (true, _) => (palette.text, palette.card),
            (false, true) => (palette.border.lerp_to_gamma(palette.text, 0.08), palette.text),
            (false, false) => (palette.card, palette.text),
        };
        if chosen {
            let (knob, corner) = (rect.shrink(3.0), CONTROL_CORNER - 2.0);
            ui.painter().rect(knob, corner, fill, (1.0, palette.border), StrokeKind::Inside);
        }
        let unchosen = (Style::Body, palette.quiet.lerp_to_gamma(palette.text, hover));
        let (style, colour) = if chosen { (Style::Strong, ink) } else { unchosen };
        let words = rect.shrink2(vec2(OPTION_PADDING / 2.0 - 1.0, 0.0));
        paint_line(ui, words, Align2::CENTER_CENTER, label, style, colour);
    }
    clicked
}

/// A whole row that switches something on and off.
pub fn toggle(ui: &mut Ui, label: &str, on: &mut bool) {
    rule(ui);
    switch(ui, label, on);
}

/// As [`toggle`], with no rule above it.
pub fn switch(ui: &mut Ui, label: &str, on: &mut bool) {
    let palette = Palette::of(ui);
    let size = vec2(scaled(ui, 46.0), scaled(ui, 28.0));
    let width = ui.available_width() - size.x - SMALL_GAP;
    let galley = ui.painter().layout(label.to_owned(), Style::Body.font(ui), palette.text, width);
    let height = FIELD_HEIGHT.max(galley.size().y + 2.0 * SMALL_GAP);
    let (rect, response) = allocate_row(ui, height, Sense::click());
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, *on, label));

    let track = Align2::RIGHT_CENTER.align_size_within_rect(size, rect);
    feedback(ui, &response.clone().with_new_rect(track), track.height());
    let shift = ui.animate_bool_responsive(response.id.with("knob"), *on);
    let off = palette.track().lerp_to_gamma(palette.quiet, 0.3);
    ui.painter().rect_filled(track, track.height(), off.lerp_to_gamma(palette.good, shift));
    let radius = size.y / 2.0;
    let knob = pos2(lerp(track.left() + radius..=track.right() - radius, shift), track.center().y);
    let colour = if palette.is_high_contrast { palette.card } else { ink::ON_DARK };
    ui.painter().circle_filled(knob, radius - 3.0, colour);

    let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, palette.text);
}

/// A number from 0 to `most`. Arrow keys move it by `step`.
pub fn slider(ui: &mut Ui, label: &str, value: &mut usize, most: usize, step: usize) -> Response {
    let palette = Palette::of(ui);
    // A slider that took a finger's drag would keep it from the page, which it may be meant to scroll.
    let sense = if uses_touch(ui) { Sense::click() } else { Sense::click_and_drag() };
    let (rect, mut response) = allocate_row(ui, CONTROL_HEIGHT, sense);
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, 6.0));
    let before = *value;
    let pointer =
        if uses_touch(ui) { finger_on(ui, &response) } else { response.interact_pointer_pos() };
    if let Some(pointer) = pointer {
        *value = egui::remap_clamp(pointer.x, track.x_range(), 0.0..=most as f32).round() as usize;
    }
    let arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let focused = response.has_focus();
    let count = |key, action| {
        let requests = ui.input(|input| input.num_accesskit_action_requests(response.id, action));
        let presses = || ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        requests + if focused { presses() } else { 0 }
    };
    let up = step * count(Key::ArrowRight, Action::Increment);
    let down = step * count(Key::ArrowLeft, Action::Decrement);
    *value = (*value + up).saturating_sub(down).min(most);
    if *value != before {
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::slider(true, *value as f64, label));
    ui.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(most as f64);
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });

    feedback(ui, &response.clone().with_new_rect(rect.shrink2(vec2(0.0, 6.0))), CONTROL_CORNER);
    let knob = pos2(lerp(track.x_range(), *value as f32 / most.max(1) as f32), track.center().y);
    ui.painter().rect_filled(track, 3.0, palette.track());
    ui.painter().rect_filled(track.with_max_x(knob.x), 3.0, palette.good);
    ui.painter().circle(knob, 10.0, ink::ON_DARK, Stroke::new(2.0, palette.good));
    response
}

/// Where a finger has tapped the slider, or is sliding along it.
fn finger_on(ui: &Ui, slider: &Response) -> Option<Pos2> {
    if slider.clicked() {
        return slider.interact_pointer_pos();
    }
    let (from, to) = ui.input(|it| it.pointer.press_origin().zip(it.pointer.latest_pos()))?;
    let way = (to - from).abs();
    let is_on_top = ui.layer_id_at(from) == Some(ui.layer_id());
    (is_on_top && slider.interact_rect.contains(from) && way.x > SMALL_GAP.max(2.0 * way.y))
        .then_some(to)
}

/// First, previous, next and last, in these four places and by their keys. Gives the step wanted.
pub fn jump_buttons(
    ui: &Ui,
    text: &Text,
    places: impl IntoIterator<Item = Rect>,
    step: usize,
    last: usize,
) -> Option<usize> {
    let jumps = [
        (Icon::First, "replay-first", Key::Home, 0),
        (Icon::Left, "replay-previous", Key::ArrowLeft, step.saturating_sub(1)),
        (Icon::Right, "replay-next", Key::ArrowRight, (step + 1).min(last)),
        (Icon::Last, "replay-last", Key::End, last),
    ];
    let mut wanted = None;
    for ((icon, name, key, target), place) in jumps.into_iter().zip(places) {
        let label = text.get(name);
        let button = Button::icon_only(icon, &label).enabled(target != step).repeats(true);
        let clicked = button.at(ui, place, egui::Id::unique(name)).clicked();
        if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) || clicked {
            wanted = Some(target);
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
    }
    wanted
}

/// A field whose number is changed by a minus and a plus button.
pub fn stepper(
    ui: &mut Ui,
    text: &Text,
    label: &str,
    value: &mut u8,
    range: RangeInclusive<u8>,
    written: impl Fn(u8) -> String,
) {
    field(ui, label, |ui| {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        for (icon, message, align, next) in [
            (Icon::Minus, "less", Align2::LEFT_TOP, value.saturating_sub(1)),
            (Icon::Plus, "more", Align2::RIGHT_TOP, value.saturating_add(1)),
        ] {
            let place = align.align_size_within_rect(vec2(64.0, CONTROL_HEIGHT), rect);
            let spoken = say!(text, message, name = label);
            let button = Button::icon_only(icon, &spoken).enabled(range.contains(&next));
            if button.repeats(true).at(ui, place, id.with(message)).clicked() {
                *value = next;
            }
        }
        *value = (*value).clamp(*range.start(), *range.end());
        let middle = UiBuilder::new().max_rect(rect.shrink2(vec2(64.0, 0.0)));
        let middle = middle.layout(Layout::centered_and_justified(egui::Direction::TopDown));
        line(&mut ui.new_child(middle), &written(*value), Style::Strong, Palette::of(ui).text);
    });
}

/// `label` shows while it is empty.
pub fn text_field(ui: &mut Ui, label: &str, text: &mut String, most_chars: usize) -> Response {
    show_text_edit(ui, label, TextEdit::singleline(text).char_limit(most_chars))
}

/// As [`text_field`], for several lines.
pub fn text_area(ui: &mut Ui, label: &str, text: &mut String, most_chars: usize) -> Response {
    show_text_edit(ui, label, TextEdit::multiline(text).desired_rows(5).char_limit(most_chars))
}

fn show_text_edit(ui: &mut Ui, label: &str, edit: TextEdit) -> Response {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.background).stroke(palette.outline());
    let edit = edit
        .id(egui::Id::unique(("text-field", label)))
        .hint_text(label.to_owned())
        .desired_width(f32::INFINITY)
        .frame(frame.corner_radius(CONTROL_CORNER).inner_margin(Margin::symmetric(12, 12)));
    let response = ui.add(edit).accessible_name(label);
    focus_ring(ui, &response, CONTROL_CORNER);
    // A phone's keyboard comes up some time after the focus, and takes the window's lower part.
    let (key, height) = (response.id.with("window-height"), ui.content_rect().height());
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(key, height), height));
    if response.has_focus() && height < before {
        ui.scroll_to_rect(response.rect.expand(SMALL_GAP), None);
    }
    response
}
