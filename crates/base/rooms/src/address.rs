//! From an address as people type it to the URL of a server's rooms, and back.

use std::net::{IpAddr, Ipv6Addr};

use gridhall_core::narrowed;

pub const PORT: u16 = 7415;
pub const PATH: &str = "/rooms";

/// A bare name or number means plain WebSocket on the usual port. With a scheme, the port is the
/// scheme's own, as a proxy would have it.
pub fn url_of(typed: &str) -> Option<String> {
    let typed: String = typed.chars().map(|c| if c == '。' { '.' } else { narrowed(c) }).collect();
    let (scheme, rest) = match typed.trim().split_once("://") {
        Some((scheme, rest)) => (Some(scheme.to_lowercase()), rest),
        None => (None, typed.trim()),
    };
    // A link to a room has its code after the address.
    let rest = rest.split('#').next()?;
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let (host, port) = match authority.rsplit_once(':') {
        _ if authority.parse::<Ipv6Addr>().is_ok() => (format!("[{authority}]"), None),
        Some((host, port)) if !port.ends_with(']') => (host.into(), Some(port.parse().ok()?)),
        _ => (authority.into(), None),
    };
    let is_plain = |text: &str, marks: &str| {
        text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
    };
    let bracketed = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let is_host = bracketed.map_or(is_plain(&host, ".-_"), |ip| ip.parse::<Ipv6Addr>().is_ok());
    if host.is_empty() || !is_host || !is_plain(path, "/.-_~%") {
        return None;
    }
    let port = port.or(scheme.is_none().then_some(PORT)).map(|port| format!(":{port}"));
    let scheme = match scheme.as_deref() {
        None | Some("ws" | "http") => "ws",
        Some("wss" | "https") => "wss",
        Some(_) => return None,
    };
    let path = path.trim_end_matches('/');
    let path = path.strip_suffix(PATH).unwrap_or(path);
    Some(format!("{scheme}://{host}{}{path}{PATH}", port.unwrap_or_default()))
}

/// The least that must be typed for `url`.
pub fn short_address(url: &str) -> &str {
    let whole = url.strip_suffix(PATH).unwrap_or(url);
    let bare = whole.strip_prefix("ws://").unwrap_or(whole);
    let portless = bare.rsplit_once(':').map_or(bare, |(host, _)| host);
    let means_it = |address: &&str| url_of(address).is_some_and(|typed| typed == url);
    [portless, bare].into_iter().find(means_it).unwrap_or(whole)
}

/// Where the server of `url` has its site, if it has one.
pub fn page_of(url: &str) -> String {
    format!("{}/", url.strip_suffix(PATH).unwrap_or(url).replacen("ws", "http", 1))
}

/// Whether `url` leads only the machine that uses it to its own self.
pub fn is_loopback(url: &str) -> bool {
    let authority = url.split('/').nth(2).unwrap_or_default();
    let host = match authority.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => authority.split(':').next(),
    };
    host.is_some_and(|host| {
        host.eq_ignore_ascii_case("localhost")
            || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, url, short) in [
            (" 192.168.1.5 ", "ws://192.168.1.5:7415/rooms", "192.168.1.5"),
            ("１９２。168。1。5：8000", "ws://192.168.1.5:8000/rooms", "192.168.1.5:8000"),
            ("fd00::1", "ws://[fd00::1]:7415/rooms", "[fd00::1]"),
            ("[::1]:9", "ws://[::1]:9/rooms", "[::1]:9"),
            ("http://club.example/", "ws://club.example/rooms", "ws://club.example"),
            ("http://10.0.0.2:7415/#room=K7M2QX", "ws://10.0.0.2:7415/rooms", "10.0.0.2"),
            ("HTTPS://club.example/go", "wss://club.example/go/rooms", "wss://club.example/go"),
            ("wss://go.example:8443/rooms", "wss://go.example:8443/rooms", "wss://go.example:8443"),
        ] {
            assert_eq!((url_of(typed).as_deref(), short_address(url)), (Some(url), short));
            assert_eq!(is_loopback(url), typed == "[::1]:9");
            assert_eq!(url_of(&page_of(url)).as_deref(), Some(url));
        }
        let wrong =
            ["", ":80", "a b", "host:99999", "ftp://host", "a@b", "host/\r\nx", "[x]", "五子"];
        for typed in wrong {
            assert_eq!(url_of(typed), None, "{typed}");
        }
    }
}
