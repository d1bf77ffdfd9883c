//! Playing with others: hosting, finding and joining a room, and the room itself.

mod card;
mod dialogs;
mod entering;
mod frame;
mod host;
mod join;
mod lobby;
mod ranking;
mod rounds;
mod screen;

use gridhall_core::{clean_name, limits};
use gridhall_play::prelude::*;

pub use self::card::together_card;
pub use self::host::HostPage;
pub use self::join::JoinPage;
pub use self::rounds::race_row;
pub use self::screen::RoomScreen;

const COLUMN: f32 = 640.0;
const ADDRESS_CHARS: usize = 200;

/// `true` when Enter is pressed. In a household a name tells the players apart, so it is changed only
/// on their page.
fn name_field(ui: &mut Ui, cx: &mut Cx) -> bool {
    widgets::field(ui, &cx.text.get("your-name"), |ui| {
        if !cx.household.is_shared() {
            return is_entered(&edit_name(ui, cx));
        }
        let (name, height) = (cx.text.player(&cx.settings.player), widgets::theme::CONTROL_HEIGHT);
        let (rect, row) = widgets::allocate_row(ui, height, Sense::hover());
        row.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
        paint_line(ui, rect, Align2::LEFT_CENTER, &name, Style::Strong, cx.palette.text);
        false
    })
}

fn edit_name(ui: &mut Ui, cx: &mut Cx) -> Response {
    let (label, name) = (cx.text.get("your-name"), &mut cx.settings.player);
    let field = widgets::text_field(ui, &label, name, limits::NAME_CHARS);
    if field.changed() {
        *name = clean_name(name);
    }
    field
}

fn text_row(ui: &mut Ui, label: &str, example: &str, text: &mut String, most: usize) -> Response {
    let edit = |ui: &mut Ui| widgets::text_field(ui, example, text, most).accessible_name(label);
    widgets::field(ui, label, edit)
}

fn address_field(ui: &mut Ui, cx: &mut Cx) -> Response {
    let (label, example) = (cx.text.get("room-address"), cx.text.get("room-address-example"));
    text_row(ui, &label, &example, &mut cx.settings.room_address, ADDRESS_CHARS)
}

/// Whether Enter was pressed in the field. The focus stays, in case what was typed is refused.
fn is_entered(field: &Response) -> bool {
    let is_entered = field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter));
    if is_entered {
        field.request_focus();
    }
    is_entered
}

/// If the address that was typed is none, the player is told.
fn typed_url(cx: &mut Cx) -> Option<String> {
    let url = gridhall_rooms::url_of(&cx.settings.room_address);
    if url.is_none() {
        cx.alerts.complain(cx.text.get("room-bad-address"));
    }
    url
}
