//! Fits a pacer to the player's settings and to a platform.

use super::video::Video;
use crate::platform::{FullscreenMode, Platform};
use std::num::NonZeroU32;
use std::time::Duration;
use tierce_core::TickRate;
use tierce_pacing::{Clock, Display, FrameTiming, Options, Pacer};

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

    pub(super) fn pacer(self, video: Video, platform: &dyn Platform) -> PlatformPacer {
        let mut options = Options::new(self.tick_rate)
            .policy(video.pacing)
            .low_latency(video.low_latency);
        if let Some(limit) = self.catch_up {
            options = options.catch_up(limit);
        }
        Pacer::with_clock(options, PlatformClock(platform.clock()))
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

pub(super) type PlatformPacer = Pacer<PlatformClock>;

/// Counts a driver's wait for a buffer as the driver's time.
pub(super) fn before_drawing(pacer: &mut PlatformPacer, platform: &mut dyn Platform) {
    pacer.before_drawing(&mut PlatformDisplay(platform));
}

/// Shows the frame when the pacer wants it shown.
pub(super) fn present(pacer: &mut PlatformPacer, platform: &mut dyn Platform) -> FrameTiming {
    pacer.present(&mut PlatformDisplay(platform))
}

// A pacer takes sized types, so these two stand between it and the trait objects.

pub(super) struct PlatformClock(Box<dyn Clock>);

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
