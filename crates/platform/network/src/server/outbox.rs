//! What waits to be sent to one client, up to a number of bytes.

use std::sync::Arc;

use gridhall_rooms::ToClient;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Twice the largest state, which has the record of a board with the most steps.
const BYTES: usize = 512 << 10;

pub struct Post {
    pub text: String,
    pub is_last: bool,
    _room: OwnedSemaphorePermit,
}

pub struct Outbox {
    posts: UnboundedSender<Post>,
    room: Arc<Semaphore>,
}

impl Outbox {
    pub fn new() -> (Self, UnboundedReceiver<Post>) {
        let (posts, queue) = unbounded_channel();
        (Self { posts, room: Semaphore::new(BYTES).into() }, queue)
    }

    /// `false` if there is no room for it, or nobody to take it.
    pub fn post(&self, message: &ToClient) -> bool {
        let (text, is_last) = (message.to_json(), matches!(message, ToClient::Closed { .. }));
        let room = Arc::clone(&self.room).try_acquire_many_owned(text.len().min(BYTES) as u32);
        room.is_ok_and(|_room| self.posts.send(Post { text, is_last, _room }).is_ok())
    }
}
