//! The project's client on a real socket, over a network that can vanish without a word.

use std::io::ErrorKind;

use gridhall_core::Millis;
use gridhall_rooms::{Client, Command as Order};

use crate::*;

pub struct Phone {
    pub client: Client,
    socket: Option<WebSocket<TcpStream>>,
    /// Sockets that were closed with no network, so that the server has not heard of it.
    orphans: Vec<WebSocket<TcpStream>>,
}

fn dial(address: &str) -> Option<WebSocket<TcpStream>> {
    let stream = TcpStream::connect(address).ok()?;
    stream.set_read_timeout(Some(PATIENCE)).ok()?;
    let (socket, _) = tungstenite::client(format!("ws://{address}/rooms"), stream).ok()?;
    socket.get_ref().set_nonblocking(true).ok().map(|()| socket)
}

impl Phone {
    pub fn new(hello: Hello) -> Self {
        Self { client: Client::new(&GAMES.rooms, hello), socket: None, orphans: Vec::new() }
    }

    /// Gives what the client has told.
    pub fn run(&mut self, address: &str, has_network: bool, now: Millis) -> Vec<RoomEvent> {
        while let Some(read) = self.socket.as_mut().map(WebSocket::read) {
            match read {
                Ok(Message::Text(text)) if has_network => self.client.receive(&text, now),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    break;
                }
                Err(_) => {
                    self.socket = None;
                    self.client.lost(now);
                }
            }
        }
        self.client.tick(now);
        let mut events = Vec::new();
        while let Some(order) = self.client.next_command() {
            match order {
                Order::Tell(event) => events.push(event),
                Order::HangUp => self.orphans.extend(self.socket.take()),
                Order::Dial | Order::Send(_) if !has_network => {}
                Order::Dial => {
                    self.socket = dial(address);
                    if self.socket.is_some() {
                        self.client.connected(now)
                    } else {
                        self.client.lost(now)
                    }
                }
                // A socket that has broken says so when it is read.
                Order::Send(text) => drop(self.socket.as_mut().map(|it| it.send(text.into()))),
            }
        }
        self.orphans.retain(|_| !has_network);
        events
    }
}
