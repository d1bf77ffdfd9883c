//! Rooms on the local network, by mDNS: each is a service, with its advert in the TXT record.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use gridhall_core::clean_name;
use gridhall_rooms::{Advert, Code, Contest, Found, PATH, PROTOCOL};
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
    let ips: Vec<IpAddr> =
        Some(address.ip()).filter(|ip| !ip.is_unspecified()).into_iter().collect();
    let service =
        ServiceInfo::new(SERVICE, &name, &host, &ips[..], address.port(), &properties[..])?;
    Ok(if ips.is_empty() { service.enable_addr_auto() } else { service })
}

/// Anyone can announce anything, so all of it is checked.
fn found(service: &ResolvedService) -> Option<Found> {
    let field = |name| service.get_property_val_str(name);
    field("protocol")?.parse().ok().filter(|version: &u32| *version == PROTOCOL)?;
    let contest = serde_json::from_str(field("contest")?).ok().filter(Contest::is_playable)?;
    let advert = Advert {
        code: Code::typed(field("code")?)?,
        host: clean_name(field("host").unwrap_or_default()),
        players: field("players")?.parse::<usize>().ok()?.min(contest.seats()),
        contest,
    };
    let mut ips: Vec<_> = service.get_addresses_v4().into_iter().collect();
    ips.sort_by_key(|ip| (ip.is_loopback(), *ip));
    let url = |ip| format!("ws://{ip}:{}{PATH}", service.get_port());
    let urls: Vec<_> = ips.into_iter().take(MOST_ADDRESSES).map(url).collect();
    (!urls.is_empty()).then_some(Found { advert, urls })
}

/// Looks for rooms until it is dropped.
pub struct Lookout(ServiceDaemon);

impl Lookout {
    /// `tell` gets the whole list whenever it has changed.
    pub fn start(tell: impl Fn(Vec<Found>) + Send + 'static) -> Result<Self, String> {
        let lookout = Self(daemon().map_err(|error| error.to_string())?);
        let events = lookout.0.browse(SERVICE).map_err(|error| error.to_string())?;
        std::thread::spawn(move || {
            let mut rooms = BTreeMap::new();
            for event in events {
                let before = rooms.clone();
                match event {
                    ServiceEvent::ServiceResolved(service) => {
                        rooms.remove(&service.fullname);
                        let room = found(&service).filter(|_| rooms.len() < MOST_FOUND);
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
        Ok(lookout)
    }
}

impl Drop for Lookout {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_contest_and_the_longest_name_fit_an_announcement() {
        for contest in Contest::presets() {
            let (code, host) = (Code::typed("K7M2QX").unwrap(), "𠮷".repeat(24));
            let advert = Advert { code, contest, host, players: 1 };
            let service = service(&advert, "10.1.2.3:7415".parse().unwrap()).unwrap();
            let urls = vec!["ws://10.1.2.3:7415/rooms".into()];
            assert_eq!(found(&service.as_resolved_service()), Some(Found { advert, urls }));
        }
    }
}
