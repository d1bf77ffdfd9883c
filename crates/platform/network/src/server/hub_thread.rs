//! The thread that owns the hub. The thread takes all that has come, writes what followed in one
//! transaction, and only then answers.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use gridhall_core::Millis;
use gridhall_rooms::{Cause, ConnectionId, Hub, SavedRoom, ToClient, Write};
use tokio::sync::OwnedSemaphorePermit;

use super::Config;
use super::journal::Journal;
use super::outbox::Outbox;
use crate::discovery::Announcer;

/// Few enough that the first of them is not kept waiting.
const INPUTS_A_BATCH: usize = 32;
/// Being later than this, the machine has slept or the disk has stalled. Nobody's clock pays for it.
const LATENESS: Duration = Duration::from_secs(1);
const ANNOUNCING: Millis = 250;
const LONGEST_WAIT: Millis = 3_600_000;

pub enum Input {
    Connected(ConnectionId, IpAddr, Outbox),
    /// The connection reads nothing more until the permit is dropped.
    Text(ConnectionId, String, OwnedSemaphorePermit),
    Disconnected(ConnectionId),
    EndWhenDeserted,
    Wake,
}

pub struct HubThread {
    hub: Hub,
    journal: Journal,
    clients: HashMap<ConnectionId, (IpAddr, Outbox)>,
    announcer: Option<Announcer>,
    /// When the rooms are next announced, if they may have changed.
    announce_at: Option<Millis>,
    ends_when_deserted: bool,
    time: Duration,
}

impl HubThread {
    pub fn new(
        config: &Config,
        journal: Journal,
        rooms: Vec<SavedRoom>,
        announcer: Option<Announcer>,
    ) -> Self {
        let entropy = || getrandom::u64().expect("it worked when the server started");
        let mut hub = Hub::new(config.games, config.capacity, Box::new(entropy));
        hub.has_site = config.site.is_some();
        for error in rooms.into_iter().filter_map(|room| hub.restore(&room, 0).err()) {
            tracing::warn!(error, "a room in the journal cannot be read, and is left there");
        }
        tracing::info!(rooms = hub.room_count(), "restored");
        let (clients, time, announce_at) = (HashMap::new(), Duration::ZERO, None);
        Self { hub, journal, clients, announcer, announce_at, ends_when_deserted: false, time }
    }

    fn now(&self) -> Millis {
        self.time.as_millis() as Millis
    }

    pub fn run(mut self, inputs: &Receiver<Input>, is_stopping: &AtomicBool) {
        let mut last = Instant::now();
        while !(is_stopping.load(Relaxed) || self.ends_when_deserted && self.clients.is_empty()) {
            let due = self.hub.due().into_iter().chain(self.announce_at).min();
            let wait = due.map_or(LONGEST_WAIT, |due| due.saturating_sub(self.now()));
            let wait = Duration::from_millis(wait);
            let first = inputs.recv_timeout(wait);
            let elapsed = last.elapsed();
            (last, self.time) = (last + elapsed, self.time + elapsed.min(wait + LATENESS));

            let rooms = self.hub.room_count();
            for input in first.into_iter().chain(inputs.try_iter().take(INPUTS_A_BATCH)) {
                self.take(input);
            }
            self.hub.tick(self.now());
            if !self.deliver(is_stopping) {
                return;
            }
            if rooms != self.hub.room_count() {
                tracing::info!(rooms = self.hub.room_count(), connections = self.clients.len());
            }
            self.announce();
        }
        self.hub.shut_down();
        self.deliver(is_stopping);
        tracing::info!("stopped");
    }

    fn take(&mut self, input: Input) {
        let now = self.now();
        match input {
            Input::Connected(connection, address, client) => {
                tracing::debug!(id = connection.0, %address, "connected");
                self.clients.insert(connection, (address, client));
                self.hub.connect(connection, address, now);
            }
            Input::Text(connection, text, _permit) => self.hub.receive(connection, &text, now),
            Input::Disconnected(connection) => {
                tracing::debug!(id = connection.0, "disconnected");
                self.clients.remove(&connection);
                self.hub.disconnect(connection, now);
            }
            Input::EndWhenDeserted => self.ends_when_deserted = true,
            Input::Wake => {}
        }
    }

    /// `false` if the server was stopped with something unwritten, which nobody may then hear of.
    fn deliver(&mut self, is_stopping: &AtomicBool) -> bool {
        let effects = self.hub.take_effects();
        if !effects.writes.is_empty() {
            if !self.write(&effects.writes, is_stopping) {
                return false;
            }
            let soon = self.announcer.as_ref().map(|_| self.now() + ANNOUNCING);
            self.announce_at = self.announce_at.or(soon);
        }
        for (connection, message) in effects.posts {
            let Some((address, client)) = self.clients.get(&connection) else { continue };
            if let ToClient::Closed { cause, .. } = message
                && !matches!(cause, Cause::Left | Cause::ShuttingDown)
            {
                tracing::info!(%address, %cause, "closed a connection");
            }
            // A client that does not keep up is dropped, and gets the whole state when it is back.
            if !client.post(&message) || matches!(message, ToClient::Closed { .. }) {
                self.clients.remove(&connection);
                self.hub.disconnect(connection, self.now());
            }
        }
        true
    }

    /// Play stands still until the disk takes it.
    fn write(&mut self, writes: &[Write], is_stopping: &AtomicBool) -> bool {
        while let Err(error) = self.journal.write(writes) {
            tracing::error!(%error, "cannot write the journal");
            if is_stopping.load(Relaxed) {
                return false;
            }
            std::thread::sleep(LATENESS);
        }
        true
    }

    fn announce(&mut self) {
        let now = self.now();
        if self.announce_at.take_if(|at| *at <= now).is_some()
            && let Some(announcer) = &mut self.announcer
            && let Err(error) = announcer.announce(self.hub.adverts().collect())
        {
            tracing::warn!(%error, "cannot announce the rooms");
        }
    }
}
