//! One frame: wait, poll, update, draw, present.

use super::config::RuntimeConfig;
use super::context::Context;
use super::frame_log::FrameLog;
use super::interruption::{Gap, InterruptionDetector, PollTimes};
use super::overlay::Overlay;
use super::pacing::{FramePacer, PacingConfig};
use super::screen::MakeScreen;
use super::screenshot::ScreenshotSaver;
use super::stack::ScreenStack;
use super::video::Video;
use crate::graphics::{Canvas, Layout};
use crate::input::{Key, MenuReader};
use crate::notices;
use crate::pacing::MAX_SPEED;
use crate::platform::{Platform, WindowEvents};
use crate::storage::FRAMES_BETWEEN_CHECKS;
use std::time::Duration;
use tierce_core::Result;
use tierce_pacing::{DriverReport, FrameTiming};

/// All that lasts from one frame to the next, apart from the platform.
pub(crate) struct Runtime {
    pub screens: ScreenStack,
    pub context: Context,
    pub canvas: Canvas,
    layout: Layout,
    pacer: Box<dyn FramePacer>,
    pacing: PacingConfig,
    /// The settings that the window and the pacer have now. Changes wait for the frame's end.
    applied_video: Video,
    interruptions: InterruptionDetector,
    /// What the time before the last poll amounted to.
    last_gap: Gap,
    menu_reader: MenuReader,
    overlay: Overlay,
    frame_log: Option<FrameLog>,
    screenshots: ScreenshotSaver,
}

impl Runtime {
    pub fn new(
        config: RuntimeConfig,
        platform: &mut dyn Platform,
        first_screen: MakeScreen,
    ) -> Result<Self> {
        let video = config.settings.video;
        let pacer = config.pacing.pacer(video, platform);
        let mut context = Context::new(config.settings, config.assets, pacer.status(), platform);
        context.recipe = config.recipe;
        context.checkpoints.rules = config.rules;
        #[cfg(online)]
        if let Some(network) = config.network {
            context.network = network;
        }
        let mut canvas = Canvas::new();
        canvas.software = platform.is_software();
        // Twice: the first screen may start music as it is made, and a test's may bring its own mixer.
        context.volumes().apply(context.audio(), Duration::ZERO);
        let first_screen = first_screen(&mut context)?;
        context.volumes().apply(context.audio(), Duration::ZERO);
        // It comes last, so that a game which cannot start leaves an earlier log as it is.
        let frame_log = match config.frame_log {
            Some(path) => Some(FrameLog::create(path, config.failed_write)?),
            None => None,
        };
        Ok(Self {
            screens: ScreenStack::new(first_screen),
            context,
            canvas,
            layout: config.layout,
            pacer,
            pacing: config.pacing,
            applied_video: video,
            interruptions: InterruptionDetector::new(config.pacing.tick_rate.duration(1)),
            last_gap: Gap::Ordinary,
            menu_reader: MenuReader::default(),
            overlay: Overlay::new(config.pacing.tick_rate),
            frame_log,
            screenshots: ScreenshotSaver::default(),
        })
    }

    /// Whether a screen is left to show.
    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Runs one frame, and returns its timing. `None` means that the program has ended, because
    /// the last screen left or the window was closed. An error ends it too.
    pub fn frame(&mut self, platform: &mut dyn Platform) -> Result<Option<FrameTiming>> {
        let result = self.try_frame(platform);
        if result.is_err() {
            // The first error is the one to report.
            let _ = self.close();
        }
        result
    }

    /// Paces and presents one frame that no screen sees, and whose ticks are dropped.
    pub fn empty_frame(&mut self, platform: &mut dyn Platform) {
        self.pacer.begin(platform);
        self.pacer.present(platform);
    }

    /// What the pacer has seen the graphics driver do.
    pub fn driver(&self) -> DriverReport {
        self.pacer.driver()
    }

    /// Applies display settings at the end of the next frame, and does not save them.
    pub fn try_video(&mut self, video: Video) {
        self.context.settings.video = video;
    }

    /// Closes every screen that is left.
    pub fn close(&mut self) -> Result<()> {
        self.screens.close_all(&mut self.context)
    }

    fn try_frame(&mut self, platform: &mut dyn Platform) -> Result<Option<FrameTiming>> {
        self.wait(platform);
        let events = self.poll(platform);
        if events.close_requested {
            self.close()?;
        }
        self.screens.update(&mut self.context)?;
        if !self.is_running() {
            return Ok(None);
        }
        self.context.arrange_touch_pad(platform);
        self.context.requests.cursor.apply(platform);
        self.draw(platform)?;
        let timing = self.pacer.present(platform);
        self.tidy_up(timing, platform)?;
        Ok(Some(timing))
    }

    /// Waits until the frame should start, and learns how many ticks it has.
    fn wait(&mut self, platform: &dyn Platform) {
        let due = self.pacer.begin(platform);
        let frame = &mut self.context.frame;
        frame.number += 1;
        frame.ticks = due.ticks;
        frame.tick_fraction = due.blend;
    }

