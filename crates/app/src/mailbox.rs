//! How a platform's threads, tasks and callbacks hand something to the window.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use egui::Context;
use egui::mutex::Mutex;
use gridhall_core::Millis;
use gridhall_rooms::RoomEvent;
use web_time::Instant;

use crate::Incoming;

/// Clones share the messages, which the window takes by iterating.
#[derive(Clone, Default)]
pub struct Mailbox {
    messages: Arc<Mutex<VecDeque<(Instant, Incoming)>>>,
    egui: Arc<OnceLock<Context>>,
}

impl Mailbox {
    pub fn wake_from_now_on(&self, egui: &Context) {
        self.egui.get_or_init(|| egui.clone());
    }

    pub fn post(&self, message: Incoming) {
        self.messages.lock().push_back((Instant::now(), message));
        self.egui.get().into_iter().for_each(Context::request_repaint);
    }
}

impl Iterator for Mailbox {
    type Item = Incoming;

    /// Brings a room's clocks up to date: a window that is out of sight may read its messages late.
    fn next(&mut self) -> Option<Incoming> {
        let (posted, mut message) = self.messages.lock().pop_front()?;
        if let Incoming::Room(_, RoomEvent::State(state)) = &mut message {
            state.pass(posted.elapsed().as_millis() as Millis);
        }
        Some(message)
    }
}

/// A long import. Starting another, or stopping, silences the one before.
#[derive(Clone)]
pub struct ImportTask {
    pub mailbox: Mailbox,
    /// What the window is told when the import is cancelled.
    stopped: Incoming,
    /// Counts up with each start and stop. The lock is held while posting, so nothing follows a stop.
    turn: Arc<Mutex<u32>>,
}

impl ImportTask {
    pub fn new(mailbox: &Mailbox, stopped: Incoming) -> Self {
        Self { mailbox: mailbox.clone(), stopped, turn: Arc::default() }
    }

    pub fn stop(&self) {
        *self.turn.lock() += 1;
        self.mailbox.post(self.stopped.clone());
    }

    /// Gives the way to post a message, which gives `None` once the work is no longer wanted.
    pub fn start(&self) -> impl Fn(Incoming) -> Option<()> + use<> {
        let mut turn = self.turn.lock();
        *turn += 1;
        let (task, own) = (self.clone(), *turn);
        move |message| {
            let turn = task.turn.lock();
            (*turn == own).then(|| task.mailbox.post(message))
        }
    }
}
