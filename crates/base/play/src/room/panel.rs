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

/// Puts the players' names on their cards, and the room's news in place of the game's note.
pub fn add_people(cx: &Cx, state: &State, panel: &mut Panel) {
    for card in &mut panel.players {
        let index = usize::from(card.seat.0);
        card.name = marked_name(&cx.text, state, index);
        if let Some(status) =
            state.players.get(index).and_then(|it| standings::status(&cx.text, state, it))
        {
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
    let is_waited_for =
        |player: &Player| player.plays && !player.finished && player.grace.is_some();
    let is_held_up = !state.format.is_race() || state.me().is_some_and(|me| me.finished);
    let index = state
        .players
        .iter()
        .position(is_waited_for)
        .filter(|_| is_held_up && state.phase.is_under_way())?;
    let seconds = state.players[index].grace?.div_ceil(1_000);
    Some(Note {
        title: say!(text, "room-away", name = name(text, state, index)),
        text: say!(text, "room-away-note", seconds = seconds),
        tone: Tone::Warning,
    })
}

fn note(text: &Text, state: &State, own: Option<Note>) -> Option<Note> {
    Some(match (state.phase, state.offer) {
        (Phase::Over, _) => Note {
            title: standings::result(text, state),
            text: ending(text, state, own),
            tone: Tone::Result,
        },
        (Phase::Interval { left }, _) => Note {
            title: text.get("room-round-over"),
            text: say!(text, "room-round-over-note", seconds = left.div_ceil(1_000)),
            tone: Tone::Result,
        },
        _ if state.me().is_some_and(|me| me.finished) => {
            Note::new(text, "room-finished", Tone::Result)
        }
        (_, Some(Offer { by, terms })) if state.you == Some(by) => Note {
            title: text.get(&format!("room-asked-{terms}")),
            text: text.get("room-asked-note"),
            tone: Tone::Prompt,
        },
        (_, Some(Offer { by, terms })) => Note {
            title: say!(text, &format!("room-offer-{terms}"), name = name(text, state, by)),
            text: if state.you.is_some() { text.get("room-offer-note") } else { String::new() },
            tone: Tone::Warning,
        },

        _ => return own,
    })
}

fn ending(text: &Text, state: &State, own: Option<Note>) -> String {
    let others = || state.players.iter().enumerate().filter(|(index, _)| state.you != Some(*index));
    let exit =
        state.players.iter().enumerate().find_map(|(index, player)| Some((index, player.exit?)));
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
