//! A long import on a thread of its own. Starting another, or stopping, silences the one before.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridhall_app::Incoming;

use super::platform::Mailbox;

/// An SVG is parsed and drawn by recursion.
const STACK_BYTES: usize = 256 << 20;

/// Hands the window a message, or gives `None` if the work is no longer wanted.
pub type Post<'a> = &'a dyn Fn(Incoming) -> Option<()>;

#[derive(Clone)]
pub struct ImportTask {
    pub mailbox: Mailbox,
    /// What the window is told when the import is cancelled.
    stopped: Incoming,
    /// Counts up with each start and stop. The lock is held while posting, so nothing follows a stop.
    turn: Arc<Mutex<u32>>,
}

impl ImportTask {
    pub fn new(mailbox: Mailbox, stopped: Incoming) -> Self {
        Self { mailbox, stopped, turn: Arc::default() }
    }

    fn turn(&self) -> MutexGuard<'_, u32> {
        self.turn.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_turn(&self) -> u32 {
        let mut turn = self.turn();
        *turn += 1;
        *turn
    }

    pub fn stop(&self) {
        self.next_turn();
        self.mailbox.post(self.stopped.clone());
    }

    pub fn start(&self, work: impl FnOnce(Post) + Send + 'static) -> io::Result<()> {
        let (task, own) = (self.clone(), self.next_turn());
        let post = move |message| {
            let turn = task.turn();
            (*turn == own).then(|| task.mailbox.post(message))
        };
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || work(&post)).map(drop)
    }
}
