//! Starting SDL, and making a window with an OpenGL 3.3 context.

use crate::graphics::Layout;
use crate::platform::gl;
use sdl2::video::{GLContext, GLProfile, Window};
use sdl2::{Sdl, VideoSubsystem};
use std::fmt::Display;
use tierce_core::math::{Vec2, vec2};
use tierce_core::{Error, ErrorKind, Result};

/// What a window's borders and title bar add to its size, in points. That is known only once the
/// window is shown, so this is a little more than the common desktops take.
const WINDOW_FRAME: Vec2 = vec2(16.0, 48.0);

/// Nothing is drawn into a hidden window itself, so any size will do.
const HIDDEN_SIZE: Vec2 = vec2(16.0, 16.0);

#[derive(Clone, Copy)]
pub(super) enum WindowKind<'a> {
    Visible {
        title: &'a str,
        layout: Layout,
    },
    /// Only for its OpenGL context, to draw into images.
    Hidden,
}

impl WindowKind<'_> {
    pub fn is_visible(self) -> bool {
        matches!(self, Self::Visible { .. })
    }
}

pub(super) fn platform_error(cause: impl Display) -> Error {
    Error::new(ErrorKind::Platform, cause)
}

fn no_display(cause: impl Display) -> Error {
    let advice = "run it on a desktop, or use `play --headless`";
    platform_error(format!("there is no display ({cause}); {advice}"))
}

fn no_opengl(cause: impl Display) -> Error {
    let advice = "install or update the graphics driver";
    platform_error(format!("OpenGL 3.3 is not available ({cause}); {advice}"))
}

/// Whether this thread may. macOS ends a program that opens a window on any but its main thread.
#[cfg(target_os = "macos")]
pub(super) fn may_open_windows() -> bool {
    // SAFETY: that is how `pthread.h` declares it, and it only reads the calling thread's record.
    unsafe extern "C" {
        safe fn pthread_main_np() -> std::ffi::c_int;
    }
    pthread_main_np() == 1
}

#[cfg(not(target_os = "macos"))]
pub(super) fn may_open_windows() -> bool {
    true
}

/// Asks for windows that are measured in points and drawn at the display's full resolution.
fn request_high_dpi() {
    sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    // sdl2-compat, which puts SDL2's functions on top of SDL3, ignores that hint. It also has
    // Windows stretch our picture and Wayland measure in pixels, unless it is told otherwise.
    sdl2::hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    sdl2::hint::set("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");
}

pub(super) fn start_sdl(kind: WindowKind) -> Result<(Sdl, VideoSubsystem)> {
    if !may_open_windows() {
        return Err(platform_error(
            "on macOS only the main thread can draw; give a test that draws `harness = false`",
        ));
    }
    request_high_dpi();
    // Otherwise the input method's list of candidates is hidden on Windows, for the game to draw.
    sdl2::hint::set("SDL_IME_SHOW_UI", "1");
    // SDL's handlers turn Ctrl+C into an event, which a hidden window never polls for.
    let no_signal_handlers = if kind.is_visible() { "0" } else { "1" };
    sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", no_signal_handlers);

    let sdl = sdl2::init().map_err(platform_error)?;
    let video = sdl.video().map_err(no_display)?;
    if kind.is_visible() && fell_back_to_no_display(&video) {
        return Err(no_display("SDL found neither X11 nor Wayland"));
    }
    Ok((sdl, video))
}

/// With no display, SDL silently picks a driver that shows nothing, and the game would run unseen.
fn fell_back_to_no_display(video: &VideoSubsystem) -> bool {
    let driver = video.current_video_driver();
    let requested = std::env::var("SDL_VIDEODRIVER").unwrap_or_default();
    matches!(driver, "offscreen" | "dummy") && !requested.contains(driver)
}

/// The context is left current, with OpenGL's functions loaded.
pub(super) fn create_window(
    video: &VideoSubsystem,
    kind: WindowKind,
) -> Result<(Window, GLContext)> {
    request_opengl_3_3(video);
    let (title, size) = match kind {
        WindowKind::Visible { title, layout } => (title, first_size(video, layout)),
        WindowKind::Hidden => ("", HIDDEN_SIZE),
    };
    let mut builder = video.window(title, size.x as u32, size.y as u32);
    builder
        .opengl()
        .resizable()
        .allow_highdpi()
        .position_centered();
    if !kind.is_visible() {
        builder.hidden();
    }
    let window = builder.build().map_err(no_opengl)?;

    let context = window.gl_create_context().map_err(no_opengl)?;
    gl::load(&|name| video.gl_get_proc_address(name))
        .map_err(|name| no_opengl(format!("the driver lacks {name}")))?;
    Ok((window, context))
}

fn request_opengl_3_3(video: &VideoSubsystem) {
    let attributes = video.gl_attr();
    attributes.set_context_profile(GLProfile::Core);
    attributes.set_context_version(3, 3);
    attributes.set_context_flags().forward_compatible().set();
    attributes.set_double_buffer(true);
    attributes.set_depth_size(0);
    attributes.set_red_size(8);
    attributes.set_green_size(8);
    attributes.set_blue_size(8);
}

fn first_size(video: &VideoSubsystem, layout: Layout) -> Vec2 {
    let size = layout.turned_size();
    // These bounds leave out the task bar, the dock and the like.
    match video.display_usable_bounds(0) {
        Ok(desktop) => fit_on_desktop(size, vec2(desktop.width() as f32, desktop.height() as f32)),
        Err(_) => size,
    }
}

/// The largest whole multiple of `size` that fits with its frame, or else `size` itself. On a
/// desktop smaller than that, it is whatever fits.
fn fit_on_desktop(size: Vec2, desktop: Vec2) -> Vec2 {
    let largest_scale = (desktop / size).min_element();
    if largest_scale < 1.0 {
        return (size * largest_scale).max(Vec2::ONE);
    }
    let scale_with_frame = ((desktop - WINDOW_FRAME) / size).min_element();
    size * scale_with_frame.floor().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_is_the_largest_whole_multiple_that_fits_with_its_frame() {
        let on = |width, height| fit_on_desktop(vec2(640.0, 480.0), vec2(width, height));
        // 1080 lines, less the task bars of Windows 10 and 11.
        assert_eq!(on(1920.0, 1040.0), vec2(1280.0, 960.0));
        assert_eq!(on(1920.0, 1032.0), vec2(1280.0, 960.0));
        // The title bar would be off the screen.
        assert_eq!(on(2560.0, 1440.0), vec2(1280.0, 960.0));
        assert_eq!(on(1366.0, 728.0), vec2(640.0, 480.0));
        assert_eq!(on(640.0, 480.0), vec2(640.0, 480.0));
        assert_eq!(on(320.0, 480.0), vec2(320.0, 240.0));
    }
}
