//! The calls by which the pacer makes the graphics driver wait when it wants, and not mid-frame.

use crate::platform::gl;

/// SDL's video drivers that keep the swap interval themselves: on Wayland by the compositor's frame
/// callback, and on macOS by a display link. They wait for that first, and present afterwards.
const PRESENTING_AFTER_REFRESH: [&str; 2] = ["wayland", "cocoa"];

const WINDOW_FRAMEBUFFER: u32 = 0;

pub(super) fn presents_after_refresh(video_driver: &str) -> bool {
    PRESENTING_AFTER_REFRESH.contains(&video_driver)
}

/// Mesa looks for a free buffer only when something is drawn, so this clears one pixel. Every frame
/// paints over it, and the renderer sets the framebuffer and the scissor anew for each frame.
pub(super) fn wait_for_buffer() {
    // SAFETY: the context is current.
    unsafe {
        gl::BindFramebuffer(gl::FRAMEBUFFER, WINDOW_FRAMEBUFFER);
        gl::Scissor(0, 0, 1, 1);
        gl::Clear(gl::COLOR_BUFFER_BIT);
        // A driver with a thread of its own cannot answer this until that thread has done the
        // clear. Unlike a finish, it does not wait for the GPU.
        gl::GetError();
    }
}

pub(super) fn finish() {
    // SAFETY: the context is current.
    unsafe { gl::Finish() };
}
