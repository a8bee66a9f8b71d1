//! How guarded work fails to come back, and the fault that this stands for.

use crate::fault::{Fault, FaultKind};

/// The place of every runaway's fault, since nothing is known of where it was.
const PLACE: &str = "a tick that runs away";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Runaway {
    pub cause: Cause,
    /// How often its pulse had beaten.
    pub beats: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum Cause {
    /// The pulse stopped.
    Silence,
    /// It took more memory than it may.
    Memory,
    /// Its process ended. The words go on from "a tick never returns:".
    Death(String),
}

impl Runaway {
    pub fn fault(&self) -> Fault {
        match &self.cause {
            Cause::Silence => Fault::new(FaultKind::Hang, "a tick never ends", PLACE),
            Cause::Memory => Fault::new(
                FaultKind::Growth,
                "the game takes memory without bound",
                PLACE,
            ),
            Cause::Death(how) => Fault::new(
                FaultKind::Hang,
                format!("a tick never returns: {how}"),
                PLACE,
            ),
        }
    }
}

/// Whether only a guard can play up to this fault. Any runaway should count as showing it again,
/// since a loop that allocates runs out of time or of memory first as the machine's speed decides.
pub(crate) fn is_runaway(fault: &Fault) -> bool {
    fault.place == PLACE
}
