//! A client's socket.

use std::future::pending;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::future::{BoxFuture, select_ok};
use futures_util::{FutureExt, SinkExt, StreamExt};
use gridhall_core::Millis;
use gridhall_rooms::limits::{ANSWER_BYTES, SILENCE};
use gridhall_rooms::{Client, Deed, Hello, News, Order, Seen, Trouble};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A stay in a room, on a thread of its own. Dropping it keeps the seat, unless the player has left.
pub struct Visit {
    deeds: UnboundedSender<(Seen, Deed)>,
    thread: JoinHandle<()>,
}

impl Visit {
    /// `urls` are ways to one server.
    pub fn start(urls: Vec<String>, hello: Hello, tell: impl Fn(News) + Send + 'static) -> Self {
        let (deeds, queue) = unbounded_channel();
        let thread = std::thread::spawn(move || match crate::runtime() {
            Ok(runtime) => {
                runtime.block_on(attend(&urls, hello, queue, tell));
                // A name that is still being looked up must not be waited for.
                runtime.shutdown_background();
            }
            Err(error) => tell(News::Ended(Trouble::Unreachable(error.to_string()))),
        });
        Self { deeds, thread }
    }

    pub fn act(&self, seen: Seen, deed: Deed) {
        let _ = self.deeds.send((seen, deed));
    }

    /// The thread goes on until a farewell has been delivered.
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

/// Runs a client until it ends, or until `deeds` closes.
pub async fn attend(
    urls: &[String],
    hello: Hello,
    mut deeds: UnboundedReceiver<(Seen, Deed)>,
    mut tell: impl FnMut(News),
) {
    let (mut client, start) = (Client::new(hello), Instant::now());
    let now = || start.elapsed().as_millis() as Millis;
    let (mut socket, mut dialling, mut is_leaving) = (None::<Socket>, None, false);
    loop {
        client.tick(now());
        while let Some(order) = client.next_order() {
            match order {
                Order::Dial => (socket, dialling) = (None, Some(dial(urls))),
                Order::HangUp => (socket, dialling) = (None, None),
                Order::Tell(news) => tell(news),
                Order::Send(text) => {
                    let Some(socket) = &mut socket else { continue };
                    let sending = timeout(Duration::from_millis(SILENCE), socket.send(text.into()));
                    if !matches!(sending.await, Ok(Ok(()))) {
                        client.lost("", now());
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
                Err(Error::Io(error)) => client.lost(&error.to_string(), now()),
                Err(error) => client.lost(&error.to_string(), now()),
            },
            message = if_any(socket.as_mut().map(StreamExt::next)) => match message {
                Some(Ok(Message::Text(text))) => client.receive(&text, now()),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => client.lost("", now()),
            },
            deed = deeds.recv(), if !is_leaving => {
                let Some((seen, deed)) = deed else { return };
                is_leaving = deed == Deed::Leave;
                client.act(seen, deed, now());
            }
        }
    }
}
