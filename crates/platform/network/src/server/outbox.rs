//! What waits to be sent to one client, up to a number of bytes.

use std::sync::Arc;

use gridhall_rooms::ToClient;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Twice the largest state, which has the record of a board with the most steps.
const BYTES: usize = 512 << 10;

pub type Queue = UnboundedReceiver<Outgoing>;

pub struct Outgoing {
    pub text: String,
    pub is_last: bool,
    _permit: OwnedSemaphorePermit,
}

pub struct Outbox {
    posts: UnboundedSender<Outgoing>,
    free_bytes: Arc<Semaphore>,
}

impl Outbox {
    pub fn new() -> (Self, Queue) {
        let (posts, queue) = unbounded_channel();
        (Self { posts, free_bytes: Semaphore::new(BYTES).into() }, queue)
    }

    /// `false` if there is no space for it, or nobody to take it.
    pub fn post(&self, message: &ToClient) -> bool {
        let (text, is_last) = (message.to_json(), message.is_last());
        let permit = self.free_bytes.clone().try_acquire_many_owned(text.len().min(BYTES) as u32);
        permit.is_ok_and(|_permit| self.posts.send(Outgoing { text, is_last, _permit }).is_ok())
    }
}
