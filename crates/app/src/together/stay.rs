//! Being in a room, whichever screen is on top.

use std::collections::VecDeque;

use gridhall_catalog::Verified;
use gridhall_catalog::storage::Request;
use gridhall_core::{Millis, Record, clean_name};
use gridhall_rooms::{
    Cause, Code, Deed, Hello, News, PROTOCOL, Seen, State, Token, Trouble, Wish, limits,
};
use serde::{Deserialize, Serialize};

use crate::context::Cx;
use crate::screen::Go;
use crate::{Outgoing, Place, RoomOrder};

/// A screen that is further behind than this shows only where things have come to.
const MOST_UNSEEN: usize = 16;

/// What leads back to a seat after the program has been closed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    place: Place,
    token: Token,
    code: Code,
    /// When it last worked, in seconds since 1970 UTC.
    used: i64,
}

impl Pass {
    pub fn may_be_valid(&self, cx: &Cx) -> bool {
        cx.platform.unix_time().saturating_sub(self.used)
            <= (limits::IDLE_GAME / 1_000).cast_signed()
    }
}

pub struct Stay {
    token: Token,
    place: Place,
    /// How others reach the server.
    pub urls: Vec<String>,
    /// `None` until the server has answered.
    pub state: Option<State>,
    pub is_offline: bool,
    /// The player is typing a name in the lobby.
    pub is_naming: bool,
    /// What the room's screen has not shown yet.
    pub unseen: VecDeque<News>,
    /// The room to watch if it has no seat left.
    or_watch: Option<Code>,
    /// The time that the state's clocks have been run to.
    time: f64,
}

impl Stay {
    pub fn enter(cx: &mut Cx, place: Place, wish: Wish) {
        let token = u128::from(cx.platform.random()) << 64 | u128::from(cx.platform.random());
        Self::connect(cx, place, Token(token), wish);
    }

    /// The same link, opened again, leads back to the same seat.
    pub fn follow_link(cx: &mut Cx, url: String, code: Code) {
        match cx.settings.room_pass.clone().filter(|pass| pass.code == code) {
            Some(Pass { place, token, .. }) => Self::connect(cx, place, token, Wish::Join(code)),
            None => Self::enter(cx, Place::At(vec![url]), Wish::Join(code)),
        }
        cx.stay.iter_mut().for_each(|stay| stay.or_watch = Some(code));
    }

    /// To the room that is open, or else by the pass.
    pub fn go_back(cx: &mut Cx) {
        match (&cx.stay, cx.settings.room_pass.clone()) {
            (Some(Self { state: Some(_), .. }), _) => cx.go(Go::Room),
            (None, Some(Pass { place, token, .. })) => {
                Self::connect(cx, place, token, Wish::Resume)
            }
            _ => {}
        }
    }

    fn connect(cx: &mut Cx, place: Place, token: Token, wish: Wish) {
        cx.messages.withdraw_complaint();
        let hello = Hello { protocol: PROTOCOL, token, name: cx.settings.player.clone(), wish };
        cx.platform.send(Outgoing::Room(RoomOrder::Enter(place.clone(), hello)));
        let urls = if let Place::At(urls) = &place { urls.clone() } else { Vec::new() };
        let unseen = VecDeque::new();
        cx.stay = Some(Self {
            token,
            place,
            urls,
            state: None,
            is_offline: false,
            is_naming: false,
            unseen,
            or_watch: None,
            time: cx.now,
        });
    }

    pub fn is_connecting(cx: &Cx) -> bool {
        cx.stay.as_ref().is_some_and(|stay| stay.state.is_none())
    }

    pub fn act(cx: &mut Cx, seen: Seen, deed: Deed) {
        cx.platform.send(Outgoing::Room(RoomOrder::Act(seen, deed)));
    }

    pub fn leave(cx: &mut Cx) {
        if let Some(stay) = cx.stay.take() {
            Self::act(cx, stay.state.as_ref().map(State::seen).unwrap_or_default(), Deed::Leave);
            cx.settings.room_pass.take_if(|pass| pass.token == stay.token);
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
    pub fn hear(cx: &mut Cx, token: Token, news: News) -> bool {
        let current = cx.stay.as_ref().filter(|stay| stay.token == token);
        let before =
            current.and_then(|stay| stay.state.as_ref()).map(|it| (it.game, it.records.len()));
        if let News::State(state) = &news
            && before != Some((state.game, state.records.len()))
        {
            let is_its_own = |record: &&Record| {
                (record.game, &record.setup) == (state.contest.game(), &state.contest.setup())
            };
            state.records.iter().filter(is_its_own).for_each(|record| file(cx, record, state));
        }
        let Some(stay) = cx.stay.as_mut().filter(|stay| stay.token == token) else { return false };
        let mut is_new = false;
        match &news {
            News::State(state) => {
                is_new = before.is_none_or(|(game, _)| game != state.game && state.you.is_some());
                (stay.state, stay.time, stay.is_offline) = (Some((**state).clone()), cx.now, false);
                if is_new {
                    let (place, used) = (stay.place.clone(), cx.platform.unix_time());
                    cx.settings.room_pass = Some(Pass { place, token, code: state.code, used });
                }
            }
            News::Offline => stay.is_offline = true,
            News::Refused(..) => {}
            News::Ended(trouble) => {
                if let (Trouble::Closed(Cause::RoomFull), Some(code)) = (trouble, stay.or_watch) {
                    let place = stay.place.clone();
                    Self::enter(cx, place, Wish::Watch(code));
                    return false;
                }
                if matches!(trouble, Trouble::Closed(Cause::NoSeat | Cause::RoomClosed)) {
                    cx.settings.room_pass.take_if(|pass| pass.token == token);
                }
                cx.messages.complain(cx.text.trouble(trouble));
                // This also ends a server that was started for it.
                Self::act(cx, Seen::default(), Deed::Leave);
                cx.stay = None;
                return false;
            }
        }
        stay.unseen.push_back(news);
        stay.unseen.drain(..stay.unseen.len().saturating_sub(MOST_UNSEEN));
        is_new
    }
}

/// A server has no say in a player's dates and names.
fn file(cx: &mut Cx, record: &Record, state: &State) {
    let started = cx.platform.unix_time().saturating_sub_unsigned(record.time_ms / 1_000);
    let game = Verified::replay(&Record {
        started,
        player: clean_name(&cx.settings.player),
        ..record.clone()
    });
    let game = game.ok().filter(|game| game.summary.standing.is_over());
    if let Some((game, company)) = game.zip(super::standings::company(state)) {
        cx.store(Request::File(game, company));
    }
}
