//! Every room of a server, and the connections that lead to them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv6Addr};

use gridhall_core::Millis;

use crate::limits::{Capacity, MESSAGE_RATE, SILENCE, WRONG_CODE_RATE};
use crate::protocol::Refusal;
use crate::rate_limit::RateLimit;
use crate::room::Room;
use crate::{
    Act, Advert, Cause, Code, Contest, Hello, Request, RoomGames, SavedRoom, State, ToClient,
    ToServer, Token, Write,
};

/// How often silent connections are looked for.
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

    fn schedule(&mut self, mut scheduled: ScheduledRoom) {
        scheduled.due = scheduled.now + scheduled.room.due().max(1);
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
        Some(room.state(room.member(token)?, self.has_site))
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
        }
    }

    pub fn connect(&mut self, connection: ConnectionId, address: IpAddr, now: Millis) {
        let address = address_group(address);
        let same = self.peers.values().filter(|peer| peer.address == address).count();
        if self.peers.len() >= self.capacity.connections || same >= self.capacity.per_address {
            return self.effects.posts.push((connection, ToClient::closed(Cause::Busy)));
        }
        let peer = Peer { address, heard: now, messages: RateLimit::default(), token: None };
        self.peers.insert(connection, peer);
    }

    pub fn disconnect(&mut self, connection: ConnectionId, now: Millis) {
        if let Some(token) = self.peers.remove(&connection).and_then(|peer| peer.token)
            && let Some((code, _)) = self.seats.get_mut(&token).map(|seat| (seat.0, seat.1.take()))
        {
            self.update_room(code, now, &mut |room| {
                room.set_present(token, false);
                false
            });
        }
    }

    fn close(&mut self, connection: ConnectionId, Refusal(cause, message): Refusal, now: Millis) {
        self.effects.posts.push((connection, ToClient::Closed { cause, message }));
        self.disconnect(connection, now);
    }

    /// Tells every client to come back later. The rooms stay as the journal has them.
    pub fn shut_down(&mut self) {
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
            (Ok(ToServer::Hello(hello)), None) => match self.find_room(&hello, address, now) {
                Ok(code) => self.seat(connection, &hello, code, now),
                Err(cause) => self.close(connection, cause.into(), now),
            },
            (Ok(_), None) => self.close(connection, Refusal::malformed("say hello first"), now),
            (Err(refusal), None) => self.close(connection, refusal, now),
            (Err(refusal), Some(_)) => self.refuse(connection, None, refusal),
            (Ok(ToServer::Act(act)), Some(token)) => self.act(connection, token, &act, now),
            (Ok(ToServer::Ping { version }), Some(token)) if self.is_current(token, version) => {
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

    fn find_room(&mut self, hello: &Hello, address: IpAddr, now: Millis) -> Result<Code, Cause> {
        if let Some(&(code, _)) = self.seats.get(&hello.token) {
            return Ok(code);
        }
        match hello.request {
            Request::Resume => Err(Cause::NoSeat),
            Request::Open { ref contest, private } => self.open(contest, private, address, now),
            Request::Join(code) | Request::Watch(code) => {
                let tries = self.wrong_codes.entry(address).or_default();
                if !tries.allows(WRONG_CODE_RATE, now) {
                    return Err(Cause::TooManyTries);
                }
                if !self.rooms.contains_key(&code) {
                    tries.spend(WRONG_CODE_RATE, now);
                    return Err(Cause::NoSuchRoom);
                }
                Ok(code)
            }
        }
    }

    fn open(
        &mut self,
        contest: &Contest,
        private: bool,
        by: IpAddr,
        now: Millis,
    ) -> Result<Code, Cause> {
        let Capacity { rooms, per_address, is_open_to_hosts, .. } = self.capacity;
        let own = self.rooms.values().filter(|scheduled| scheduled.opener == Some(by)).count();
        if !is_open_to_hosts && !by.is_loopback() {
            return Err(Cause::NotTheHost);
        } else if self.rooms.len() >= rooms || own >= per_address {
            return Err(Cause::TooManyRooms);
        }
        let format = self.games.format(contest).ok_or(Cause::BadContest)?;
        let code = loop {
            let code = Code::random((self.entropy)());
            if !self.rooms.contains_key(&code) {
                break code;
            }
        };
        let room = Room::new(code, contest.clone(), format, private);
        self.schedule(ScheduledRoom { room, now, due: now, opener: Some(by) });
        Ok(code)
    }

    fn seat(&mut self, connection: ConnectionId, hello: &Hello, code: Code, now: Millis) {
        let (token, watches) = (hello.token, matches!(hello.request, Request::Watch(_)));
        let before = self.seats.insert(token, (code, Some(connection)));
        if let Some((_, Some(old))) = before {
            self.peers.remove(&old);
            self.effects.posts.push((old, ToClient::closed(Cause::Replaced)));
        }
        self.peers.entry(connection).and_modify(|peer| peer.token = Some(token));
        let mut admitted = Ok(());
        self.update_and_reply(token, now, &mut |room| {
            match before {
                Some(_) => room.set_present(token, true),
                None => admitted = room.admit(token, &hello.name, watches),
            }
            false
        });
        if let Err(cause) = admitted {
            self.seats.remove(&token);
            self.close(connection, cause.into(), now);
        }
    }

    fn act(&mut self, connection: ConnectionId, token: Token, act: &Act, now: Millis) {
        let (mut result, place) = (None, self.effects.posts.len());
        self.update_and_reply(token, now, &mut |room| {
            result = room.act(token, act);
            result.is_some()
        });
        if let Some(Err(refusal)) = result {
            // The refusal goes before the state, which would tell the client to forget the act.
            self.refuse(connection, Some(act.number), refusal);
            self.effects.posts[place..].rotate_right(1);
        }
    }

    /// An update after which the holder of `token` gets the state, even if nothing has changed.
    fn update_and_reply(&mut self, token: Token, now: Millis, change: Change) {
        let Some(&(code, connection)) = self.seats.get(&token) else { return };
        if !self.update_room(code, now, change)
            && let Some((connection, state)) = connection.zip(self.state(token))
        {
            self.effects.posts.push((connection, ToClient::State(state.into())));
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
        let departed = std::mem::take(&mut room.departed);
        let state = |member| ToClient::State(room.state(member, self.has_site).into());
        for (member, cause) in &departed {
            if let Some((_, Some(connection))) = self.seats.remove(&member.token) {
                self.peers.remove(&connection);
                // The state has the record of a game that leaving has ended.
                let last = [state(member), ToClient::closed(*cause)];
                self.effects.posts.extend(last.map(|message| (connection, message)));
            }
        }
        for member in room.members.iter().filter(|_| has_changed) {
            if let Some(&(_, Some(connection))) = self.seats.get(&member.token) {
                self.effects.posts.push((connection, state(member)));
            }
        }
        if room.members.is_empty() {
            self.effects.writes.push(Write::Gone(code));
        } else {
            self.effects.writes.extend((has_changed || must_write).then(|| room.write()));
            self.schedule(ScheduledRoom { now: now.max(scheduled.now), ..scheduled });
        }
        has_changed
    }
}
