//! The desktop's [`Platform`]: an SDL window with its OpenGL context, its events and its speaker.

use super::decoration::{ShownCursor, set_icon};
use super::driver_waits;
use super::events::{EventPump, FocusChange};
use super::fullscreen::set_fullscreen;
use super::pointer::WindowArea;
use super::priority::HighPriority;
#[cfg(windows)]
use super::shift_shortcuts::ShiftShortcuts;
use super::speaker::Speaker;
use super::startup::{WindowKind, create_window, platform_error, start_sdl};
use crate::audio::Audio;
use crate::graphics::{Canvas, Image, Layout};
use crate::input::{Cursor, Devices};
use crate::platform::backend::{FullscreenMode, Platform, WindowEvents};
use crate::platform::gl;
use crate::platform::renderer::{Renderer, is_software_renderer};
use sdl2::video::{GLContext, Window};
use std::cell::Cell;
use std::ffi::CStr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tierce_core::Result;
use tierce_pacing::{Clock, Display, SystemClock};

/// SDL serves one thread at a time, so a second thread's window waits for the first's to close.
pub(super) fn lock_sdl() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

thread_local! {
    /// A second window on the same thread would wait for the lock for ever.
    static HAS_WINDOW: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn open_window(
    title: &str,
    layout: Layout,
    mode: FullscreenMode,
) -> Result<Box<dyn Platform>> {
    #[cfg(windows)]
    crate::platform::console::close_own_console();
    let mut desktop = Desktop::open(WindowKind::Visible { title, layout })?;
    desktop.set_fullscreen(mode);
    Ok(Box::new(desktop))
}

/// For drawing into images. It needs no display where SDL's offscreen driver works.
pub(crate) fn open_hidden() -> Result<Box<dyn Platform>> {
    Ok(Box::new(Desktop::open(WindowKind::Hidden)?))
}

/// Fields are dropped in this order, on a panic too. Closing the window restores the display's mode.
struct Desktop {
    _priority: Option<HighPriority>,
    speaker: Option<Speaker>,
    #[cfg(windows)]
    shift_shortcuts: ShiftShortcuts,
    /// Whether the player has ever gone to another window.
    has_been_left: bool,
    events: EventPump,
    cursor: ShownCursor,
    renderer: Renderer,
    _gl_context: GLContext,
    window: Window,
    sdl: sdl2::Sdl,
    _sdl_lock: MutexGuard<'static, ()>,
}

impl Desktop {
    fn open(kind: WindowKind) -> Result<Self> {
        if HAS_WINDOW.get() {
            return Err(platform_error(
                "a thread can have only one window or offscreen canvas at a time",
            ));
        }
        let sdl_lock = lock_sdl();
        let (sdl, video) = start_sdl(kind)?;
        let (window, gl_context) = create_window(&video, kind)?;
        video.text_input().stop();
        let renderer = Renderer::new(!kind.is_visible())?;
        let mut events = EventPump::default();
        let mut priority = None;
        if kind.is_visible() {
            events.enable_pads(&sdl);
            priority = HighPriority::request();
        }

        HAS_WINDOW.set(true);
        Ok(Self {
            _priority: priority,
            speaker: None,
            #[cfg(windows)]
            shift_shortcuts: ShiftShortcuts,
            has_been_left: false,
            events,
            cursor: ShownCursor::default(),
            renderer,
            _gl_context: gl_context,
            window,
            sdl,
            _sdl_lock: sdl_lock,
        })
    }

    fn on_focus_change(&mut self, change: FocusChange) {
        #[cfg(windows)]
        self.shift_shortcuts
            .set_focused(change == FocusChange::Gained);
        if change == FocusChange::Lost {
            self.has_been_left = true;
            return;
        }
        // On Windows, SDL switches the input method only for a window that has the focus, and a
        // new window has none yet. So what it was told before is said again.
        let wants_text = self.window.subsystem().text_input().is_active();
        self.switch_text_input(wants_text);
        // The player may have gone to mend the sound.
        if self.has_been_left
            && let Some(speaker) = &mut self.speaker
        {
            speaker.restart_if_silent(&self.sdl);
        }
    }

    /// This also switches the *input method*, which composes scripts such as Japanese from several
    /// presses, and keeps those presses from the game.
    fn switch_text_input(&self, on: bool) {
        let input = self.window.subsystem().text_input();
        if on {
            input.start();
        } else {
            input.stop();
        }
    }

    fn renderer_name(&self) -> String {
        // SAFETY: the context is current.
        let name = unsafe { gl::GetString(gl::RENDERER) };
        if name.is_null() {
            return "unknown".into();
        }
        // SAFETY: what GL returns, if not null, is a static C string.
        let name = unsafe { CStr::from_ptr(name.cast()) };
        name.to_string_lossy().into_owned()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        HAS_WINDOW.set(false);
    }
}

impl Platform for Desktop {
    fn clock(&self) -> Box<dyn Clock> {
        Box::new(SystemClock::new())
    }

    fn description(&self) -> String {
        let driver = self.window.subsystem().current_video_driver();
        format!("{driver}, {}", self.renderer_name())
    }

    fn is_software(&self) -> bool {
        is_software_renderer(&self.renderer_name())
    }

    fn pixel_size(&self) -> [u32; 2] {
        let (width, height) = self.window.drawable_size();
        [width.max(1), height.max(1)]
    }

    fn poll(&mut self, devices: &mut Devices, layout: Layout) -> WindowEvents {
        let window = &self.window;
        let window_events = self.events.poll(devices, &WindowArea { window, layout });
        if let Some(speaker) = &mut self.speaker {
            speaker.update(&self.sdl, self.events.sound_devices);
        }
        if let Some(change) = self.events.focus_change {
            self.on_focus_change(change);
        }
        window_events
    }

    fn set_fullscreen(&mut self, mode: FullscreenMode) {
        set_fullscreen(&mut self.window, mode);
    }

    fn set_icon(&mut self, image: &Image) {
        set_icon(&mut self.window, image);
    }

    fn set_cursor(&mut self, cursor: &Cursor) {
        self.cursor.change(&self.sdl.mouse(), &cursor.look);
        // SDL lets the mouse go for as long as another window has the keyboard.
        self.window.set_grab(cursor.is_confined);
    }

    fn set_text_input(&mut self, on: bool) {
        if on != self.window.subsystem().text_input().is_active() {
            self.switch_text_input(on);
        }
    }

    fn open_audio(&mut self) -> Audio {
        let (audio, mixer) = Audio::with_mixer();
        self.speaker = Some(Speaker::open(&self.sdl, mixer));
        audio
    }

    fn render(&mut self, canvas: &Canvas) -> Result<()> {
        self.renderer.render(&canvas.list)
    }

    fn read_pixels(&mut self) -> Result<Image> {
        self.renderer.read()
    }
}

impl Display for Desktop {
    fn set_vsync(&mut self, on: bool) -> bool {
        // The interval is never read back: drivers lie, and `sdl2` panics on values above 1.
        let interval = i32::from(on);
        self.window
            .subsystem()
            .gl_set_swap_interval(interval)
            .is_ok()
    }

    fn reported_hz(&mut self) -> Option<f64> {
        // Not the window's own mode, which is the one that it would have in fullscreen.
        let display = self.window.display_index().ok()?;
        let mode = self.window.subsystem().current_display_mode(display).ok()?;
        if mode.refresh_rate <= 0 {
            return None;
        }
        Some(f64::from(mode.refresh_rate))
    }

    fn swap(&mut self) {
        self.window.gl_swap_window();
    }

    fn wait_for_buffer(&mut self) {
        driver_waits::wait_for_buffer();
    }

    fn finish(&mut self) {
        driver_waits::finish();
    }

    fn presents_after_refresh(&mut self) -> bool {
        driver_waits::presents_after_refresh(self.window.subsystem().current_video_driver())
    }
}
