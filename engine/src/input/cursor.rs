//! How the mouse's cursor looks, and whether it may leave the window.

use crate::graphics::Image;
use std::sync::Arc;
use tierce_core::{Error, ErrorKind, Result};

/// Browsers ignore a larger picture.
const LONGEST_SIDE: u32 = 128;

/// One of the cursors that every system has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CursorShape {
    /// The usual one.
    Arrow,
    /// Over what can be clicked.
    Hand,
    /// Over text that can be edited.
    Text,
    /// For aiming.
    Crosshair,
    /// While the program is busy.
    Wait,
    /// Over what may not be done.
    Forbidden,
    /// Over what can be dragged anywhere.
    Move,
    /// Over what can be dragged left and right.
    ResizeHorizontal,
    /// Over what can be dragged up and down.
    ResizeVertical,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CursorLook {
    Hidden,
    Shape(CursorShape),
    Picture {
        image: Arc<Image>,
        hot_spot: [u32; 2],
    },
}

/// The mouse's cursor, for [`Context::set_cursor`](crate::app::Context::set_cursor) and
/// [`View::cursor`](crate::app::View::cursor). The default is the arrow. A clone is cheap.
///
/// ```
/// use tierce::input::{Cursor, CursorShape};
///
/// let aiming = Cursor::shape(CursorShape::Crosshair).confined();
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub(crate) look: CursorLook,
    pub(crate) is_confined: bool,
}

impl Default for Cursor {
    fn default() -> Self {
        Self::shape(CursorShape::Arrow)
    }
}

impl Cursor {
    /// No cursor, while the mouse is over the window.
    pub fn hidden() -> Self {
        Self::with_look(CursorLook::Hidden)
    }

    /// One of the system's own.
    pub fn shape(shape: CursorShape) -> Self {
        Self::with_look(CursorLook::Shape(shape))
    }

    /// A picture, which is not scaled with the game's. The *hot spot* is the pixel that points,
    /// counted from the top left. [`Assets::cursor`](crate::app::Assets::cursor) reads one from a file.
    ///
    /// # Errors
    /// If a side is over 128 pixels, or the hot spot is outside the picture.
    pub fn picture(image: Image, hot_spot: [u32; 2]) -> Result<Self> {
        let (width, height) = image.size();
        if width > LONGEST_SIDE || height > LONGEST_SIDE {
            let cause = format!(
                "it is {width}×{height} pixels; a cursor's sides can be at most {LONGEST_SIDE}"
            );
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        let [x, y] = hot_spot;
        if x >= width || y >= height {
            let cause = format!("the hot spot ({x}, {y}) is outside its {width}×{height} pixels");
            return Err(Error::invalid(cause));
        }
        let image = Arc::new(image);
        Ok(Self::with_look(CursorLook::Picture { image, hot_spot }))
    }

    /// Keeps it inside the window, while the window has the keyboard. A browser does not allow this.
    #[must_use]
    pub fn confined(mut self) -> Self {
        self.is_confined = true;
        self
    }

    fn with_look(look: CursorLook) -> Self {
        Self {
            look,
            is_confined: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::Color;

    fn picture(side: u32, hot_spot: [u32; 2]) -> Result<Cursor> {
        Cursor::picture(Image::from_fn(side, 8, |_, _| Color::WHITE)?, hot_spot)
    }

    #[test]
    fn a_picture_must_be_small_and_hold_its_hot_spot() {
        assert!(picture(128, [127, 7]).is_ok());
        let error = picture(129, [0, 0]).unwrap_err();
        assert!(error.cause().contains("at most 128"), "{error}");
        let error = picture(16, [0, 8]).unwrap_err();
        assert!(error.cause().contains("(0, 8) is outside"), "{error}");
    }
}
