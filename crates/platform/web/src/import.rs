//! A long import. Starting another, or stopping, silences the one before.

use std::cell::Cell;
use std::rc::Rc;

use gridhall_app::Incoming;

use crate::mailbox::Mailbox;

#[derive(Clone)]
pub struct ImportTask {
    mailbox: Mailbox,
    /// What the window is told when the import is cancelled.
    stopped: Incoming,
    turn: Rc<Cell<u32>>,
}

impl ImportTask {
    pub fn new(mailbox: Mailbox, stopped: Incoming) -> Self {
        Self { mailbox, stopped, turn: Rc::default() }
    }

    pub fn stop(&self) {
        self.turn.update(|turn| turn + 1);
        self.mailbox.post(self.stopped.clone());
    }

    /// Gives the way to hand the page some news, which gives `None` once the work is no longer wanted.
    pub fn start(&self) -> impl Fn(Incoming) -> Option<()> + use<> {
        self.turn.update(|turn| turn + 1);
        let (task, own) = (self.clone(), self.turn.get());
        move |news| (task.turn.get() == own).then(|| task.mailbox.post(news))
    }
}
