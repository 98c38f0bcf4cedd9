//! Where the server listens, and the addresses at which people find it.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use axum::http::Uri;
use tokio::net::{TcpListener, TcpSocket};

pub struct Addresses {
    pub listening: SocketAddr,
    pub public_url: Option<Uri>,
    /// This machine's address on its network, if the server listens on all of them.
    pub lan: Option<SocketAddr>,
}

impl Addresses {
    pub fn new(listening: SocketAddr, public_url: Option<Uri>) -> Addresses {
        let lan = listening.ip().is_unspecified().then(|| lan_address(listening.port())).flatten();
        Addresses { listening, public_url, lan }
    }

    pub fn own_url(&self) -> String {
        let mut address = self.listening;
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            });
        }
        format!("http://{address}")
    }

    /// The address for other machines, where that differs from this one's own.
    pub fn shared_url(&self) -> Option<String> {
        let public = self.public_url.as_ref().map(site_of);
        public.or(self.lan.map(|address| format!("http://{address}")))
    }
}

/// As a browser spells an origin: in lower case, and without its scheme's usual port.
pub fn site_of(url: &Uri) -> String {
    let scheme = url.scheme_str().unwrap_or("http");
    let host = url.host().unwrap_or("").to_ascii_lowercase();
    match (scheme, url.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    }
}

pub fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let addresses = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
    let address =
        addresses.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // A restart gets its port back at once. On Windows this would let others take it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// A home network's address comes before a container bridge's or a VPN's.
fn lan_address(port: u16) -> Option<SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable = interfaces
        .filter(|card| card.ip().is_ipv4() && !card.is_loopback() && !card.is_link_local());
    let rank = |card: &if_addrs::Interface| {
        ["192.168.", "10."].map(|home| !card.ip().to_string().starts_with(home))
    };
    usable.min_by_key(rank).map(|card| SocketAddr::new(card.ip(), port))
}
