//! How others get into a room: its code, its address, and its link with a QR code.

use egui::Mesh;
use egui::emath::GuiRounding;
use gridhall_rooms::{Code, State, is_loopback, page_of, short_address};
use qrcode::{Color, QrCode};

use crate::prelude::*;
use crate::room::Connection;

/// The blank modules that a scanner needs all round.
const QUIET_ZONE: usize = 4;
const QR_SIDES: std::ops::RangeInclusive<f32> = 120.0..=204.0;
/// A class scans it from across the room.
const PROJECTED_QR_SIDE: f32 = 400.0;

pub fn room_fragment(code: Code) -> String {
    format!("room={code}")
}

/// A brief one leaves out the explanations, where it has a link.
pub fn show(ui: &mut Ui, cx: &mut Cx, state: &State, is_brief: bool) {
    let url = cx.room.as_ref().and_then(|room| room.urls.first()).cloned();
    let is_private_to_device = url.as_deref().is_some_and(is_loopback);
    let link = url.as_deref().filter(|_| state.has_site && !is_private_to_device);
    let link = link.map(|url| format!("{}#{}", page_of(url), room_fragment(state.code)));
    match &link {
        Some(link) => _ = ui.horizontal_top(|ui| show_link(ui, cx, state, link)),
        None => _ = ui.vertical_centered(|ui| show_code(ui, cx, state, Style::Display)),
    }
    if is_brief && link.is_some() {
        return;
    }
    ui.add_space(SMALL_GAP);
    ui.vertical_centered(|ui| {
        let (text, palette) = (&cx.text, cx.palette);
        if let Some(link) = &link {
            paragraph(ui, link, Style::Small, palette.text);
        }
        // In a browser the link is the whole way in.
        if link.is_none() || cx.device.can_listen() {
            let address = url.as_deref().map(short_address).unwrap_or_default();
            paragraph(ui, &say!(text, "room-at", address = address), Style::Strong, palette.text);
            paragraph(ui, &advice(cx, state, is_private_to_device), Style::Small, palette.quiet);
        }
        show_other_addresses(ui, cx);
    });
}

fn advice(cx: &Cx, state: &State, is_private_to_device: bool) -> String {
    if is_private_to_device {
        return cx.text.get("room-only-here");
    }
    let is_hosting = cx.room.as_ref().is_some_and(Connection::is_hosting);
    let is_listed = cx.device.can_listen() && !state.private;
    let how = cx.text.get(if is_listed { "room-how" } else { "room-how-typed" });
    if is_hosting { format!("{how}\n{}", cx.text.get("room-how-firewall")) } else { how }
}

fn show_code(ui: &mut Ui, cx: &Cx, state: &State, style: Style) {
    line(ui, &cx.text.get("room-code"), Style::Small, cx.palette.quiet);
    line(ui, &state.code.to_string(), style, cx.palette.text);
}

fn show_link(ui: &mut Ui, cx: &mut Cx, state: &State, link: &str) {
    let most = if state.format.is_class { PROJECTED_QR_SIDE } else { *QR_SIDES.end() };
    let side = (ui.available_width() / 2.0).clamp(*QR_SIDES.start(), most);
    show_qr_code(ui, link, side);
    ui.vertical_centered(|ui| {
        let is_wide = ui.available_width() > 200.0;
        ui.add_space(if is_wide { 2.0 * GAP } else { SMALL_GAP });
        line(ui, &cx.text.get("room-scan"), Style::Strong, cx.palette.text);
        ui.add_space(GAP);
        show_code(ui, cx, state, if is_wide { Style::Display } else { Style::Title });
        ui.add_space(GAP);
        if Button::new(&cx.text.get("room-copy-link")).show(ui).clicked() {
            ui.copy_text(link.to_owned());
            cx.toast(cx.text.get("room-link-copied"));
        }
    });
}

/// Only people can tell which of a machine's networks their friends are on.
fn show_other_addresses(ui: &mut Ui, cx: &mut Cx) {
    let Some(urls) = cx.room.as_mut().map(|room| &mut room.urls).filter(|urls| urls.len() > 1)
    else {
        return;
    };
    let button = Button::pill(&cx.text.get("room-other-address")).show(ui);
    widgets::menu(ui, &button, 260.0, |ui| {
        for index in 0..urls.len() {
            if widgets::menu_item(ui, short_address(&urls[index]), "", index == 0) {
                urls[..=index].rotate_right(1);
            }
        }
    });
}

/// Black on white in either theme, and in whole pixels, since that is what scanners read best.
fn show_qr_code(ui: &mut Ui, link: &str, side: f32) {
    let Ok(code) = QrCode::new(link) else { return };
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, link));
    let (width, scale) = (code.width(), ui.pixels_per_point());
    let module = (side * scale / (width + 2 * QUIET_ZONE) as f32).floor() / scale;
    let corner = (rect.center() - Vec2::splat(module * width as f32 / 2.0)).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    for (index, _) in code.into_colors().into_iter().enumerate().filter(|it| it.1 == Color::Dark) {
        let at = corner + vec2((index % width) as f32, (index / width) as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().rect_filled(rect, CONTROL_CORNER, Color32::WHITE);
    ui.painter().add(mesh);
}
