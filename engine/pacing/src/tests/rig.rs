//! A game loop on a simulated monitor, and figures about the frames that it showed.

use super::simulated::{Monitor, Screen, SimulatedClock};
use crate::{Mode, Options, Pacer, Status};
use fastrand::Rng;

/// Seconds. A run crosses the 24.8 days at which a 32-bit millisecond clock wraps.
const UPTIME: f64 = 2_147_480.0;
/// A run's outcome is judged by this many seconds at its end.
const ENDING_SECONDS: f64 = 2.0;
/// More than any display here shows. A pacer that needs more has stopped ticking.
const MAX_FRAMES_A_TICK: u32 = 100;

/// What happened in one frame. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct FrameRecord {
    pub ticks: u32,
    pub blend: f32,
    /// When input would have been polled.
    pub polled_at: f64,
    /// When the swap was called.
    pub swapped_at: f64,
    pub visible_at: f64,
    pub waited: f64,
    /// The time that the pacer put down to the game.
    pub work: f64,
    /// Whether the driver had accepted a request for vsync.
    pub vsync: bool,
    pub status: Status,
}

impl FrameRecord {
    /// How old the input was when the frame became visible.
    pub fn latency(&self) -> f64 {
        self.visible_at - self.polled_at
    }
}

pub fn total_ticks(frames: &[FrameRecord]) -> u32 {
    frames.iter().map(|frame| frame.ticks).sum()
}

fn seconds_spanned(frames: &[FrameRecord]) -> f64 {
    frames[frames.len() - 1].swapped_at - frames[0].swapped_at
}

pub struct Rig {
    pub pacer: Pacer<SimulatedClock>,
    clock: SimulatedClock,
    pub monitor: Monitor,
    pub frames: Vec<FrameRecord>,
}

impl Rig {
    /// The seed chooses the jitter, and at what point of a refresh the run starts.
    pub fn new(options: Options, screens: &[Screen], seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let clock = SimulatedClock::default();
        clock.pass(UPTIME + rng.f64());
        Self {
            pacer: Pacer::with_clock(options, clock.clone()),
            monitor: Monitor::new(clock.clone(), screens, rng),
            clock,
            frames: Vec::new(),
        }
    }

    /// Shows frames until this many more ticks have run.
    pub fn play(mut self, ticks: u32) -> Self {
        let mut ticks_run = 0;
        for _ in 0..ticks * MAX_FRAMES_A_TICK {
            ticks_run += self.frame().ticks;
            if ticks_run >= ticks {
                return self;
            }
        }
        panic!("only {ticks_run} of {ticks} ticks ran");
    }

    pub fn frame(&mut self) -> FrameRecord {
        let frame = self.pacer.begin();
        let polled_at = self.clock.seconds();
        self.monitor.work();
        self.pacer.before_drawing(&mut self.monitor);
        self.monitor.draw();
        let vsync = self.monitor.vsync;
        let timing = self.pacer.present(&mut self.monitor);
        let record = FrameRecord {
            ticks: frame.ticks,
            blend: frame.blend,
            polled_at,
            swapped_at: self.monitor.swap_called_at,
            visible_at: self.monitor.last_visible_at(),
            waited: timing.waited.as_secs_f64(),
            work: timing.work.as_secs_f64(),
            vsync,
            status: self.pacer.status(),
        };
        self.frames.push(record);
        record
    }

    pub fn seconds(&self) -> f64 {
        seconds_spanned(&self.frames)
    }

    /// Ticks a second over the whole run.
    pub fn tick_hz(&self) -> f64 {
        f64::from(total_ticks(&self.frames[1..])) / self.seconds()
    }

    /// The frames after the first sixty, by when a suitable display is locked to.
    pub fn settled(&self) -> &[FrameRecord] {
        &self.frames[60..]
    }

    /// The frames of the last two seconds.
    pub fn ending(&self) -> &[FrameRecord] {
        let start = self.frames[self.frames.len() - 1].swapped_at - ENDING_SECONDS;
        let first = self
            .frames
            .partition_point(|frame| frame.swapped_at < start);
        &self.frames[first..]
    }

    /// Frames a second in the ending.
    pub fn frame_hz(&self) -> f64 {
        let ending = self.ending();
        (ending.len() - 1) as f64 / seconds_spanned(ending)
    }

    /// The mode that held in the ending, if one did, judged by what the driver was asked for.
    /// Under the timer, trials turn vsync on for some of the time.
    pub fn mode(&self) -> Option<Mode> {
        let ending = self.ending();
        let with_vsync = ending.iter().filter(|frame| frame.vsync).count();
        let share = with_vsync as f64 / ending.len() as f64;
        if share >= 0.9 {
            Some(Mode::Vsync)
        } else if share <= 0.3 {
            Some(Mode::Timer)
        } else {
            None
        }
    }

    /// How often the mode that the pacer reports has changed.
    pub fn mode_changes(&self) -> usize {
        let pairs = self.frames.windows(2);
        pairs
            .filter(|pair| pair[0].status.mode != pair[1].status.mode)
            .count()
    }
}

#[track_caller]
pub fn assert_near(value: f64, expected: f64, tolerance: f64) {
    let error = (value - expected).abs();
    assert!(
        error < tolerance,
        "{value} is not within {tolerance} of {expected}"
    );
}
