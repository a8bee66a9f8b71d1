//! The little that pacing needs of a window.

/// A window's swap chain, as a [`Pacer`](crate::Pacer) needs it.
pub trait Display {
    /// Asks for vsync or for none. Returns whether the driver says that it obeyed.
    fn set_vsync(&mut self, on: bool) -> bool;

    /// The refresh rate that the display claims, if it claims one.
    fn reported_hz(&mut self) -> Option<f64>;

    /// Shows the frame.
    fn swap(&mut self);
}
