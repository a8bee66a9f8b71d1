//! What the player at this machine chooses, and how that player's inputs enter the game.

use crate::net::exchange::Exchange;
use crate::net::frame_input::FrameInput;
use crate::net::rollback::Runs;
use crate::net::streams::MAX_DELAY;
use std::path::PathBuf;
use tierce_core::Result;
use tierce_core::input::Input;
use tierce_core::replay::Destination;
use tierce_core::sim::{Run, Simulation};

/// Gives the local player's part of the next input, in that player's place.
pub type LocalSource<'a, S> = dyn FnMut(&Run<S>) -> Result<Input<<S as Simulation>::Action>> + 'a;

/// What each player chooses alone.
#[derive(Default)]
pub struct LocalOptions {
    /// How many ticks the player's own input waits, up to [`MAX_DELAY`].
    pub delay: u32,
    pub destination: Option<Destination>,
    /// Where a run with no destination is saved if it panics.
    pub crash_folder: Option<PathBuf>,
    /// Where the evidence of a desync gets a folder. Without one, none is saved.
    pub evidence_folder: Option<PathBuf>,
}

pub struct LocalPlayer {
    number: usize,
    delay: u32,
    pub is_pausing: bool,
}

impl LocalPlayer {
    /// The player does nothing in the frames before the first delayed input.
    pub fn new(number: usize, delay: u32, exchange: &mut Exchange) -> Self {
        let delay = delay.min(MAX_DELAY);
        for _ in 0..delay {
            exchange.push_local(FrameInput::default());
        }
        Self {
            number,
            delay,
            is_pausing: false,
        }
    }

    /// A frame that has stalled has its input already, and a tap made meanwhile waits in the source.
    pub fn give_input<S: Simulation>(
        &self,
        source: &mut LocalSource<S>,
        runs: &Runs<S>,
        exchange: &mut Exchange,
    ) -> Result<()> {
        if exchange.local_end() > runs.frame() + self.delay {
            return Ok(());
        }
        let input = if self.is_pausing {
            FrameInput::pausing()
        } else {
            FrameInput::of(source(runs.shown())?, self.number)
        };
        exchange.push_local(input);
        Ok(())
    }
}
