//! Every room of a server, and the connections that lead to them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv6Addr};

use gridhall_core::Millis;

use crate::allowance::Allowance;
use crate::limits::{Capacity, MESSAGE_RATE, SILENCE, WRONG_CODE_RATE};
use crate::protocol::Refusal;
use crate::room::Room;
use crate::{
    Act, Advert, Cause, Code, Contest, Hello, SavedRoom, State, ToClient, ToServer, Token, Wish,
    Write,
};

/// How often silent connections are looked for.
const SWEEP: Millis = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Connection(pub u64);

/// What the server must do: first the writes, then the posts. [`ToClient::Closed`] ends its connection.
#[derive(Debug, Default)]
pub struct Effects {
    pub writes: Vec<Write>,
    pub posts: Vec<(Connection, ToClient)>,
}

struct Caller {
    address: IpAddr,
    /// When it came, or once it has a seat when it last spoke.
    heard: Millis,
    messages: Allowance,
    token: Option<Token>,
}

struct Held {
    room: Room,
    /// The time that the room has been brought up to, and when it next needs attention.
    now: Millis,
    due: Millis,
    opener: Option<IpAddr>,
}

pub struct Hub {
    /// Every state tells it, so that members can pass on a link.
    pub has_site: bool,
    capacity: Capacity,
    entropy: Box<dyn FnMut() -> u64>,
    rooms: BTreeMap<Code, Held>,
    agenda: BTreeSet<(Millis, Code)>,
    callers: BTreeMap<Connection, Caller>,
    seats: BTreeMap<Token, (Code, Option<Connection>)>,
    wrong_codes: BTreeMap<IpAddr, Allowance>,
    next_sweep: Millis,
    effects: Effects,
}

