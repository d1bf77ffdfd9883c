//! This machine's addresses, as other machines would reach it.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// The IPv4 addresses of the adapters that are up, the likeliest first.
pub fn shared() -> Vec<Ipv4Addr> {
    let adapters = if_addrs::get_if_addrs().into_iter().flatten();
    let adapters: Vec<_> = adapters.filter(|it| !it.is_loopback() && it.is_oper_up()).collect();
    let ipv4 = |ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None };
    // A tunnel may have the default route, but no neighbour is on it.
    let route = default_route();
    let route = route.filter(|&ip| adapters.iter().any(|it| it.ip() == ip && !it.is_p2p()));
    ranked(adapters.iter().filter_map(|it| ipv4(it.ip())).collect(), route)
}

/// Virtual machines take 192.168 as homes do, so that counts only after the default route.
fn ranked(mut ips: Vec<Ipv4Addr>, default_route: Option<IpAddr>) -> Vec<Ipv4Addr> {
    ips.sort_by_key(|&ip| {
        (Some(ip.into()) != default_route, ip.octets()[..2] != [192, 168], !ip.is_private())
    });
    ips
}

/// This machine's address on its default route. Connecting a UDP socket sends nothing.
fn default_route() -> Option<IpAddr> {
    const UNUSED: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(UNUSED).and_then(|()| socket.local_addr()).ok().map(|local| local.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_comes_before_a_virtual_machines_adapter() {
        let [docker, virtual_box, school] =
            [[172, 17, 0, 1], [192, 168, 56, 1], [10, 3, 0, 7]].map(Ipv4Addr::from);
        let ips = vec![docker, virtual_box, school];
        assert_eq!(ranked(ips.clone(), Some(school.into())), [school, virtual_box, docker]);
        assert_eq!(ranked(ips, None)[0], virtual_box);
    }
}
