//! The controls of a game in a room.

use gridhall_rooms::{Action, Phase, Player, State, Terms};

use crate::prelude::*;
use crate::room::{Connection, Dialog};

pub enum Command {
    Send(Action),
    Open(Dialog),
    ShowRanking,
    /// The game's own control of this name.
    Own(&'static str),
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
    moves.extend(of_room.map(|it| {
        if it.primary || it.slot == Slot::Above { it } else { it.in_menu_if(is_choosing) }
    }));
    moves.iter_mut().for_each(|it| it.repeats &= matches!(it.action, Command::Own(_)));
    for control in moves.iter_mut().filter(|_| Connection::is_offline(cx)) {
        control.enabled &=
            !matches!(control.action, Command::Send(_) | Command::Open(Dialog::Resign));
        control.primary = false;
    }
    moves
}

/// The words on the button by which a player asks for the next game.
pub fn ready_label(state: &State, me: &Player) -> &'static str {
    match (me.ready, me.plays) {
        (true, _) => "room-others-awaited",
        (false, true) if !state.format.is_race() => "room-rematch",
        (false, true) => "room-race-again",
        (false, false) if !state.has_company() && state.format.can_start(1) => "room-start-alone",
        (false, false) => "room-ready",
    }
}

fn send(label: &'static str, action: Action) -> Control<Command> {
    Control::new(label, Command::Send(action))
}

fn of_room(state: &State, replay_label: &'static str) -> Vec<Control<Command>> {
    let leave = Control::new("room-leave", Command::Go(Route::Back)).at(Slot::IfBeside);
    let ranking = Control::new("room-ranking", Command::ShowRanking);
    let Some(me) = state.me() else { return vec![leave] };
    if state.phase == Phase::Over {
        let replay = Control::new(replay_label, Command::Go(Route::Replay)).key(Key::R);
        // A melee's board has room for only one way on.
        let is_alone = !state.has_company() && !state.format.is_melee();
        let again = send("room-ready", Action::Ready).labelled(ready_label(state, me)).key(Key::N);
        let middle = match state.format.is_race() {
            true => ranking,
            false if is_alone => {
                Control::new("room-invite", Command::Open(Dialog::Invitation)).primary(true)
            }
            false => leave,
        };
        let again = again.enabled(!me.ready).primary(!me.ready && !is_alone);
        vec![replay.enabled(!state.records.is_empty()), middle, again]
    } else if state.format.is_race() {
        vec![ranking.in_menu_if(!me.finished), leave]
    } else if state.format.is_melee() {
        let withdraw = Control::new("room-withdraw", Command::Open(Dialog::Resign));
        vec![withdraw.enabled(me.plays && !me.finished)]
    } else {
        in_duel(state)
    }
}

fn in_duel(state: &State) -> Vec<Control<Command>> {
    let answers = match state.offer.filter(|offer| state.you != Some(offer.by)) {
        _ if state.may_claim => vec![send("room-claim", Action::Claim)],
        Some(offer) => vec![
            send("room-accept", Action::Accept(offer.terms)).primary(true),
            send("room-decline", Action::Decline),
        ],
        None => Vec::new(),
    };
    let mut controls: Vec<_> = answers.into_iter().map(|answer| answer.at(Slot::Above)).collect();
    if state.format.has_offers {
        let can_undo = state.board.as_ref().is_some_and(|board| board.snapshot.can_undo);
        let take_back = send("room-take-back", Action::Offer(Terms::TakeBack)).key(Key::U);
        controls.push(take_back.enabled(can_undo && state.offer.is_none()));
        let draw = send("offer-draw", Action::Offer(Terms::Draw));
        controls.push(draw.enabled(state.offer.is_none()));
    }
    controls.push(Control::new("resign", Command::Open(Dialog::Resign)));
    controls
}
