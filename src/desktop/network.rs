//! The window's rooms: a thread that starts the server, the visit and the lookout, when it is asked to.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use gridhall_app::{Incoming, Place, RoomOrder};
use gridhall_network::{Config, Lookout, Server, Site, Visit};
use gridhall_rooms::limits::Capacity;
use gridhall_rooms::{Deed, Hello, News, PORT, Trouble};

use super::platform::Mailbox;

/// If the usual port is taken, so many after it are tried.
const SPARE_PORTS: u16 = 9;

/// How a server of this program is reached.
pub struct Venue {
    pub listen: Option<SocketAddr>,
    pub site: Option<Site>,
}

pub struct Network(Option<(Sender<RoomOrder>, JoinHandle<()>)>);

impl Network {
    /// With no `listen`, a host listens on every IPv4 address.
    pub fn new(mailbox: Mailbox, folder: PathBuf, Venue { listen, site }: Venue) -> Self {
        let (orders, queue) = channel();
        let thread = thread::spawn(move || {
            let mut porter = Porter {
                mailbox,
                folder,
                listen,
                site,
                server: None,
                visit: None,
                farewell: None,
                lookout: None,
            };
            queue.into_iter().for_each(|order| porter.obey(order));
            porter.end_visit();
        });
        Self(Some((orders, thread)))
    }

    pub fn send(&self, order: RoomOrder) {
        if let Some((orders, _)) = &self.0 {
            let _ = orders.send(order);
        }
    }
}

impl Drop for Network {
    /// Waits until the guests have been told.
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.0.take() {
            drop(orders);
            let _ = thread.join();
        }
    }
}

struct Porter {
    mailbox: Mailbox,
    folder: PathBuf,
    listen: Option<SocketAddr>,
    site: Option<Site>,
    server: Option<Server>,
    visit: Option<Visit>,
    /// The last visit, which may still be telling its server that the player has left.
    farewell: Option<JoinHandle<()>>,
    lookout: Option<Lookout>,
}

impl Porter {
    fn obey(&mut self, order: RoomOrder) {
        let mailbox = self.mailbox.clone();
        match order {
            RoomOrder::Enter(place, hello) => self.enter(place, hello),
            RoomOrder::Act(seen, deed) => {
                let is_leaving = deed == Deed::Leave;
                self.visit.iter().for_each(|visit| visit.act(seen, deed.clone()));
                if let Some(visit) = self.visit.take_if(|_| is_leaving) {
                    self.farewell = Some(visit.end());
                    self.server.iter().for_each(Server::end_when_deserted);
                }
            }
            RoomOrder::Look => {
                let lookout =
                    Lookout::start(move |rooms| mailbox.post(Incoming::Search(Ok(rooms))));
                self.lookout =
                    lookout.map_err(|cause| self.mailbox.post(Incoming::Search(Err(cause)))).ok();
            }
            RoomOrder::StopLooking => self.lookout = None,
        }
    }

    fn end_visit(&mut self) {
        let threads = self.visit.take().map(Visit::end).into_iter().chain(self.farewell.take());
        threads.for_each(|thread| drop(thread.join()));
    }

    fn enter(&mut self, place: Place, hello: Hello) {
        self.visit = None;
        let (token, mailbox) = (hello.token, self.mailbox.clone());
        let tell = move |news| mailbox.post(Incoming::Room(token, news));
        let urls = match place {
            Place::At(urls) => Ok(urls),
            Place::Here(port) => self.host(port).map(|url| vec![url]),
        };
        match urls {
            Ok(urls) => self.visit = Some(Visit::start(urls, hello, tell)),
            Err(trouble) => tell(News::Ended(trouble)),
        }
    }

    /// Guests who are still in an earlier room find it again in the new server.
    fn host(&mut self, port: Option<u16>) -> Result<String, Trouble> {
        self.end_visit();
        self.server = None;
        let usual = self.listen.unwrap_or((Ipv4Addr::UNSPECIFIED, PORT).into());
        let start = |port| {
            Server::start(&Config {
                listen: (usual.ip(), port).into(),
                folder: self.folder.clone(),
                site: self.site.clone(),
                capacity: Capacity { is_open_to_hosts: false, ..Capacity::default() },
                is_behind_proxy: false,
                announces: true,
            })
        };
        let spare = if port.is_some() || self.listen.is_some() { 0 } else { SPARE_PORTS };
        let chosen = self.listen.map(|listen| listen.port()).filter(|&port| port != 0);
        let first = chosen.or(port).unwrap_or(usual.port());
        let mut tries = (first..=first + spare).map(start);
        let server = tries.find(|server| !matches!(server, Err(Trouble::PortInUse(_))));
        let server = server.unwrap_or(Err(Trouble::PortInUse(first)))?;
        self.mailbox.post(Incoming::Hosting { port: server.address().port(), urls: server.urls() });
        Ok(self.server.insert(server).own_url())
    }
}
