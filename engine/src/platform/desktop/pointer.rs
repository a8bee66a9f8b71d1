//! Where the mouse is: from the window's *points*, in which SDL reports it, to logical coordinates.

use crate::graphics::Layout;
use sdl2::sys;
use sdl2::video::Window;
use tierce_core::math::{Vec2, vec2};

/// The video drivers that know where the mouse and the window are on the desktop. Wayland tells
/// neither, and sends a motion instead.
const DRIVERS_WITH_A_DESKTOP: [&str; 3] = ["x11", "windows", "cocoa"];

/// What the mouse moves over.
pub(super) trait MouseArea {
    /// The logical position of the middle of a point.
    fn to_logical(&self, point: Vec2) -> Vec2;

    /// Where its top left corner is on the desktop.
    fn corner(&self) -> Vec2;

    /// The point that is nearest to the mouse now, if the system tells.
    fn find_mouse(&self) -> Option<Vec2>;
}

/// It asks for the window's size each time, since that may change in the middle of a poll.
pub(super) struct WindowArea<'a> {
    pub window: &'a Window,
    pub layout: Layout,
}

fn size_as_vector((width, height): (u32, u32)) -> Vec2 {
    vec2(width.max(1) as f32, height.max(1) as f32)
}

impl MouseArea for WindowArea<'_> {
    fn to_logical(&self, point: Vec2) -> Vec2 {
        // On a HiDPI display a point is several pixels.
        let points = size_as_vector(self.window.size());
        let pixels = size_as_vector(self.window.drawable_size());
        let logical_to_pixels = self.layout.transform([pixels.x as u32, pixels.y as u32]);
        let in_pixels = (point + 0.5) * (pixels / points);
        logical_to_pixels.inverse().transform_point2(in_pixels)
    }

    fn corner(&self) -> Vec2 {
        let (left, top) = self.window.position();
        vec2(left as f32, top as f32)
    }

    fn find_mouse(&self) -> Option<Vec2> {
        if !DRIVERS_WITH_A_DESKTOP.contains(&self.window.subsystem().current_video_driver()) {
            return None;
        }
        let mut x = 0;
        let mut y = 0;
        // SAFETY: SDL is running on this thread, and both pointers are valid.
        unsafe { sys::SDL_GetGlobalMouseState(&mut x, &mut y) };
        let point = vec2(x as f32, y as f32) - self.corner();
        let last_point = size_as_vector(self.window.size()) - 1.0;
        Some(point.clamp(Vec2::ZERO, last_point))
    }
}
