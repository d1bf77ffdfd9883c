//! Two windows and a hub, joined by the real client.

use std::net::Ipv4Addr;

use gridhall_core::Millis;
use gridhall_rooms::limits::Capacity;
use gridhall_rooms::{Client, Command, ConnectionId, Found, Hub, Token};

use crate::*;

pub struct Window {
    pub rig: Rig,
    pub client: Option<(Token, Client)>,
    pub connection: ConnectionId,
    pub is_cut_off: bool,
}

pub struct Party {
    pub hub: Hub,
    pub windows: [Window; 2],
    pub now: Millis,
}

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

impl Party {
    pub fn new() -> Self {
        let mut rng = Rng::new(1, Stream::Deal);
        let window = |index: u64| {
            let rig = Rig::new(Launch::Hall);
            rig.machine.borrow_mut().seed = 100 * index;
            Window { rig, client: None, connection: ConnectionId(index), is_cut_off: false }
        };
        let random = Box::new(move || u64::from(rng.word()) << 24);
        let hub = Hub::new(&GAMES.rooms, Capacity::default(), random);
        Self { hub, windows: [0, 1].map(window), now: 0 }
    }

    /// The host opens a room for the game, and the guest finds and joins it.
    pub fn in_room(game: &str) -> Self {
        let mut party = Self::new();
        party.click(HOST, &["Host a room", game, "Open the room"]);
        party.click(GUEST, &["Look for rooms", "1 of "]);
        party
    }

    pub fn racing(game: &str) -> Self {
        let mut party = Self::in_room(game);
        [HOST, GUEST].into_iter().for_each(|window| party.click(window, &["I’m ready"]));
        assert!(party.says(GUEST, "Starting in"));
        party.wait(3);
        party
    }

    fn obey(&mut self, index: usize) {
        let Window { rig, client, connection, is_cut_off } = &mut self.windows[index];
        let machine = &mut *rig.machine.borrow_mut();
        for order in machine.room_orders.drain(..) {
            match (order, &mut *client) {
                (RoomCommand::Enter(_, hello), _) => {
                    *client = Some((hello.token, Client::new(&GAMES.rooms, hello)))
                }
                (RoomCommand::Act(seen, action), Some((_, client))) => {
                    client.act(seen, action, self.now)
                }
                (RoomCommand::Look, _) => {
                    let found = self.hub.adverts().map(|advert| Found { advert, urls: Vec::new() });
                    machine.inbox.push_back(Incoming::NearbyRooms(Ok(found.collect())));
                }
                _ => {}
            }
        }
        let Some((token, client)) = client else { return };
        client.tick(self.now);
        while let Some(order) = client.next_command() {
            match order {
                Command::Dial | Command::Send(_) if *is_cut_off => client.lost("", self.now),
                Command::Dial => {
                    connection.0 += 2;
                    self.hub.connect(*connection, Ipv4Addr::LOCALHOST.into(), self.now);
                    client.connected(self.now);
                }
                Command::Send(text) => self.hub.receive(*connection, &text, self.now),
                Command::HangUp => self.hub.disconnect(*connection, self.now),
                Command::Tell(event) => machine.inbox.push_back(Incoming::Room(*token, event)),
            }
        }
    }

    pub fn carry_messages(&mut self) {
        for _ in 0..2 {
            self.hub.tick(self.now);
            for (connection, message) in self.hub.take_effects().posts {
                let window = self.windows.iter_mut().find(|window| window.connection == connection);
                if let Some((_, client)) = window.and_then(|window| window.client.as_mut()) {
                    client.receive(&message.to_json(), self.now);
                }
            }
            [HOST, GUEST].into_iter().for_each(|index| self.obey(index));
        }
    }

    pub fn settle(&mut self) {
        self.carry_messages();
        self.windows.iter_mut().for_each(|window| window.rig.settle());
    }

    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.now += 1_000;
            self.settle();
        }
    }

    pub fn click(&mut self, window: usize, labels: &[&str]) {
        for label in labels {
            self.windows[window].rig.click(label);
            self.settle();
        }
    }

    pub fn says(&self, window: usize, words: &str) -> bool {
        self.windows[window].rig.says(words)
    }

    pub fn state(&self, window: usize) -> State {
        self.hub.state(self.windows[window].client.as_ref().unwrap().0).unwrap()
    }
}
