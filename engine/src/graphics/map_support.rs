//! What the drawing of maps needs to know about a canvas and a texture.

use super::canvas::Canvas;
use super::chunks::view_of;
use super::image::Image;
use super::texture::Texture;
use glam::Vec2;
use std::sync::Arc;
use tierce_core::math::Rect;

impl Canvas {
    /// The box around what the clip lets through, in the coordinates of the camera in force.
    pub(crate) fn visible_area(&self) -> Rect {
        view_of(&self.batch.state)
    }

    /// The nearest point that lies on a corner of a real pixel.
    pub(crate) fn nearest_pixel_corner(&self, point: Vec2) -> Vec2 {
        let to_pixels = self.batch.state.transform;
        let pixel = to_pixels.transform_point2(point);
        point + to_pixels.inverse().transform_vector2(pixel.round() - pixel)
    }
}

impl Texture {
    /// The image that it was last given. A new target has none.
    pub(crate) fn image(&self) -> Option<Arc<Image>> {
        self.content.lock().image.clone()
    }
}
