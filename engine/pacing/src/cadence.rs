//! Under vsync: counts refreshes, so that jitter in when a swap returns never reaches the game.

/// How far the refresh rate may be from a multiple of the tick rate and still count as one.
pub(super) const TOLERANCE: f64 = 0.01;
/// How much of a refresh the expected time may follow the real one by, each frame. A little more
/// than the tolerance, so that any accepted display is followed and nothing else is.
const SLEW: f64 = 0.015;
/// A swap this many refreshes from where it was expected belongs to another refresh. Above a half,
/// so that a swap near the middle does not go first one way and then the other.
const SLIP: f64 = 0.75;

/// Game time that passed in one frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Advance {
    pub ticks: f64,
    /// Refreshes to a tick, when that is a whole number.
    pub even: Option<f64>,
}

/// All times are in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cadence {
    /// The moment up to which game time has been handed out.
    pub anchor: f64,
}

impl Cadence {
    /// `refresh` is the display's period; while that is unknown, game time follows the clock.
    pub fn advance(&mut self, now: f64, refresh: Option<f64>, tick: f64, catch_up: f64) -> Advance {
        let even = refresh.and_then(|refresh| {
            let multiple = (tick / refresh).round();
            ((tick / refresh / multiple - 1.0).abs() <= TOLERANCE).then_some(multiple)
        });
        let ticks = match refresh {
            None => (now - std::mem::replace(&mut self.anchor, now)).max(0.0) / tick,
            Some(refresh) => {
                let step = even.map_or(refresh, |multiple| tick / multiple);
                let late = (now - self.anchor) / step - 1.0;
                let refreshes = if late.abs() > SLIP {
                    (1.0 + late.round()).max(0.0)
                } else {
                    1.0
                };
                let slew = (late + 1.0 - refreshes).clamp(-SLEW, SLEW) * refreshes.min(1.0);
                self.anchor += (refreshes + slew) * step;
                // An even cadence runs at the display's speed. Any other keeps the clock's.
                even.map_or((refreshes + slew) * step / tick, |multiple| {
                    refreshes / multiple
                })
            }
        };
        if ticks > catch_up {
            self.anchor = now;
        }
        Advance {
            ticks: ticks.min(catch_up),
            even,
        }
    }
}

/// Turns game time into whole ticks, and a remainder to draw between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Phase {
    /// Where the picture stands between the last two ticks: above 0, and 1 at the newest.
    pub blend: f64,
}

impl Phase {
    pub fn advance(&mut self, advance: Advance, speed: f64) -> u32 {
        const ROUNDING: f64 = 1e-6;
        if let Some(multiple) = advance.even.filter(|_| speed == 1.0) {
            self.blend = (self.blend * multiple - ROUNDING).ceil().max(1.0) / multiple;
        }
        let total = self.blend + advance.ticks * speed;
        let ticks = ((total - ROUNDING).ceil() - 1.0).max(0.0);
        self.blend = total - ticks;
        ticks as u32
    }
}
