//! The machine's side of network play: a [`Server`] around the hub, a [`Visit`] around the client,
//! and finding rooms by mDNS. What is allowed is decided in `gridhall-rooms`.
//!
//! The crate is internal to Gridhall, and its API may change in any release.

mod discovery;
mod server;
mod visit;

use std::io;

pub use discovery::Lookout;
pub use server::{Config, Server, Site, wait_for_signal};
use tokio::runtime::{Builder, Runtime};
pub use visit::{Visit, attend};

fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}
