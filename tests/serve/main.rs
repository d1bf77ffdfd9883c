//! `gridhall serve`, over real sockets on loopback.

#![cfg(test)]

mod class;
mod journal;
mod lesson;
mod site;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use gridhall_app::GAMES;
use gridhall_core::Game;
use gridhall_gomoku::Gomoku;
use gridhall_network::Connection;
use gridhall_rooms::{
    Act, Action, Code, Contest, Hello, Phase, Request, RoomEvent, Seen, State, ToServer, Token,
};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(30);
const ANY_PORT: &str = "127.0.0.1:0";

struct Served {
    child: Child,
    address: String,
}

fn command(folder: &Path, listen: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridhall"));
    command.args(["serve", "--json", "--lang", "en", "--listen", listen, "--data-dir"]).arg(folder);
    command
}

fn assert_refused(command: &mut Command, words: &str) {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && errors.contains(words), "{output:?}");
    // The system's own words are for the log.
    assert!(!errors.lines().last().unwrap().contains("os error"), "{errors}");
}

impl Served {
    fn start(folder: &Path, listen: &str) -> Self {
        Self::of(&mut command(folder, listen))
    }

    fn of(command: &mut Command) -> Self {
        let mut child = command.args(["--log", "off"]).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.parse::<Value>().unwrap()["listen"].as_str().unwrap().into() }
    }

    fn url(&self) -> String {
        format!("ws://{}/rooms", self.address)
    }

    fn is_healthy(&self) -> bool {
        let (head, body) = get(self, "/healthz", "");
        assert_eq!(head.contains(" 200 "), body == "ok\n");
        body == "ok\n"
    }

    fn socket(&self, forwarded_for: &str) -> WebSocket<TcpStream> {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request = tungstenite::ClientRequestBuilder::new(self.url().parse().unwrap());
        let request = request.with_header("X-Forwarded-For", forwarded_for);
        tungstenite::client(request, stream).unwrap().0
    }
}

/// As `kill -9` does.
impl Drop for Served {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

fn hello(token: u128, request: Request) -> Hello {
    Hello::new(Token(token), "小明'); --".into(), request)
}

fn hello_json(token: u128, request: Request) -> String {
    ToServer::Hello(hello(token, request)).to_json()
}

fn open_gomoku() -> Request {
    Request::Open { contest: Contest::of::<Gomoku>(&Gomoku::PRESETS[1].1), private: false }
}

struct Guest(Connection, Receiver<RoomEvent>);

impl Guest {
    fn enter(url: String, token: u128, request: Request) -> Self {
        let (sender, events) = channel();
        let tell = move |event| drop(sender.send(event));
        Self(Connection::start(&GAMES.rooms, vec![url], hello(token, request), tell), events)
    }

    fn state_when(&self, holds: impl Fn(&State) -> bool) -> State {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.1.recv_timeout(deadline.saturating_duration_since(Instant::now())).unwrap() {
                RoomEvent::State(state) if holds(&state) => return *state,
                RoomEvent::Ended(error) => panic!("{error:?}"),
                _ => {}
            }
        }
    }
}

/// The head, in small letters, and the body.
fn get(served: &Served, path: &str, headers: &str) -> (String, String) {
    let mut stream = TcpStream::connect(&served.address).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{headers}\r\n").unwrap();
    let answer = std::io::read_to_string(stream).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head.to_lowercase(), body.into())
}

fn ask(socket: &mut WebSocket<TcpStream>, text: &str) -> Value {
    socket.send(Message::text(text)).unwrap();
    socket.read().unwrap().to_text().unwrap().parse().unwrap()
}

#[test]
fn it_is_healthy_and_refuses_what_is_malformed_or_oversized_over_the_wire() {
    let folder = TempDir::new().unwrap();
    let server = Served::start(folder.path(), ANY_PORT);
    assert!(server.is_healthy());

    let socket = &mut server.socket("");
    assert_eq!(ask(socket, &hello_json(1, open_gomoku()))["type"], "state");
    let refusals = [(1, "refused", "malformed"), (5_000, "refused", "too-large")];
    for (size, kind, cause) in refusals.into_iter().chain([(70_000, "closed", "too-large")]) {
        let answer = ask(socket, &"x".repeat(size));
        assert_eq!((&answer["type"], &answer["cause"]), (&json!(kind), &json!(cause)));
    }
}

#[test]
fn a_forwarded_address_counts_only_behind_a_proxy() {
    for (flags, second_waits) in [(&["--behind-proxy"][..], false), (&[], true)] {
        let folder = TempDir::new().unwrap();
        let server = Served::of(command(folder.path(), ANY_PORT).args(flags));
        let guess = hello_json(1, Request::Join(Code::typed("222222").unwrap()));
        let waits = |from: &str| ask(&mut server.socket(from), &guess)["type"] == "pong";
        assert!((0..1_000).any(|claim| waits(&format!("10.9.9.{}, 10.0.0.1", claim % 256))));
        assert_eq!(waits("10.0.0.2"), second_waits);
    }
}

#[test]
fn a_watcher_who_never_reads_is_dropped_while_others_are_served() {
    let folder = TempDir::new().unwrap();
    let server = Served::start(folder.path(), ANY_PORT);
    let host = Guest::enter(server.url(), 1, open_gomoku());
    let code = host.state_when(|_| true).code;
    let _guest = Guest::enter(server.url(), 2, Request::Join(code));
    host.state_when(|state| state.board.is_some());
    let mut deaf = server.socket("");
    deaf.send(Message::text(hello_json(3, Request::Watch(code)))).unwrap();
    host.state_when(|state| state.watchers == 1);
    let leave =
        ToServer::Act(Act { number: 1, seen: Seen::default(), action: Action::Leave }).to_json();
    let mut pinged = Instant::now();
    // Each coming and going is a state for the deaf one, until its buffers are full.
    let is_dropped = (4..20_000).any(|token| {
        if pinged.elapsed() > Duration::from_secs(1) {
            let _ = deaf.send(Message::text(ToServer::Ping { version: 0 }.to_json()));
            pinged = Instant::now();
        }
        let passer = &mut server.socket("");
        let state = ask(passer, &hello_json(token, Request::Watch(code)));
        ask(passer, &leave);
        state["watchers"] == 1
    });
    assert!(is_dropped);
}

#[test]
fn a_port_in_use_a_folder_in_use_and_a_wrong_address_each_say_what_to_do() {
    let (folder, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let server = Served::start(folder.path(), ANY_PORT);
    assert_refused(&mut command(other.path(), &server.address), "--listen");
    assert_refused(&mut command(folder.path(), ANY_PORT), "--data-dir");
    assert_refused(&mut command(&folder.path().join("rooms.db"), ANY_PORT), "cannot be saved");
    let wrong_path = Guest::enter(format!("ws://{}/elsewhere", server.address), 1, Request::Resume);
    let event = wrong_path.1.recv_timeout(PATIENCE);
    assert_eq!(event, Ok(RoomEvent::Offline));
}

#[cfg(unix)]
#[test]
fn sigterm_tells_the_clients_and_ends_cleanly() {
    let folder = TempDir::new().unwrap();
    let mut server = Served::start(folder.path(), ANY_PORT);
    let mut socket = server.socket("");
    ask(&mut socket, &hello_json(1, open_gomoku()));
    assert!(Command::new("kill").arg(server.child.id().to_string()).status().unwrap().success());
    assert!(socket.read().unwrap().to_text().unwrap().contains("shutting-down"));
    assert!(server.child.wait().unwrap().success());
}
