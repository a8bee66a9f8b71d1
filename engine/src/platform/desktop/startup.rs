//! Starting SDL, and making a window with an OpenGL 3.3 context.

use super::gl;
use crate::graphics::Layout;
use sdl2::video::{GLContext, GLProfile, Window};
use sdl2::{Sdl, VideoSubsystem};
use std::fmt::Display;
use tierce_core::math::{Vec2, vec2};
use tierce_core::{Error, ErrorKind, Result};

/// The share of the desktop that a new window may take, which leaves room for its frame.
const SHARE_OF_DESKTOP: f32 = 0.9;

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

pub(super) fn start_sdl(kind: WindowKind) -> Result<(Sdl, VideoSubsystem)> {
    sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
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

/// The largest whole multiple of the logical size that leaves room on the desktop. On a desktop
/// smaller than the logical size, it is whatever fits.
fn first_size(video: &VideoSubsystem, layout: Layout) -> Vec2 {
    let size = layout.turned_size();
    let Ok(desktop) = video.display_usable_bounds(0) else {
        return size;
    };
    let room = vec2(desktop.width() as f32, desktop.height() as f32);
    let largest_scale = (room / size).min_element();
    if largest_scale < 1.0 {
        return size * largest_scale;
    }
    let whole_scale = (largest_scale * SHARE_OF_DESKTOP).floor().max(1.0);
    size * whole_scale
}
