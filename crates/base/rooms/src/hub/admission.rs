//! Greetings: which room each leads to, and whether there is a place in it.

use std::net::IpAddr;

use gridhall_core::Millis;

use super::codes::Waiting;
use super::{ConnectionId, Hub, ScheduledRoom};
use crate::limits::{Capacity, GRACE};
use crate::room::Room;
use crate::{Cause, Code, Contest, Hello, Request, ToClient};

impl Hub {
    pub(super) fn greet(
        &mut self,
        connection: ConnectionId,
        hello: Hello,
        address: IpAddr,
        now: Millis,
    ) {
        let is_waiting = self.peers.get(&connection).is_some_and(|peer| peer.waiting.is_some());
        if !is_waiting && !self.must_wait(&hello, address, now) {
            return self.admit(connection, &hello, address, now);
        }
        if let Some(peer) = self.peers.get_mut(&connection) {
            peer.waiting.get_or_insert(Waiting { since: now, hello });
            // The client repeats its greeting, and would take silence for a break.
            self.effects.posts.push((connection, ToClient::Pong));
        }
    }

    pub(super) fn admit(
        &mut self,
        connection: ConnectionId,
        hello: &Hello,
        address: IpAddr,
        now: Millis,
    ) {
        if let Some(state) = self.last_states.get(hello.token) {
            if let Err(cause) = self.check_client(hello, &state.contest) {
                return self.close(connection, cause.into(), now);
            }
            self.post_state(connection, state);
            return self.close(connection, Cause::NoSeat.into(), now);
        }
        match self.find_room(hello, address, now) {
            Ok(code) => self.seat(connection, hello, code, now),
            Err(cause) => self.close(connection, cause.into(), now),
        }
    }

    /// The cause is one that the first release has words for: they ask for an update.
    fn check_client(&self, hello: &Hello, contest: &Contest) -> Result<(), Cause> {
        let format = self.games.format(contest).unwrap_or_default();
        let is_able = (hello.melees || !format.is_melee())
            && (hello.tournaments || !format.has_tournament_rules)
            && (hello.classes || !format.is_class);
        if is_able { Ok(()) } else { Err(Cause::OtherProtocol) }
    }

    fn find_room(&mut self, hello: &Hello, address: IpAddr, now: Millis) -> Result<Code, Cause> {
        let code = match (self.seats.get(&hello.token), &hello.request) {
            (Some(&(code, _)), _) => code,
            (None, Request::Resume) => return Err(Cause::NoSeat),
            (None, Request::Open { contest, private }) => {
                self.check_client(hello, contest)?;
                self.open(contest, *private, address, now)?
            }
            (None, &(Request::Join(code) | Request::Watch(code))) => {
                self.try_code(code, address, now)?
            }
        };
        let scheduled = self.rooms.get(&code).ok_or(Cause::NoSuchRoom)?;
        self.check_client(hello, &scheduled.room.contest).map(|()| code)
    }

    fn open(
        &mut self,
        contest: &Contest,
        private: bool,
        by: IpAddr,
        now: Millis,
    ) -> Result<Code, Cause> {
        if !self.capacity.is_open_to_hosts && !by.is_loopback() {
            return Err(Cause::NotTheHost);
        }
        let format = self.games.format(contest).ok_or(Cause::BadContest)?;
        self.make_space(by, now)?;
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

    /// At a limit, the room that has been deserted longest gives way, and a game under way last. One
    /// from another address is safe for as long as the grace, so that nobody can sweep it away.
    fn make_space(&mut self, by: IpAddr, now: Millis) -> Result<(), Cause> {
        let Capacity { rooms, per_address, .. } = self.capacity;
        let is_own = |scheduled: &ScheduledRoom| scheduled.opener == Some(by);
        let has_too_many = self.rooms.values().filter(|it| is_own(it)).count() >= per_address;
        if !has_too_many && self.rooms.len() < rooms {
            return Ok(());
        }
        let deserted = self.rooms.values().filter_map(|scheduled| {
            let time = scheduled.room.deserted_for()? + now.saturating_sub(scheduled.now);
            let gives_way = is_own(scheduled) || !has_too_many && time >= GRACE;
            gives_way.then_some((!scheduled.room.is_in_use(), time, scheduled.room.code))
        });
        let (.., code) = deserted.max().ok_or(Cause::TooManyRooms)?;
        self.update_room(code, now, &mut |room| {
            room.close();
            false
        });
        Ok(())
    }

    fn seat(&mut self, connection: ConnectionId, hello: &Hello, code: Code, now: Millis) {
        let token = hello.token;
        let before = self.seats.insert(token, (code, Some(connection)));
        if let Some((_, Some(old))) = before {
            self.peers.remove(&old);
            self.effects.posts.push((old, ToClient::closed(Cause::Replaced)));
        }
        self.peers.entry(connection).and_modify(|peer| peer.token = Some(token));
        let mut admitted = Ok(());
        self.update_and_reply(token, now, &mut |room| {
            match before {
                Some(_) => room.welcome_back(hello),
                None => admitted = room.admit(hello),
            }
            false
        });
        if let Err(cause) = admitted {
            self.seats.remove(&token);
            self.close(connection, cause.into(), now);
        }
    }
}
