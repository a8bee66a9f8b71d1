//! What a player is told about an online game.

use super::link::TIMEOUT;
use super::wire::Farewell;
use std::fmt;
use std::time::Duration;
use tierce_core::internal::Printable;

/// How an online game stands. It prints as a plain message for the player.
///
/// Players are counted from 0 here, the host first, and from 1 in messages.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnlineStatus {
    /// Not everyone has loaded the game yet.
    Starting,
    /// Ticks run.
    Playing,
    /// This player has paused the game for everyone, and only they can go on.
    Paused(usize),
    /// The pause is over, and ticks run again within a second.
    Resuming,
    /// Nothing has come from this player for so long that the game stands still.
    Stalled(usize),
    /// The states differ, and the peers are finding out where.
    Comparing,
    /// The game is over, and everyone has had the same one.
    Finished,
    /// Someone has left or cannot be reached, as this sentence says. The game cannot go on.
    Disconnected(String),
    /// The states differ, as this text says. The game cannot go on.
    Desynced(String),
}

impl OnlineStatus {
    /// Whether it has finished or failed, and so will not change again.
    pub fn is_over(&self) -> bool {
        matches!(
            self,
            Self::Finished | Self::Disconnected(_) | Self::Desynced(_)
        )
    }

    pub(super) fn after(farewell: &Farewell) -> Self {
        match farewell {
            Farewell::Desync(_) => Self::Desynced(farewell.to_string()),
            _ => Self::Disconnected(farewell.to_string()),
        }
    }
}

impl fmt::Display for OnlineStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Starting => f.write_str("Starting"),
            Self::Playing => f.write_str("Playing"),
            Self::Paused(player) => write!(f, "Player {} has paused the game", player + 1),
            Self::Resuming => f.write_str("Going on in a moment"),
            Self::Stalled(player) => write!(f, "Waiting for player {}", player + 1),
            Self::Comparing => f.write_str("The games differ; finding out where"),
            Self::Finished => f.write_str("The game is over"),
            Self::Disconnected(message) | Self::Desynced(message) => f.write_str(message),
        }
    }
}

/// A player's number in a message.
fn counted(player: u8) -> u32 {
    u32::from(player) + 1
}

impl fmt::Display for Farewell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Left { player } => write!(f, "Player {} has left the game", counted(*player)),
            Self::Crashed { player } => write!(f, "Player {}'s game has crashed", counted(*player)),
            Self::Silent { player } => write!(
                f,
                "The connection is lost: nothing came from player {} for {} seconds",
                counted(*player),
                TIMEOUT.as_secs()
            ),
            Self::BrokeProtocol { player } => write!(
                f,
                "The connection is closed: player {} sent what the protocol does not allow",
                counted(*player)
            ),
            Self::Unfit(text) | Self::Desync(text) => Printable(text).fmt(f),
        }
    }
}

/// How well the network serves. With several guests, the host has the worst ping and loss.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statistics {
    /// The round trip.
    pub ping: Duration,
    /// The share of the other side's packets that do not come.
    pub loss: f64,
    /// The most ticks that one correction has run again in about the last second.
    pub rollback_ticks: u32,
    /// Since the game started, with the headers of UDP and IP.
    pub sent_bytes_a_second: f64,
    /// Since the game started. A frame of a pause counts as one.
    pub ticks_a_second: f64,
    /// How many frames were due and could not run, since an input was too late.
    pub stalled_frames: u32,
}

impl fmt::Display for Statistics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "ping {} ms, rollback {} ticks, loss {:.1}%",
            self.ping.as_millis(),
            self.rollback_ticks,
            self.loss * 100.0
        )
    }
}
