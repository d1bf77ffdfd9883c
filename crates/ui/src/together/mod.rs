//! Playing with others: hosting, finding and joining a room, and the room itself.

mod card;
mod host;
mod invitation;
mod join;
mod lobby;
mod panel;
mod room;
mod seat;
mod standings;
mod stay;

use egui::Ui;
use gridhall_kernel::{clean_name, limits};

pub use self::card::together_card;
pub use self::host::HostPage;
pub use self::invitation::room_fragment;
pub use self::join::{JoinPage, Search};
pub use self::room::RoomScreen;
pub use self::seat::{AnySeat, Seat};
pub use self::stay::{Pass, Stay};
use crate::context::Cx;
use crate::widgets;

const COLUMN: f32 = 640.0;
const ADDRESS_CHARS: usize = 200;

/// `true` while it is being typed in.
fn name_field(ui: &mut Ui, cx: &mut Cx) -> bool {
    let mut has_focus = false;
    let (label, name) = (cx.text.get("your-name"), &mut cx.settings.player);
    widgets::field(ui, &label, |ui| {
        let field = widgets::text_field(ui, &label, name, limits::NAME_CHARS);
        if field.changed() {
            *name = clean_name(name);
        }
        has_focus = field.has_focus();
    });
    has_focus
}

/// `true` when Enter is pressed in it.
fn text_row(ui: &mut Ui, label: &str, example: &str, text: &mut String, most_chars: usize) -> bool {
    let mut is_entered = false;
    widgets::field(ui, label, |ui| {
        let field = widgets::text_field(ui, example, text, most_chars).accessible_name(label);
        is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    });
    is_entered
}

fn address_field(ui: &mut Ui, cx: &mut Cx) -> bool {
    let (label, example) = (cx.text.get("room-address"), cx.text.get("room-address-example"));
    text_row(ui, &label, &example, &mut cx.settings.room_address, ADDRESS_CHARS)
}

/// If the address that was typed is none, the player is told.
fn typed_url(cx: &mut Cx) -> Option<String> {
    let url = gridhall_rooms::url_of(&cx.settings.room_address);
    if url.is_none() {
        cx.messages.complain(cx.text.get("room-bad-address"));
    }
    url
}
