//! HTTP and WebSocket: a task for each connection, which only carries messages.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use axum::body::Body;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, Request, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use gridhall_rooms::limits::{MESSAGE_BYTES, MESSAGE_RATE, SILENCE};
use gridhall_rooms::{Cause, ConnectionId, PATH, ToClient};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::outbox::{Outbox, Outgoing, Queue};
use super::{Config, Input};

const TIMEOUT: Duration = Duration::from_millis(SILENCE);
const HEALTH_TIMEOUT: Duration = Duration::from_secs(5);
/// Enough for the site at 20 kB/s.
const DOWNLOAD: Duration = Duration::from_secs(300);
/// Beyond the hub's limit, so that it can tell a client why it is refused.
const SPARE_SOCKETS: usize = 200;
/// A message is read whole up to this, so that its refusal leaves the connection open.
const READ_BYTES: usize = 16 * MESSAGE_BYTES;
/// Closing a socket with input unread resets it, and its last message could be lost.
const LINGER: Duration = Duration::from_millis(500);

#[derive(Clone)]
struct Peer {
    connection: ConnectionId,
    address: IpAddr,
    is_behind_proxy: bool,
    inputs: Sender<Input>,
    /// The peer's place among all sockets, and among those of its address.
    _permits: Arc<(OwnedSemaphorePermit, Arc<()>)>,
}

/// Serves until `ended` is dropped, and then for as long as the last messages need.
pub async fn serve(
    listener: TcpListener,
    config: Config,
    inputs: Sender<Input>,
    mut ended: oneshot::Receiver<()>,
) {
    let router = Router::new().route("/healthz", get(health)).route(PATH, get(upgrade));
    let site = config.site.clone();
    let router = router.fallback_service(get(async move |request: Request<Body>| match site {
        Some(site) => site.answer(request).await,
        None => StatusCode::NOT_FOUND.into_response(),
    }));
    let most = config.capacity.connections.saturating_add(SPARE_SOCKETS).min(1 << 24);
    let sockets = Arc::new(Semaphore::new(most));
    let mut by_address = HashMap::<IpAddr, Arc<()>>::new();
    for connection in (0..).map(ConnectionId) {
        let accepted =
            tokio::select! { accepted = listener.accept() => accepted, _ = &mut ended => break };
        let (stream, remote) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(LINGER).await;
                continue;
            }
        };
        if connection.0.is_multiple_of(1_000) {
            by_address.retain(|_, count| Arc::strong_count(count) > 1);
        }
        let count = Arc::clone(by_address.entry(remote.ip()).or_default());
        let most_here = config.capacity.per_address.saturating_add(SPARE_SOCKETS);
        if Arc::strong_count(&count) > most_here && !config.is_behind_proxy {
            continue;
        }
        let Ok(socket) = Arc::clone(&sockets).try_acquire_owned() else { continue };
        let _ = stream.set_nodelay(true);
        let (is_behind_proxy, inputs) = (config.is_behind_proxy, inputs.clone());
        // A call from this machine to one of its own addresses is as local as one to loopback.
        let is_local = stream.local_addr().is_ok_and(|local| local.ip() == remote.ip());
        let address = if is_local { Ipv4Addr::LOCALHOST.into() } else { remote.ip() };
        let peer =
            Peer { connection, address, is_behind_proxy, inputs, _permits: (socket, count).into() };
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(peer.clone());
            router.call(request)
        });
        let http = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(TIMEOUT)
            .max_buf_size(READ_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        // A WebSocket moves to a task of its own, and so outlives this.
        tokio::spawn(timeout(DOWNLOAD, http.with_upgrades()));
    }
    drop(listener);
    let _ = timeout(2 * LINGER, sockets.acquire_many(most as u32)).await;
}

/// The answer comes from the hub's own thread, so it also fails while that is stuck.
async fn health(Extension(peer): Extension<Peer>) -> (StatusCode, &'static str) {
    let (inquirer, answer) = oneshot::channel();
    let _ = peer.inputs.send(Input::Health(inquirer));
    match timeout(HEALTH_TIMEOUT, answer).await {
        Ok(Ok(true)) => (StatusCode::OK, "ok\n"),
        Ok(Ok(false)) => (StatusCode::SERVICE_UNAVAILABLE, "rooms.db cannot be written\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "the rooms do not answer\n"),
    }
}

async fn upgrade(
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    socket: WebSocketUpgrade,
) -> Response {
    // What comes before the last address is whatever the client has claimed.
    let forwarded = || {
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok()
    };
    let address = forwarded().filter(|_| peer.is_behind_proxy).unwrap_or(peer.address);
    let socket =
        socket.read_buffer_size(1 << 10).max_message_size(READ_BYTES).max_frame_size(READ_BYTES);
    socket.on_upgrade(async move |mut socket| {
        let peer = peer;
        let (client, outbox) = Outbox::new();
        let _ = peer.inputs.send(Input::Connected(peer.connection, address, client));
        let last = relay(&mut socket, &peer, outbox).await;
        let _ = peer.inputs.send(Input::Disconnected(peer.connection));
        if let Some(last) = last {
            let _ = timeout(LINGER, send_last(&mut socket, last)).await;
        }
    })
}

/// Gives the message that closes the connection, if it can still be sent one.
async fn relay(socket: &mut WebSocket, peer: &Peer, mut outbox: Queue) -> Option<String> {
    let turn = Arc::new(Semaphore::new(1));
    loop {
        let read = async { (Arc::clone(&turn).acquire_owned().await, socket.recv().await) };
        let (permit, text) = tokio::select! {
            message = outbox.recv() => match message? {
                Outgoing { text, is_last: true, .. } => return Some(text),
                post => {
                    timeout(TIMEOUT, socket.send(Message::text(post.text))).await.ok()?.ok()?;
                    continue;
                }
            },
            (permit, message) = read => match message? {
                Ok(Message::Text(text)) => (permit, text.to_string()),
                Ok(Message::Binary(bytes)) => (permit, String::from_utf8_lossy(&bytes).into()),
                Ok(Message::Close(_)) => return None,
                Ok(Message::Ping(_) | Message::Pong(_)) => {
                    // The hub does not see these, so they are held to its rate here.
                    sleep(Duration::from_millis(MESSAGE_RATE.1)).await;
                    continue;
                }
                Err(error) => {
                    let text = ToClient::closed(refusal(error)?).to_json();
                    timeout(LINGER, socket.send(Message::text(text))).await.ok()?.ok()?;
                    sleep(LINGER).await;
                    return None;
                }
            },
        };
        peer.inputs.send(Input::Text(peer.connection, text, permit.ok()?)).ok()?;
    }
}

fn refusal(error: axum::Error) -> Option<Cause> {
    match error.into_inner().downcast_ref()? {
        tungstenite::Error::Capacity(_) => Some(Cause::TooLarge),
        tungstenite::Error::Utf8(_) => Some(Cause::Malformed),
        _ => None,
    }
}

async fn send_last(socket: &mut WebSocket, last: String) -> Result<(), axum::Error> {
    socket.send(Message::text(last)).await?;
    socket.send(Message::Close(None)).await?;
    while socket.recv().await.transpose()?.is_some() {}
    Ok(())
}
