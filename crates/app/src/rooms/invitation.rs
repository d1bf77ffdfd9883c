//! The link to a room, and its QR code.

use egui::Mesh;
use egui::emath::GuiRounding;
use gridhall_play::prelude::*;
use gridhall_rooms::{Code, State, page_of};
use qrcode::{Color, QrCode};

/// The blank modules that a scanner needs all round.
const QUIET_ZONE: usize = 4;

pub fn room_fragment(code: Code) -> String {
    format!("room={code}")
}

/// `None` unless the room's server has the site.
pub fn link(cx: &Cx, state: &State) -> Option<String> {
    let url = cx.room.as_ref()?.urls.first().filter(|_| state.has_site)?;
    Some(format!("{}#{}", page_of(url), room_fragment(state.code)))
}

/// Black on white in either theme, and in whole pixels, since that is what scanners read best.
pub fn show_qr_code(ui: &mut Ui, link: &str, side: f32) {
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
