//! Rooms on the local network, by mDNS: each is a service, with its advert in the TXT record.

use gridhall_core::harmless_name;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use gridhall_rooms::limits::seats;
use gridhall_rooms::{Advert, Code, Found, PATH, PROTOCOL, RoomError, RoomGames};
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

const SERVICE: &str = "_gridhall._tcp.local.";
const MOST_ANNOUNCED: usize = 32;
const MOST_FOUND: usize = 100;
const MOST_ADDRESSES: usize = 8;

fn daemon() -> mdns_sd::Result<ServiceDaemon> {
    let daemon = ServiceDaemon::new()?;
    daemon.disable_interface(IfKind::IPv6)?;
    Ok(daemon)
}

pub(crate) struct Announcer {
    daemon: ServiceDaemon,
    address: SocketAddr,
    announced: Vec<Advert>,
}

impl Announcer {
    pub fn start(address: SocketAddr) -> mdns_sd::Result<Self> {
        Ok(Self { daemon: daemon()?, address, announced: Vec::new() })
    }

    /// Where there are too many, those with a free seat go first.
    pub fn announce(&mut self, mut adverts: Vec<Advert>) -> mdns_sd::Result<()> {
        adverts.sort_by_key(Advert::is_full);
        adverts.truncate(MOST_ANNOUNCED);
        let old = std::mem::replace(&mut self.announced, adverts);
        for gone in old.iter().filter(|old| self.announced.iter().all(|new| new.code != old.code)) {
            self.daemon.unregister(&format!("{}.{SERVICE}", gone.code))?;
        }
        let mut changed = self.announced.iter().filter(|new| !old.contains(new));
        changed.try_for_each(|advert| self.daemon.register(service(advert, self.address)?))
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        let _ = self.announce(Vec::new());
        let _ = self.daemon.shutdown().map(|done| done.recv_timeout(Duration::from_millis(500)));
    }
}

fn service(advert: &Advert, address: SocketAddr) -> mdns_sd::Result<ServiceInfo> {
    let properties = [
        ("protocol", PROTOCOL.to_string()),
        ("code", advert.code.to_string()),
        ("host", advert.host.clone()),
        ("players", advert.players.to_string()),
        ("contest", serde_json::json!(advert.contest).to_string()),
    ];
    let (name, host) = (advert.code.to_string(), format!("gridhall-{}.local.", advert.code));
    let ips = Vec::from_iter(Some(address.ip()).filter(|ip| !ip.is_unspecified()));
    let service =
        ServiceInfo::new(SERVICE, &name, &host, &ips[..], address.port(), &properties[..])?;
    Ok(if ips.is_empty() { service.enable_addr_auto() } else { service })
}

/// Anyone can announce anything, so all of it is checked.
fn found(games: &RoomGames, service: &ResolvedService) -> Option<Found> {
    let field = |name| service.get_property_val_str(name);
    field("protocol")?.parse().ok().filter(|version: &u32| *version == PROTOCOL)?;
    let (contest, format) = games.read(&serde_json::from_str(field("contest")?).ok()?)?;
    let advert = Advert {
        code: Code::typed(field("code")?)?,
        host: harmless_name(field("host").unwrap_or_default()),
        players: field("players")?.parse::<usize>().ok()?.min(seats(format)),
        seats: seats(format),
        contest,
    };
    let mut ips: Vec<_> = service.get_addresses_v4().into_iter().collect();
    ips.sort_by_key(|ip| (ip.is_loopback(), *ip));
    let url = |ip| format!("ws://{ip}:{}{PATH}", service.get_port());
    let urls: Vec<_> = ips.into_iter().take(MOST_ADDRESSES).map(url).collect();
    (!urls.is_empty()).then_some(Found { advert, urls })
}

/// Looks for rooms until it is dropped.
pub struct RoomFinder(ServiceDaemon);

impl RoomFinder {
    /// `tell` gets the whole list whenever it has changed.
    pub fn start(
        games: &'static RoomGames,
        tell: impl Fn(Vec<Found>) + Send + 'static,
    ) -> Result<Self, RoomError> {
        let finder = Self(daemon().map_err(|_| RoomError::CannotLook)?);
        let events = finder.0.browse(SERVICE).map_err(|_| RoomError::CannotLook)?;
        std::thread::spawn(move || {
            let mut rooms = BTreeMap::new();
            for event in events {
                let before = rooms.clone();
                match event {
                    ServiceEvent::ServiceResolved(service) => {
                        rooms.remove(&service.fullname);
                        let room = found(games, &service).filter(|_| rooms.len() < MOST_FOUND);
                        rooms.extend(room.map(|room| (service.fullname, room)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => drop(rooms.remove(&name)),
                    _ => {}
                }
                if rooms != before {
                    tell(rooms.values().cloned().collect());
                }
            }
        });
        Ok(finder)
    }
}

impl Drop for RoomFinder {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

#[cfg(test)]
mod tests {
    use gridhall_rooms::RoomGame;

    use super::*;

    /// Nothing is sent.
    #[test]
    fn every_advert_is_read_back_without_unknown_fields_and_an_unknown_game_is_not_listed() {
        let games = RoomGames::new(vec![
            RoomGame::of::<gridhall_gomoku::Gomoku>(),
            RoomGame::of::<gridhall_link::Link>(),
            RoomGame::of::<gridhall_lines::Lines>(),
            RoomGame::of::<gridhall_memory::Memory>(),
        ]);
        let announced = |advert: &Advert| {
            let service = service(advert, "10.1.2.3:7415".parse().unwrap()).unwrap();
            found(&games, &service.as_resolved_service())
        };
        for contest in games.presets() {
            // The name is the longest that there can be.
            let (code, host) = (Code::typed("K7M2QX").unwrap(), "𠮷".repeat(24));
            let seats = seats(games.format(&contest).unwrap());
            let mut advert = Advert { code, host, players: 1, seats, contest };
            let urls = vec!["ws://10.1.2.3:7415/rooms".into()];
            let expected = Some(Found { advert: advert.clone(), urls });
            assert_eq!(announced(&advert), expected);
            advert.contest.setup["later"] = serde_json::json!([0.5, 1e300]);
            assert_eq!(announced(&advert), expected);
            advert.contest.game = "chess".parse().unwrap();
            assert_eq!(announced(&advert), None);
        }
    }
}
