//! What the client tells of the room.

use gridhall_rooms::{Cause, Request, RoomError, RoomEvent, State, Token};
use gridhall_storage::Catalog;

use super::{Connection, Health, send};
use crate::RoomCommand;
use crate::prelude::*;
use crate::room::seats::{SeatStatus, Seats};
use crate::room::{records, standings};

/// A screen that is further behind than this shows only where things have come to.
const MOST_UNSEEN: usize = 16;

impl Connection {
    /// Gives whether the room must come to the front. The last word of a room that has been left
    /// still counts for its record.
    pub fn receive(cx: &mut Cx, catalog: &Catalog, token: Token, event: RoomEvent) -> bool {
        let is_current = cx.room.as_ref().is_some_and(|room| room.token == token);
        let ending = |state: &State| (state.game, state.records.len());
        let before = Self::state(cx).filter(|_| is_current).map(ending);
        match &event {
            RoomEvent::State(state) if before != Some(ending(state)) => {
                let left = cx.seat_owners.iter().find(|(seat, _)| *seat == token);
                let owner = left.map_or(cx.household.current, |(_, owner)| *owner);
                // One who has been deleted still has the seat, and gets the record on coming back.
                if let Some(owner) = cx.household.player(owner).cloned() {
                    records::store(cx, catalog, &owner, state);
                }
            }
            RoomEvent::Ended(RoomError::Closed(cause)) if is_seatless(*cause) => {
                Seats::forget(cx, token);
            }
            _ => {}
        }
        is_current && Self::take(cx, event)
    }

    fn take(cx: &mut Cx, event: RoomEvent) -> bool {
        let is_waited_for = Self::code(cx).is_some();
        let Some(room) = &mut cx.room else { return false };
        room.unseen.push_back(event.clone());
        room.unseen.drain(..room.unseen.len().saturating_sub(MOST_UNSEEN));
        match event {
            RoomEvent::State(state) => return Self::take_state(cx, *state),
            RoomEvent::Refused(..) => {}
            RoomEvent::Offline if is_waited_for => room.health = Health::Broken,
            RoomEvent::Stalled if is_waited_for => room.health = Health::Stalled,
            RoomEvent::Offline => Self::end(cx, cx.text.room_error(&RoomError::Unreachable)),
            RoomEvent::Stalled => Self::end(cx, cx.text.get("trouble-stalled")),
            RoomEvent::Ended(error) => match (&error, room.destination, &room.state) {
                (RoomError::Closed(Cause::RoomFull), Some(code), _) => {
                    room.request = Request::Watch(code);
                    Self::go_on(cx);
                }
                (RoomError::Closed(Cause::NoSeat), code, Some(last))
                    if !last.records.is_empty() =>
                {
                    let result = standings::result(&cx.text, last);
                    let words = say!(cx.text, "room-ended-away", result = result);
                    if code.is_some() && matches!(room.request, Request::Join(_)) {
                        cx.alerts.banner(words);
                        Self::join_anew(cx);
                    } else {
                        Self::end(cx, words);
                    }
                }
                (RoomError::Closed(Cause::RoomClosed), _, Some(last)) if last.format.is_class => {
                    cx.toast(cx.text.get("room-class-over"));
                    Self::hang_up(cx);
                }
                _ => Self::end(cx, cx.text.room_error(&error)),
            },
        }
        false
    }

    fn take_state(cx: &mut Cx, state: State) -> bool {
        let Some(room) = &mut cx.room else { return false };
        let (code, is_at_stake) = (state.code, state.is_at_stake());
        let before = room.state.as_ref().map(|before| (before.game, before.is_at_stake()));
        let is_new = before.is_none_or(|(game, _)| game != state.game && state.you.is_some());
        (room.state, room.time, room.health) = (Some(state), cx.now, Health::Open);
        if is_new || before.is_some_and(|(_, was_at_stake)| was_at_stake != is_at_stake) {
            Self::save_seat(
                cx,
                code,
                if is_at_stake { SeatStatus::InGame } else { SeatStatus::Seated },
            );
        }
        is_new
    }

    fn end(cx: &mut Cx, complaint: String) {
        cx.alerts.complain(complaint);
        Self::hang_up(cx);
    }

    fn hang_up(cx: &mut Cx) {
        send(cx, RoomCommand::HangUp);
        cx.room = None;
    }
}

/// Whether the server has said that it does not know the token.
const fn is_seatless(cause: Cause) -> bool {
    use Cause::{
        ClassFull, GalleryFull, Left, NoSeat, NoSuchRoom, RoomClosed, RoomFull, TooManyTries,
    };
    matches!(
        cause,
        NoSeat | RoomClosed | Left | NoSuchRoom | RoomFull | ClassFull | GalleryFull | TooManyTries
    )
}
