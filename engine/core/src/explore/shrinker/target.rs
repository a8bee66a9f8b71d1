//! What shrunk inputs must go on showing.

use crate::explore::subject::Stop;
use crate::fault::Fault;
use crate::guard::is_runaway;

#[derive(Clone, Debug)]
pub(crate) enum Target {
    Fault(Fault),
    Goal,
}

impl Target {
    pub(super) fn is_shown_by(&self, stop: &Stop) -> bool {
        match (self, stop) {
            (Self::Fault(wanted), Stop::Fault(seen)) if is_runaway(wanted) => is_runaway(seen),
            (Self::Fault(wanted), Stop::Fault(seen)) => wanted.is_same_bug(seen),
            (Self::Goal, Stop::Goal) => true,
            _ => false,
        }
    }
}
