//! Two people at two machines, on a simulated network that delays and loses packets.

mod crowd;
mod endings;
mod pair;
mod pausing;
mod playing;
mod setups;
