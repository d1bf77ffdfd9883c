//! The controls of a game in a room.

use gridhall_rooms::{Action, Phase, State, Terms};

use crate::prelude::*;
use crate::room::Connection;

pub enum Command {
    Send(Action),
    /// Asks whether the player is sure.
    Resign,
    Go(Route),
}

/// The game's own `moves`, and then the room's controls.
pub fn controls(
    cx: &Cx,
    state: &State,
    mut moves: Vec<Control<Command>>,
    replay_label: &'static str,
) -> Vec<Control<Command>> {
    // A choice between several moves needs the room for itself.
    let is_choosing = moves.len() > 1;
    let of_room = of_room(state, replay_label).into_iter();
    moves.extend(of_room.map(|it| if it.primary { it } else { it.in_menu_if(is_choosing) }));
    moves.iter_mut().for_each(|control| control.repeats = false);
    for control in moves.iter_mut().filter(|_| Connection::is_offline(cx)) {
        control.enabled &= matches!(control.action, Command::Go(_));
        control.primary = false;
    }
    moves
}

fn of_room(state: &State, replay_label: &'static str) -> Vec<Control<Command>> {
    let send = |label, action| Control::new(label, Command::Send(action));
    let leave = Control::new("room-leave", Command::Go(Route::Back)).at(Slot::IfBeside);
    let Some(me) = state.me() else { return vec![leave] };
    if state.phase == Phase::Over {
        let label = match (me.ready, me.plays) {
            (true, _) => "room-others-awaited",
            (false, true) if !state.format.is_race() => "room-rematch",
            (false, true) => "room-race-again",
            (false, false) => "room-ready",
        };
        let has_company = state.players.iter().filter(|player| !player.gone).count() > 1;
        let again = send("room-ready", Action::Ready).labelled(label).key(Key::N);
        let again = again.enabled(!me.ready).primary(!me.ready && has_company);
        let replay = Control::new(replay_label, Command::Go(Route::Replay)).key(Key::R);
        return vec![replay.enabled(!state.records.is_empty()), leave, again];
    } else if state.format.is_race() {
        return vec![leave];
    }
    let mut controls = Vec::new();
    // The answers take a row of their own, so that a click on its way lands where it was meant to.
    if let Some(offer) = state.offer.filter(|offer| state.you != Some(offer.by)) {
        controls.push(send("room-accept", Action::Accept(offer.terms)).primary(true));
        controls.push(send("room-decline", Action::Decline));
    }
    if state.format.has_offers {
        let can_undo = state.board.as_ref().is_some_and(|board| board.snapshot.can_undo);
        let take_back = send("room-take-back", Action::Offer(Terms::TakeBack)).key(Key::U);
        controls.push(take_back.enabled(can_undo && state.offer.is_none()));
        let draw = send("offer-draw", Action::Offer(Terms::Draw));
        controls.push(draw.enabled(state.offer.is_none()));
    }
    controls.push(Control::new("resign", Command::Resign));
    controls
}
