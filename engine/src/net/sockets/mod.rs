//! The seam between online play and the network, with a real side and a simulated one.

mod interface;
mod simulated;
mod udp;

pub(super) use interface::any_port_for;
pub use interface::{Arrival, DEFAULT_PORT, Network, Socket, parse_address};
pub use simulated::{Captured, Conditions, SimulatedMachine, SimulatedNetwork};
pub use udp::Udp;
