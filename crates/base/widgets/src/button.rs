//! Buttons: plain, primary, quiet and pill-shaped.

use egui::{Align2, Color32, Id, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::stray::{ignore_double_click, ignore_early_click};
use super::{Icon, feedback, paint_line, text_width};
use crate::theme::{CONTROL_CORNER, CONTROL_HEIGHT, Palette, SMALL_GAP, Style, ink};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    /// The likely next step.
    Primary,
    /// Only its text, until it is hovered.
    Quiet,
    /// Opens a menu.
    Pill,
}

#[must_use]
pub struct Button<'a> {
    label: &'a str,
    /// What screen readers say, where the label alone would not tell it from others.
    spoken: Option<&'a str>,
    key: &'a str,
    icon: Option<Icon>,
    look: Look,
    enabled: bool,
    repeats: bool,
}

impl<'a> Button<'a> {
    pub const fn new(label: &'a str) -> Self {
        let look = Look::Plain;
        Self { label, spoken: None, key: "", icon: None, look, enabled: true, repeats: false }
    }

    pub const fn icon_only(icon: Icon, spoken: &'a str) -> Self {
        Self::new("").icon(icon).spoken(spoken)
    }

    pub const fn pill(label: &'a str) -> Self {
        Self { look: Look::Pill, ..Self::new(label) }
    }

    pub const fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub const fn primary(self, primary: bool) -> Self {
        Self { look: if primary { Look::Primary } else { self.look }, ..self }
    }

    pub const fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub const fn spoken(self, spoken: &'a str) -> Self {
        Self { spoken: Some(spoken), ..self }
    }

    /// The shortcut, shown after the label where there is room.
    pub const fn key(self, key: &'a str) -> Self {
        Self { key, ..self }
    }

    pub const fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// It is pressed in runs and does no harm, so a quick click is never taken for a slip.
    pub const fn repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// As wide as its content.
    pub fn show(self, ui: &mut Ui) -> Response {
        let padding = if self.look == Look::Quiet { 16.0 } else { 30.0 };
        let width = (self.content_width(ui) + padding).min(ui.available_width());
        self.sized(ui, width.max(CONTROL_HEIGHT))
    }

    /// As wide as there is room.
    pub fn fill(self, ui: &mut Ui) -> Response {
        self.sized(ui, ui.available_width())
    }

    fn sized(self, ui: &mut Ui, width: f32) -> Response {
        let (id, rect) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
        self.at(ui, rect, id)
    }

    pub fn at(self, ui: &Ui, rect: Rect, id: Id) -> Response {
        let sense = match self.enabled {
            true => Sense::click(),
            // A button that has just spent itself keeps the keyboard's place.
            false if ui.memory(|memory| memory.has_focus(id)) => Sense::FOCUSABLE,
            false => Sense::hover(),
        };
        let mut response = ui.interact(rect, id, sense);
        let spoken = self.spoken.unwrap_or(self.label);
        if !self.repeats {
            ignore_early_click(ui, &mut response, spoken);
        }
        ignore_double_click(ui, &mut response, self.repeats);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, spoken));
        let palette = Palette::of(ui);
        let pressed = self.enabled && response.is_pointer_button_down_on();
        let hover = feedback(ui, &response, CONTROL_CORNER);
        let shade = 0.05 * hover + if pressed { 0.05 } else { 0.0 };
        let card = palette.card.lerp_to_gamma(palette.text, shade);
        let accent = palette.accent.lerp_to_gamma(Color32::BLACK, 2.0 * shade);
        let (fill, outline, text) = match self.look {
            Look::Plain => (card, palette.outline(), palette.text),
            Look::Pill => (card, palette.outline(), palette.quiet),
            Look::Primary => (accent, Stroke::NONE, ink::ON_DARK),
            Look::Quiet => (palette.text.gamma_multiply(shade), Stroke::NONE, palette.quiet),
        };
        let (shape, corner) = match self.look {
            Look::Pill => (rect.shrink2(vec2(0.0, 6.0)), CONTROL_HEIGHT),
            _ => (rect, CONTROL_CORNER),
        };
        ui.painter().rect(shape, corner, fill, outline, egui::StrokeKind::Inside);
        self.paint_content(ui, rect, text.gamma_multiply(if self.enabled { 1.0 } else { 0.35 }));
        response
    }

    const fn style(&self) -> Style {
        match self.look {
            Look::Plain | Look::Primary => Style::Strong,
            Look::Quiet => Style::Body,
            Look::Pill => Style::Small,
        }
    }

    /// The room that the icon before the label, and the chevron after it, take.
    fn icon_widths(&self) -> (f32, f32) {
        let gap = if self.label.is_empty() { 0.0 } else { 6.0 };
        let width = |shown: bool| if shown { Icon::WIDTH + gap } else { 0.0 };
        (width(self.icon.is_some()), width(self.look == Look::Pill))
    }

    fn content_width(&self, ui: &Ui) -> f32 {
        let (before, after) = self.icon_widths();
        before + text_width(ui, self.label, self.style()) + after
    }

    fn paint_content(&self, ui: &Ui, rect: Rect, colour: Color32) {
        let room = rect.width() - if self.look == Look::Pill { 20.0 } else { SMALL_GAP };
        let content = self.content_width(ui).min(room);
        let key_name = &super::key_name(ui, self.key);
        let key_width = SMALL_GAP + text_width(ui, key_name, Style::Small);
        let shows_key = !key_name.is_empty() && content + key_width + SMALL_GAP < room;
        let width = content + if shows_key { key_width } else { 0.0 };
        let left = rect.center().x - width / 2.0;
        let (before, after) = self.icon_widths();

        let icon_at = |x: f32| pos2(x + Icon::WIDTH / 2.0, rect.center().y);
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), icon_at(left), colour);
        }
        if self.look == Look::Pill {
            Icon::Down.paint(ui.painter(), icon_at(left + content - Icon::WIDTH), colour);
        }
        let text = Rect::from_x_y_ranges(left + before..=left + content - after, rect.y_range());
        let cramped = self.content_width(ui) > room - SMALL_GAP && self.style() == Style::Strong;
        let style = if cramped { Style::SmallStrong } else { self.style() };
        paint_line(ui, text, Align2::CENTER_CENTER, self.label, style, colour);
        if shows_key {
            let key = rect.with_min_x(left + content + SMALL_GAP);
            let faint = colour.gamma_multiply(0.66);
            paint_line(ui, key, Align2::LEFT_CENTER, key_name, Style::Small, faint);
        }
    }
}
