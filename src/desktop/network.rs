//! The window's rooms: a thread that starts the server, the connection and the search for rooms.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use gridhall_app::{GAMES, Incoming, Mailbox};
use gridhall_network::{Config, Connection, RoomFinder, Server, Site};
use gridhall_play::{Place, RoomCommand};
use gridhall_rooms::limits::Capacity;
use gridhall_rooms::{Action, Hello, PORT, RoomError, RoomEvent};

/// If the usual port is taken, so many after it are tried.
const SPARE_PORTS: u16 = 9;

/// How a server of this program is reached.
pub struct Hosting {
    pub listen: Option<SocketAddr>,
    pub site: Option<Site>,
}

/// A host listens on every IPv4 address, unless `hosting` names one.
pub fn run(commands: Receiver<RoomCommand>, mailbox: Mailbox, folder: PathBuf, hosting: Hosting) {
    let (server, visit, leaving, finder) = Default::default();
    let mut rooms = RoomThread { mailbox, folder, hosting, server, visit, leaving, finder };
    commands.into_iter().for_each(|command| rooms.obey(command));
    end(rooms.visit.take().into_iter().chain(rooms.leaving.drain(..)));
}

/// Waits for their last tries, all at once.
fn end(visits: impl Iterator<Item = Visit>) {
    let threads: Vec<_> = visits.map(|visit| visit.connection.end()).collect();
    threads.into_iter().for_each(|thread| drop(thread.join()));
}

struct Visit {
    connection: Connection,
    /// The room is on this program's own server.
    is_here: bool,
}

struct RoomThread {
    mailbox: Mailbox,
    folder: PathBuf,
    hosting: Hosting,
    server: Option<Server>,
    visit: Option<Visit>,
    /// Those that may still be telling their servers that the player has left.
    leaving: Vec<Visit>,
    finder: Option<RoomFinder>,
}

impl RoomThread {
    fn obey(&mut self, command: RoomCommand) {
        let mailbox = self.mailbox.clone();
        match command {
            RoomCommand::Enter(place, hello) => self.enter(place, hello),
            RoomCommand::Act(seen, action) => {
                let is_leaving = action == Action::Leave;
                self.visit.iter().for_each(|it| it.connection.act(seen, action.clone()));
                if is_leaving {
                    self.leaving.retain(|visit| !visit.connection.has_ended());
                    self.leaving.extend(self.visit.take());
                    self.hang_up();
                }
            }
            RoomCommand::HangUp => self.hang_up(),
            RoomCommand::Look => {
                let tell = move |rooms| mailbox.post(Incoming::NearbyRooms(Ok(rooms)));
                let fail = |cause| self.mailbox.post(Incoming::NearbyRooms(Err(cause)));
                self.finder = RoomFinder::start(&GAMES.rooms, tell).map_err(fail).ok();
            }
            RoomCommand::StopLooking => self.finder = None,
        }
    }

    fn hang_up(&mut self) {
        self.visit = None;
        self.server.iter().for_each(Server::end_when_deserted);
    }

    fn enter(&mut self, place: Place, hello: Hello) {
        self.visit = None;
        let (token, mailbox) = (hello.token, self.mailbox.clone());
        let tell = move |event| mailbox.post(Incoming::Room(token, event));
        let is_here = matches!(place, Place::Here(_));
        let urls = match place {
            Place::At(urls) => Ok(urls),
            Place::Here(port) => self.host(port).map(|url| vec![url]),
        };
        match urls {
            Ok(urls) => {
                let connection = Connection::start(&GAMES.rooms, urls, hello, tell);
                self.visit = Some(Visit { connection, is_here });
            }
            Err(error) => tell(RoomEvent::Ended(error)),
        }
    }

    /// Guests who are still in an earlier room find it again in the new server.
    fn host(&mut self, port: Option<u16>) -> Result<String, RoomError> {
        end(self.leaving.extract_if(.., |visit| visit.is_here));
        self.server = None;
        let Hosting { listen, ref site } = self.hosting;
        let usual = listen.unwrap_or((Ipv4Addr::UNSPECIFIED, PORT).into());
        let start = |port| {
            Server::start(&Config {
                games: &GAMES.rooms,
                listen: (usual.ip(), port).into(),
                folder: self.folder.clone(),
                site: site.clone(),
                capacity: Capacity { is_open_to_hosts: false, ..Capacity::default() },
                is_behind_proxy: false,
                announces: true,
            })
        };
        let spare = if port.is_some() || listen.is_some() { 0 } else { SPARE_PORTS };
        let chosen = listen.map(|listen| listen.port()).filter(|&port| port != 0);
        let first = chosen.or(port).unwrap_or(usual.port());
        let mut tries = (first..=first + spare).map(start);
        let server = tries.find(|server| !matches!(server, Err(RoomError::PortInUse(_))));
        let server = server.unwrap_or(Err(RoomError::PortInUse(first)))?;
        self.mailbox.post(Incoming::Hosting { port: server.address().port(), urls: server.urls() });
        Ok(self.server.insert(server).own_url())
    }
}
