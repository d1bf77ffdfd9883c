//! A client's socket. A page can only be a guest.

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gridhall_app::{GAMES, Incoming, Mailbox};
use gridhall_core::Millis;
use gridhall_play::{Place, RoomCommand};
use gridhall_rooms::{Action, Client, Command, Hello, RoomError, RoomEvent, Seen};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, WebSocket};

use crate::scripts;

enum Event {
    Due,
    Act(Seen, Action),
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
    connection: Option<UnboundedSender<Event>>,
}

impl Rooms {
    pub const fn new(mailbox: Mailbox) -> Self {
        Self { mailbox, connection: None }
    }

    pub fn obey(&mut self, command: RoomCommand) {
        match command {
            RoomCommand::Enter(place, hello) => self.enter(place, hello),
            RoomCommand::Act(seen, action) => {
                let is_leaving = action == Action::Leave;
                self.tell(Event::Act(seen, action));
                // The client goes on by itself until the leave has been delivered.
                self.connection.take_if(|_| is_leaving);
            }
            RoomCommand::HangUp => self.hang_up(),
            RoomCommand::Look | RoomCommand::StopLooking => {}
        }
    }

    fn tell(&self, event: Event) {
        if let Some(connection) = &self.connection {
            let _ = connection.unbounded_send(event);
        }
    }

    fn hang_up(&mut self) {
        self.tell(Event::Abandoned);
        self.connection = None;
    }

    fn enter(&mut self, place: Place, hello: Hello) {
        self.hang_up();
        let (token, mailbox) = (hello.token, self.mailbox.clone());
        let tell = move |event| mailbox.post(Incoming::Room(token, event));
        let url = if let Place::At(urls) = place { urls.into_iter().next() } else { None };
        let Some(url) = url else {
            return tell(RoomEvent::Ended(RoomError::Unreachable));
        };
        let (events, queue) = unbounded();
        self.connection = Some(events.clone());
        spawn_local(run_client(url, Client::new(&GAMES.rooms, hello), events, queue, tell));
    }
}

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    fn dial(url: &str, number: u32, events: &UnboundedSender<Event>) -> Result<Self, RoomError> {
        let socket = WebSocket::new(url).map_err(|thrown| match scripts::describe(thrown) {
            cause if cause.starts_with("SecurityError") => RoomError::Insecure,
            _ => RoomError::Unreachable,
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

async fn run_client(
    url: String,
    mut client: Client,
    events: UnboundedSender<Event>,
    mut queue: UnboundedReceiver<Event>,
    tell: impl Fn(RoomEvent),
) {
    let now = || scripts::now() as Millis;
    let (mut socket, mut dialled) = (None, 0);
    loop {
        client.tick(now());
        while let Some(command) = client.next_command() {
            match command {
                Command::Dial => {
                    dialled += 1;
                    match Socket::dial(&url, dialled, &events) {
                        Ok(new) => socket = Some(new),
                        Err(error) => return tell(RoomEvent::Ended(error)),
                    }
                }
                Command::HangUp => socket = None,
                Command::Tell(event) => tell(event),
                // A socket that cannot send tells that it has closed.
                Command::Send(text) => {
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
            Some(Event::Act(seen, action)) => client.act(seen, action, now()),
            Some(Event::Socket(number, signal)) if number == dialled => match signal {
                Signal::Opened => client.connected(now()),
                Signal::Said(text) => client.receive(&text, now()),
                Signal::Closed => client.lost(now()),
            },
            Some(Event::Due | Event::Socket(..)) => {}
        }
    }
}
