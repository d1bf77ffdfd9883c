//! The machine's side of network play: a [`Server`] around the hub, a [`Connection`] around the
//! client, and finding rooms by mDNS. What is allowed is decided in `gridhall-rooms`.

mod connection;
mod discovery;
mod server;

use std::io;

use tokio::runtime::{Builder, Runtime};

pub use connection::{Connection, run_client};
pub use discovery::RoomFinder;
pub use server::{Config, Server, Site, wait_for_signal};

fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}
