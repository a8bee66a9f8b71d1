//! What the pacer has found out about the graphics driver.

/// How the driver makes a game wait for the display, as far as the pacer has seen. Each of these
/// habits makes input older by the time that it is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct DriverReport {
    /// Whether the swap returns at once, and the next frame's drawing waits instead. It is seen
    /// through [`Display::wait_for_buffer`](crate::Display::wait_for_buffer), and reported only once
    /// the display has been seen to pace frames.
    pub waits_at_next_draw: bool,
    /// How many frames the driver lets the game get ahead of the display. It is measured only
    /// under [low latency](crate::Options::low_latency), about half a second after a lock.
    pub queued_frames: Option<u32>,
    /// As [`Display::presents_after_refresh`](crate::Display::presents_after_refresh) says.
    pub presents_after_refresh: bool,
}
