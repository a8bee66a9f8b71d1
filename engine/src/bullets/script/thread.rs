//! The state of one running script: where it is in its program, and how it is steering.

use super::motion::{Channel, Motion, Ramp};
use super::sleep::{Glide, Sleep};
use super::stack::{EMPTY, Stacks};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// The address of a thread that has run its last operation. It is past the end of any program.
pub(super) const ENDED: u32 = u32::MAX;

/// A gliding velocity is set exactly again after this many ticks, before rounding adds up.
const MAX_GLIDE_TICKS: u32 = 64;

/// A bit beside the channels' in `ramping`: a lagging clock began a ramp, which has some way to
/// make up.
const LAGGING: u16 = 1 << Channel::ALL.len();

#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Thread {
    pub(super) motion: Motion,
    /// One for each channel.
    ramps: [Ramp; 4],
    /// The direction and the speed that `sequence` goes on from.
    last: [f64; 2],
    pub(super) rank: f64,

    /// The index of its pattern.
    pub(super) pattern: u32,
    /// The address of the next operation, or [`ENDED`].
    #[serde(rename = "at")]
    pub(super) address: u32,
    /// The tick that its waits add up to. It can lag, as it does after a bullet's first action.
    pub(super) clock: u32,
    /// The list of its open loops and calls.
    pub(super) stack: u32,
    /// The list of its parameters.
    pub(super) parameters: u32,
    /// How many calls are open.
    pub(super) depth: u32,
    /// The bit of each channel whose ramp is under way, and [`LAGGING`].
    ramping: u16,
    /// The bit of each channel of `last` that has been set.
    has_last: u16,
    /// 1 or 0. A `bool` would leave padding, whose bytes cannot be hashed.
    vanished: u32,
}

/// What a thread needs in the ticks to come.
pub(super) struct Plan {
    /// The next tick that needs the thread itself.
    pub wake: u32,
    /// How the velocity changes in each tick until then.
    pub glide: Glide,
}

impl Plan {
    pub const WAKE_EVERY_TICK: Self = Self {
        wake: 0,
        glide: Glide::NONE,
    };

    #[inline]
    pub fn for_bullet(self, bullet: usize) -> Sleep {
        Sleep {
            wake: self.wake,
            bullet: bullet as u32,
            glide: self.glide,
        }
    }
}

impl Thread {
    #[inline]
    pub(super) fn new(pattern: u32, address: u32, clock: u32, rank: f64, motion: Motion) -> Self {
        Self {
            motion,
            rank,
            pattern,
            address,
            clock,
            stack: EMPTY,
            parameters: EMPTY,
            ..Self::zeroed()
        }
    }

    /// Frees the thread's lists. It must not run again.
    #[inline]
    pub(super) fn release(&self, stacks: &mut Stacks) {
        stacks.release(self.stack);
        stacks.release(self.parameters);
    }

    /// Whether it has operations to run in this tick.
    #[inline]
    pub(super) fn is_due(&self, now: u32) -> bool {
        self.address != ENDED && self.clock <= now
    }

    /// Whether a ramp is under way.
    #[inline]
    pub(super) fn is_ramping(&self) -> bool {
        self.ramping != 0
    }

    #[inline]
    fn has_ramp(&self, channel: Channel) -> bool {
        self.ramping & channel.bit() != 0
    }

    #[inline]
    pub(super) fn is_finished(&self) -> bool {
        !self.is_ramping() && self.address == ENDED
    }

    #[inline]
    pub(super) fn has_vanished(&self) -> bool {
        self.vanished != 0
    }

    #[inline]
    pub(super) fn vanish(&mut self) {
        self.vanished = 1;
    }

    /// The direction or the speed that `sequence` goes on from, if there has been one.
    #[inline]
    pub(super) fn last(&self, channel: Channel) -> Option<f64> {
        let is_set = self.has_last & channel.bit() != 0;
        is_set.then_some(self.last[channel.index()])
    }

    #[inline]
    pub(super) fn set_last(&mut self, channel: Channel, value: f64) {
        self.last[channel.index()] = value;
        self.has_last |= channel.bit();
    }

    /// Begins to take a channel to the value `to`, over `term` ticks from the thread's clock.
    #[inline]
    pub(super) fn start_ramp(&mut self, channel: Channel, to: f64, term: i32, now: u32) {
        let change = to - self.motion.get(channel);
        self.ramps[channel.index()] = Ramp {
            to,
            slope: (change / f64::from(term.max(1))) as f32,
            end: self.clock.saturating_add(term.max(0) as u32),
        };
        self.ramping |= channel.bit();
        if self.clock < now {
            self.ramping |= LAGGING;
        }
    }

    /// Sets each channel that has a ramp to its value in this tick.
    pub(super) fn follow_ramps(&mut self, now: u32) {
        self.ramping &= !LAGGING;
        for channel in Channel::ALL {
            if !self.has_ramp(channel) {
                continue;
            }
            let ramp = self.ramps[channel.index()];
            self.motion.set(channel, ramp.value_at(now));
            if now >= ramp.end {
                self.ramping &= !channel.bit();
            }
        }
    }

    /// How long the thread can sleep after this tick, and how its bullet glides meanwhile.
    #[inline(always)]
    pub(super) fn plan(&self, now: u32) -> Plan {
        let mut wake = if self.address == ENDED {
            u32::MAX
        } else {
            self.clock
        };
        if !self.is_ramping() || wake <= now.saturating_add(1) {
            return Plan {
                wake,
                glide: Glide::NONE,
            };
        }
        if !self.can_glide() {
            return Plan::WAKE_EVERY_TICK;
        }
        let mut slopes = [0.0; 4];
        for channel in Channel::ALL {
            if self.has_ramp(channel) {
                let ramp = &self.ramps[channel.index()];
                wake = wake.min(ramp.end);
                slopes[channel.index()] = ramp.slope.into();
            }
        }
        Plan {
            wake: wake.min(now.saturating_add(MAX_GLIDE_TICKS)),
            glide: self.motion.glide(slopes),
        }
    }

    /// Whether the ramps add up to a steady change. Turning while the drift changes does not, and
    /// neither does making up a lag.
    #[inline(always)]
    fn can_glide(&self) -> bool {
        let lags = self.ramping & LAGGING != 0;
        let turns = self.has_ramp(Channel::Direction);
        let drifts = self.has_ramp(Channel::DriftX) || self.has_ramp(Channel::DriftY);
        !(lags || (turns && drifts))
    }
}
