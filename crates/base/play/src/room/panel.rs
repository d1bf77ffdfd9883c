//! A game's own side panel, fitted to a room.

use gridhall_rooms::{Offer, Phase, Player, State};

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
        return Some(Note::new(text, "room-offline", Tone::Warning));
    }
    let is_waited_for = |it: &Player| it.plays && !it.finished && it.grace.is_some();
    let is_held_up = !state.format.is_race() || state.me().is_some_and(|me| me.finished);
    let index = state.players.iter().position(is_waited_for);
    let index = index.filter(|_| is_held_up && state.phase.is_under_way())?;
    let seconds = state.players[index].grace?.div_ceil(1_000);
    let title = say!(text, "room-away", name = name(text, state, index));
    Some(Note { title, text: say!(text, "room-away-note", seconds = seconds), tone: Tone::Warning })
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
        _ => return own,
    };
    Some(Note { title, text, tone })
}

fn ending(text: &Text, state: &State, own: Option<Note>) -> String {
    let others = || state.players.iter().enumerate().filter(|(index, _)| state.you != Some(*index));
    let exit = state.players.iter().enumerate().find_map(|(index, it)| Some((index, it.exit?)));
    let how = match (exit, state.me().and_then(|me| me.place)) {
        (_, Some(place)) if state.format.is_race() => {
            let total = state.players.iter().filter(|player| player.plays).count();
            say!(text, "room-place-of", place = place, total = total)
        }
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
