//! Post-processing: drawing a scene into a target, and then that target through a shader.

use super::canvas::Canvas;
use super::color::Color;
use super::image::LONGEST_SIDE;
use super::list::DrawState;
use super::shader::{Shader, Uniform};
use super::sprite::Sprite;
use super::texture::Target;
use glam::{Affine2, Vec2};

/// A scene that is being drawn into a target.
struct OpenScene {
    target: Target,
    /// The settings to go back to.
    outer: DrawState,
}

impl Canvas {
    /// Draws into a target as large and as sharp as the canvas, then draws that target with a shader.
    pub fn post_process(
        &mut self,
        shader: &Shader,
        uniforms: &[(&'static str, Uniform)],
        draw: impl FnOnce(&mut Self),
    ) {
        let scene = self.begin_scene();
        draw(self);
        self.end_scene(scene, shader, uniforms);
    }

    fn begin_scene(&mut self) -> OpenScene {
        let logical_size = self.size;
        let axes = self.batch.state.transform.matrix2;
        let width = target_side(logical_size.x * axes.x_axis.length());
        let height = target_side(logical_size.y * axes.y_axis.length());
        let target = self.target_pool.take([width, height]);

        let outer = self.enter_target(&target);
        // Unlike a game's target, this one is drawn on in the canvas's own coordinates.
        self.batch.state.transform = Affine2::from_scale(target.texture().size() / logical_size);
        self.size = logical_size;
        self.clear(Color::CLEAR);
        OpenScene { target, outer }
    }

    fn end_scene(
        &mut self,
        scene: OpenScene,
        shader: &Shader,
        uniforms: &[(&'static str, Uniform)],
    ) {
        self.restore_state(scene.outer);
        let whole_canvas = Sprite::at(Vec2::ZERO).size(self.size);
        self.with_shader(shader, uniforms, |canvas| {
            canvas.sprite(scene.target.texture(), whole_canvas);
        });
        self.target_pool.give_back(&scene.target);
    }
}

/// The side of a target that is to cover this many pixels.
fn target_side(pixels: f32) -> u32 {
    if !pixels.is_finite() {
        // Nothing shows through such a camera, so the target may as well be small.
        return 1;
    }
    (pixels.round() as u32).clamp(1, LONGEST_SIDE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_never_empty_nor_larger_than_the_gpu_takes() {
        assert_eq!(target_side(639.6), 640);
        assert_eq!(target_side(1e9), 8192);
        for nonsense in [0.0, f32::NAN, f32::INFINITY] {
            assert_eq!(target_side(nonsense), 1);
        }
    }
}
