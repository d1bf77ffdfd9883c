//! A client's socket. A page can only be a guest.

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gridhall_app::{Incoming, Place, RoomOrder};
use gridhall_core::Millis;
use gridhall_rooms::{Client, Deed, Hello, News, Order, Seen, Trouble};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, WebSocket};

use crate::mailbox::Mailbox;
use crate::scripts;

enum Event {
    Due,
    Act(Seen, Deed),
    Abandoned,
    /// With the number of the socket, since one that has been dropped may have spoken before.
    Socket(u32, Signal),
}

enum Signal {
    Opened,
    Said(String),
    Closed,
}

pub struct Rooms {
    mailbox: Mailbox,
    visit: Option<UnboundedSender<Event>>,
}

impl Rooms {
    pub const fn new(mailbox: Mailbox) -> Self {
        Self { mailbox, visit: None }
    }

    pub fn obey(&mut self, order: RoomOrder) {
        match order {
            RoomOrder::Enter(place, hello) => self.enter(place, hello),
            RoomOrder::Act(seen, deed) => {
                let is_leaving = deed == Deed::Leave;
                self.tell(Event::Act(seen, deed));
                // It goes on by itself until the farewell has been delivered.
                self.visit.take_if(|_| is_leaving);
            }
            RoomOrder::Look | RoomOrder::StopLooking => {}
        }
    }

    fn tell(&self, event: Event) {
        if let Some(visit) = &self.visit {
            let _ = visit.unbounded_send(event);
        }
    }

    fn enter(&mut self, place: Place, hello: Hello) {
        self.tell(Event::Abandoned);
        let (token, mailbox) = (hello.token, self.mailbox.clone());
        let tell = move |news| mailbox.post(Incoming::Room(token, news));
        let url = if let Place::At(urls) = place { urls.into_iter().next() } else { None };
        let Some(url) = url else { return tell(News::Ended(Trouble::Unreachable(String::new()))) };
        let (events, queue) = unbounded();
        self.visit = Some(events.clone());
        spawn_local(attend(url, Client::new(hello), events, queue, tell));
    }
}

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    fn dial(url: &str, number: u32, events: &UnboundedSender<Event>) -> Result<Self, Trouble> {
        let socket = WebSocket::new(url).map_err(|thrown| match scripts::describe(thrown) {
            cause if cause.starts_with("SecurityError") => Trouble::Insecure,
            cause => Trouble::Unreachable(cause),
        })?;
        let listen = |name, signal: fn(&web_sys::Event) -> Option<Signal>| {
            let events = events.clone();
            EventListener::new(&socket, name, move |event| {
                signal(event).map(|signal| events.unbounded_send(Event::Socket(number, signal)));
            })
        };
        let _listeners = [
            listen("open", |_| Some(Signal::Opened)),
            listen("message", |it| {
                it.dyn_ref::<MessageEvent>()?.data().as_string().map(Signal::Said)
            }),
            listen("close", |_| Some(Signal::Closed)),
        ];
        Ok(Self { socket, _listeners })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

async fn attend(
    url: String,
    mut client: Client,
    events: UnboundedSender<Event>,
    mut queue: UnboundedReceiver<Event>,
    tell: impl Fn(News),
) {
    let now = || scripts::now() as Millis;
    let (mut socket, mut dialled) = (None, 0);
    loop {
        client.tick(now());
        while let Some(order) = client.next_order() {
            match order {
                Order::Dial => {
                    dialled += 1;
                    match Socket::dial(&url, dialled, &events) {
                        Ok(new) => socket = Some(new),
                        Err(trouble) => return tell(News::Ended(trouble)),
                    }
                }
                Order::HangUp => socket = None,
                Order::Tell(news) => tell(news),
                // A socket that cannot send tells that it has closed.
                Order::Send(text) => {
                    socket.iter().for_each(|it| drop(it.socket.send_with_str(&text)))
                }
            }
        }
        let Some(due) = client.due() else { return };
        let alarm = events.clone();
        let _alarm = Timeout::new(due.saturating_sub(now()) as u32, move || {
            let _ = alarm.unbounded_send(Event::Due);
        });
        match queue.next().await {
            None | Some(Event::Abandoned) => return,
            Some(Event::Act(seen, deed)) => client.act(seen, deed, now()),
            Some(Event::Socket(number, signal)) if number == dialled => match signal {
                Signal::Opened => client.connected(now()),
                Signal::Said(text) => client.receive(&text, now()),
                Signal::Closed => client.lost("", now()),
            },
            Some(Event::Due | Event::Socket(..)) => {}
        }
    }
}
