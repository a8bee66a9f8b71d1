//! Runs a game's code where a tick that never ends, fills the memory or overflows the stack cannot
//! take the program with it.
//!
//! On Unix the work runs in a forked child, which is killed. Elsewhere it runs on a thread, which
//! can only be abandoned: a hang is caught, but it keeps a core busy until the program ends, and
//! the other two end the program.

#[cfg(unix)]
mod child;
#[cfg(unix)]
mod forked;
mod pulse;
mod runaway;
#[cfg(unix)]
mod shared_count;
#[cfg(test)]
mod tests;
#[cfg(not(unix))]
mod threaded;
mod watch;
mod work;

pub(crate) use pulse::Pulse;
pub(crate) use runaway::{Cause, Runaway, is_runaway};
pub(crate) use watch::{CAN_KILL, Limits, PATIENCE, guarded, guarded_within};
