//! The thread that owns the hub. The thread takes all that has come, writes what followed in one
//! transaction, and only then answers.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use gridhall_core::Millis;
use gridhall_rooms::{Cause, ConnectionId, Hub, ToClient};
use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::Config;
use super::journal::{Journal, Saved};
use super::journal_writer::{JournalWriter, RETRY};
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
    /// Asks whether the journal can be written.
    Health(oneshot::Sender<bool>),
    EndWhenDeserted,
    Wake,
}

pub struct HubThread {
    hub: Hub,
    writer: JournalWriter,
    /// Those who have asked for the server's health.
    inquirers: Vec<oneshot::Sender<bool>>,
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
        saved: Saved,
        announcer: Option<Announcer>,
    ) -> Self {
        let entropy = || getrandom::u64().expect("it worked when the server started");
        let mut hub = Hub::new(config.games, config.capacity, Box::new(entropy));
        hub.has_site = config.site.is_some();
        for error in saved.rooms.iter().filter_map(|room| hub.restore(room, 0).err()) {
            tracing::warn!(error, "a room in the journal cannot be read, and is skipped");
        }
        saved
            .last_states
            .into_iter()
            .for_each(|(token, state)| hub.restore_last_state(token, state));
        tracing::info!(rooms = hub.room_count(), "restored");
        Self {
            writer: JournalWriter::new(journal, &mut hub),
            hub,
            inquirers: Vec::new(),
            clients: HashMap::new(),
            announcer,
            announce_at: None,
            ends_when_deserted: false,
            time: Duration::ZERO,
        }
    }

    fn now(&self) -> Millis {
        self.time.as_millis() as Millis
    }

    /// A guest who is cut off still has a seat, and a record to come back for.
    fn is_deserted(&self) -> bool {
        self.clients.is_empty() && self.hub.room_count() == 0
    }

    pub fn run(mut self, inputs: &Receiver<Input>, is_stopping: &AtomicBool) {
        let mut last = Instant::now();
        while !(is_stopping.load(Relaxed) || self.ends_when_deserted && self.is_deserted()) {
            let due = self.hub.due().into_iter().chain(self.announce_at).min();
            let wait = due.map_or(LONGEST_WAIT, |due| due.saturating_sub(self.now()));
            let wait = if self.writer.is_stalled() { RETRY } else { Duration::from_millis(wait) };
            let first = inputs.recv_timeout(wait);
            let elapsed = last.elapsed();
            (last, self.time) = (last + elapsed, self.time + elapsed.min(wait + LATENESS));

            let rooms = self.hub.room_count();
            for input in first.into_iter().chain(inputs.try_iter().take(INPUTS_A_BATCH)) {
                self.take(input);
            }
            if !self.writer.is_stalled() {
                self.hub.tick(self.now());
            }
            self.deliver();
            if rooms != self.hub.room_count() {
                tracing::info!(rooms = self.hub.room_count(), connections = self.clients.len());
            }
            self.announce();
        }
        self.hub.shut_down(self.now());
        self.deliver();
        self.writer.check(&mut self.hub);
        tracing::info!("stopped");
    }

    fn take(&mut self, input: Input) {
        let now = self.now();
        match input {
            Input::Connected(_, _, client) if self.writer.is_stalled() => {
                client.post(&ToClient::Stalled);
            }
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
            Input::Health(inquirer) => self.inquirers.push(inquirer),
            Input::EndWhenDeserted => self.ends_when_deserted = true,
            Input::Wake => {}
        }
    }

    fn deliver(&mut self) {
        let effects = self.hub.take_effects();
        if !effects.writes.is_empty() {
            let soon = self.announcer.as_ref().map(|_| self.now() + ANNOUNCING);
            self.announce_at = self.announce_at.or(soon);
        }
        self.writer.save(&mut self.hub, effects.writes);
        for inquirer in self.inquirers.drain(..) {
            self.writer.check_if_due(&mut self.hub);
            let _ = inquirer.send(!self.writer.is_stalled());
        }
        if self.writer.is_stalled() {
            return self.send_all_away();
        }
        for (connection, message) in effects.posts {
            let Some((address, client)) = self.clients.get(&connection) else { continue };
            if let ToClient::Closed { cause, .. } = message
                && !matches!(cause, Cause::Left | Cause::ShuttingDown)
            {
                tracing::info!(%address, %cause, "closed a connection");
            }
            // A client that does not keep up is dropped, and gets the whole state when it is back.
            if !client.post(&message) || message.is_last() {
                self.clients.remove(&connection);
                self.hub.disconnect(connection, self.now());
            }
        }
    }

    /// With everyone cut off no clock runs and nobody is waited for, and each gets the whole state
    /// once the disk has taken it.
    fn send_all_away(&mut self) {
        let now = self.now();
        for (connection, (_, client)) in self.clients.drain() {
            client.post(&ToClient::Stalled);
            self.hub.disconnect(connection, now);
        }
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
