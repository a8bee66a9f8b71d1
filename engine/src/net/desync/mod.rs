//! Notices that two peers' states differ, and finds the first tick and the fields in which they do.
//!
//! Every report has a *chain*: one hash of all the sender's confirmed states so far. A peer keeps its
//! own states until everyone's chains have agreed with them. When one does not, the peers stop and
//! hold an *inquest*. They swap the hashes of the kept states, which gives the tick, and then their
//! states at that tick, which gives the fields.

mod agreement;
mod evidence;
mod history;
mod inquest;

pub(super) use agreement::Agreement;
pub(super) use evidence::Finding;
pub(super) use history::History;
pub(super) use inquest::Inquest;
