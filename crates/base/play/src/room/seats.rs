//! What leads back to the player's seats after the program has been closed.
//!
//! Each room's is stored under a name of its own, so that no tab overwrites another's.

use std::collections::BTreeMap;

use gridhall_rooms::{Code, Token, limits};
use gridhall_storage::Request;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Place;
use crate::prelude::*;

/// The name in storage is this and the room's code.
const PREFIX: &str = "room_pass_";
/// The first release kept only one.
const SINGLE: &str = "room_pass";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedSeat {
    pub place: Place,
    pub token: Token,
    pub code: Code,
    /// When the token last worked, in seconds since 1970 UTC.
    pub used: i64,
    #[serde(default)]
    pub status: SeatStatus,
}

/// How the player stood in the room when it was last heard of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SeatStatus {
    /// The player has left, and the server has yet to say that it knows.
    Leaving,
    #[default]
    Seated,
    InGame,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seats(BTreeMap<Code, SavedSeat>);

impl Seats {
    pub(crate) fn from_stored(stored: &StoredSettings) -> Self {
        let read = |value: &Value| SavedSeat::deserialize(value).ok();
        let single = stored.get(SINGLE).and_then(read);
        let single = single.filter(|seat| !stored.contains_key(&name_of(seat.code)));
        let own = stored.iter().filter(|(name, _)| name.starts_with(PREFIX));
        let seats = own.filter_map(|(_, value)| read(value)).chain(single);
        Self(seats.map(|seat| (seat.code, seat)).collect())
    }

    /// Whether there is a room to go back to.
    pub fn any(cx: &Cx) -> bool {
        Self::likeliest(cx).is_some()
    }

    /// Those whose rooms may still be open.
    pub(super) fn fresh(cx: &Cx) -> impl Iterator<Item = &SavedSeat> {
        let oldest = cx.platform.unix_time().saturating_sub_unsigned(limits::IDLE_GAME / 1_000);
        cx.settings.seats.0.values().filter(move |seat| seat.used >= oldest)
    }

    /// A game under way comes first, and then the latest.
    pub(super) fn likeliest(cx: &Cx) -> Option<&SavedSeat> {
        let kept = Self::fresh(cx).filter(|seat| seat.status != SeatStatus::Leaving);
        kept.max_by_key(|seat| (seat.status, seat.used))
    }

    pub(super) fn of_room(cx: &Cx, code: Code) -> Option<&SavedSeat> {
        cx.settings.seats.0.get(&code).filter(|seat| seat.status != SeatStatus::Leaving)
    }

    /// A seat that is being left counts too.
    pub(super) fn has(cx: &Cx, code: Code) -> bool {
        cx.settings.seats.0.contains_key(&code)
    }

    pub(super) fn keep(cx: &mut Cx, seat: SavedSeat) {
        cx.store(Request::Setting { name: name_of(seat.code), value: json!(seat) });
        cx.settings.seats.0.insert(seat.code, seat);
    }

    pub(super) fn forget(cx: &mut Cx, token: Token) {
        let seats = &mut cx.settings.seats.0;
        if let Some(code) = seats.values().find(|seat| seat.token == token).map(|seat| seat.code) {
            seats.remove(&code);
            cx.store(Request::Setting { name: name_of(code), value: Value::Null });
        }
    }
}

fn name_of(code: Code) -> String {
    format!("{PREFIX}{code}")
}
