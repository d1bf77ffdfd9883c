//! A line of a list.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::{Icon, feedback, paint_line, rule, text_width};
use crate::theme::{CONTROL_CORNER, GAP, Palette, Style};

const HEIGHT: f32 = 56.0;

#[derive(Default)]
pub struct Row<'a> {
    /// A place in a table.
    pub number: Option<usize>,
    pub title: &'a str,
    pub note: &'a str,
    pub value: &'a str,
    /// Shows the value as an achievement.
    pub good: bool,
    /// What a click does. A row without one cannot be clicked.
    pub action: &'a str,
    /// Shows the action as the likely next step.
    pub urgent: bool,
}

impl Row<'_> {
    /// `true` when it is clicked.
    pub fn show(self, ui: &mut Ui) -> bool {
        let palette = Palette::of(ui);
        rule(ui);
        let clickable = !self.action.is_empty();
        let role = if clickable { Role::Button } else { Role::Label };
        let sense = if clickable { Sense::click() } else { Sense::hover() };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let target = rect.expand2(vec2(10.0, -3.0));
        let mut response = ui.interact(target, id, sense);
        super::ignore_double_click(ui, &mut response, false);
        response.widget_info(|| {
            let parts = [self.title, self.note, self.value, self.action];
            let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
            WidgetInfo::labeled(role, true, parts.join(", "))
        });
        let hover = palette.text.gamma_multiply(0.05 * feedback(ui, &response, CONTROL_CORNER));
        if ui.is_rect_visible(rect) {
            ui.painter().rect_filled(target, CONTROL_CORNER, hover);
            self.paint(ui, rect, palette);
        }
        response.clicked()
    }

    fn paint(&self, ui: &Ui, mut rect: Rect, palette: &Palette) {
        let roomy = rect.width() > 420.0;
        if let Some(number) = self.number.map(|number| number.to_string()) {
            paint_line(ui, rect, Align2::LEFT_CENTER, &number, Style::Strong, palette.quiet);
            rect.min.x += 32.0;
        }
        if !self.action.is_empty() {
            let colour = if self.urgent { palette.accent } else { palette.quiet };
            let centre = pos2(rect.right() - Icon::WIDTH / 2.0, rect.center().y);
            Icon::Right.paint(ui.painter(), centre, colour);
            let named = roomy || self.value.is_empty();
            rect.max.x -= Icon::WIDTH + if named { 6.0 } else { GAP };
            if named {
                let style = if self.urgent { Style::Strong } else { Style::Body };
                paint_line(ui, rect, Align2::RIGHT_CENTER, self.action, style, colour);
                rect.max.x -= text_width(ui, self.action, style).max(68.0) + GAP;
            }
        }
        let (style, colour) =
            if self.good { (Style::Strong, palette.good) } else { (Style::Body, palette.quiet) };
        let style = if roomy || self.good { style } else { Style::Small };
        let (upper, lower) = rect.split_top_bottom_at_y(rect.center().y + 1.0);
        // In a narrow row the value shares the title's line, and leaves the note the whole width.
        let stacked = !roomy && !self.note.is_empty();
        let (place, align) =
            if stacked { (upper, Align2::RIGHT_BOTTOM) } else { (rect, Align2::RIGHT_CENTER) };
        let end = paint_line(ui, place, align, self.value, style, colour).left() - GAP;
        let title = |at, align| paint_line(ui, at, align, self.title, Style::Body, palette.text);
        if self.note.is_empty() {
            title(rect.with_max_x(end), Align2::LEFT_CENTER);
        } else {
            title(upper.with_max_x(end), Align2::LEFT_BOTTOM);
            let lower = if stacked { lower } else { lower.with_max_x(end) };
            let lower = lower.translate(vec2(0.0, 2.0));
            paint_line(ui, lower, Align2::LEFT_TOP, self.note, Style::Small, palette.quiet);
        }
    }
}
