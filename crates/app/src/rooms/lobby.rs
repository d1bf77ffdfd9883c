//! A room while there is no board to show: waiting, counting down, or watching a race.

use egui::Margin;
use gridhall_play::panel::show_rivals;
use gridhall_play::prelude::*;
use gridhall_play::room::{self, Connection, standings};
use gridhall_rooms::{Action, Phase, State, short_address};
use gridhall_widgets::theme::NARROW;

use super::{COLUMN, invitation, name_field};
use crate::AnyGame;

const ADDRESSES_SHOWN: usize = 3;
const QR_CODE: f32 = 188.0;

pub fn show(ui: &mut Ui, cx: &mut Cx, game: &dyn AnyGame, state: &State) {
    widgets::column(ui, COLUMN, |ui| {
        let frame = widgets::card_frame(ui).inner_margin(Margin::symmetric(20, 28));
        let link = invitation::link(cx, state).filter(|_| !state.phase.is_under_way());
        let is_wide = ui.content_rect().width() >= NARROW;
        widgets::framed(ui, frame, |ui| match link.as_ref().filter(|_| is_wide) {
            Some(link) => ui.columns_const(|[left, right]| {
                left.vertical_centered(|ui| show_sign(ui, cx, game, state));
                right.vertical_centered(|ui| show_link(ui, cx, link));
            }),
            None => _ = ui.vertical_centered(|ui| show_sign(ui, cx, game, state)),
        });
        ui.add_space(GAP);
        let note =
            room::interruption(cx, state).map_or_else(|| phase(&cx.text, state), |it| it.title);
        section(ui, &cx.text.get("room-players"), &note, |ui| {
            let mut is_ready = false;
            let me = state.me().filter(|_| !state.phase.is_under_way());
            if let Some(ready) = me.map(|me| me.ready) {
                let label = cx.text.get(if ready { "room-others-awaited" } else { "room-ready" });
                is_ready = Button::new(&label).primary(!ready).enabled(!ready).fill(ui).clicked();
                ui.add_space(GAP);
            }
            if state.phase == Phase::Waiting || !state.format.is_race() {
                show_players(ui, &cx.text, state);
            } else {
                show_rivals(ui, cx, &standings::rivals(&cx.text, state), 40.0);
            }
            match me {
                Some(me) => show_name(ui, cx, state, &me.name),
                None => ui.add_space(GAP),
            }
            // After the name, which is refused once this has started the game.
            if is_ready {
                Connection::act(cx, state.seen(), Action::Ready);
            }
        });
        // Whoever has so small a screen is likelier a guest, who needs the Ready button first.
        if let Some(link) = link.filter(|_| !is_wide) {
            ui.add_space(GAP);
            widgets::framed(ui, frame, |ui| ui.vertical_centered(|ui| show_link(ui, cx, &link)));
        }
    });
}

fn show_link(ui: &mut Ui, cx: &mut Cx, link: &str) {
    line(ui, &cx.text.get("room-scan"), Style::Strong, cx.palette.text);
    ui.add_space(GAP / 2.0);
    invitation::show_qr_code(ui, link, QR_CODE);
    ui.add_space(GAP / 2.0);
    paragraph(ui, link, Style::Small, cx.palette.quiet);
    ui.add_space(GAP);
    if Button::new(&cx.text.get("room-copy-link")).show(ui).clicked() {
        ui.copy_text(link.to_owned());
        cx.toast(cx.text.get("room-link-copied"));
    }
}

/// A guest who came by a link has not been asked for a name. The name is sent once the typing has ended.
fn show_name(ui: &mut Ui, cx: &mut Cx, state: &State, known: &str) {
    let is_typing = name_field(ui, cx).has_focus();
    let was_typing =
        cx.room.as_mut().is_some_and(|room| std::mem::replace(&mut room.is_naming, is_typing));
    if was_typing && !is_typing && cx.settings.player.trim() != known {
        Connection::act(cx, state.seen(), Action::Rename(cx.settings.player.clone()));
    }
}

/// The countdown, or else how to get here.
fn show_sign(ui: &mut Ui, cx: &Cx, game: &dyn AnyGame, state: &State) {
    let (text, palette) = (&cx.text, cx.palette);
    if let Phase::Starting { left } = state.phase {
        line(ui, &text.get("room-starting"), Style::Body, palette.quiet);
        let seconds = left.div_ceil(1_000).max(1).to_string();
        announce(&line(ui, &seconds, Style::Display, palette.accent));
    } else if state.phase.is_under_way() {
        line(ui, &text.get("room-under-way"), Style::Title, palette.text);
    } else {
        let urls = cx.room.iter().flat_map(|room| &room.urls).take(ADDRESSES_SHOWN);
        let addresses = urls.map(|url| short_address(url)).collect::<Vec<_>>().join(" · ");
        line(ui, &text.get("room-code"), Style::Body, palette.quiet);
        line(ui, &state.code.to_string(), Style::Display, palette.text);
        paragraph(ui, &say!(text, "room-at", address = addresses), Style::Strong, palette.text);
        ui.add_space(GAP);
        let how = text.get(if state.private { "room-how-private" } else { "room-how" });
        paragraph(ui, &how, Style::Small, palette.quiet);
    }
    ui.add_space(GAP);
    paragraph(ui, &game.setup_details(text, &state.contest.setup), Style::Strong, palette.text);
    let aim = standings::aim(text, state.contest.game, state.format);
    paragraph(ui, &aim, Style::Body, palette.text);
}

fn phase(text: &Text, state: &State) -> String {
    match state.phase {
        Phase::Over => standings::result(text, state),
        Phase::Waiting if state.players.len() < 2 => text.get("room-waiting"),
        Phase::Waiting => text.get("room-all-ready"),
        _ => room::round(text, state),
    }
}

fn show_players(ui: &mut Ui, text: &Text, state: &State) {
    for (index, player) in state.players.iter().enumerate() {
        let title = &standings::marked_name(text, state, index);
        let value = &standings::status(text, state, player).unwrap_or_default();
        let good = player.ready && player.grace.is_none();
        Row { title, value, good, ..Row::default() }.show(ui);
    }
}
