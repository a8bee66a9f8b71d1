//! A simulated network, on which harnesses play online with each other.

use crate::net::{Conditions, SimulatedNetwork};
use std::time::Duration;

/// A network in memory for [`Harness::plug_into`](super::Harness::plug_into). No real socket is
/// opened. Its time is that of the harness that has run furthest, so run their frames in turn.
/// Its clones are the same network.
#[derive(Clone)]
pub struct Network(pub(super) SimulatedNetwork);

impl Network {
    /// One that delivers every packet at once. The seed decides which ones are lost later.
    pub fn new(seed: u64) -> Self {
        Self(SimulatedNetwork::new(seed))
    }

    /// From now on, a packet takes half of this.
    pub fn set_round_trip(&self, round_trip: Duration) {
        self.0.set_conditions(Conditions {
            round_trip,
            ..self.0.conditions()
        });
    }

    /// From now on, this share of the packets is lost. At 1 the cable is cut.
    pub fn set_loss(&self, loss: f32) {
        self.0.set_conditions(Conditions {
            loss,
            ..self.0.conditions()
        });
    }
}
