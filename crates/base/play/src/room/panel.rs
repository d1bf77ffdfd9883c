//! A game's own side panel, fitted to a room.

use gridhall_rooms::{Offer, Phase, State};

use super::standings::{self, marked_name, name};
use crate::prelude::*;
use crate::room::Connection;

pub fn add_standings(text: &Text, state: &State, panel: &mut Panel) {
    if state.format.is_race() {
        (panel.rivals, panel.remark) = (standings::rivals(text, state), round(text, state));
    }
}

/// Puts the players' names on their cards, and the room's note in place of the game's note.
pub fn add_people(cx: &Cx, state: &State, panel: &mut Panel) {
    for card in &mut panel.players {
        let index = usize::from(card.seat.0);
        card.name = marked_name(&cx.text, state, index);
        let player = state.players.get(index);
        if let Some(status) = player.and_then(|it| standings::status(&cx.text, state, it)) {
            card.status = status;
        }
        if state.phase == Phase::Over {
            card.active = standings::winner(state) == Some(index);
        }
    }
    let own = panel.note.take();
    panel.note = interruption(cx, state).or_else(|| note(&cx.text, state, own));
}

pub fn round(text: &Text, state: &State) -> String {
    match state.format.rounds() {
        1 => String::new(),
        total => say!(text, "room-round", count = state.round + 1, total = total),
    }
}

/// A broken connection, the player's own or one that holds up the game.
pub fn interruption(cx: &Cx, state: &State) -> Option<Note> {
    let text = &cx.text;
    if Connection::is_offline(cx) {
        let key = if Connection::is_stalled(cx) { "room-stalled" } else { "room-offline" };
        let mut note = Note::new(text, key, Tone::Warning);
        // A melee's clock does not stand still for one player, and a class has none.
        if (state.format.is_melee() || state.format.is_class) && !Connection::is_stalled(cx) {
            note.text.clear();
        }
        return Some(note);
    } else if state.format.is_melee() {
        return None;
    }
    // A released server does not say who is waited for.
    let is_held_up = !state.format.is_race() || state.me().is_some_and(|me| me.finished);
    let mut players = state.players.iter().enumerate();
    let absent = players.find_map(|(index, player)| Some((index, player.holds_up()?)));
    let (index, grace) = absent.filter(|_| is_held_up && state.phase.is_under_way())?;
    let title = say!(text, "room-away", name = name(text, state, index));
    let text = match grace.div_ceil(1_000) {
        _ if state.you.is_none() => String::new(),
        0 => text.get("room-away-long-note"),
        seconds => say!(text, "room-away-note", seconds = seconds),
    };
    Some(Note { title, text, tone: Tone::Warning })
}

fn note(text: &Text, state: &State, own: Option<Note>) -> Option<Note> {
    let is_finished = state.me().is_some_and(|me| me.finished);
    let (title, text, tone) = match (state.phase, state.offer) {
        (Phase::Over, _) => {
            (standings::result(text, state), ending(text, state, own), Tone::Result)
        }
        (Phase::Interval { left }, _) => {
            let wait = say!(text, "room-round-over-note", seconds = left.div_ceil(1_000));
            (text.get("room-round-over"), wait, Tone::Result)
        }
        _ if is_finished => return Some(Note::new(text, "room-finished", Tone::Result)),
        (_, Some(Offer { by, terms })) if state.you == Some(by) => {
            (text.get(&format!("room-asked-{terms}")), text.get("room-asked-note"), Tone::Prompt)
        }
        (_, Some(Offer { by, terms })) => {
            let title = say!(text, &format!("room-offer-{terms}"), name = name(text, state, by));
            let how = state.you.map(|_| text.get("room-offer-note")).unwrap_or_default();
            (title, how, Tone::Warning)
        }
        _ if state.you.is_none() => return Some(Note::new(text, "room-watching", Tone::Prompt)),
        _ => return own,
    };
    Some(Note { title, text, tone })
}

fn ending(text: &Text, state: &State, own: Option<Note>) -> String {
    let others = || state.players.iter().enumerate().filter(|(index, _)| state.you != Some(*index));
    let exit = state.players.iter().enumerate().find_map(|(index, it)| Some((index, it.exit?)));
    let how = match (exit, state.me().and_then(|me| me.place)) {
        (_, Some(place)) if state.format.is_race() => standings::place_of(text, state, place),
        (Some((index, exit)), _) => {
            say!(text, &format!("room-ended-{exit}"), name = name(text, state, index))
        }
        (None, _) => own.map(|note| note.text).unwrap_or_default(),
    };
    let next = match others().find(|(_, player)| player.ready) {
        Some((index, _)) => say!(text, "room-wants-more", name = name(text, state, index)),
        None if others().all(|(_, player)| player.gone) => text.get("room-waiting"),
        None => return how,
    };
    format!("{how}\n{next}")
}
