//! Which tick it is, and which earlier ticks led to it.
//!
//! A tick's number does not identify it, since a rollback or a rewind runs that number again. Each
//! time that a tick is shown it therefore gets a new *serial*. An effect keeps the serial of the tick
//! that started it, and counts only while the timeline has the same one for that tick.

use crate::graphics::Canvas;
use glam::Vec2;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use tierce_core::sim::{Run, Simulation};

/// How many of the last ticks have their serials kept.
const KEPT_TICKS: u32 = 4096;
/// The longest that an effect lasts: a minute at the usual rate, and less than [`KEPT_TICKS`].
pub(super) const LONGEST_EFFECT_TICKS: u32 = 3600;
/// The serial of a tick that has not been shown.
const NOT_SHOWN: u64 = 0;

/// One showing of one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    pub tick: u32,
    serial: u64,
}

/// A timeline at its latest tick. Its clones share the serials, so that a time borrows nothing from
/// the view, and can be passed to the view's own methods.
#[derive(Clone)]
pub(super) struct Present {
    pub tick: u32,
    /// By the tick's number, modulo their count.
    serials: Arc<[AtomicU64]>,
}

impl Present {
    pub fn stamp(&self) -> Stamp {
        Stamp {
            tick: self.tick,
            serial: self.serial(self.tick),
        }
    }

    /// Whether that is this tick, or one that led to it.
    pub fn follows(&self, stamp: Stamp) -> bool {
        self.reaches(stamp.tick) && self.serial(stamp.tick) == stamp.serial
    }

    fn reaches(&self, tick: u32) -> bool {
        tick <= self.tick && self.tick - tick < KEPT_TICKS
    }

    fn slot(&self, tick: u32) -> &AtomicU64 {
        &self.serials[(tick % KEPT_TICKS) as usize]
    }

    fn serial(&self, tick: u32) -> u64 {
        self.slot(tick).load(Ordering::Relaxed)
    }

    /// Makes this the latest tick, with a serial that no timeline has had.
    fn show(&mut self, tick: u32) {
        static NEXT: AtomicU64 = AtomicU64::new(NOT_SHOWN + 1);
        let serial = NEXT.fetch_add(1, Ordering::Relaxed);
        self.slot(tick).store(serial, Ordering::Relaxed);
        self.tick = tick;
    }
}

impl fmt::Debug for Present {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "tick {}", self.tick)
    }
}

/// Follows a run's ticks for a view's effects. One serves them all.
///
/// Call [`tick`](Self::tick) once at the top of every [`View::tick`](crate::app::View::tick), and
/// [`frame`](Self::frame) in [`View::draw`](crate::app::View::draw).
///
/// When the run goes back, the effects of the ticks that were undone go, and earlier ones carry on.
/// When it skips ticks, or is another run, all go.
#[derive(Debug)]
pub struct Timeline {
    present: Present,
    /// The seed of the run that it follows.
    seed: u64,
}

impl Timeline {
    /// A timeline that has seen no tick.
    pub fn new() -> Self {
        let serials = (0..KEPT_TICKS).map(|_| AtomicU64::new(NOT_SHOWN));
        let present = Present {
            tick: 0,
            serials: serials.collect(),
        };
        Self { present, seed: 0 }
    }

    /// Notes that the run has had a tick, and returns the time at which to start effects.
    ///
    /// A second call for one tick counts as a rollback of it, and undoes what was started before.
    pub fn tick<S: Simulation>(&mut self, run: &Run<S>) -> TickTime {
        self.follow_seed(run.seed());
        self.tick_at(run.ticks())
    }

    /// The time at which to draw effects in this frame.
    pub fn frame<S: Simulation>(&mut self, run: &Run<S>, canvas: &Canvas) -> FrameTime {
        self.follow_seed(run.seed());
        self.frame_at(run.ticks(), canvas)
    }

    /// As [`tick`](Self::tick), for a screen that has no run and counts its own ticks from 1.
    pub fn tick_at(&mut self, tick: u32) -> TickTime {
        self.go_to(tick.saturating_sub(1));
        self.present.show(tick);
        TickTime {
            present: self.present.clone(),
        }
    }

    /// As [`frame`](Self::frame), for a screen that has no run and has counted this many ticks.
    pub fn frame_at(&mut self, ticks: u32, canvas: &Canvas) -> FrameTime {
        self.go_to(ticks);
        FrameTime {
            present: self.present.clone(),
            fraction: canvas.tick_fraction(),
            canvas_size: canvas.size(),
        }
    }

    fn follow_seed(&mut self, seed: u64) {
        if seed != self.seed {
            self.seed = seed;
            self.forget_ticks();
        }
    }

    /// Goes back to a tick that was shown, or starts afresh at any other.
    fn go_to(&mut self, tick: u32) {
        if self.present.reaches(tick) && self.present.serial(tick) != NOT_SHOWN {
            self.undo_ticks_after(tick);
        } else {
            self.forget_ticks();
            self.present.show(tick);
        }
    }

    fn undo_ticks_after(&mut self, tick: u32) {
        let present = &mut self.present;
        while present.tick > tick {
            let slot = present.slot(present.tick);
            slot.store(NOT_SHOWN, Ordering::Relaxed);
            present.tick -= 1;
        }
    }

    fn forget_ticks(&mut self) {
        for serial in self.present.serials.iter() {
            serial.store(NOT_SHOWN, Ordering::Relaxed);
        }
    }
}

impl Default for Timeline {
    fn default() -> Self {
        Self::new()
    }
}

/// The tick that a view is being shown, from [`Timeline::tick`]. Effects are started with it.
#[derive(Debug)]
pub struct TickTime {
    pub(super) present: Present,
}

/// The moment that a frame shows, from [`Timeline::frame`]. Effects are drawn with it.
#[derive(Debug)]
pub struct FrameTime {
    pub(super) present: Present,
    /// As [`Canvas::tick_fraction`].
    pub(super) fraction: f32,
    pub(super) canvas_size: Vec2,
}

impl FrameTime {
    /// How many ticks ago a tick ended. A frame may lie inside the last tick, whose age is then
    /// between -1 and 0.
    pub(super) fn ticks_since(&self, stamp: Stamp) -> f32 {
        let whole_ticks = self.present.tick.saturating_sub(stamp.tick);
        whole_ticks as f32 - (1.0 - self.fraction)
    }

    /// The age of an effect that was started in that tick. It waits at 0 until the tick has ended.
    pub(super) fn age(&self, stamp: Stamp) -> f32 {
        self.ticks_since(stamp).max(0.0)
    }
}
