//! Menus and everything else that lives outside the simulation.

use super::context::Context;
use crate::graphics::Canvas;
use tierce_core::Result;

/// Makes a screen, once there is a context to make it with.
pub(crate) type MakeScreen = Box<dyn FnOnce(&mut Context) -> Result<Box<dyn Screen>>>;

/// What fills the window: a title, a menu, a game being played. Screens form a stack, and only the
/// top one is updated and drawn. An error ends the program with its message.
pub trait Screen: 'static {
    /// Runs once a frame, just after input is polled.
    fn update(&mut self, context: &mut Context) -> Result<Flow>;

    /// Draws the frame.
    fn draw(&mut self, canvas: &mut Canvas);

    /// Runs when the screen above it has left.
    fn resume(&mut self, _context: &mut Context) -> Result<()> {
        Ok(())
    }

    /// Runs when it leaves the stack, also because the window is closed.
    fn close(&mut self, _context: &mut Context) -> Result<()> {
        Ok(())
    }
}

/// Where to go after this frame.
#[non_exhaustive]
pub enum Flow {
    /// Nowhere.
    Stay,
    /// To another screen, which returns to this one.
    Push(Box<dyn Screen>),
    /// To another screen, in this one's place.
    Replace(Box<dyn Screen>),
    /// Back to the screen below, or out of the program if there is none.
    Pop,
    /// Out of the program.
    Quit,
}

impl Flow {
    /// [`Push`](Self::Push), without the box.
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }

    /// [`Replace`](Self::Replace), without the box.
    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }
}