    fn poll(&mut self, platform: &mut dyn Platform) -> WindowEvents {
        let layout = self.shown_layout(platform);
        let context = &mut self.context;
        platform.set_text_input(context.requests.text_input);
        context.requests.text_input = false;
        context.requests.network_line.clear();
        context.requests.speed = self.pacing.speed;
        context.audio().next_frame();

        let began = context.now();
        let events = platform.poll(&mut context.devices, layout);
        context.frame.lost_focus = events.lost_focus;
        context.frame.menu_control = self
            .menu_reader
            .read(&context.devices, context.frame.elapsed);
        if context.devices.pressed(Key::F3) {
            self.overlay.toggle_panel();
        }
        if events.toggle_fullscreen {
            let mut video = context.video();
            video.fullscreen = !video.fullscreen;
            context.set_video(video);
        }
        if let Some(fullscreen) = events.became_fullscreen {
            self.applied_video.fullscreen = fullscreen;
            let mut video = context.video();
            video.fullscreen = fullscreen;
            context.set_video(video);
        }
        if events.moved {
            self.pacer.recheck();
        }
        self.notice_interruption(began, events, platform);
        events
    }

    fn notice_interruption(
        &mut self,
        poll_began: Duration,
        events: WindowEvents,
        platform: &dyn Platform,
    ) {
        let poll = PollTimes {
            began: poll_began,
            ended: self.context.now(),
            calendar: platform.calendar_time(),
        };
        let frame = &mut self.context.frame;
        if frame.is_loading {
            frame.is_loading = false;
            self.interruptions.expect_loading();
        }
        let mut gap = self.interruptions.judge(poll);
        if events.was_hidden {
            gap = Gap::Interruption;
        }
        frame.interrupted = gap == Gap::Interruption;
        if frame.interrupted && platform.frame_timestamp().is_some() {
            // These ticks stand for the time in which the platform called for no frames.
            frame.ticks = 0;
        }
        // The pacer measures from swap to swap, so it may count the lost time a frame later.
        frame.is_excused = gap != Gap::Ordinary || self.last_gap != Gap::Ordinary;
        self.last_gap = gap;
    }

    fn draw(&mut self, platform: &mut dyn Platform) -> Result<()> {
        let layout = self.shown_layout(platform);
        self.canvas.tick_fraction = self.context.frame.tick_fraction;
        self.canvas.frame(layout, platform.pixel_size(), |canvas| {
            self.screens.draw(canvas);
            let network_line = &self.context.requests.network_line;
            self.overlay
                .draw(canvas, self.context.pacing(), network_line);
        })?;
        self.pacer.before_drawing(platform);
        platform.render(&self.canvas)?;

        if self.context.devices.pressed(Key::F12) && self.screenshots.can_start() {
            match platform.read_pixels() {
                Ok(image) => self.screenshots.start(image, self.context.store()),
                Err(error) => self.context.notify(format_args!("No screenshot: {error}")),
            }
        }
        Ok(())
    }

    /// All that can wait until the frame is out.
    fn tidy_up(&mut self, timing: FrameTiming, platform: &mut dyn Platform) -> Result<()> {
        let status = self.pacer.status();
        self.context.frame.elapsed = timing.interval;
        self.context.frame.pacing = status;
        if let Some(log) = &self.frame_log {
            log.record(timing, status);
        }
        self.overlay.record(timing);
        self.show_notices();

        self.context.forget_saved_replays();
        if self
            .context
            .frame
            .number
            .is_multiple_of(FRAMES_BETWEEN_CHECKS)
        {
            self.context.assets().reload();
        }
        self.apply_video_settings(platform);
        self.pacer
            .set_speed(self.context.requests.speed.min(MAX_SPEED))
    }

    /// Has the next frame draw the notices and warnings that have come so far.
    pub fn show_notices(&mut self) {
        for notice in self.context.requests.notices.drain(..) {
            self.overlay.add_notice(notice);
        }
        if let Some(message) = self.screenshots.take_message() {
            self.overlay.add_notice(message);
        }
        for warning in notices::take_warnings() {
            self.overlay.add_notice(warning);
        }
    }

    fn apply_video_settings(&mut self, platform: &mut dyn Platform) {
        let old = self.applied_video;
        let new = self.context.video();
        if new.fullscreen != old.fullscreen {
            platform.set_fullscreen(self.pacing.fullscreen_mode(new));
        }
        if new.pacing != old.pacing || new.low_latency != old.low_latency {
            self.pacer = self.pacing.pacer(new, platform);
        }
        self.applied_video = new;
    }

    fn shown_layout(&self, platform: &dyn Platform) -> Layout {
        let layout = self.screens.guest_layout().unwrap_or(self.layout);
        let turned = layout.turned_more(self.applied_video.turns);
        turned.in_window(platform.pixel_size())
    }
}
