//! Being in a room, or on the way to one, whichever screen is on top.

mod events;
mod joining;

use std::collections::VecDeque;

use gridhall_rooms::{Action, Code, Request, RoomEvent, Seen, State, Token};

use crate::prelude::*;
use crate::{Place, RoomCommand};

/// What lies over the room's screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Leave,
    Resign,
    Name,
    Invitation,
}

/// What the player is asked before the server is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryQuestion {
    /// Whether to walk away from the game in this other room.
    OtherGame(Code),
    Name,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Health {
    Open,
    Broken,
    /// The server answers, but cannot save.
    Stalled,
}

pub struct Connection {
    token: Token,
    place: Place,
    request: Request,
    /// The room that a link or a stored seat leads to. Such a room is waited for, where an address
    /// that was typed is more likely wrong.
    destination: Option<Code>,
    pub question: Option<EntryQuestion>,
    /// How others reach the server. The first is the one that is shown.
    pub urls: Vec<String>,
    /// `None` until the server has answered.
    pub state: Option<State>,
    health: Health,
    pub dialog: Option<Dialog>,
    /// The ranking is shown in place of the board from this time on.
    pub ranking_from: Option<f64>,
    /// What the room's screen has not shown yet.
    pub unseen: VecDeque<RoomEvent>,
    /// The time that the state's clocks have been run to.
    time: f64,
}

fn send(cx: &mut Cx, command: RoomCommand) {
    cx.platform.send(Outgoing::Room(command));
}

impl Connection {
    pub fn state(cx: &Cx) -> Option<&State> {
        cx.room.as_ref()?.state.as_ref()
    }

    /// The code of the room that the player is in, or waits for.
    pub fn code(cx: &Cx) -> Option<Code> {
        Self::state(cx).map(|state| state.code).or(cx.room.as_ref()?.destination)
    }

    /// Whether a room has been asked for that is not known yet even by its code.
    pub fn is_connecting(cx: &Cx) -> bool {
        cx.room.as_ref().is_some_and(|room| room.question.is_none()) && Self::code(cx).is_none()
    }

    pub fn is_offline(cx: &Cx) -> bool {
        cx.room.as_ref().is_none_or(|room| room.health != Health::Open)
    }

    pub fn is_stalled(cx: &Cx) -> bool {
        cx.room.as_ref().is_some_and(|room| room.health == Health::Stalled)
    }

    pub const fn is_hosting(&self) -> bool {
        matches!(self.place, Place::Here(_))
    }

    pub fn open(cx: &mut Cx, dialog: Option<Dialog>) {
        cx.room.iter_mut().for_each(|room| room.dialog = dialog);
    }

    /// `delay` is in seconds; `None` shows the board again.
    pub fn show_ranking(cx: &mut Cx, delay: Option<f64>) {
        let from = delay.map(|delay| cx.now + delay);
        cx.room.iter_mut().for_each(|room| room.ranking_from = from);
        cx.egui.request_repaint();
    }

    pub fn act(cx: &mut Cx, seen: Seen, action: Action) {
        send(cx, RoomCommand::Act(seen, action));
    }

    pub fn run_clocks(&mut self, now: f64) {
        let elapsed = (1_000.0 * (now - self.time)) as Millis;
        self.time += elapsed as f64 / 1_000.0;
        if let (Some(state), Health::Open) = (&mut self.state, self.health) {
            state.pass(elapsed);
        }
    }

    /// The server in this program has started, and others reach it at `urls`.
    pub fn hosts(&mut self, port: u16, urls: Vec<String>) {
        (self.place, self.urls) = (Place::Here(Some(port)), urls);
    }
}
