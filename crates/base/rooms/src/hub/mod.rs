//! Every room of a server, and the connections that lead to them.

mod admission;
mod codes;
mod last_states;

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv6Addr};

use gridhall_core::Millis;
use serde_json::json;

use self::codes::Waiting;
use self::last_states::LastStates;
use crate::limits::{ALL_PARCEL_BYTES, Capacity, MESSAGE_RATE, SILENCE};
use crate::protocol::Refusal;
use crate::rate_limit::RateLimit;
use crate::room::{Class, Departure, Room};
use crate::{
    Act, Action, Advert, Cause, Code, RoomGames, SavedRoom, State, ToClient, ToServer, Token, Write,
};

/// How often silent connections are looked for, and waiting codes looked at.
const SWEEP: Millis = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// What the server must do: first the writes, then the posts. [`ToClient::Closed`] ends its connection.
#[derive(Debug, Default)]
pub struct Effects {
    pub writes: Vec<Write>,
    pub posts: Vec<(ConnectionId, ToClient)>,
}

type Entropy = Box<dyn FnMut() -> u64>;
/// A change to a room, which gives whether to write the room even if its version stands.
type Change<'a> = &'a mut dyn FnMut(&mut Room) -> bool;

struct Peer {
    address: IpAddr,
    /// When the peer came, or last spoke.
    heard: Millis,
    messages: RateLimit,
    token: Option<Token>,
    waiting: Option<Waiting>,
}

struct ScheduledRoom {
    room: Room,
    /// The time that the room has been brought up to, and when it next needs attention.
    now: Millis,
    due: Millis,
    opener: Option<IpAddr>,
}

pub struct Hub {
    /// Every state tells whether the server has a site, so that members can pass on a link.
    pub has_site: bool,
    games: &'static RoomGames,
    capacity: Capacity,
    entropy: Entropy,
    rooms: BTreeMap<Code, ScheduledRoom>,
    timers: BTreeSet<(Millis, Code)>,
    peers: BTreeMap<ConnectionId, Peer>,
    seats: BTreeMap<Token, (Code, Option<ConnectionId>)>,
    last_states: LastStates,
    wrong_codes: BTreeMap<IpAddr, RateLimit>,
    next_sweep: Millis,
    effects: Effects,
}

