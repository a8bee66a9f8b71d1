//! A network in memory, on a clock that its owner moves. It delays, drops, repeats and reorders.

use super::interface::{Arrival, Network, Socket};
use crate::net::wire::Key;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::time::Duration;
use tierce_core::sim::Rng;

/// 192.0.2.0 starts a range that is set aside for examples, and that no real machine has.
const FIRST_ADDRESS: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
/// A socket that asks for any port gets the first free one from here on.
const FIRST_FREE_PORT: u16 = 49152;

/// What happens to each datagram. The default is a perfect network.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// A datagram takes at least half of this.
    pub round_trip: Duration,
    /// It takes up to this much longer, and so may be overtaken.
    pub jitter: Duration,
    /// The chance that it is lost.
    pub loss: f32,
    /// The chance that it is sent twice.
    pub duplicates: f32,
}

struct InFlight {
    from: SocketAddr,
    due: Duration,
    datagram: Vec<u8>,
}

struct Shared {
    now: Duration,
    conditions: Conditions,
    rng: Rng,
    machines: u32,
    /// The senders and receivers between which all is lost.
    cuts: BTreeSet<(IpAddr, IpAddr)>,
    /// What is on its way to each open socket, the soonest first.
    queues: BTreeMap<SocketAddr, Vec<InFlight>>,
    /// If there is one, all that is sent is noted in it.
    capture: Option<Vec<Captured>>,
}

/// A datagram as an eavesdropper sees it.
#[derive(Clone)]
pub struct Captured {
    pub from: SocketAddr,
    pub to: SocketAddr,
    pub datagram: Vec<u8>,
}

/// Its clones are the same network.
#[derive(Clone)]
pub struct SimulatedNetwork(Rc<RefCell<Shared>>);

impl SimulatedNetwork {
    pub fn new(seed: u64) -> Self {
        Self(Rc::new(RefCell::new(Shared {
            now: Duration::ZERO,
            conditions: Conditions::default(),
            rng: Rng::new(seed),
            machines: 0,
            cuts: BTreeSet::new(),
            queues: BTreeMap::new(),
            capture: None,
        })))
    }

    pub fn conditions(&self) -> Conditions {
        self.0.borrow().conditions
    }

    /// They hold for what is sent from now on.
    pub fn set_conditions(&self, conditions: Conditions) {
        self.0.borrow_mut().conditions = conditions;
    }

    /// From now on, all that one machine sends to another is lost. The way back is not touched.
    pub fn cut(&self, from: IpAddr, to: IpAddr) {
        self.0.borrow_mut().cuts.insert((from, to));
    }

    /// Undoes every [`cut`](Self::cut).
    pub fn mend(&self) {
        self.0.borrow_mut().cuts.clear();
    }

    pub fn now(&self) -> Duration {
        self.0.borrow().now
    }

    /// Its clock never goes back.
    pub fn advance_to(&self, time: Duration) {
        let mut shared = self.0.borrow_mut();
        shared.now = shared.now.max(time);
    }

    pub fn add_machine(&self) -> SimulatedMachine {
        let mut shared = self.0.borrow_mut();
        let ip = Ipv4Addr::from_bits(FIRST_ADDRESS.to_bits() + shared.machines);
        shared.machines += 1;
        SimulatedMachine {
            network: self.clone(),
            ip: ip.into(),
        }
    }

    /// All that was sent since the last call. Nothing is noted before the first.
    pub fn capture(&self) -> Vec<Captured> {
        let captured = self.0.borrow_mut().capture.replace(Vec::new());
        captured.unwrap_or_default()
    }

    pub fn send(&self, from: SocketAddr, to: SocketAddr, datagram: &[u8]) {
        let mut shared = self.0.borrow_mut();
        if let Some(capture) = &mut shared.capture {
            let datagram = datagram.to_vec();
            capture.push(Captured { from, to, datagram });
        }
        shared.launch(from, to, datagram);
        let duplicates = shared.conditions.duplicates;
        if shared.rng.chance(duplicates) {
            shared.launch(from, to, datagram);
        }
    }
}

impl Shared {
    fn launch(&mut self, from: SocketAddr, to: SocketAddr, datagram: &[u8]) {
        let is_cut = self.cuts.contains(&(from.ip(), to.ip()));
        let is_lost = self.rng.chance(self.conditions.loss) || is_cut;
        let jitter = self.conditions.jitter.mul_f32(self.rng.between(0.0, 1.0));
        let due = self.now + self.conditions.round_trip / 2 + jitter;
        if !is_lost && let Some(queue) = self.queues.get_mut(&to) {
            let place = queue.partition_point(|other| other.due <= due);
            let datagram = datagram.to_vec();
            queue.insert(
                place,
                InFlight {
                    from,
                    due,
                    datagram,
                },
            );
        }
    }
}

/// One address on a [`SimulatedNetwork`].
#[derive(Clone)]
pub struct SimulatedMachine {
    network: SimulatedNetwork,
    ip: IpAddr,
}

impl SimulatedMachine {
    pub fn ip(&self) -> IpAddr {
        self.ip
    }
}

impl Network for SimulatedMachine {
    fn open(&self, address: SocketAddr, key: Key) -> io::Result<Box<dyn Socket>> {
        let mut shared = self.network.0.borrow_mut();
        let mut address = SocketAddr::new(self.ip, address.port());
        if address.port() == 0 {
            address.set_port(FIRST_FREE_PORT);
            while shared.queues.contains_key(&address) {
                address.set_port(address.port() + 1);
            }
        }
        if shared.queues.contains_key(&address) {
            return Err(io::ErrorKind::AddrInUse.into());
        }
        shared.queues.insert(address, Vec::new());
        Ok(Box::new(SimulatedSocket {
            network: self.network.clone(),
            address,
            key,
        }))
    }

    fn look_up(&self, _name: &str) -> io::Result<Vec<SocketAddr>> {
        Err(io::Error::other("a simulated network has no names"))
    }

    fn own_addresses(&self) -> Vec<IpAddr> {
        vec![self.ip]
    }
}

struct SimulatedSocket {
    network: SimulatedNetwork,
    address: SocketAddr,
    key: Key,
}

impl Socket for SimulatedSocket {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        self.network.send(self.address, to, datagram);
    }

    fn receive(&mut self) -> Option<Arrival> {
        let mut shared = self.network.0.borrow_mut();
        let now = shared.now;
        let queue = shared.queues.get_mut(&self.address)?;
        while queue.first()?.due <= now {
            let arrived = queue.remove(0);
            if let Some(content) = self.key.screen(&arrived.datagram) {
                return Some(Arrival {
                    from: arrived.from,
                    content,
                    age: now - arrived.due,
                });
            }
        }
        None
    }
}

impl Drop for SimulatedSocket {
    fn drop(&mut self) {
        self.network.0.borrow_mut().queues.remove(&self.address);
    }
}
