//! Turns game time into whole ticks, and a remainder by which to draw between two of them.

/// Sums of fractions such as 1/3 miss a whole number by far less than this.
const ROUNDING_ERROR: f64 = 1e-6;

/// Game time that passed in one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Elapsed {
    pub ticks: f64,
    /// How many frames make a tick, when that is a whole number. The cadence is then *even*.
    pub frames_per_tick: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TickAccumulator {
    /// Where the picture stands between the last two ticks: above 0, and 1 at the newest.
    blend: f64,
}

impl TickAccumulator {
    pub fn new() -> Self {
        Self { blend: 1.0 }
    }

    pub fn blend(&self) -> f64 {
        self.blend
    }

    pub fn show_newest_tick(&mut self) {
        self.blend = 1.0;
    }

    /// Moves the picture on, and returns how many ticks must run to stay ahead of it.
    pub fn advance(&mut self, elapsed: Elapsed, speed: f64) -> u32 {
        if let Some(frames_per_tick) = elapsed.frames_per_tick
            && speed == 1.0
        {
            self.align(frames_per_tick);
        }
        self.move_to(self.blend + elapsed.ticks * speed)
    }

    /// As [`advance`](Self::advance), but joins an even cadence at its nearest frame instead of its
    /// next. That gains no time on average, however often the cadence comes and goes.
    pub fn advance_to_nearest(&mut self, elapsed: Elapsed, speed: f64) -> u32 {
        let mut position = self.blend + elapsed.ticks * speed;
        if let Some(frames_per_tick) = elapsed.frames_per_tick
            && speed == 1.0
            && elapsed.ticks > 0.0
        {
            position = (position * frames_per_tick).round() / frames_per_tick;
        }
        self.move_to(position)
    }

    fn move_to(&mut self, position: f64) -> u32 {
        let ticks = (round_up(position) - 1.0).max(0.0);
        self.blend = position - ticks;
        ticks as u32
    }

    /// Rounds the blend up to a whole frame, so that in an even cadence each tick is drawn exactly.
    fn align(&mut self, frames_per_tick: f64) {
        let frames = round_up(self.blend * frames_per_tick).max(1.0);
        self.blend = frames / frames_per_tick;
    }
}

fn round_up(value: f64) -> f64 {
    (value - ROUNDING_ERROR).ceil()
}
