//! The back end for tests: no window, no GPU, no speaker and no real time.
//!
//! Its display is a perfect one that refreshes at the tick rate, and waiting only moves a simulated
//! clock on. Input is whatever the test has queued. Sound is mixed as a device would ask for it,
//! and thrown away.

use super::backend::{FullscreenMode, Platform, WindowEvents};
use crate::audio::{Audio, Mixer};
use crate::graphics::{Canvas, Image, Layout};
use crate::input::{Control, Devices, Pad};
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use tierce_core::math::Vec2;
use tierce_core::{Error, ErrorKind, Result, TickRate};
use tierce_pacing::{Clock, Display};

/// Sound is mixed in blocks of this many frames, as for a real device.
const AUDIO_BLOCK_FRAMES: usize = 512;

/// Something that a player does.
pub(crate) enum NullEvent {
    Press(Control),
    Release(Control),
    /// A control of any pad goes to this level, from 0 to 1.
    MoveOnPad {
        pad: usize,
        control: Pad,
        level: f32,
    },
    SetPadCount(usize),
    Type(String),
    MovePointer(Vec2),
    LoseFocus,
    /// The page has been hidden, and is shown again.
    #[cfg(test)]
    Hide,
    UseTouch(bool),
    /// The poll blocks for this long.
    Interrupt(Duration),
}

/// Its clones all show the same time.
#[derive(Clone, Default)]
struct SimulatedClock(Rc<Cell<Duration>>);

impl Clock for SimulatedClock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    fn wait_until(&mut self, deadline: Duration) {
        self.0.set(deadline.max(self.now()));
    }
}

pub(crate) struct NullPlatform {
    /// What the next poll delivers.
    pub events: Vec<NullEvent>,
    /// How much simulated time each frame's rendering takes.
    pub frame_cost: Duration,
    /// Set by a test that calls for each frame, as a browser does.
    frame_timestamp: Option<Duration>,
    clock: SimulatedClock,
    refresh_rate: TickRate,
    vsync: bool,
    /// How many refreshes swaps have waited for or missed.
    refreshes: u64,
    pixel_size: [u32; 2],
    text_input: bool,
    mixer: Option<Mixer>,
    mixed_frames: usize,
}

impl NullPlatform {
    /// One whose window has a pixel for each logical unit.
    pub fn new(layout: Layout, refresh_rate: TickRate) -> Self {
        let size = layout.turned_size();
        Self {
            events: Vec::new(),
            frame_cost: Duration::ZERO,
            frame_timestamp: None,
            clock: SimulatedClock::default(),
            refresh_rate,
            vsync: false,
            refreshes: 0,
            pixel_size: [size.x as u32, size.y as u32],
            text_input: false,
            mixer: None,
            mixed_frames: 0,
        }
    }

    /// Makes it a platform that calls for each frame. The next is this long after the last.
    #[cfg(test)]
    pub fn call_for_frame(&mut self, gap: Duration) {
        let timestamp = self.frame_timestamp.unwrap_or_default() + gap;
        self.frame_timestamp = Some(timestamp);
        self.clock.wait_until(timestamp);
    }

    fn wait_for_refresh(&mut self) {
        while self.refresh_rate.duration(self.refreshes) <= self.clock.now() {
            self.refreshes += 1;
        }
        self.clock
            .wait_until(self.refresh_rate.duration(self.refreshes));
    }

    fn mix_sound_until_now(&mut self) {
        let Some(mixer) = &mut self.mixer else {
            return;
        };
        let seconds = self.clock.now().as_secs_f64();
        let due_frames = (seconds * f64::from(Mixer::SAMPLE_RATE)) as usize;
        while self.mixed_frames < due_frames {
            mixer.mix(&mut [[0.0; 2]; AUDIO_BLOCK_FRAMES]);
            self.mixed_frames += AUDIO_BLOCK_FRAMES;
        }
    }
}

impl Platform for NullPlatform {
    fn clock(&self) -> Box<dyn Clock> {
        Box::new(self.clock.clone())
    }

    fn calendar_time(&self) -> Duration {
        self.clock.now()
    }

    fn frame_timestamp(&self) -> Option<Duration> {
        self.frame_timestamp
    }

    fn description(&self) -> String {
        "null".into()
    }

    fn is_software(&self) -> bool {
        false
    }

    fn pixel_size(&self) -> [u32; 2] {
        self.pixel_size
    }

    fn poll(&mut self, devices: &mut Devices, _: Layout) -> WindowEvents {
        devices.begin_frame();
        let mut window_events = WindowEvents::default();
        for event in self.events.drain(..) {
            match event {
                NullEvent::Press(control) => devices.set(control, 0, 1.0),
                NullEvent::Release(control) => devices.set(control, 0, 0.0),
                NullEvent::MoveOnPad {
                    pad,
                    control,
                    level,
                } => devices.set(control, pad, level),
                NullEvent::SetPadCount(count) => devices.pads = count,
                NullEvent::Type(text) if self.text_input => devices.text.push_str(&text),
                NullEvent::Type(_) => {}
                NullEvent::MovePointer(position) => devices.pointer = position,
                NullEvent::UseTouch(on) => devices.is_touch = on,
                NullEvent::LoseFocus => window_events.lost_focus = true,
                #[cfg(test)]
                NullEvent::Hide => window_events.was_hidden = true,
                NullEvent::Interrupt(time) => self.clock.wait_until(self.clock.now() + time),
            }
        }
        window_events
    }

    fn set_fullscreen(&mut self, _: FullscreenMode) {}

    fn set_text_input(&mut self, on: bool) {
        self.text_input = on;
    }

    fn open_audio(&mut self) -> Audio {
        let (audio, mixer) = Audio::with_mixer();
        self.mixer = Some(mixer);
        audio
    }

    fn render(&mut self, _: &Canvas) -> Result<()> {
        let done_at = self.clock.now() + self.frame_cost;
        self.clock.wait_until(done_at);
        Ok(())
    }

    fn read_pixels(&mut self) -> Result<Image> {
        Err(Error::new(
            ErrorKind::Platform,
            "the null back end draws no pixels",
        ))
    }
}

impl Display for NullPlatform {
    fn set_vsync(&mut self, on: bool) -> bool {
        self.vsync = on;
        true
    }

    fn reported_hz(&mut self) -> Option<f64> {
        Some(self.refresh_rate.hz())
    }

    fn swap(&mut self) {
        if self.vsync {
            self.wait_for_refresh();
        }
        self.mix_sound_until_now();
    }
}
