//! Fits a pacer to the player's settings and to a platform.
//!
//! On the desktop the pacer waits, and chooses vsync or the timer. A browser calls for each frame
//! itself, which takes another pacer. [`FramePacer`] is what the two have in common.

use super::video::Video;
use crate::platform::{FullscreenMode, Platform};
use std::num::NonZeroU32;
use std::time::Duration;
use tierce_core::{Result, TickRate};
use tierce_pacing::{
    Clock, Display, DrivenPacer, DriverReport, Frame, FrameTiming, Options, Pacer, Status,
};

/// The choices about pacing that hold for as long as the program runs. The rest are in [`Video`].
#[derive(Clone, Copy)]
pub(crate) struct PacingConfig {
    pub tick_rate: TickRate,
    /// The most ticks in one frame, if not the pacer's default.
    pub catch_up: Option<NonZeroU32>,
    /// Multiplies the game's speed.
    pub speed: f64,
    /// Whether fullscreen switches the display to the tick rate.
    pub exclusive: bool,
}

impl PacingConfig {
    pub fn new(tick_rate: TickRate) -> Self {
        Self {
            tick_rate,
            catch_up: None,
            speed: 1.0,
            exclusive: false,
        }
    }

    pub(super) fn pacer(self, video: Video, platform: &dyn Platform) -> Box<dyn FramePacer> {
        let mut options = Options::new(self.tick_rate)
            .policy(video.pacing)
            .low_latency(video.low_latency);
        if let Some(limit) = self.catch_up {
            options = options.catch_up(limit);
        }
        let clock = platform.clock();
        // `cfg!` keeps the other pacer out of a page's download.
        if cfg!(web) || platform.frame_timestamp().is_some() {
            return Box::new(Driven {
                pacer: DrivenPacer::new(options),
                began: clock.now(),
                clock,
            });
        }
        Box::new(Pacer::with_clock(options, PlatformClock(clock)))
    }

    pub(super) fn fullscreen_mode(self, video: Video) -> FullscreenMode {
        if !video.fullscreen {
            FullscreenMode::Windowed
        } else if self.exclusive {
            FullscreenMode::Exclusive {
                hz: self.tick_rate.hz(),
            }
        } else {
            FullscreenMode::Desktop
        }
    }
}

/// The methods are those of [`Pacer`].
pub(super) trait FramePacer {
    fn begin(&mut self, platform: &dyn Platform) -> Frame;

    fn before_drawing(&mut self, _: &mut dyn Platform) {}

    fn present(&mut self, platform: &mut dyn Platform) -> FrameTiming;

    fn set_speed(&mut self, speed: f64) -> Result<()>;

    fn recheck(&mut self) {}

    fn status(&self) -> Status;

    fn driver(&self) -> DriverReport {
        DriverReport::default()
    }
}

impl FramePacer for Pacer<PlatformClock> {
    fn begin(&mut self, _: &dyn Platform) -> Frame {
        Pacer::begin(self)
    }

    fn before_drawing(&mut self, platform: &mut dyn Platform) {
        Pacer::before_drawing(self, &mut PlatformDisplay(platform));
    }

    fn present(&mut self, platform: &mut dyn Platform) -> FrameTiming {
        Pacer::present(self, &mut PlatformDisplay(platform))
    }

    fn set_speed(&mut self, speed: f64) -> Result<()> {
        Pacer::set_speed(self, speed)
    }

    fn recheck(&mut self) {
        Pacer::recheck(self);
    }

    fn status(&self) -> Status {
        Pacer::status(self)
    }

    fn driver(&self) -> DriverReport {
        Pacer::driver(self)
    }
}

/// For a platform that calls for each frame.
struct Driven {
    pacer: DrivenPacer,
    clock: Box<dyn Clock>,
    /// When the frame's work began, which is some time after its timestamp.
    began: Duration,
}

impl FramePacer for Driven {
    fn begin(&mut self, platform: &dyn Platform) -> Frame {
        self.began = self.clock.now();
        let timestamp = platform.frame_timestamp().unwrap_or(self.began);
        self.pacer.begin(timestamp)
    }

    fn present(&mut self, platform: &mut dyn Platform) -> FrameTiming {
        platform.swap();
        self.pacer.timing(self.clock.now() - self.began)
    }

    fn set_speed(&mut self, speed: f64) -> Result<()> {
        self.pacer.set_speed(speed)
    }

    fn status(&self) -> Status {
        self.pacer.status()
    }
}

// A pacer takes sized types, so these two stand between it and the trait objects.

struct PlatformClock(Box<dyn Clock>);

impl Clock for PlatformClock {
    fn now(&self) -> Duration {
        self.0.now()
    }

    fn wait_until(&mut self, deadline: Duration) {
        self.0.wait_until(deadline);
    }
}

struct PlatformDisplay<'a>(&'a mut dyn Platform);

impl Display for PlatformDisplay<'_> {
    fn set_vsync(&mut self, on: bool) -> bool {
        self.0.set_vsync(on)
    }

    fn reported_hz(&mut self) -> Option<f64> {
        self.0.reported_hz()
    }

    fn swap(&mut self) {
        self.0.swap();
    }

    fn wait_for_buffer(&mut self) {
        self.0.wait_for_buffer();
    }

    fn finish(&mut self) {
        self.0.finish();
    }

    fn presents_after_refresh(&mut self) -> bool {
        self.0.presents_after_refresh()
    }
}
