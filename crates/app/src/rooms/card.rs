//! The way in, in the hall.

use gridhall_play::prelude::*;
use gridhall_play::room::Connection;

pub fn together_card(ui: &mut Ui, cx: &mut Cx, height: f32) {
    let (title, note) = (cx.text.get("together"), cx.text.get("together-note"));
    widgets::section(ui, &title, &note, |ui| {
        let bottom = ui.cursor().top() + height;
        let has_pass = cx.settings.room_pass.as_ref().is_some_and(|pass| pass.may_be_valid(cx));
        let has_room = has_pass || cx.room.is_some();
        let mut row = |cx: &Cx, title: &str, action: &str, urgent| {
            let (title, action) = (&cx.text.get(title), &cx.text.get(action));
            Row { title, action, urgent, ..Row::default() }.show(ui)
        };
        let action =
            if Connection::is_connecting(cx) { "room-connecting" } else { "together-return" };
        if has_room && row(cx, "together-your-room", action, true) {
            Connection::go_back(cx);
        }
        let ways = [
            ("together-host", "together-host-action", Route::Host),
            ("together-look", "together-look-action", Route::Join { looks: true }),
            ("together-address", "room-join", Route::Join { looks: false }),
        ];
        // The page of rooms also takes an address. One room at a time is enough.
        let count = if cx.room.is_some() { 0 } else { ways.len() - usize::from(has_room) };
        let can_listen = cx.device.can_listen();
        let ways = ways
            .into_iter()
            .filter(|way| can_listen || !matches!(way.2, Route::Join { looks: true }));
        for (title, action, destination) in ways.take(count) {
            if row(cx, title, action, !has_room) {
                cx.go(destination);
            }
        }
        ui.expand_to_include_y(bottom);
    });
}
