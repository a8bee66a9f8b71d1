//! The window and its OpenGL context.

use super::{events::Events, renderer::Renderer, speaker::Speaker};
use crate::graphics::{Canvas, Image, Layout};
use crate::platform::{Cover, Happenings};
use crate::{Error, ErrorKind, Result, audio::Audio, input::Devices, pacing::Display};
use sdl2::video::{FullscreenType, GLContext, GLProfile};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// SDL serves one thread at a time, so a second thread's window waits for the first's to close.
static TURN: Mutex<()> = Mutex::new(());

thread_local! {
    static IS_OPEN: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Fields are dropped in this order, on a panic too. Closing the window restores the display's mode.
pub(crate) struct Window {
    speaker: Option<Speaker>,
    events: Events,
    renderer: Renderer,
    _context: GLContext,
    window: sdl2::video::Window,
    finish_swaps: bool,
    sdl: sdl2::Sdl,
    _turn: MutexGuard<'static, ()>,
}

fn platform(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Platform, cause)
}

impl Window {
    pub fn open(title: &str, layout: Layout, cover: Cover) -> Result<Self> {
        let mut window = Self::new(Some((title, layout)))?;
        window.cover(cover);
        Ok(window)
    }

    /// For drawing into images. It needs no display where SDL's offscreen driver works.
    pub fn hidden() -> Result<Self> {
        Self::new(None)
    }

    fn new(shown: Option<(&str, Layout)>) -> Result<Self> {
        if IS_OPEN.get() {
            return Err(platform(
                "a thread can have only one window or offscreen canvas at a time",
            ));
        }
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
        // Otherwise SDL turns Ctrl+C into an event, which a hidden window never polls for.
        sdl2::hint::set(
            "SDL_NO_SIGNAL_HANDLERS",
            if shown.is_some() { "0" } else { "1" },
        );
        let no_display = |cause: &str| {
            platform(format_args!(
                "there is no display ({cause}); run it on a desktop, or use `play --headless`"
            ))
        };
        let sdl = sdl2::init().map_err(platform)?;
        let video = sdl.video().map_err(|cause| no_display(&cause))?;
        let driver = video.current_video_driver();
        let asked_for = std::env::var("SDL_VIDEODRIVER").is_ok_and(|asked| asked.contains(driver));
        if shown.is_some() && matches!(driver, "offscreen" | "dummy") && !asked_for {
            return Err(no_display("SDL found neither X11 nor Wayland"));
        }

        let attributes = video.gl_attr();
        attributes.set_context_profile(GLProfile::Core);
        attributes.set_context_version(3, 3);
        attributes.set_context_flags().forward_compatible().set();
        attributes.set_double_buffer(true);
        attributes.set_depth_size(0);
        attributes.set_red_size(8);
        attributes.set_green_size(8);
        attributes.set_blue_size(8);
        let (title, layout) = shown.unwrap_or(("", Layout::new(16, 16)));
        let size = first_size(
            layout,
            video
                .display_usable_bounds(0)
                .ok()
                .filter(|_| shown.is_some()),
        );
        let mut builder = video.window(title, size.x as u32, size.y as u32);
        builder
            .opengl()
            .resizable()
            .allow_highdpi()
            .position_centered();
        if shown.is_none() {
            builder.hidden();
        }
        let no_gl = |cause: String| {
            platform(format_args!(
                "OpenGL 3.3 is not available ({cause}); install or update the graphics driver"
            ))
        };
        let window = builder.build().map_err(|error| no_gl(error.to_string()))?;
        let context = window.gl_create_context().map_err(no_gl)?;
        gl::load_with(|name| video.gl_get_proc_address(name).cast());
        if !gl::DrawElementsInstanced::is_loaded() || !gl::TexBuffer::is_loaded() {
            return Err(no_gl("the driver lacks its functions".into()));
        }
        video.text_input().stop();
        let (renderer, events) = (
            Renderer::new(shown.is_none())?,
            Events::new(&sdl, shown.is_some()),
        );
        IS_OPEN.set(true);
        Ok(Self {
            speaker: None,
            events,
            renderer,
            _context: context,
            window,
            finish_swaps: false,
            sdl,
            _turn: turn,
        })
    }

    /// Real pixels, which on a HiDPI display are more than the window's size.
    pub fn pixels(&self) -> [u32; 2] {
        <[u32; 2]>::from(self.window.drawable_size()).map(|side| side.max(1))
    }

    /// The video driver and the GPU.
    pub fn describe(&self) -> String {
        // SAFETY: the context is current, so GL returns null or a static C string.
        let name = unsafe {
            gl::GetString(gl::RENDERER)
                .as_ref()
                .map(|name| std::ffi::CStr::from_ptr(std::ptr::from_ref(name).cast()))
        };
        format!(
            "{}, {}",
            self.window.subsystem().current_video_driver(),
            name.unwrap_or(c"unknown").to_string_lossy()
        )
    }

    pub fn is_software(&self) -> bool {
        let name = self.describe();
        [
            "llvmpipe",
            "softpipe",
            "SwiftShader",
            "Software",
            "Basic Render",
        ]
        .iter()
        .any(|known| name.contains(known))
    }

