//! Menus that drop from a button.

use egui::{Align2, Popup, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::{Icon, card_frame, feedback, key_name, paint_line};
use crate::theme::{CONTROL_CORNER, CONTROL_HEIGHT, Palette, Style};

pub fn menu(ui: &Ui, button: &Response, width: f32, items: impl FnOnce(&mut Ui)) {
    let frame = card_frame(ui).inner_margin(6).shadow(Palette::of(ui).drop_shadow());
    let popup = Popup::from_toggle_button_response(button).frame(frame).width(width);
    let below = ui.layer_id();
    popup.show(|ui| {
        // A dialog that is opened again would otherwise come in front of its own menu.
        if below.order == ui.layer_id().order {
            ui.ctx().set_sublayer(below, ui.layer_id());
        }
        // Keeps Tab and the arrows, and the click that closes it, from what lies below.
        ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
        ui.set_width(width);
        // The menu opens upwards if there is more room there.
        let below = ui.content_rect().height() - button.rect.bottom();
        let room = (below.max(button.rect.top()) - 24.0).max(CONTROL_HEIGHT);
        super::scroll_area().max_height(room).min_scrolled_height(room).show(ui, items);
    });
}

/// A line of a menu; `true` when it is chosen.
pub fn menu_item(ui: &mut Ui, label: &str, note: &str, ticked: bool) -> bool {
    let palette = Palette::of(ui);
    let (rect, mut response) = super::allocate_row(ui, CONTROL_HEIGHT, Sense::click());
    super::ignore_double_click(ui, &mut response, false);
    response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, true, label));
    let hover = palette.text.gamma_multiply(0.06 * feedback(ui, &response, CONTROL_CORNER));
    ui.painter().rect_filled(rect, CONTROL_CORNER, hover);

    let inner = rect.shrink2(vec2(12.0, 0.0));
    let (style, colour) =
        if ticked { (Style::Strong, palette.good) } else { (Style::Body, palette.text) };
    let mut end = paint_line(ui, inner, Align2::LEFT_CENTER, label, style, colour).right_center();
    if ticked {
        Icon::Tick.paint(ui.painter(), end + vec2(Icon::WIDTH, 0.0), colour);
        end.x += 1.5 * Icon::WIDTH;
    }
    let rest = inner.with_min_x(end.x + 8.0);
    paint_line(ui, rest, Align2::RIGHT_CENTER, &key_name(ui, note), Style::Small, palette.quiet);
    if response.clicked() {
        Popup::close_all(ui.ctx());
    }
    response.clicked()
}
