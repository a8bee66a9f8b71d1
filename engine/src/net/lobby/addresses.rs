//! Where a host listens, and where a guest looks for it.

use crate::net::sockets::{DEFAULT_PORT, Network, Socket, parse_address};
use crate::net::wire::Key;
use std::fmt::Display;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use tierce_core::{Error, ErrorKind, Result};

/// The player is given no more of the machine's addresses than this.
const MOST_ADDRESSES: usize = 3;

pub fn listen(
    network: &dyn Network,
    address: Option<SocketAddr>,
    key: &Key,
) -> Result<Box<dyn Socket>> {
    let open = |address| network.open(address, key.clone());
    if let Some(address) = address {
        return open(address).map_err(|error| cannot_listen(address, &error));
    }
    let both_kinds = SocketAddr::new(Ipv6Addr::UNSPECIFIED.into(), DEFAULT_PORT);
    let only_ipv4 = SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), DEFAULT_PORT);
    let opened = match open(both_kinds) {
        // The machine has no IPv6.
        Err(error) if error.kind() != io::ErrorKind::AddrInUse => open(only_ipv4),
        opened => opened,
    };
    opened.map_err(|error| cannot_listen(only_ipv4, &error))
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> Error {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => format!(
            "port {} is in use; close the program that has it, or choose another with `host --listen`",
            address.port()
        ),
        io::ErrorKind::AddrNotAvailable => "this machine does not have that address".into(),
        _ => error.to_string(),
    };
    Error::new(
        ErrorKind::Io,
        format_args!("cannot listen on {address}: {cause}"),
    )
}

/// Where others reach a socket that listens here.
pub fn addresses_of(socket: SocketAddr, network: &dyn Network) -> Vec<SocketAddr> {
    if !socket.ip().is_unspecified() {
        return vec![socket];
    }
    let mut ips = network.own_addresses();
    ips.retain(|ip| ip.is_ipv4() || socket.is_ipv6());
    ips.truncate(MOST_ADDRESSES);
    if ips.is_empty() {
        ips.push(IpAddr::V4(Ipv4Addr::LOCALHOST));
    }
    let with_port = |ip| SocketAddr::new(ip, socket.port());
    ips.into_iter().map(with_port).collect()
}

/// Of a name's addresses it takes one of IPv4, on which more hosts can be reached.
pub fn find_host(network: &dyn Network, text: &str) -> Result<SocketAddr> {
    if let Some(address) = parse_address(text) {
        return Ok(address);
    }
    let addresses = network.look_up(text);
    let addresses = addresses.map_err(|error| cannot_join(text, error))?;
    let likeliest = addresses.into_iter().min_by_key(SocketAddr::is_ipv6);
    likeliest.ok_or_else(|| cannot_join(text, "that name has no address"))
}

pub fn cannot_join(host: impl Display, cause: impl Display) -> Error {
    Error::new(ErrorKind::Io, format_args!("cannot join {host}: {cause}"))
}
