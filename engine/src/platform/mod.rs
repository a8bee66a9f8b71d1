//! The only code that names SDL or OpenGL. Without the `window` feature, no window ever opens.

#[cfg(not(feature = "window"))]
mod absent;
#[cfg(not(feature = "window"))]
pub(crate) use absent::{Window, alert};

#[cfg(feature = "window")]
mod desktop;
#[cfg(feature = "window")]
pub(crate) use desktop::{Window, alert};

/// How the window covers the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cover {
    Windowed,
    /// The whole screen, in the desktop's mode.
    Desktop,
    /// The whole screen, switched to this refresh rate if it has such a mode.
    Exclusive(f64),
}

/// What happened to the window since the last poll.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Happenings {
    pub quit: bool,
    pub lost_focus: bool,
    /// It moved or was uncovered, so the display may behave differently now.
    pub moved: bool,
    pub alt_enter: bool,
}
