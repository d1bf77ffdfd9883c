//! The server: one thread for the sockets, and one for the hub and its journal.

mod addresses;
mod hub_thread;
mod journal;
mod journal_writer;
mod outbox;
mod routes;
mod site;

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use gridhall_rooms::limits::Capacity;
use gridhall_rooms::{PATH, RoomError, RoomGames};

use self::hub_thread::{HubThread, Input};
use self::journal::Journal;
pub use self::site::Site;
use crate::discovery::Announcer;

#[derive(Clone, Debug)]
pub struct Config {
    pub games: &'static RoomGames,
    pub listen: SocketAddr,
    /// Where the journal is kept.
    pub folder: PathBuf,
    pub site: Option<Site>,
    pub capacity: Capacity,
    /// A client's address is then the last in `X-Forwarded-For`.
    pub is_behind_proxy: bool,
    /// Whether rooms are announced by mDNS. A server on loopback never announces them.
    pub announces: bool,
}

/// A server shuts down cleanly when it is dropped.
pub struct Server {
    address: SocketAddr,
    inputs: Sender<Input>,
    is_stopping: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

impl Server {
    pub fn start(config: &Config) -> Result<Self, RoomError> {
        let failed = |error: io::Error| match error.kind() {
            ErrorKind::AddrInUse => RoomError::PortInUse(config.listen.port()),
            ErrorKind::PermissionDenied => RoomError::PortForbidden(config.listen.port()),
            ErrorKind::AddrNotAvailable => RoomError::NotOwnAddress,
            _ => {
                tracing::error!(%error, "cannot start");
                RoomError::CannotHost
            }
        };
        let listener = TcpListener::bind(config.listen).map_err(failed)?;
        listener.set_nonblocking(true).map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        let (journal, saved) = Journal::open(&config.folder)?;
        getrandom::u64().map_err(|error| failed(io::Error::other(error.to_string())))?;
        let announcer = (config.announces && !address.ip().is_loopback()).then(|| {
            Announcer::start(address).inspect_err(|error| tracing::warn!(%error, "no mDNS")).ok()
        });

        let runtime = crate::runtime().map_err(failed)?;
        let ((inputs, queue), (alive, ended)) = (channel(), tokio::sync::oneshot::channel::<()>());
        let routes = {
            let _context = runtime.enter();
            let listener = tokio::net::TcpListener::from_std(listener).map_err(failed)?;
            routes::serve(listener, config.clone(), inputs.clone(), ended)
        };
        let is_stopping = Arc::<AtomicBool>::default();
        let (config, stop) = (config.clone(), Arc::clone(&is_stopping));
        let run_hub = move || {
            let _alive = alive;
            HubThread::new(&config, journal, saved, announcer.flatten()).run(&queue, &stop);
        };
        tracing::info!(%address, "listening");
        let threads = vec![thread::spawn(run_hub), thread::spawn(move || runtime.block_on(routes))];
        Ok(Self { address, inputs, is_stopping, threads })
    }

    pub const fn address(&self) -> SocketAddr {
        self.address
    }

    /// The URL for a client on this machine.
    pub fn own_url(&self) -> String {
        let ip = match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        format!("ws://{}{PATH}", SocketAddr::new(ip, self.address.port()))
    }

    /// The URLs for clients on other machines, the likeliest first.
    pub fn urls(&self) -> Vec<String> {
        let ips = if self.address.ip().is_unspecified() { addresses::shared() } else { Vec::new() };
        let url = |ip| format!("ws://{ip}:{}{PATH}", self.address.port());
        if ips.is_empty() { vec![self.own_url()] } else { ips.iter().map(url).collect() }
    }

    /// The server stops listening once its last client and its last room have gone.
    pub fn end_when_deserted(&self) {
        let _ = self.inputs.send(Input::EndWhenDeserted);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.is_stopping.store(true, Relaxed);
        let _ = self.inputs.send(Input::Wake);
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

/// Calls `ready` once Ctrl+C, or on Unix `SIGTERM`, would be heard, and waits for one.
pub fn wait_for_signal(ready: impl FnOnce()) -> io::Result<()> {
    crate::runtime()?.block_on(async {
        #[cfg(unix)]
        let (mut interrupt, mut end) = {
            use tokio::signal::unix::{SignalKind, signal};
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
        };
        #[cfg(windows)]
        let (mut interrupt, mut end) =
            (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
        ready();
        tokio::select! { _ = interrupt.recv() => Ok(()), _ = end.recv() => Ok(()) }
    })
}
