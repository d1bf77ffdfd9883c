//! What may lie over a room's screen.

use egui::Modal;
use gridhall_core::harmless_name;
use gridhall_play::confirm;
use gridhall_play::prelude::*;
use gridhall_play::room::{Connection, Dialog, invitation};
use gridhall_rooms::{Action, State};

use super::entering;

const WIDEST: f32 = 480.0;
/// The frame of a sheet, and the window's margin around it.
const SURROUND: f32 = 56.0;

pub fn show(ui: &Ui, cx: &mut Cx, state: &State) {
    let Some(dialog) = cx.room.as_ref().and_then(|room| room.dialog) else { return };
    let answer = match dialog {
        Dialog::Leave if state.format.is_class => {
            confirm(ui, cx, "room-end-class-question", "room-end-class")
        }
        Dialog::Leave if state.format.is_race() => {
            confirm(ui, cx, "room-leave-race-question", "room-leave")
        }
        Dialog::Leave if state.format.is_melee() => {
            confirm(ui, cx, "room-leave-melee-question", "room-leave")
        }
        Dialog::Resign if state.format.is_melee() => {
            confirm(ui, cx, "room-withdraw-question", "room-withdraw")
        }
        Dialog::Leave => confirm(ui, cx, "room-leave-question", "room-leave"),
        Dialog::Resign => confirm(ui, cx, "room-resign-question", "resign"),
        Dialog::Name => sheet(ui, cx, "room-rename", |ui, cx| {
            let is_given = entering::ask_name(ui, cx);
            Button::new(&cx.text.get("room-renamed")).primary(true).fill(ui).clicked() || is_given
        }),
        Dialog::Invitation => sheet(ui, cx, "room-invite", |ui, cx| {
            invitation::show(ui, cx, state, false);
            ui.add_space(GAP);
            Button::new(&cx.text.get("room-close")).fill(ui).clicked()
        }),
    };
    let Some(is_sure) = answer else { return };
    Connection::open(cx, None);
    match dialog {
        Dialog::Leave if is_sure => Connection::leave(cx),
        Dialog::Resign if is_sure => Connection::act(cx, state.seen(), Action::Resign),
        // What was typed counts however the sheet is closed.
        Dialog::Name => rename(cx, state),
        Dialog::Leave | Dialog::Resign | Dialog::Invitation => {}
    }
}

fn rename(cx: &mut Cx, state: &State) {
    let name = harmless_name(&cx.settings.player);
    if state.me().is_none_or(|me| me.name != name) {
        Connection::act(cx, state.seen(), Action::Rename(name));
    }
}

/// A card near the top, clear of a phone's keyboard. `None` until `body` is done or it is closed.
pub fn sheet(
    ui: &Ui,
    cx: &mut Cx,
    name: &str,
    body: impl FnOnce(&mut Ui, &mut Cx) -> bool,
) -> Option<bool> {
    let (id, space) = (Id::unique(name), ui.content_rect().size() - Vec2::splat(SURROUND));
    let frame = widgets::card_frame(ui).inner_margin(16).shadow(cx.palette.drop_shadow());
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, space.y / 12.0));
    let sheet = Modal::new(id).area(area).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(space.x.min(WIDEST));
        let height = space.y * 11.0 / 12.0;
        let scroll = widgets::scroll_area().max_height(height).min_scrolled_height(height);
        scroll.show(ui, |ui| body(ui, cx)).inner
    });
    (sheet.inner || sheet.should_close()).then_some(sheet.inner).inspect(|_| ui.request_repaint())
}
