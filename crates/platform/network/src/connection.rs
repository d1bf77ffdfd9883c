//! A client's socket.

use std::future::pending;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::future::{BoxFuture, select_ok};
use futures_util::{FutureExt, SinkExt, StreamExt};
use gridhall_core::Millis;
use gridhall_rooms::limits::{ANSWER_BYTES, SILENCE};
use gridhall_rooms::{Action, Client, Command, Hello, RoomError, RoomEvent, RoomGames, Seen};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// How long a client that is being ended may go on telling the server that the player has left.
const LAST_TRY: Duration = Duration::from_secs(3);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A client and its socket, on a thread of its own. Dropping it keeps the seat, unless the player has left.
pub struct Connection {
    actions: UnboundedSender<(Seen, Action)>,
    thread: JoinHandle<()>,
}

impl Connection {
    /// `urls` are ways to one server.
    pub fn start(
        games: &'static RoomGames,
        urls: Vec<String>,
        hello: Hello,
        tell: impl Fn(RoomEvent) + Send + 'static,
    ) -> Self {
        let (actions, queue) = unbounded_channel();
        let thread = std::thread::spawn(move || match crate::runtime() {
            Ok(runtime) => {
                runtime.block_on(run_client(games, &urls, hello, queue, tell));
                // A name that is still being looked up must not be waited for.
                runtime.shutdown_background();
            }
            Err(_) => tell(RoomEvent::Ended(RoomError::Unreachable)),
        });
        Self { actions, thread }
    }

    pub fn act(&self, seen: Seen, action: Action) {
        let _ = self.actions.send((seen, action));
    }

    pub fn has_ended(&self) -> bool {
        self.thread.is_finished()
    }

    /// If the player has left, the thread goes on for a moment, so that the server may hear of it.
    pub fn end(self) -> JoinHandle<()> {
        self.thread
    }
}

fn dial(urls: &[String]) -> BoxFuture<'static, Result<Socket, Error>> {
    let config = WebSocketConfig::default()
        .read_buffer_size(4 << 10)
        .max_message_size(Some(ANSWER_BYTES))
        .max_frame_size(Some(ANSWER_BYTES));
    let attempt = |url: &String| connect_async_with_config(url.clone(), Some(config), true).boxed();
    match urls {
        [] => pending().boxed(),
        _ => select_ok(urls.iter().map(attempt)).map(|first| Ok(first?.0.0)).boxed(),
    }
}

async fn if_any<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}

/// Runs a client until it ends, or until `actions` closes.
pub async fn run_client(
    games: &'static RoomGames,
    urls: &[String],
    hello: Hello,
    mut actions: UnboundedReceiver<(Seen, Action)>,
    mut tell: impl FnMut(RoomEvent),
) {
    let (mut client, start) = (Client::new(games, hello), Instant::now());
    let now = || start.elapsed().as_millis() as Millis;
    let (mut socket, mut dialling, mut is_leaving) = (None::<Socket>, None, false);
    let mut give_up_at = None;
    loop {
        client.tick(now());
        while let Some(command) = client.next_command() {
            match command {
                Command::Dial => (socket, dialling) = (None, Some(dial(urls))),
                Command::HangUp => (socket, dialling) = (None, None),
                Command::Tell(event) => tell(event),
                Command::Send(text) => {
                    let Some(socket) = &mut socket else { continue };
                    let sending = timeout(Duration::from_millis(SILENCE), socket.send(text.into()));
                    if !matches!(sending.await, Ok(Ok(()))) {
                        client.lost(now());
                    }
                }
            }
        }
        let Some(due) = client.due() else { return };
        tokio::select! {
            () = sleep_until(start + Duration::from_millis(due)) => {}
            dialled = if_any(dialling.as_mut()) => match dialled {
                Ok(new) => {
                    (socket, dialling) = (Some(new), None);
                    client.connected(now());
                }
                Err(_) => client.lost(now()),
            },
            message = if_any(socket.as_mut().map(StreamExt::next)) => match message {
                Some(Ok(Message::Text(text))) => client.receive(&text, now()),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => client.lost(now()),
            },
            action = actions.recv(), if give_up_at.is_none() => match action {
                Some((seen, action)) => {
                    is_leaving |= action == Action::Leave;
                    client.act(seen, action, now());
                }
                None if is_leaving && socket.is_some() => give_up_at = Some(Instant::now() + LAST_TRY),
                None => return,
            },
            () = if_any(give_up_at.map(sleep_until)) => return,
        }
    }
}
