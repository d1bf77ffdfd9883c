//! Work on threads of its own.

use std::io;
use std::thread::{self, JoinHandle};

use gridhall_app::{ImportTask, Incoming, Mailbox};

/// An SVG is parsed and drawn by recursion.
const IMPORT_STACK_BYTES: usize = 256 << 20;

/// What a thread has to tell the window when it ends.
pub type Answer = Option<Incoming>;

/// Hands the window a message, or gives `None` if the work is no longer wanted.
pub type Post<'a> = &'a dyn Fn(Incoming) -> Option<()>;

pub fn spawn(mailbox: &Mailbox, work: impl FnOnce() -> Answer + Send + 'static) -> JoinHandle<()> {
    let mailbox = mailbox.clone();
    thread::spawn(move || work().into_iter().for_each(|message| mailbox.post(message)))
}

pub fn start_import(task: &ImportTask, work: impl FnOnce(Post) + Send + 'static) -> io::Result<()> {
    let post = task.start();
    thread::Builder::new().stack_size(IMPORT_STACK_BYTES).spawn(move || work(&post)).map(drop)
}
