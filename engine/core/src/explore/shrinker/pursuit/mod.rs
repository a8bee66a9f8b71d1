//! Finds a quicker way to the target by playing anew, with the best run so far as a guide.
//!
//! A cut moves everything after it, so in a game with momentum hardly any cut survives. A pursuit
//! corrects its course as it goes. It works in four steps:
//!
//! 1. It notes how each field changes along the guide (`changes`), and tests which of them the
//!    target depends on (`relevance`).
//! 2. From those it makes a measure of the distance between two states (`metric`).
//! 3. It picks waypoints among the guide's states, leaving out every loop (`route`).
//! 4. It chases one waypoint after another (`chase`) with short random moves (`moves`), keeping the
//!    earliest state at each distance from the waypoint (`runners`, `pack`, `trail`).
//!
//! No one choice of fields and waypoints suits every game, so each pursuit draws its own.

mod changes;
mod chase;
mod guide;
mod metric;
mod moves;
mod pack;
mod relevance;
mod rounds;
mod route;
mod runners;
mod trail;

pub(super) use rounds::Pursuits;