/// One machine may have a whole network of IPv6 addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Hub {
    /// Seeds and room codes are as secret as `entropy` is unpredictable.
    pub fn new(capacity: Capacity, entropy: Box<dyn FnMut() -> u64>) -> Self {
        Self {
            has_site: false,
            capacity,
            entropy,
            rooms: BTreeMap::new(),
            agenda: BTreeSet::new(),
            callers: BTreeMap::new(),
            seats: BTreeMap::new(),
            wrong_codes: BTreeMap::new(),
            next_sweep: 0,
            effects: Effects::default(),
        }
    }

    /// The time that the server was down counts for nothing.
    pub fn restore(&mut self, saved: &SavedRoom, now: Millis) -> Result<(), String> {
        let room = Room::restore(saved)?;
        self.seats.extend(room.members.iter().map(|member| (member.token, (room.code, None))));
        self.hold(Held { room, now, due: now, opener: None });
        Ok(())
    }

    fn hold(&mut self, mut held: Held) {
        held.due = held.now + held.room.due().max(1);
        self.agenda.insert((held.due, held.room.code));
        self.rooms.insert(held.room.code, held);
    }

    pub fn take_effects(&mut self) -> Effects {
        std::mem::take(&mut self.effects)
    }

    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    pub fn connection_count(&self) -> usize {
        self.callers.len()
    }

    pub fn adverts(&self) -> impl Iterator<Item = Advert> {
        self.rooms.values().filter_map(|held| held.room.advert())
    }

    /// What the holder of `token` would be sent.
    pub fn state(&self, token: Token) -> Option<State> {
        let room = &self.rooms.get(&self.seats.get(&token)?.0)?.room;
        Some(room.state(room.member(token)?, self.has_site))
    }

    /// When [`tick`](Self::tick) is next wanted.
    pub fn due(&self) -> Option<Millis> {
        let sweep =
            (!self.callers.is_empty() || !self.wrong_codes.is_empty()).then_some(self.next_sweep);
        self.agenda.first().map(|(due, _)| *due).into_iter().chain(sweep).min()
    }

    pub fn tick(&mut self, now: Millis) {
        while let Some(&(_, code)) = self.agenda.first().filter(|(due, _)| *due <= now) {
            self.visit(code, now, |_| false);
        }
        if now >= self.next_sweep {
            self.next_sweep = now + SWEEP;
            self.wrong_codes.retain(|_, allowance| !allowance.is_whole(now));
            let silent = self.callers.iter().filter(|(_, caller)| caller.heard + SILENCE <= now);
            for connection in silent.map(|(connection, _)| *connection).collect::<Vec<_>>() {
                self.close(connection, Cause::Silent.into(), now);
            }
        }
    }

    pub fn connect(&mut self, connection: Connection, address: IpAddr, now: Millis) {
        let address = household(address);
        let same = self.callers.values().filter(|caller| caller.address == address).count();
        if self.callers.len() >= self.capacity.connections || same >= self.capacity.per_address {
            return self.effects.posts.push((connection, ToClient::closed(Cause::Busy)));
        }
        let caller = Caller { address, heard: now, messages: Allowance::default(), token: None };
        self.callers.insert(connection, caller);
    }

    pub fn disconnect(&mut self, connection: Connection, now: Millis) {
        if let Some(token) = self.callers.remove(&connection).and_then(|caller| caller.token)
            && let Some((code, _)) = self.seats.get_mut(&token).map(|seat| (seat.0, seat.1.take()))
        {
            self.visit(code, now, |room| {
                room.set_present(token, false);
                false
            });
        }
    }

    fn close(&mut self, connection: Connection, Refusal(cause, message): Refusal, now: Millis) {
        self.effects.posts.push((connection, ToClient::Closed { cause, message }));
        self.disconnect(connection, now);
    }

    /// Tells every client to come back later. The rooms stay as the journal has them.
    pub fn shut_down(&mut self) {
        let farewell = |connection| (connection, ToClient::closed(Cause::ShuttingDown));
        self.effects.posts.extend(std::mem::take(&mut self.callers).into_keys().map(farewell));
    }

    pub fn receive(&mut self, connection: Connection, text: &str, now: Millis) {
        let Some(caller) = self.callers.get_mut(&connection) else { return };
        if !caller.messages.is_left(MESSAGE_RATE, now) {
            return self.close(connection, Cause::TooFast.into(), now);
        }
        caller.messages.spend(MESSAGE_RATE, now);
        caller.heard = now;
        let address = caller.address;
        match (ToServer::read(text), caller.token) {
            (Ok(ToServer::Hello(hello)), None) => match self.find_room(&hello, address, now) {
                Ok(code) => self.seat(connection, &hello, code, now),
                Err(cause) => self.close(connection, cause.into(), now),
            },
            (Ok(_), None) => {
                self.close(connection, Refusal::with(Cause::Malformed, "say hello first"), now);
            }
            (Err(refusal), None) => self.close(connection, refusal, now),
            (Err(refusal), Some(_)) => self.refuse(connection, None, refusal),
            (Ok(ToServer::Act(act)), Some(token)) => self.act(connection, token, &act, now),
            (Ok(ToServer::Ping { version }), Some(token))
                if self.version(token) == Some(version) =>
            {
                self.effects.posts.push((connection, ToClient::Pong));
            }
            (Ok(ToServer::Ping { .. } | ToServer::Hello(_)), Some(token)) => {
                self.visit_for(token, now, |_| false);
            }
        }
    }

    fn version(&self, token: Token) -> Option<u64> {
        Some(self.rooms.get(&self.seats.get(&token)?.0)?.room.version)
    }

    fn refuse(&mut self, connection: Connection, number: Option<u64>, refusal: Refusal) {
        let Refusal(cause, message) = refusal;
        self.effects.posts.push((connection, ToClient::Refused { number, cause, message }));
    }

    fn find_room(&mut self, hello: &Hello, address: IpAddr, now: Millis) -> Result<Code, Cause> {
        if let Some(&(code, _)) = self.seats.get(&hello.token) {
            return Ok(code);
        }
        match hello.wish {
            Wish::Resume => Err(Cause::NoSeat),
            Wish::Open { ref contest, private } => self.open(contest, private, address, now),
            Wish::Join(code) | Wish::Watch(code) => {
                let tries = self.wrong_codes.entry(address).or_default();
                if !tries.is_left(WRONG_CODE_RATE, now) {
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
        let own = self.rooms.values().filter(|held| held.opener == Some(by)).count();
        if !is_open_to_hosts && !by.is_loopback() {
            return Err(Cause::NotTheHost);
        } else if self.rooms.len() >= rooms || own >= per_address {
            return Err(Cause::TooManyRooms);
        } else if !contest.is_playable() {
            return Err(Cause::BadContest);
        }
        let code = loop {
            let code = Code::random((self.entropy)());
            if !self.rooms.contains_key(&code) {
                break code;
            }
        };
        let room = Room::new(code, contest.clone(), private);
        self.hold(Held { room, now, due: now, opener: Some(by) });
        Ok(code)
    }

    fn seat(&mut self, connection: Connection, hello: &Hello, code: Code, now: Millis) {
        let (token, watches) = (hello.token, matches!(hello.wish, Wish::Watch(_)));
        let before = self.seats.insert(token, (code, Some(connection)));
        if let Some((_, Some(old))) = before {
            self.callers.remove(&old);
            self.effects.posts.push((old, ToClient::closed(Cause::Replaced)));
        }
        self.callers.entry(connection).and_modify(|caller| caller.token = Some(token));
        let mut admitted = Ok(());
        self.visit_for(token, now, |room| {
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

    fn act(&mut self, connection: Connection, token: Token, act: &Act, now: Millis) {
        let (mut verdict, place) = (None, self.effects.posts.len());
        self.visit_for(token, now, |room| {
            verdict = room.act(token, act);
            verdict.is_some()
        });
        if let Some(Err(refusal)) = verdict {
            // It goes before the state, which would tell the client to forget the act.
            self.refuse(connection, Some(act.number), refusal);
            self.effects.posts[place..].rotate_right(1);
        }
    }

    /// A visit after which the holder of `token` gets the state, even if nothing has changed.
    fn visit_for(&mut self, token: Token, now: Millis, change: impl FnOnce(&mut Room) -> bool) {
        let Some(&(code, connection)) = self.seats.get(&token) else { return };
        if !self.visit(code, now, change)
            && let Some((connection, state)) = connection.zip(self.state(token))
        {
            self.effects.posts.push((connection, ToClient::State(state.into())));
        }
    }

    /// Brings a room up to `now`, makes a change, and does all that follows from both. `change` gives
    /// whether to write the room even if its version stands. `true` if everyone was sent the state.
    fn visit(&mut self, code: Code, now: Millis, change: impl FnOnce(&mut Room) -> bool) -> bool {
        let Some(mut held) = self.rooms.remove(&code) else { return false };
        self.agenda.remove(&(held.due, code));
        let (version, room) = (held.room.version, &mut held.room);
        room.pass(now.saturating_sub(held.now));
        let must_write = change(room);
        room.settle(&mut self.entropy);

        let has_changed = room.version != version;
        for (member, cause) in std::mem::take(&mut room.departed) {
            if let Some((_, Some(connection))) = self.seats.remove(&member.token) {
                self.callers.remove(&connection);
                // The state has the record of a game that leaving has ended.
                let last = [
                    ToClient::State(room.state(&member, self.has_site).into()),
                    ToClient::closed(cause),
                ];
                self.effects.posts.extend(last.map(|message| (connection, message)));
            }
        }
        for member in room.members.iter().filter(|_| has_changed) {
            if let Some(&(_, Some(connection))) = self.seats.get(&member.token) {
                self.effects
                    .posts
                    .push((connection, ToClient::State(room.state(member, self.has_site).into())));
            }
        }
        if room.members.is_empty() {
            self.effects.writes.push(Write::Gone(code));
        } else {
            self.effects.writes.extend((has_changed || must_write).then(|| room.write()));
            self.hold(Held { now: now.max(held.now), ..held });
        }
        has_changed
    }
}
