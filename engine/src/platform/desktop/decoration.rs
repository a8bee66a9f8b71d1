//! The window's icon and the mouse's cursor. What the system cannot do is a warning.

use crate::graphics::Image;
use crate::input::{CursorLook, CursorShape};
use sdl2::mouse::{Cursor, MouseUtil, SystemCursor};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::Window;

pub(super) fn set_icon(window: &mut Window, image: &Image) {
    match surface_of(image) {
        Ok(surface) => window.set_icon(surface),
        Err(error) => log::warn!("the window cannot have its icon: {error}"),
    }
}

/// Keeps the cursor that SDL shows, which would be the arrow again once that is dropped.
#[derive(Default)]
pub(super) struct ShownCursor {
    _cursor: Option<Cursor>,
}

impl ShownCursor {
    pub fn change(&mut self, mouse: &MouseUtil, look: &CursorLook) {
        mouse.show_cursor(*look != CursorLook::Hidden);
        let made = match look {
            CursorLook::Hidden => return,
            CursorLook::Shape(shape) => Cursor::from_system(system_cursor(*shape)),
            CursorLook::Picture { image, hot_spot } => picture_cursor(image, *hot_spot),
        };
        match &made {
            Ok(cursor) => cursor.set(),
            Err(error) => log::warn!("the cursor cannot be changed: {error}"),
        }
        self._cursor = made.ok();
    }
}

fn picture_cursor(image: &Image, [x, y]: [u32; 2]) -> Result<Cursor, String> {
    Cursor::from_surface(surface_of(image)?, x.cast_signed(), y.cast_signed())
}

fn system_cursor(shape: CursorShape) -> SystemCursor {
    match shape {
        CursorShape::Arrow => SystemCursor::Arrow,
        CursorShape::Hand => SystemCursor::Hand,
        CursorShape::Text => SystemCursor::IBeam,
        CursorShape::Crosshair => SystemCursor::Crosshair,
        CursorShape::Wait => SystemCursor::Wait,
        CursorShape::Forbidden => SystemCursor::No,
        CursorShape::Move => SystemCursor::SizeAll,
        CursorShape::ResizeHorizontal => SystemCursor::SizeWE,
        CursorShape::ResizeVertical => SystemCursor::SizeNS,
    }
}

fn surface_of(image: &Image) -> Result<Surface<'static>, String> {
    let (width, height) = image.size();
    let mut surface = Surface::new(width, height, PixelFormatEnum::RGBA32)?;
    // With four bytes to a pixel, SDL pads no row.
    surface.with_lock_mut(|bytes| bytes.copy_from_slice(image.pixels.as_flattened()));
    Ok(surface)
}
