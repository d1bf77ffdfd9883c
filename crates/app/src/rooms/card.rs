//! The way in, in the hall.

use gridhall_play::prelude::*;
use gridhall_play::room::{Connection, Seats};

const ROWS: usize = 3;

pub fn together_card(ui: &mut Ui, cx: &mut Cx, height: f32) {
    let (title, note) = (cx.text.get("together"), cx.text.get("together-note"));
    widgets::section(ui, &title, &note, |ui| {
        let bottom = ui.cursor().top() + height;
        let has_room = Seats::any(cx) || cx.room.is_some();
        let mut row = |cx: &Cx, title: &str, action: &str, urgent| {
            let (title, action) = (&cx.text.get(title), &cx.text.get(action));
            Row { title, action, urgent, ..Row::default() }.show(ui)
        };
        let is_connecting = Connection::is_connecting(cx);
        let action = if is_connecting { "room-connecting" } else { "together-return" };
        if has_room && row(cx, "together-your-room", action, true) {
            Connection::go_back(cx);
        }
        let mut ways = vec![("together-host", "together-host-action", Route::Host)];
        if cx.device.can_listen() {
            ways.push(("together-look", "together-look-action", Route::Join { looks: true }));
        }
        ways.push(("together-address", "room-join", Route::Join { looks: false }));
        // The page of rooms also takes an address. One room at a time is enough.
        let count = if cx.room.is_some() { 0 } else { ROWS - usize::from(has_room) };
        for (title, action, destination) in ways.into_iter().take(count) {
            if row(cx, title, action, !has_room) {
                cx.go(destination);
            }
        }
        ui.expand_to_include_y(bottom);
    });
}
