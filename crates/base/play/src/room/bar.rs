//! The bar at the top of a room, with the phrases.

use gridhall_rooms::{Action, Phrase, State, short_address};

use crate::prelude::*;
use crate::room::{Connection, Dialog};

pub fn show_bar(ui: &mut Ui, cx: &mut Cx, state: &State, title: &str, overflow: BarItems) {
    let links = &[("help", "F1", Route::Help), ("settings", "", Route::Settings)];
    let more = &[("room-leave", "Esc", Route::Back)];
    let beside = &mut |ui: &mut Ui, cx: &mut Cx| {
        if !state.format.is_class {
            show_phrases(ui, cx, state);
        }
        let url = cx.room.as_ref().and_then(|room| room.urls.first());
        let mut parts = vec![state.code.to_string()];
        parts.extend(url.map(|url| short_address(url).to_owned()));
        if state.watchers > 0 {
            parts.push(say!(cx.text, "room-watchers", count = state.watchers));
        }
        ui.add_space(12.0);
        // What does not fit is left out whole.
        let mut choices = (1..=parts.len()).rev().map(|count| parts[..count].join(" · "));
        let fits = |it: &String| widgets::text_width(ui, it, Style::Small) < ui.available_width();
        if let Some(words) = choices.find(fits) {
            widgets::line(ui, &words, Style::Small, cx.palette.quiet);
        }
    };
    let bar = TopBar { back: Some("room-leave"), title, links, more };
    bar.show_with_menu(ui, cx, beside, &mut |ui, cx| {
        overflow(ui, cx);
        for (label, dialog) in [("room-invite", Dialog::Invitation), ("room-rename", Dialog::Name)]
        {
            let is_offered = dialog != Dialog::Name || !cx.household.is_shared();
            if is_offered && widgets::menu_item(ui, &cx.text.get(label), "", false) {
                Connection::open(cx, Some(dialog));
            }
        }
    });
}

fn show_phrases(ui: &mut Ui, cx: &mut Cx, state: &State) {
    let button = TopBar::show_pill(ui, Button::pill(&cx.text.get("room-say")));
    widgets::menu(ui, &button, 240.0, |ui| {
        for &phrase in Phrase::ALL {
            if widgets::menu_item(ui, &cx.text.get(&format!("phrase-{phrase}")), "", false) {
                Connection::act(cx, state.seen(), Action::Say(phrase));
            }
        }
    });
}
