//! The little that pacing needs of a window.

/// A window's swap chain, as a [`Pacer`](crate::Pacer) needs it.
///
/// The first three methods are enough for the right speed. The others keep input fresh on drivers
/// whose swap does not simply wait for the refresh.
pub trait Display {
    /// Asks for vsync or for none. Returns whether the driver says that it obeyed.
    fn set_vsync(&mut self, on: bool) -> bool;

    /// The refresh rate that the display claims, if it claims one.
    fn reported_hz(&mut self) -> Option<f64>;

    /// Shows the frame.
    fn swap(&mut self);

    /// Returns when the driver has a buffer for the next frame. Many drivers return from the swap
    /// at once and wait for that in the next draw, after input has been polled. It is called at most
    /// once between two swaps, before anything is drawn, and should not wait for the GPU.
    ///
    /// With OpenGL, clear one pixel of the window under a scissor. Then call `glGetError`, so that
    /// a driver that has a thread of its own carries the clear out.
    fn wait_for_buffer(&mut self) {}

    /// Returns when the GPU has done all that it was given: `glFinish`. It is called after the
    /// swap, only under [low latency](crate::Options::low_latency), and only while the game is
    /// light enough to keep its rate with it.
    fn finish(&mut self) {}

    /// Whether a swap with vsync on first waits for a refresh, and only then hands the frame over,
    /// to be shown at the one after. SDL's does so on macOS and on Wayland. If so,
    /// [`wait_for_buffer`](Self::wait_for_buffer) and [`finish`](Self::finish) would gain nothing,
    /// and are never called.
    fn presents_after_refresh(&mut self) -> bool {
        false
    }
}
