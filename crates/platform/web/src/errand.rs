//! A long import. Starting another, or stopping, silences the one before.

use std::cell::Cell;
use std::rc::Rc;

use gridhall_app::{Expected, Incoming};

use crate::mailbox::Mailbox;

#[derive(Clone)]
pub struct Errand {
    mailbox: Mailbox,
    kind: Expected,
    turn: Rc<Cell<u32>>,
}

impl Errand {
    pub fn new(mailbox: Mailbox, kind: Expected) -> Self {
        Self { mailbox, kind, turn: Rc::default() }
    }

    pub fn stop(&self) {
        self.turn.update(|turn| turn + 1);
        self.mailbox.post(Incoming::Stopped(self.kind));
    }

    /// Gives the way to hand the page some news, which gives `None` once the work is no longer wanted.
    pub fn start(&self) -> impl Fn(Incoming) -> Option<()> + use<> {
        self.turn.update(|turn| turn + 1);
        let (errand, own) = (self.clone(), self.turn.get());
        move |news| (errand.turn.get() == own).then(|| errand.mailbox.post(news))
    }
}
