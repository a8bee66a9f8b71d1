//! The little that online play needs of a network.

use crate::net::wire::{Key, Screened};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

/// Where a host listens, and a guest knocks, unless they say otherwise.
pub const DEFAULT_PORT: u16 = 7373;

pub struct Arrival {
    pub from: SocketAddr,
    pub content: Screened,
    /// How long it has waited to be taken.
    pub age: Duration,
}

pub trait Socket {
    /// Where it listens.
    fn address(&self) -> SocketAddr;

    /// A datagram that cannot be sent is one more that is lost.
    fn send(&mut self, to: SocketAddr, datagram: &[u8]);

    /// The next datagram that has passed the key's screening. It never waits.
    fn receive(&mut self) -> Option<Arrival>;
}

pub trait Network {
    /// A socket on IPv6's unspecified address hears IPv4 too.
    fn open(&self, address: SocketAddr, key: Key) -> io::Result<Box<dyn Socket>>;

    /// The addresses of a machine that is given by its name, with or without a port.
    fn look_up(&self, name: &str) -> io::Result<Vec<SocketAddr>>;

    /// The addresses by which other machines may reach this one, the likeliest first.
    fn own_addresses(&self) -> Vec<IpAddr>;
}

/// An address in numbers. Without a port, it has the default one.
pub fn parse_address(text: &str) -> Option<SocketAddr> {
    if let Ok(address) = text.parse() {
        return Some(address);
    }
    let ip = text.trim_start_matches('[').trim_end_matches(']');
    Some(SocketAddr::new(ip.parse().ok()?, DEFAULT_PORT))
}

/// Where a guest of this host opens its socket. To reach its own machine, it listens to no other.
pub fn any_port_for(host: SocketAddr) -> SocketAddr {
    let ip: IpAddr = match host.ip() {
        IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_loopback() => Ipv6Addr::LOCALHOST.into(),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    SocketAddr::new(ip, 0)
}
