//! Switching a window to and from fullscreen.

use crate::platform::backend::FullscreenMode;
use sdl2::video::{DisplayMode, FullscreenType, Window};

/// SDL reports whole numbers of hertz, and may cut 59.94 down to 59.
const RATE_TOLERANCE_HZ: f64 = 1.0;

/// What cannot be done is a warning.
pub(super) fn set_fullscreen(window: &mut Window, mode: FullscreenMode) {
    let kind = match mode {
        FullscreenMode::Windowed => FullscreenType::Off,
        FullscreenMode::Desktop => FullscreenType::Desktop,
        FullscreenMode::Exclusive { hz } => match choose_display_mode(window, hz) {
            Ok(()) => FullscreenType::True,
            Err(cause) => {
                log::warn!("the display keeps its refresh rate: {cause}");
                FullscreenType::Desktop
            }
        },
    };
    if let Err(cause) = window.set_fullscreen(kind) {
        log::warn!("fullscreen cannot be switched: {cause}");
    }
}

/// Sets the mode that exclusive fullscreen will use.
fn choose_display_mode(window: &mut Window, hz: f64) -> Result<(), String> {
    let mode = closest_mode(window, hz)?.to_ll();
    // Not `Window::set_display_mode`: in `sdl2` 0.39.0 it passes a pointer to a dropped temporary.
    // SAFETY: the window is alive, and so is the mode, which SDL copies.
    let status = unsafe { sdl2::sys::SDL_SetWindowDisplayMode(window.raw(), &mode) };
    if status != 0 {
        return Err(sdl2::get_error());
    }
    Ok(())
}

/// Of the modes with the desktop's size, the one nearest to this rate.
fn closest_mode(window: &Window, hz: f64) -> Result<DisplayMode, String> {
    let video = window.subsystem();
    let display = window.display_index()?;
    let desktop = video.desktop_display_mode(display)?;
    let distance = |mode: DisplayMode| (f64::from(mode.refresh_rate) - hz).abs();

    let mut best = None;
    for index in 0..video.num_display_modes(display)? {
        let Ok(mode) = video.display_mode(display, index) else {
            continue;
        };
        let fits =
            mode.w == desktop.w && mode.h == desktop.h && distance(mode) <= RATE_TOLERANCE_HZ;
        if fits && best.is_none_or(|best| distance(mode) < distance(best)) {
            best = Some(mode);
        }
    }
    best.ok_or_else(|| format!("it has no {hz:.0} Hz mode"))
}