/// One machine may have a whole network of IPv6 addresses.
fn address_group(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Hub {
    /// Seeds and room codes are as secret as `entropy` is unpredictable.
    pub fn new(games: &'static RoomGames, capacity: Capacity, entropy: Entropy) -> Self {
        Self {
            has_site: false,
            games,
            capacity,
            entropy,
            rooms: BTreeMap::new(),
            timers: BTreeSet::new(),
            peers: BTreeMap::new(),
            seats: BTreeMap::new(),
            last_states: LastStates::default(),
            wrong_codes: BTreeMap::new(),
            next_sweep: 0,
            effects: Effects::default(),
        }
    }

    /// The time that the server was down counts for nothing.
    pub fn restore(&mut self, saved: &SavedRoom, now: Millis) -> Result<(), String> {
        let room = Room::restore(self.games, saved)?;
        self.seats.extend(room.members.iter().map(|member| (member.token, (room.code, None))));
        self.schedule(ScheduledRoom { room, now, due: now, opener: None });
        Ok(())
    }

    /// Last states are restored in the order in which they were written.
    pub fn restore_last_state(&mut self, token: Token, state: String) {
        self.effects.writes.extend(self.last_states.keep(token, state));
    }

    /// All that the hub holds, for a journal that starts from nothing.
    pub fn write_whole(&mut self) -> Vec<Write> {
        let rooms = self.rooms.values_mut().map(|scheduled| scheduled.room.write_whole());
        rooms.chain(self.last_states.writes()).collect()
    }

    fn schedule(&mut self, mut scheduled: ScheduledRoom) {
        scheduled.due = scheduled.now + scheduled.room.due().min(scheduled.room.write_due()).max(1);
        self.timers.insert((scheduled.due, scheduled.room.code));
        self.rooms.insert(scheduled.room.code, scheduled);
    }

    pub fn take_effects(&mut self) -> Effects {
        std::mem::take(&mut self.effects)
    }

    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    pub fn connection_count(&self) -> usize {
        self.peers.len()
    }

    pub fn adverts(&self) -> impl Iterator<Item = Advert> {
        self.rooms.values().filter_map(|scheduled| scheduled.room.advert())
    }

    /// What the holder of `token` would be sent.
    pub fn state(&self, token: Token) -> Option<State> {
        let room = self.room_of(token)?;
        Some(State { has_site: self.has_site, ..room.state(room.member(token)?) })
    }

    /// When [`tick`](Self::tick) is next wanted.
    pub fn due(&self) -> Option<Millis> {
        let is_quiet = self.peers.is_empty() && self.wrong_codes.is_empty();
        let sweep = (!is_quiet).then_some(self.next_sweep);
        self.timers.first().map(|(due, _)| *due).into_iter().chain(sweep).min()
    }

    pub fn tick(&mut self, now: Millis) {
        while let Some(&(_, code)) = self.timers.first().filter(|(due, _)| *due <= now) {
            self.update_room(code, now, &mut |_| false);
        }
        if now >= self.next_sweep {
            self.next_sweep = now + SWEEP;
            self.wrong_codes.retain(|_, limit| !limit.is_idle(now));
            let silent = self.peers.iter().filter(|(_, peer)| peer.heard + SILENCE <= now);
            for connection in silent.map(|(connection, _)| *connection).collect::<Vec<_>>() {
                self.close(connection, Cause::Silent.into(), now);
            }
            self.serve_waiting(now);
        }
    }

    pub fn connect(&mut self, connection: ConnectionId, address: IpAddr, now: Millis) {
        let address = address_group(address);
        let same = self.peers.values().filter(|peer| peer.address == address).count();
        if self.peers.len() >= self.capacity.connections || same >= self.capacity.per_address {
            return self.effects.posts.push((connection, ToClient::closed(Cause::Busy)));
        }
        let peer = Peer {
            address,
            heard: now,
            messages: RateLimit::default(),
            token: None,
            waiting: None,
        };
        self.peers.insert(connection, peer);
    }

    pub fn disconnect(&mut self, connection: ConnectionId, now: Millis) {
        if let Some(token) = self.peers.remove(&connection).and_then(|peer| peer.token)
            && let Some((code, _)) = self.seats.get_mut(&token).map(|seat| (seat.0, seat.1.take()))
        {
            self.update_room(code, now, &mut |room| {
                room.cut_off(token);
                false
            });
        }
    }

    fn close(&mut self, connection: ConnectionId, Refusal(cause, message): Refusal, now: Millis) {
        self.effects.posts.push((connection, ToClient::Closed { cause, message }));
        self.disconnect(connection, now);
    }

    /// Writes every room with its clocks as they stand, and tells every client to come back later.
    pub fn shut_down(&mut self, now: Millis) {
        for code in self.rooms.keys().copied().collect::<Vec<_>>() {
            self.update_room(code, now, &mut |_| true);
        }
        let last_message = |connection| (connection, ToClient::closed(Cause::ShuttingDown));
        self.effects.posts.extend(std::mem::take(&mut self.peers).into_keys().map(last_message));
    }

    pub fn receive(&mut self, connection: ConnectionId, text: &str, now: Millis) {
        let Some(peer) = self.peers.get_mut(&connection) else { return };
        if !peer.messages.allows(MESSAGE_RATE, now) {
            return self.close(connection, Cause::TooFast.into(), now);
        }
        peer.messages.spend(MESSAGE_RATE, now);
        peer.heard = now;
        let address = peer.address;
        match (ToServer::read(text, self.games), peer.token) {
            (Ok(ToServer::Hello(hello)), None) => self.greet(connection, hello, address, now),
            (Ok(_), None) => self.close(connection, Refusal::malformed("say hello first"), now),
            (Err(refusal), None) => self.close(connection, refusal, now),
            (Err(refusal), Some(_)) => self.refuse(connection, None, refusal),
            (Ok(ToServer::Act(act)), Some(token)) => self.act(connection, token, &act, now),
            (Ok(ToServer::Ping { version }), Some(token)) if self.is_current(token, version) => {
                let scheduled = self.seats.get(&token).and_then(|seat| self.rooms.get_mut(&seat.0));
                scheduled.into_iter().for_each(|it| it.room.confirm(token));
                self.effects.posts.push((connection, ToClient::Pong));
            }
            (Ok(ToServer::Ping { .. } | ToServer::Hello(_)), Some(token)) => {
                self.update_and_reply(token, now, &mut |_| false);
            }
        }
    }

    fn is_current(&self, token: Token, version: u64) -> bool {
        self.room_of(token).is_some_and(|room| room.version == version)
    }

    fn room_of(&self, token: Token) -> Option<&Room> {
        Some(&self.rooms.get(&self.seats.get(&token)?.0)?.room)
    }

    fn refuse(&mut self, connection: ConnectionId, number: Option<u64>, refusal: Refusal) {
        let Refusal(cause, message) = refusal;
        self.effects.posts.push((connection, ToClient::Refused { number, cause, message }));
    }

    fn act(&mut self, connection: ConnectionId, token: Token, act: &Act, now: Millis) {
        let (mut result, place) = (None, self.effects.posts.len());
        let is_transfer = matches!(&act.action, Action::Class(action) if action.is_transfer());
        let spare_bytes = if is_transfer { self.room_for_parcels() } else { 0 };
        self.update_and_reply(token, now, &mut |room| {
            result = room.act(token, act, spare_bytes);
            result.is_some() && !is_transfer
        });
        if let Some(Err(refusal)) = result {
            // The refusal goes before the state, which would tell the client to forget the act.
            self.refuse(connection, Some(act.number), refusal);
            self.effects.posts[place..].rotate_right(1);
        }
    }

    fn room_for_parcels(&self) -> usize {
        let classes = self.rooms.values().flat_map(|scheduled| &scheduled.room.class);
        ALL_PARCEL_BYTES.saturating_sub(classes.map(Class::parcel_bytes).sum())
    }

    /// An update after which the holder of `token` gets the state, even if nothing has changed.
    fn update_and_reply(&mut self, token: Token, now: Millis, change: Change) {
        let Some(&(code, connection)) = self.seats.get(&token) else { return };
        if !self.update_room(code, now, change)
            && let Some((connection, state)) = connection.zip(self.state(token))
        {
            self.post_state(connection, state);
        }
    }

    fn post_state(&mut self, connection: ConnectionId, state: State) {
        let state = State { has_site: self.has_site, ..state };
        self.effects.posts.push((connection, ToClient::State(state.into())));
    }

    fn see_off(&mut self, Departure { token, cause, state, has_record }: Departure) {
        if !has_record && !state.records.is_empty() {
            let text = json!(state).to_string();
            self.effects.writes.push(Write::LastState(token, Some(text.clone())));
            self.effects.writes.extend(self.last_states.keep(token, text));
        }
        if let Some((_, Some(connection))) = self.seats.remove(&token) {
            self.peers.remove(&connection);
            self.post_state(connection, state);
            self.effects.posts.push((connection, ToClient::closed(cause)));
        }
    }

    /// Brings a room up to `now`, makes a change, and does all that follows from both.
    /// `true` if everyone was sent the state.
    fn update_room(&mut self, code: Code, now: Millis, change: Change) -> bool {
        let Some(mut scheduled) = self.rooms.remove(&code) else { return false };
        self.timers.remove(&(scheduled.due, code));
        let (version, room) = (scheduled.room.version, &mut scheduled.room);
        room.pass(now.saturating_sub(scheduled.now));
        let must_write = change(room);
        room.settle(self.games, &mut self.entropy);

        let has_changed = room.version != version;
        room.departed.drain(..).for_each(|departure| self.see_off(departure));
        for member in room.members.iter().filter(|_| has_changed) {
            if let Some(&(_, Some(connection))) = self.seats.get(&member.token) {
                self.post_state(connection, room.state(member));
            }
        }
        if room.members.is_empty() {
            self.effects.writes.push(Write::Gone(code));
        } else {
            let is_due = has_changed || must_write || room.write_due() == 0;
            self.effects.writes.extend(is_due.then(|| room.write()));
            self.schedule(ScheduledRoom { now: now.max(scheduled.now), ..scheduled });
        }
        has_changed
    }
}