    pub fn poll(&mut self, devices: &mut Devices, layout: Layout) -> Happenings {
        let happenings = self.events.poll(devices);
        let (points, pixels) = (self.window.size(), self.pixels());
        let density = glam::vec2(
            pixels[0] as f32 / points.0.max(1) as f32,
            pixels[1] as f32 / points.1.max(1) as f32,
        );
        devices.pointer = layout
            .transform(pixels)
            .inverse()
            .transform_point2((self.events.mouse + 0.5) * density);
        happenings
    }

    pub fn cover(&mut self, cover: Cover) {
        let kind = match cover {
            Cover::Windowed => FullscreenType::Off,
            Cover::Desktop => FullscreenType::Desktop,
            Cover::Exclusive(hz) => self.choose_mode(hz).map_or_else(
                |cause| {
                    log::warn!("the display keeps its refresh rate: {cause}");
                    FullscreenType::Desktop
                },
                |()| FullscreenType::True,
            ),
        };
        if let Err(cause) = self.window.set_fullscreen(kind) {
            log::warn!("fullscreen cannot be switched: {cause}");
        }
    }

    /// Picks the mode for exclusive fullscreen: the desktop's size, at this rate.
    fn choose_mode(&mut self, hz: f64) -> Result<(), String> {
        let (video, display) = (
            self.window.subsystem().clone(),
            self.window.display_index()?,
        );
        let desktop = video.desktop_display_mode(display)?;
        let modes = (0..video.num_display_modes(display)?)
            .filter_map(|index| video.display_mode(display, index).ok());
        // SDL may cut 59.94 down to 59.
        let error = |mode: &sdl2::video::DisplayMode| (f64::from(mode.refresh_rate) - hz).abs();
        let fitting =
            modes.filter(|mode| (mode.w, mode.h) == (desktop.w, desktop.h) && error(mode) <= 1.0);
        let best = fitting.min_by(|a, b| error(a).total_cmp(&error(b)));
        let best = best
            .ok_or_else(|| format!("it has no {hz:.0} Hz mode"))?
            .to_ll();
        // Not `Window::set_display_mode`: in `sdl2` 0.39.0 it passes a pointer to a dropped temporary.
        // SAFETY: the window is alive, and so is the mode, which SDL copies.
        let status = unsafe { sdl2::sys::SDL_SetWindowDisplayMode(self.window.raw(), &best) };
        if status == 0 {
            Ok(())
        } else {
            Err(sdl2::get_error())
        }
    }

    pub fn want_text(&mut self, wanted: bool) {
        let input = self.window.subsystem().text_input();
        match (wanted, input.is_active()) {
            (true, false) => input.start(),
            (false, true) => input.stop(),
            _ => {}
        }
    }

    /// Makes each swap wait until its frame is out, so that the driver queues none.
    pub fn finish_swaps(&mut self, on: bool) {
        self.finish_swaps = on;
    }

    /// Silent, with a warning, if there is no device.
    pub fn open_audio(&mut self) -> Audio {
        match Speaker::open(&self.sdl) {
            Ok((speaker, audio)) => {
                self.speaker = Some(speaker);
                audio
            }
            Err(cause) => {
                log::warn!("there is no sound: {cause}");
                Audio::silent()
            }
        }
    }

    pub fn render(&mut self, canvas: &Canvas) -> Result<()> {
        self.renderer.render(&canvas.list)
    }

    pub fn read(&mut self) -> Result<Image> {
        self.renderer.read()
    }
}

/// The largest whole multiple of the logical size that leaves room on the desktop.
fn first_size(layout: Layout, desktop: Option<sdl2::rect::Rect>) -> glam::Vec2 {
    let size = layout.turned_size();
    let room = desktop.map_or(size, |desktop| {
        glam::vec2(desktop.width() as f32, desktop.height() as f32)
    });
    let fit = (room / size).min_element();
    size * if fit < 1.0 {
        fit
    } else {
        (fit * 0.9).floor().max(1.0)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        IS_OPEN.set(false);
    }
}

impl Display for Window {
    fn set_vsync(&mut self, on: bool) -> bool {
        // The interval is never read back: drivers lie, and `sdl2` panics on values above 1.
        self.window
            .subsystem()
            .gl_set_swap_interval(i32::from(on))
            .is_ok()
    }

    fn reported_hz(&mut self) -> Option<f64> {
        // Not the window's own mode, which is the one that it would have in fullscreen.
        let mode = self
            .window
            .subsystem()
            .current_display_mode(self.window.display_index().ok()?)
            .ok()?;
        (mode.refresh_rate > 0).then(|| mode.refresh_rate.into())
    }

    fn swap(&mut self) {
        self.window.gl_swap_window();
        if self.finish_swaps {
            // SAFETY: the context is current.
            unsafe { gl::Finish() };
        }
    }
}

/// Shows a fatal error in a message box, if there is a display.
pub(crate) fn alert(title: &str, message: &str) {
    let _ = sdl2::messagebox::show_simple_message_box(
        sdl2::messagebox::MessageBoxFlag::ERROR,
        title,
        message,
        None,
    );
}
