//! How the renderer finds and leaves GL's state, which no picture shows.

use super::window::open_hidden;
use crate::graphics::{Canvas, Color, Filter, Image, Layout, SpriteLayer, Target, Texture};
use crate::platform::gl;
use crate::platform::renderer::Renderer;
use glam::Vec2;
use tierce_core::Result;

// Names of GL's state, which only these tests ask for.
const FRAMEBUFFER_BINDING: u32 = 0x8CA6;
const SCISSOR_BOX: u32 = 0x0C10;
const VIEWPORT: u32 = 0x0BA2;

/// Renders a frame as for a visible window. A context must be current.
fn render(draw: impl FnOnce(&mut Canvas)) -> Result<()> {
    let mut canvas = Canvas::new();
    canvas.frame(Layout::new(8, 8), [8, 8], draw)?;
    Renderer::new(false)?.render(&canvas.list)
}

fn leave_an_error_as_an_overlay_might() {
    const NO_SUCH_CAPABILITY: u32 = 0;
    // SAFETY: the context is current, and a wrong constant only sets an error.
    unsafe { gl::Enable(NO_SUCH_CAPABILITY) };
}

#[test]
fn another_programs_error_is_not_taken_for_a_lack_of_room() {
    let _context = open_hidden().unwrap();
    let texture = Texture::new(Image::from_fn(1, 1, |_, _| Color::WHITE).unwrap());
    let target = Target::new(8, 8, Filter::Linear).unwrap();
    let mut layer = SpriteLayer::new();
    layer.push(&texture, Vec2::ZERO).unwrap();
    let drawings: [&dyn Fn(&mut Canvas); 4] = [
        &|canvas| canvas.sprite(&texture, Vec2::ZERO),
        &|canvas| canvas.circle(Vec2::ZERO, 1.0, Color::WHITE),
        &|canvas| canvas.with_target(&target, |_| ()),
        &|canvas| canvas.layer(&layer),
    ];
    for draw in drawings {
        leave_an_error_as_an_overlay_might();
        render(draw).unwrap();
        // SAFETY: the context is current.
        assert_eq!(unsafe { gl::GetError() }, gl::NO_ERROR);
    }
}

/// The first four numbers of a piece of GL's state. Those that it lacks are zero.
fn state(name: u32) -> [i32; 4] {
    let mut numbers = [0; 4];
    // SAFETY: the context is current, and no name that is asked for has more than four numbers.
    unsafe { gl::GetIntegerv(name, numbers.as_mut_ptr()) };
    numbers
}

#[test]
fn the_whole_window_is_bound_after_a_frame_that_ends_in_a_target() {
    let _context = open_hidden().unwrap();
    let target = Target::new(3, 5, Filter::Linear).unwrap();
    let mut canvas = Canvas::new();
    let draw =
        |canvas: &mut Canvas| canvas.with_target(&target, |canvas| canvas.clear(Color::WHITE));
    canvas.frame(Layout::new(8, 6), [8, 6], draw).unwrap();
    // Deleting a framebuffer also unbinds it, so the renderer must outlive the checks.
    let mut renderer = Renderer::new(false).unwrap();
    renderer.render(&canvas.list).unwrap();

    assert_eq!(state(FRAMEBUFFER_BINDING), [0; 4]);
    assert_eq!(state(VIEWPORT), [0, 0, 8, 6]);
    assert_eq!(state(SCISSOR_BOX), [0, 0, 8, 6]);
}
