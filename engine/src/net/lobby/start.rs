//! What the lobbies of a host and of a guest have in common.

use super::door::Door;
use crate::net::connection::Connection;
use crate::net::wire::Terms;
use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::Label;
use tierce_core::sim::{Run, Simulation};

/// A game for which everyone is there.
pub struct Start<S: Simulation> {
    pub run: Run<S>,
    pub label: Label,
    pub terms: Terms,
    /// The host's links are in the order of the players.
    pub(in crate::net) connection: Connection,
    /// The host keeps it, to turn latecomers away.
    pub(in crate::net) door: Option<Door>,
}

pub trait Lobby<S: Simulation> {
    /// Call it in every frame. It fails if this player is refused, or the host is lost.
    fn update(&mut self, now: Duration) -> Result<()>;

    /// What it waits for, in a few words.
    fn progress(&self) -> String;

    /// Sentences about who has come, gone or been refused since the last call.
    fn take_news(&mut self) -> Vec<String>;

    fn is_complete(&self) -> bool;

    /// `None` unless it is complete.
    fn start(self: Box<Self>) -> Option<Start<S>>;

    /// Tells the others that this player gives up.
    fn leave(&mut self, now: Duration);
}
