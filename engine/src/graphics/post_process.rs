//! Post-processing: drawing a scene into a layer, and then that layer through a shader.

use super::canvas::Canvas;
use super::color::Color;
use super::image::LONGEST_SIDE;
use super::list::DrawState;
use super::shader::{Shader, Uniform};
use super::sprite::Sprite;
use super::texture::Target;
use glam::{Affine2, Vec2};

/// A layer that is being drawn into.
struct OpenLayer {
    target: Target,
    /// The settings to go back to.
    outer: DrawState,
}

impl Canvas {
    /// Draws into a layer as large and as sharp as the canvas, then draws that layer with a shader.
    pub fn post_process(
        &mut self,
        shader: &Shader,
        uniforms: &[(&'static str, Uniform)],
        draw: impl FnOnce(&mut Self),
    ) {
        let layer = self.begin_layer();
        draw(self);
        self.end_layer(layer, shader, uniforms);
    }

    fn begin_layer(&mut self) -> OpenLayer {
        let logical_size = self.size;
        let axes = self.batch.state.transform.matrix2;
        let width = layer_side(logical_size.x * axes.x_axis.length());
        let height = layer_side(logical_size.y * axes.y_axis.length());
        let target = self.layers.take([width, height]);

        let outer = self.enter_target(&target);
        // Unlike a target, a layer is drawn on in the canvas's own coordinates.
        self.batch.state.transform = Affine2::from_scale(target.texture().size() / logical_size);
        self.size = logical_size;
        self.clear(Color::CLEAR);
        OpenLayer { target, outer }
    }

    fn end_layer(
        &mut self,
        layer: OpenLayer,
        shader: &Shader,
        uniforms: &[(&'static str, Uniform)],
    ) {
        self.restore_state(layer.outer);
        let whole_canvas = Sprite::at(Vec2::ZERO).size(self.size);
        self.with_shader(shader, uniforms, |canvas| {
            canvas.sprite(layer.target.texture(), whole_canvas);
        });
        self.layers.give_back(&layer.target);
    }
}

/// The side of a layer that is to cover this many pixels.
fn layer_side(pixels: f32) -> u32 {
    if !pixels.is_finite() {
        // Nothing shows through such a camera, so the layer may as well be small.
        return 1;
    }
    (pixels.round() as u32).clamp(1, LONGEST_SIDE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layer_is_never_empty_nor_larger_than_the_gpu_takes() {
        assert_eq!(layer_side(639.6), 640);
        assert_eq!(layer_side(1e9), 8192);
        for nonsense in [0.0, f32::NAN, f32::INFINITY] {
            assert_eq!(layer_side(nonsense), 1);
        }
    }
}
