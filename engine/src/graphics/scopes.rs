//! The canvas's `with_` methods, each of which changes a setting for the length of a closure.
//!
//! They are compiled anew for every closure, so they leave their work to plain functions.

use super::camera::Camera;
use super::canvas::Canvas;
use super::list::{DrawState, Effect, Quad, Surface};
use super::shader::{Shader, Uniform};
use super::texture::Target;
use glam::{Affine2, vec2};
use tierce_core::math::Rect;

/// How colours combine with what is under them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    /// Covers it, as far as it is opaque.
    #[default]
    Alpha,
    /// Brightens it, like light.
    Add,
    /// Darkens it, like a tinted glass.
    Multiply,
}

impl Canvas {
    /// Draws with another way of blending. Only `Multiply` starts a new batch.
    pub fn with_blend(&mut self, blend: Blend, draw: impl FnOnce(&mut Self)) {
        let outer = self.blend();
        self.set_blend(blend);
        draw(self);
        self.set_blend(outer);
    }

    /// Draws through a camera.
    pub fn with_camera(&mut self, camera: Camera, draw: impl FnOnce(&mut Self)) {
        let outer = self.enter_camera(camera);
        draw(self);
        self.restore_state(outer);
    }

    /// Draws only inside a rectangle; under a turned camera, inside its bounding box.
    pub fn with_clip(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.save_state();
        self.narrow_clip(area);
        draw(self);
        self.restore_state(outer);
    }

    /// Draws with another [`tick_fraction`](Self::tick_fraction). With 1, what is drawn between two
    /// places stands still at the later one, as it should while a game freezes after a blow.
    pub fn with_tick_fraction(&mut self, fraction: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.tick_fraction;
        self.tick_fraction = fraction;
        draw(self);
        self.tick_fraction = outer;
    }

    /// Draws into a target, in its pixels and with no camera or clip. Drawing the target's own
    /// texture there is an error.
    pub fn with_target(&mut self, target: &Target, draw: impl FnOnce(&mut Self)) {
        let outer_size = self.size;
        let outer = self.enter_target(target);
        draw(self);
        self.restore_state(outer);
        self.size = outer_size;
    }

    /// Draws with a shader, given these values: `&[("time", 1.5.into())]`. A name that the shader
    /// lacks, or a value of another type than it declares, is an error.
    pub fn with_shader(
        &mut self,
        shader: &Shader,
        uniforms: &[(&'static str, Uniform)],
        draw: impl FnOnce(&mut Self),
    ) {
        let outer = self.enter_shader(shader, uniforms);
        draw(self);
        self.restore_state(outer);
    }

    fn blend(&self) -> Blend {
        if self.batch.state.multiply {
            Blend::Multiply
        } else if self.additive == Quad::ADDITIVE {
            Blend::Add
        } else {
            Blend::Alpha
        }
    }

    fn set_blend(&mut self, blend: Blend) {
        self.additive = match blend {
            Blend::Add => Quad::ADDITIVE,
            Blend::Alpha | Blend::Multiply => 0,
        };
        let multiply = blend == Blend::Multiply;
        if multiply != self.batch.state.multiply {
            self.flush();
            self.batch.state.multiply = multiply;
        }
    }

    fn enter_camera(&mut self, camera: Camera) -> DrawState {
        let outer = self.save_state();
        self.batch.state.transform *= camera.transform();
        outer
    }

    /// Also sets the canvas's size to the target's.
    pub(super) fn enter_target(&mut self, target: &Target) -> DrawState {
        let outer = self.save_state();
        let placement = self.atlas.place_target(target, &mut self.list.commands);
        self.batch.state.surface = Surface::unclipped(Some(placement.page.id()), placement.size);
        self.batch.state.transform = Affine2::IDENTITY;
        let [width, height] = placement.size;
        self.size = vec2(width as f32, height as f32);
        outer
    }

    fn enter_shader(&mut self, shader: &Shader, uniforms: &[(&'static str, Uniform)]) -> DrawState {
        let outer = self.save_state();
        let start = self.list.uniforms.len();
        self.list.uniforms.extend_from_slice(uniforms);
        self.batch.state.effect = Some(Effect {
            shader: shader.clone(),
            uniforms: start..self.list.uniforms.len(),
        });
        outer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_tick_fraction_lasts_only_for_its_closure() {
        let mut canvas = Canvas::new();
        canvas.tick_fraction = 0.25;
        let mut seen = Vec::new();
        canvas.with_tick_fraction(1.0, |canvas| {
            canvas.with_tick_fraction(0.5, |canvas| seen.push(canvas.tick_fraction()));
            seen.push(canvas.tick_fraction());
        });
        seen.push(canvas.tick_fraction());
        assert_eq!(seen, [0.5, 1.0, 0.25]);
    }
}
