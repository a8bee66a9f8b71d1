//! Where the field is on the screen, and the glowing lines that edge it.

use crate::scene::FIELD;
use tierce::prelude::*;

/// Half way across the field.
pub const MIDDLE: f32 = FIELD.max.x / 2.0;

/// Draws with the field's top left corner as the origin, in the middle of either layout.
pub fn centered(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let camera = Camera::new(FIELD.center(), canvas.size() / 2.0);
    canvas.with_camera(camera, draw);
}

/// Where a point of the canvas lies for what is drawn [`centered`].
pub fn on_field(canvas: &Canvas, point: Vec2) -> Vec2 {
    point - canvas.size() / 2.0 + FIELD.center()
}

/// Whether there is room beside the field. There is none on a phone, or a monitor on its side.
pub fn is_wide(canvas: &Canvas) -> bool {
    canvas.size().x > FIELD.max.x
}

/// The size to give a halo. A software renderer pays for every pixel of one.
pub fn halo(canvas: &Canvas, size: f32) -> f32 {
    if canvas.is_slow() { size * 0.4 } else { size }
}

pub fn draw_edges(canvas: &mut Canvas, color: Color) {
    let pen = Paint::stroke(color, 1.5).glow(halo(canvas, 10.0));
    for x in [FIELD.min.x - 1.0, FIELD.max.x + 1.0] {
        canvas.line(vec2(x, FIELD.min.y), vec2(x, FIELD.max.y), pen);
    }
}
