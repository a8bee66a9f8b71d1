//! What a back end must provide.

use crate::audio::Audio;
use crate::graphics::{Canvas, Image, Layout};
use crate::input::{Cursor, Devices, TouchNeeds};
use std::time::Duration;
use tierce_core::Result;
use tierce_core::internal::host;
use tierce_pacing::{Clock, Display};

/// How the window covers the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FullscreenMode {
    Windowed,
    /// The whole screen, in the desktop's mode.
    Desktop,
    /// The whole screen, switched to this refresh rate if it has such a mode.
    Exclusive {
        hz: f64,
    },
}

/// What happened to the window since the last poll.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WindowEvents {
    pub close_requested: bool,
    pub lost_focus: bool,
    /// The page was out of sight, for however short a time, and had no frames.
    pub was_hidden: bool,
    /// It was moved, resized or restored, so the display may behave differently now.
    pub moved: bool,
    /// Alt+Enter was pressed.
    pub toggle_fullscreen: bool,
    /// Whether it is fullscreen now, if that is not what the game last asked for. A browser may
    /// refuse fullscreen, and lets the player leave it.
    pub became_fullscreen: Option<bool>,
}

/// A window with its input devices, its sound output and its clock. As a [`Display`] it shows
/// frames for the pacer.
pub(crate) trait Platform: Display {
    /// A clock by which frames are timed.
    fn clock(&self) -> Box<dyn Clock>;

    /// The time by a clock that goes on while the machine sleeps. It may be set, also backwards.
    fn calendar_time(&self) -> Duration {
        host::calendar_time()
    }

    /// The present frame's time by that clock, if the platform calls for each frame itself, as a
    /// browser does. Then the engine never waits. Otherwise it is always `None`.
    fn frame_timestamp(&self) -> Option<Duration> {
        None
    }

    /// The video driver and the GPU, in words.
    fn description(&self) -> String;

    /// Whether the drawing is done by the CPU.
    fn is_software(&self) -> bool;

    /// The size in real pixels, which on a HiDPI display is more than the window's size.
    fn pixel_size(&self) -> [u32; 2];

    /// Applies all that has happened since the last call to `devices`, with the pointer in
    /// `layout`'s coordinates. It waits for no event, but Windows and macOS hold it for as long as
    /// the title bar is dragged.
    fn poll(&mut self, devices: &mut Devices, layout: Layout) -> WindowEvents;

    /// A mode that cannot be had is a warning.
    fn set_fullscreen(&mut self, mode: FullscreenMode);

    /// Gives the window, or the browser's tab, its icon.
    fn set_icon(&mut self, _image: &Image) {}

    /// It is called only when the cursor changes.
    fn set_cursor(&mut self, _cursor: &Cursor) {}

    /// Whether typing reaches [`Devices::text`].
    fn set_text_input(&mut self, on: bool);

    /// Gives the touch pad, if there is one, the buttons that a screen needs. Nothing may have
    /// happened since the last poll, which knew the old buttons.
    fn arrange_touch_pad(&mut self, _needs: TouchNeeds) {}

    /// Whether it is a page in a browser, which paces the frames and is closed by its player.
    fn is_page(&self) -> bool {
        false
    }

    /// Starts the sound output. With no device it is silent until one appears, which is a warning.
    fn open_audio(&mut self) -> Audio;

    /// Carries out the canvas's draw list.
    fn render(&mut self, canvas: &Canvas) -> Result<()>;

    /// What was last rendered.
    fn read_pixels(&mut self) -> Result<Image>;
}
