//! A long import on a thread of its own. Starting another, or stopping, silences the one before.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridhall_app::{Expected, Incoming};

use super::platform::Mailbox;

/// An SVG is parsed and drawn by recursion.
const STACK_BYTES: usize = 256 << 20;

/// Hands the window some news, or gives `None` if the work is no longer wanted.
pub type Post<'a> = &'a dyn Fn(Incoming) -> Option<()>;

#[derive(Clone)]
pub struct Errand {
    pub mailbox: Mailbox,
    kind: Expected,
    /// Counts up with each start and stop. It is held while posting, so no news follows a stop.
    turn: Arc<Mutex<u32>>,
}

impl Errand {
    pub fn new(mailbox: Mailbox, kind: Expected) -> Self {
        Self { mailbox, kind, turn: Arc::default() }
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
        self.mailbox.post(Incoming::Stopped(self.kind));
    }

    pub fn start(&self, work: impl FnOnce(Post) + Send + 'static) -> io::Result<()> {
        let (errand, own) = (self.clone(), self.next_turn());
        let post = move |news| {
            let turn = errand.turn();
            (*turn == own).then(|| errand.mailbox.post(news))
        };
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || work(&post)).map(drop)
    }
}
