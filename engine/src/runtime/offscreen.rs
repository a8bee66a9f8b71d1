//! Drawing into images.

use crate::graphics::{Canvas, Image, Layout};
use crate::platform::{self, Platform};
use tierce_core::Result;

/// Draws with real OpenGL into images instead of a window, for tools and rendering tests.
///
/// A thread can have one of these or one window at a time, and another thread's waits for its turn.
/// On macOS only the main thread can have one, so a test that draws needs `harness = false` there.
pub struct Offscreen {
    platform: Box<dyn Platform>,
    canvas: Canvas,
    layout: Layout,
    pixels: [u32; 2],
}

impl Offscreen {
    /// For images of this many pixels, into which `layout` is fitted.
    ///
    /// # Errors
    /// If a side is not from 1 to 8192, OpenGL 3.3 is not available, or this thread may not draw.
    pub fn new(layout: Layout, width: u32, height: u32) -> Result<Self> {
        Image::check_size(width, height)?;
        Ok(Self {
            platform: platform::open_hidden()?,
            canvas: Canvas::new(),
            layout: layout.in_window([width, height]),
            pixels: [width, height],
        })
    }

    /// Draws a frame and returns it.
    ///
    /// # Errors
    /// If a shader does not compile, or the canvas is misused.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> Result<Image> {
        let drawn = self.canvas.frame(self.layout, self.pixels, draw);
        // Even a misused canvas is rendered, or the textures that it uploads would be lost.
        let rendered = self.platform.render(&self.canvas);
        drawn?;
        rendered?;
        self.platform.read_pixels()
    }
}
