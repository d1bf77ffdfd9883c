//! A room before its game: the invitation and who is ready, and then the countdown.

use egui::{Frame, Margin};
use gridhall_core::{Avatar, Seating};
use gridhall_play::panel::show_avatar;
use gridhall_play::prelude::*;
use gridhall_play::room::invitation;
use gridhall_play::room::{Connection, Dialog, standings};
use gridhall_rooms::{Phase, State};
use gridhall_widgets::theme::NARROW;

use super::frame;
use crate::AnyGame;

const AVATAR: i8 = 40;

pub fn show(ui: &mut Ui, cx: &mut Cx, game: &dyn AnyGame, state: &State) {
    let steps = frame::steps(state);
    // A small screen has room either for explanations or for the players.
    let is_brief = ui.available_width() < NARROW && state.has_company();
    let body = |ui: &mut Ui, cx: &mut Cx| {
        frame::show_notice(ui, cx, state);
        let card = widgets::card_frame(ui).inner_margin(Margin::same(14));
        widgets::framed(ui, card, |ui| match state.phase {
            Phase::Starting { left } => show_countdown(ui, cx, left),
            _ => invitation::show(ui, cx, state, is_brief),
        });
        ui.add_space(SMALL_GAP);
        widgets::framed(ui, card.inner_margin(Margin { bottom: 0, ..Margin::same(14) }), |ui| {
            announce(&paragraph(ui, &prospect(&cx.text, state), Style::Strong, cx.palette.text));
            ui.add_space(SMALL_GAP);
            show_players(ui, cx, state);
            show_computers(ui, cx, game, state);
        });
        ui.add_space(SMALL_GAP);
        widgets::framed(ui, card, |ui| {
            let details = game.contest_details(&cx.text, &state.contest.setup);
            paragraph(ui, &details, Style::Strong, cx.palette.text);
            let aim = standings::aim(&cx.text, state.contest.game, state.format);
            paragraph(ui, &aim, Style::Body, cx.palette.text);
        });
    };
    frame::show(ui, cx, steps.len(), body, |ui, cx, row| {
        frame::show_step(ui, cx, state, &steps[row])
    });
}

fn show_countdown(ui: &mut Ui, cx: &Cx, left: Millis) {
    ui.vertical_centered(|ui| {
        ui.add_space(2.0 * GAP);
        line(ui, &cx.text.get("room-starting"), Style::Body, cx.palette.quiet);
        let seconds = left.div_ceil(1_000).max(1).to_string();
        announce(&line(ui, &seconds, Style::Display, cx.palette.accent));
        ui.add_space(2.0 * GAP);
    });
}

/// Who sits where in the melee that is starting, or in the next if all who are here play.
fn seating(state: &State) -> Option<Seating> {
    match state.phase.is_under_way() {
        true => state.seating(),
        false => state.format.melee?.seating(state.players.iter().filter(|it| !it.gone).count()),
    }
}

fn team_name(text: &Text, state: &State, seat: Option<Seat>) -> Option<String> {
    let melee = state.format.melee.filter(|melee| melee.team_size > 1)?;
    Some(say!(text, "room-team", number = u32::from(melee.team(seat?)) + 1))
}

fn prospect(text: &Text, state: &State) -> String {
    match (state.format.melee, seating(state)) {
        _ if state.phase.is_under_way() => text.get("room-players"),
        (Some(melee), None) if melee.team_size > 1 => {
            say!(text, "room-no-teams", count = melee.team_size)
        }
        _ if state.has_company() => text.get("room-all-ready"),
        (_, Some(_)) => text.get("room-alone"),
        (_, None) => text.get("room-waiting"),
    }
}

fn show_players(ui: &mut Ui, cx: &mut Cx, state: &State) {
    let mut seats = seating(state).into_iter().flat_map(|seating| seating.people);
    for (index, player) in state.players.iter().enumerate().filter(|(_, player)| !player.gone) {
        let text = &cx.text;
        let unready = || (!state.phase.is_under_way()).then(|| text.get("room-is-unready"));
        let may_rename = state.you == Some(index) && !cx.household.is_shared();
        let rename = may_rename.then(|| text.get("room-rename"));
        let seat = if state.phase.is_under_way() { player.seat } else { seats.next() };
        let row = Row {
            title: &standings::marked_name(text, state, index),
            note: &team_name(text, state, seat).unwrap_or_default(),
            value: &standings::status(text, state, player).or_else(unready).unwrap_or_default(),
            good: player.ready && player.grace.is_none(),
            action: &rename.unwrap_or_default(),
            ..Row::default()
        };
        if beside_avatar(ui, cx, player.shown_avatar(), |ui| row.show(ui)) {
            Connection::open(cx, Some(Dialog::Name));
        }
    }
}

/// Those who have a seat, or all of them while there are no whole teams.
fn show_computers(ui: &mut Ui, cx: &Cx, game: &dyn AnyGame, state: &State) {
    let (text, seats) = (&cx.text, seating(state).map(|seating| seating.computers));
    let computers = game.computers(text, &state.contest.setup).into_iter();
    for (index, computer) in computers.take(seats.as_ref().map_or(usize::MAX, Vec::len)).enumerate()
    {
        let team = team_name(text, state, seats.as_ref().map(|seats| seats[index]));
        let note = Vec::from_iter(team.into_iter().chain([computer.status])).join(" · ");
        let row = Row { title: &computer.name, note: &note, ..Row::default() };
        beside_avatar(ui, cx, computer.avatar, |ui| row.show(ui));
    }
}

fn beside_avatar<R>(ui: &mut Ui, cx: &Cx, avatar: Avatar, row: impl FnOnce(&mut Ui) -> R) -> R {
    let row = Frame::new().inner_margin(Margin { left: AVATAR + 12, ..Margin::ZERO }).show(ui, row);
    show_avatar(ui, cx, avatar, row.response.rect, f32::from(AVATAR));
    row.inner
}
