//! The browser's [`Platform`]: a canvas in a page.

use super::clock::PageClock;
use super::speaker::Speaker;
use super::{decoration, frames, input, screen, touch};
use crate::audio::Audio;
use crate::graphics::{Canvas, Image, Layout};
use crate::input::{Cursor, Devices, TouchNeeds, TouchPad};
use crate::platform::backend::{FullscreenMode, Platform, WindowEvents};
use crate::platform::renderer::{Renderer, is_software_renderer};
use glam::Affine2;
use std::time::Duration;
use tierce_core::math::vec2;
use tierce_core::{Error, ErrorKind, Result};
use tierce_pacing::{Clock, Display};

const NO_WEBGL2: &str = "This browser gives the game no WebGL2, which it needs to draw. Try an \
    up-to-date browser, and see that hardware acceleration is on in its settings.";

/// The page has its title and its size already, and no page may start in fullscreen.
pub(crate) fn open_window(_: &str, _: Layout, mode: FullscreenMode) -> Result<Box<dyn Platform>> {
    if !screen::open(wasm_bindgen::memory()) {
        return Err(Error::new(ErrorKind::Platform, NO_WEBGL2));
    }
    Ok(Box::new(Browser {
        renderer: Renderer::new(false)?,
        speaker: None,
        wants_fullscreen: mode != FullscreenMode::Windowed,
        touch_pad: TouchPad::default(),
    }))
}

pub(crate) fn open_hidden() -> Result<Box<dyn Platform>> {
    let cause = "a page has no offscreen canvas; draw into a target instead";
    Err(Error::new(ErrorKind::Platform, cause))
}

struct Browser {
    renderer: Renderer,
    speaker: Option<Speaker>,
    /// What the game takes the page to be.
    wants_fullscreen: bool,
    touch_pad: TouchPad,
}

impl Browser {
    fn notice_fullscreen(&mut self, events: &mut WindowEvents) {
        let Some(is_fullscreen) = screen::is_fullscreen() else {
            return;
        };
        if is_fullscreen != self.wants_fullscreen {
            self.wants_fullscreen = is_fullscreen;
            events.became_fullscreen = Some(is_fullscreen);
            // The browser keeps the Escape that leaves fullscreen, which the player meant as a pause.
            events.lost_focus |= !is_fullscreen;
        }
    }
}

impl Platform for Browser {
    fn clock(&self) -> Box<dyn Clock> {
        Box::new(PageClock)
    }

    fn frame_timestamp(&self) -> Option<Duration> {
        Some(frames::timestamp())
    }

    fn description(&self) -> String {
        format!("WebGL2, {}", screen::renderer_name())
    }

    fn is_software(&self) -> bool {
        is_software_renderer(&screen::renderer_name())
    }

    fn pixel_size(&self) -> [u32; 2] {
        [screen::pixel_width().max(1), screen::pixel_height().max(1)]
    }

    fn poll(&mut self, devices: &mut Devices, layout: Layout) -> WindowEvents {
        let [width, height] = self.pixel_size();
        let shares_to_pixels = Affine2::from_scale(vec2(width as f32, height as f32));
        let to_logical = layout.transform([width, height]).inverse() * shares_to_pixels;
        let mut events = input::poll(devices, &mut self.touch_pad, to_logical);
        self.notice_fullscreen(&mut events);
        events.was_hidden = frames::take_was_hidden();
        events
    }

    fn set_fullscreen(&mut self, mode: FullscreenMode) {
        self.wants_fullscreen = mode != FullscreenMode::Windowed;
        screen::ask_for_fullscreen(self.wants_fullscreen);
    }

    fn set_icon(&mut self, image: &Image) {
        decoration::set_icon(image);
    }

    fn set_cursor(&mut self, cursor: &Cursor) {
        decoration::set_cursor(&cursor.look);
    }

    fn set_text_input(&mut self, on: bool) {
        input::want_text(on);
    }

    fn arrange_touch_pad(&mut self, needs: TouchNeeds) {
        if self.touch_pad.arrange(needs) {
            touch::show_buttons(&self.touch_pad, needs.is_playing);
        }
    }

    fn is_page(&self) -> bool {
        true
    }

    fn open_audio(&mut self) -> Audio {
        let (audio, mixer) = Audio::with_mixer();
        self.speaker = Some(Speaker::open(mixer));
        audio
    }

    fn render(&mut self, canvas: &Canvas) -> Result<()> {
        if let Some(speaker) = &mut self.speaker {
            speaker.update();
        }
        self.renderer.render(&canvas.list)
    }

    fn read_pixels(&mut self) -> Result<Image> {
        self.renderer.read()
    }
}

/// The browser shows each frame when its callback returns, at a refresh of its own choosing.
impl Display for Browser {
    fn set_vsync(&mut self, on: bool) -> bool {
        on
    }

    fn reported_hz(&mut self) -> Option<f64> {
        None
    }

    fn swap(&mut self) {}
}
