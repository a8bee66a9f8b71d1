//! A player who hosts from a menu cannot name a port, so one that is in use is passed over.

use crate::net::wire::Key;
use crate::net::{Network, Socket};
use std::io;
use std::net::{IpAddr, SocketAddr};

/// More than the copies of a game that one machine runs.
const PORTS_TO_TRY: u16 = 16;

/// The same network, on which a socket opens at the first free port from the one that is asked for.
pub(super) struct NextFreePort<'a>(pub &'a dyn Network);

impl Network for NextFreePort<'_> {
    fn open(&self, mut address: SocketAddr, key: Key) -> io::Result<Box<dyn Socket>> {
        for _ in 1..PORTS_TO_TRY {
            match self.0.open(address, key.clone()) {
                Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                    address.set_port(address.port().saturating_add(1));
                }
                opened => return opened,
            }
        }
        self.0.open(address, key)
    }

    fn look_up(&self, name: &str) -> io::Result<Vec<SocketAddr>> {
        self.0.look_up(name)
    }

    fn own_addresses(&self) -> Vec<IpAddr> {
        self.0.own_addresses()
    }
}
