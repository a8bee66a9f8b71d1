//! An emitter is the unseen point from which a pattern's `top` actions fire.

use super::motion::Motion;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A pattern that was [started](crate::bullets::Pool::start). It is never reused, so a stale one
/// does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emitter(pub(super) u32);

/// What a pool keeps for an [`Emitter`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "Source")]
pub(crate) struct EmitterState<T> {
    pub id: u32,
    pub position: Vec2,
    /// All its threads steer this one motion.
    pub motion: Motion,
    pub data: T,
    #[serde(rename = "threads")]
    pub thread_count: u32,
    /// A stopped emitter runs no more, and the next scripted step removes it.
    pub stopped: bool,
}
