//! Cameras, which map a world's coordinates to the canvas's.

use glam::{Affine2, Vec2};

/// Moves, zooms and turns what is drawn [with it](crate::graphics::Canvas::with_camera).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    focus: Vec2,
    anchor: Vec2,
    zoom: f32,
    rotation: f32,
}

impl Camera {
    /// Shows the world's point `focus` at the point `anchor` of the canvas.
    pub fn new(focus: Vec2, anchor: Vec2) -> Self {
        Self {
            focus,
            anchor,
            zoom: 1.0,
            rotation: 0.0,
        }
    }

    /// Magnifies around the focus.
    #[must_use]
    pub fn zoom(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    /// Turns the picture clockwise around the focus, in radians.
    #[must_use]
    pub fn rotation(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// Moves the whole picture by this much on the canvas, as for a [shake](crate::effects::Shake).
    #[must_use]
    pub fn shifted(mut self, offset: Vec2) -> Self {
        self.anchor += offset;
        self
    }

    /// Where on the canvas a point of the world is shown.
    pub fn to_canvas(self, world: Vec2) -> Vec2 {
        self.transform().transform_point2(world)
    }

    /// Which point of the world is shown at a point of the canvas, such as the mouse. With a zoom
    /// of zero there is no such point, and the result is not finite.
    pub fn to_world(self, canvas: Vec2) -> Vec2 {
        self.transform().inverse().transform_point2(canvas)
    }

    /// From the world to the canvas.
    pub(super) fn transform(self) -> Affine2 {
        let focus_to_origin = Affine2::from_translation(-self.focus);
        let scale = Vec2::splat(self.zoom);
        let origin_to_anchor =
            Affine2::from_scale_angle_translation(scale, self.rotation, self.anchor);
        origin_to_anchor * focus_to_origin
    }
}
