//! The ways into a room, and out of it.

use std::collections::VecDeque;

use gridhall_rooms::{Action, Code, Hello, Request, Seen, Token};

use super::{Connection, Door, Line, send};
use crate::prelude::*;
use crate::room::seats::{Pass, Seats, Stay};
use crate::{Place, RoomCommand};

fn new_token(cx: &mut Cx) -> Token {
    Token(u128::from(cx.platform.random()) << 64 | u128::from(cx.platform.random()))
}

impl Connection {
    /// From a page on which the player could type a name.
    pub fn enter(cx: &mut Cx, place: Place, request: Request) {
        cx.settings.was_asked_name = true;
        let own = if let Request::Join(code) = request { Seats::of_room(cx, code) } else { None };
        // Whoever types a code may be at another server, which must not learn the token.
        let own = own.filter(|pass| pass.place == place).map(|pass| pass.token);
        let token = own.unwrap_or_else(|| new_token(cx));
        Self::approach(cx, place, token, request, None);
    }

    /// The same link, opened again, leads back to the same seat.
    pub fn follow_link(cx: &mut Cx, url: String, code: Code) {
        let (place, token) = match Seats::of_room(cx, code) {
            Some(pass) => (pass.place.clone(), pass.token),
            None => (Place::At(vec![url]), new_token(cx)),
        };
        Self::approach(cx, place, token, Request::Join(code), Some(code));
    }

    /// Returns to the room that is open, or else to the likeliest of the stored seats.
    pub fn go_back(cx: &mut Cx) {
        if cx.room.as_ref().is_some_and(|room| room.door.is_none()) {
            cx.go(Route::Room);
        } else if let Some(Pass { place, token, code, .. }) = Seats::likeliest(cx).cloned() {
            Self::approach(cx, place, token, Request::Resume, Some(code));
        }
    }

    fn approach(cx: &mut Cx, place: Place, token: Token, request: Request, code: Option<Code>) {
        cx.alerts.withdraw_complaint();
        let stay = Seats::fresh(cx).find(|pass| pass.token == token).map(|pass| pass.stay);
        let other = Seats::likeliest(cx).filter(|pass| pass.stay == Stay::InGame);
        let other = other.filter(|_| stay != Some(Stay::InGame)).map(|pass| pass.code);
        cx.room = Some(Self {
            token,
            urls: if let Place::At(urls) = &place { urls.clone() } else { Vec::new() },
            place,
            request,
            destination: code,
            door: other.map(Door::OtherGame),
            state: None,
            line: Line::Open,
            dialog: None,
            ranking_from: None,
            unseen: VecDeque::new(),
            time: cx.now,
        });
        if code.is_some() || other.is_some() {
            cx.go(Route::Room);
        }
        if other.is_none() {
            Self::go_on(cx);
        }
    }

    /// Goes to the next question, or else calls the server.
    pub fn go_on(cx: &mut Cx) {
        let Some(room) = &mut cx.room else { return };
        cx.settings.was_asked_name |= room.door == Some(Door::Name);
        let has_name = cx.settings.was_asked_name || !cx.settings.player.is_empty();
        room.door = (!has_name && room.request != Request::Resume).then_some(Door::Name);
        if room.door.is_none() {
            let hello = Hello::new(room.token, cx.settings.player.clone(), room.request.clone());
            let (place, destination) = (room.place.clone(), room.destination);
            send(cx, RoomCommand::Enter(place, hello));
            // The server may give a seat whose answer a reload would lose.
            if let Some(code) = destination.filter(|&code| Seats::of_room(cx, code).is_none()) {
                Self::keep_pass(cx, code, Stay::Seated);
            }
        }
    }

    pub(super) fn keep_pass(cx: &mut Cx, code: Code, stay: Stay) {
        let Some(Self { place, token, .. }) = &cx.room else { return };
        let (place, token, used) = (place.clone(), *token, cx.platform.unix_time());
        Seats::keep(cx, Pass { place, token, code, used, stay });
    }

    /// A player who gives up waiting for a room has not seen its game, and so does not give that up.
    pub fn leave(cx: &mut Cx) {
        let Some(room) = &cx.room else { return };
        match (&room.state, room.token) {
            (None, _) if room.destination.is_some() || room.door.is_some() => {
                send(cx, RoomCommand::HangUp);
            }
            (state, token) => {
                match state.as_ref().filter(|_| !room.is_hosting()) {
                    Some(state) => Self::keep_pass(cx, state.code, Stay::Leaving),
                    None => Seats::forget(cx, token),
                }
                Self::act(cx, Seen::default(), Action::Leave);
            }
        }
        cx.room = None;
    }

    /// Tells the servers that did not hear it before the program was closed, and gets the records.
    pub fn finish_leaving(cx: &mut Cx) {
        let leaving = Seats::fresh(cx).filter(|pass| pass.stay == Stay::Leaving);
        for Pass { place, token, .. } in leaving.cloned().collect::<Vec<_>>() {
            send(cx, RoomCommand::Enter(place, Hello::new(token, String::new(), Request::Resume)));
            Self::act(cx, Seen::default(), Action::Leave);
        }
    }
}
