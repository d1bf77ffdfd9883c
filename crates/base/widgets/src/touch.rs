//! Whether the player uses fingers, or a mouse and keys.

use egui::{Context, Event, Id};

fn key() -> Id {
    Id::unique("uses-touch")
}

pub fn uses_touch(egui: &Context) -> bool {
    egui.data(|data| data.get_temp(key())).unwrap_or(false)
}

/// For a platform that knows before the first touch.
pub fn set_uses_touch(egui: &Context, uses_touch: bool) {
    egui.data_mut(|data| data.insert_temp(key(), uses_touch));
}

/// What was used last decides, since a laptop may have both.
pub fn follow_input(egui: &Context) {
    // A finger also moves the pointer, and a phone's keyboard also sends keys.
    let is_typing = egui.text_edit_focused();
    let (is_touched, is_otherwise) = egui.input(|input| {
        let has = |test: &dyn Fn(&Event) -> bool| input.events.iter().any(test);
        let has_key = has(&|it| matches!(it, Event::Key { pressed: true, .. })) && !is_typing;
        let is_touched = input.any_touches() || has(&|it| matches!(it, Event::Touch { .. }));
        (is_touched, has_key || has(&|it| matches!(it, Event::PointerMoved(_))))
    });
    if is_touched || is_otherwise {
        set_uses_touch(egui, is_touched);
    }
}
