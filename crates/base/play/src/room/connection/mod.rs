//! Being in a room, whichever screen is on top.

use std::collections::VecDeque;

use gridhall_core::clean_name;
use gridhall_rooms::{
    Action, Cause, Code, Hello, PROTOCOL, Request, RoomError, RoomEvent, Seen, State, Token, limits,
};
use gridhall_storage::Catalog;
use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::{Place, RoomCommand};

/// A screen that is further behind than this shows only where things have come to.
const MOST_UNSEEN: usize = 16;

/// What leads back to a seat after the program has been closed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatToken {
    place: Place,
    token: Token,
    code: Code,
    /// When the token last worked, in seconds since 1970 UTC.
    used: i64,
}

impl SeatToken {
    pub fn may_be_valid(&self, cx: &Cx) -> bool {
        let idle = cx.platform.unix_time().saturating_sub(self.used);
        idle <= (limits::IDLE_GAME / 1_000).cast_signed()
    }
}

/// What the player is being asked to confirm.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Leave,
    Resign,
}

pub struct Connection {
    token: Token,
    place: Place,
    /// How others reach the server.
    pub urls: Vec<String>,
    /// `None` until the server has answered.
    pub state: Option<State>,
    is_offline: bool,
    /// The player is typing a name in the lobby.
    pub is_naming: bool,
    pub question: Option<Question>,
    /// What the room's screen has not shown yet.
    pub unseen: VecDeque<RoomEvent>,
    /// The room to watch if it has no seat left.
    or_watch: Option<Code>,
    /// The time that the state's clocks have been run to.
    time: f64,
}

impl Connection {
    pub fn enter(cx: &mut Cx, place: Place, request: Request) {
        let token = u128::from(cx.platform.random()) << 64 | u128::from(cx.platform.random());
        Self::connect(cx, place, Token(token), request);
    }

    /// The same link, opened again, leads back to the same seat.
    pub fn follow_link(cx: &mut Cx, url: String, code: Code) {
        match cx.settings.room_pass.clone().filter(|seat| seat.code == code) {
            Some(seat) => Self::connect(cx, seat.place, seat.token, Request::Join(code)),
            None => Self::enter(cx, Place::At(vec![url]), Request::Join(code)),
        }
        cx.room.iter_mut().for_each(|room| room.or_watch = Some(code));
    }

    /// Returns to the room that is open, or else to the seat of the stored token.
    pub fn go_back(cx: &mut Cx) {
        match (&cx.room, cx.settings.room_pass.clone()) {
            (Some(Self { state: Some(_), .. }), _) => cx.go(Route::Room),
            (None, Some(seat)) => Self::connect(cx, seat.place, seat.token, Request::Resume),
            _ => {}
        }
    }

    fn connect(cx: &mut Cx, place: Place, token: Token, request: Request) {
        cx.alerts.withdraw_complaint();
        let hello = Hello { protocol: PROTOCOL, token, name: cx.settings.player.clone(), request };
        cx.platform.send(Outgoing::Room(RoomCommand::Enter(place.clone(), hello)));
        let urls = if let Place::At(urls) = &place { urls.clone() } else { Vec::new() };
        cx.room = Some(Self {
            token,
            place,
            urls,
            state: None,
            is_offline: false,
            is_naming: false,
            question: None,
            unseen: VecDeque::new(),
            or_watch: None,
            time: cx.now,
        });
    }

    pub fn state(cx: &Cx) -> Option<&State> {
        cx.room.as_ref()?.state.as_ref()
    }

    pub fn is_connecting(cx: &Cx) -> bool {
        cx.room.as_ref().is_some_and(|room| room.state.is_none())
    }

    pub fn is_offline(cx: &Cx) -> bool {
        cx.room.as_ref().is_none_or(|room| room.is_offline)
    }

    pub fn ask(cx: &mut Cx, question: Option<Question>) {
        cx.room.iter_mut().for_each(|room| room.question = question);
    }

    pub fn act(cx: &mut Cx, seen: Seen, action: Action) {
        cx.platform.send(Outgoing::Room(RoomCommand::Act(seen, action)));
    }

    pub fn leave(cx: &mut Cx) {
        if let Some(room) = cx.room.take() {
            Self::act(cx, room.state.as_ref().map(State::seen).unwrap_or_default(), Action::Leave);
            cx.settings.room_pass.take_if(|seat| seat.token == room.token);
        }
    }

    pub fn run_clocks(&mut self, now: f64) {
        let elapsed = (1_000.0 * (now - self.time)) as Millis;
        self.time += elapsed as f64 / 1_000.0;
        self.state.iter_mut().filter(|_| !self.is_offline).for_each(|state| state.pass(elapsed));
    }

    /// The server in this program has started, and others reach it at `urls`.
    pub fn hosts(&mut self, port: u16, urls: Vec<String>) {
        (self.place, self.urls) = (Place::Here(Some(port)), urls);
    }

    /// Gives whether the room must come to the front. The last word of a room that has been left
    /// still counts for its record.
    pub fn receive(cx: &mut Cx, catalog: &Catalog, token: Token, event: RoomEvent) -> bool {
        let current = cx.room.as_ref().filter(|room| room.token == token);
        let before = current.and_then(|room| room.state.as_ref());
        let before = before.map(|state| (state.game, state.records.len()));
        if let RoomEvent::State(state) = &event
            && before != Some((state.game, state.records.len()))
        {
            let contest = (state.contest.game, &state.contest.setup);
            for record in state.records.iter().filter(|it| (it.game, &it.setup) == contest) {
                store(cx, catalog, record, state);
            }
        }
        let Some(room) = cx.room.as_mut().filter(|room| room.token == token) else { return false };
        let mut is_new = false;
        match &event {
            RoomEvent::State(state) => {
                is_new = before.is_none_or(|(game, _)| game != state.game && state.you.is_some());
                (room.state, room.time, room.is_offline) = (Some((**state).clone()), cx.now, false);
                if is_new {
                    let (place, code) = (room.place.clone(), state.code);
                    let used = cx.platform.unix_time();
                    cx.settings.room_pass = Some(SeatToken { place, token, code, used });
                }
            }
            RoomEvent::Offline => room.is_offline = true,
            RoomEvent::Refused(..) => {}
            RoomEvent::Ended(error) => {
                if let (RoomError::Closed(Cause::RoomFull), Some(code)) = (error, room.or_watch) {
                    let place = room.place.clone();
                    Self::enter(cx, place, Request::Watch(code));
                    return false;
                }
                if matches!(error, RoomError::Closed(Cause::NoSeat | Cause::RoomClosed)) {
                    cx.settings.room_pass.take_if(|seat| seat.token == token);
                }
                cx.alerts.complain(cx.text.room_error(error));
                // This also ends a server that was started for it.
                Self::act(cx, Seen::default(), Action::Leave);
                cx.room = None;
                return false;
            }
        }
        room.unseen.push_back(event);
        room.unseen.drain(..room.unseen.len().saturating_sub(MOST_UNSEEN));
        is_new
    }
}

/// A server has no say in a player's dates and names.
fn store(cx: &mut Cx, catalog: &Catalog, record: &Record, state: &State) {
    let started = cx.platform.unix_time().saturating_sub_unsigned(record.time_ms / 1_000);
    let player = clean_name(&cx.settings.player);
    let game = catalog.replay(&Record { started, player, ..record.clone() });
    let game = game.ok().filter(|game| game.summary.standing.is_over());
    if let Some((game, result)) = game.zip(super::standings::own_result(state)) {
        cx.store(gridhall_storage::Request::AddFromRoom(game, result));
    }
}
