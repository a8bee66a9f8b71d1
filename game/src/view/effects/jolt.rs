//! The shake of the field, and the flash behind what is on it.

use crate::scene::FIELD;
use tierce::prelude::*;

/// The share of the shake that is left after a tick.
const SHAKE_DECAY: f32 = 0.88;
/// A shake that is weaker than this is over, since it would only blur the lines.
const LEAST_SHAKE: f32 = 0.2;
/// The share of the flash that is left after a tick.
const FLASH_DECAY: f32 = 0.8;
/// The shake turns by this many radians a tick, so that it never seems to repeat.
const SHAKE_TURN: f32 = 2.4;

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Jolt {
    /// How far the field is thrown, and which way.
    offset: Vec2,
    flash: Color,
}

impl Jolt {
    pub const NONE: Self = Self {
        offset: Vec2::ZERO,
        flash: Color::CLEAR,
    };

    pub fn tick(&mut self) {
        self.offset = Vec2::from_angle(SHAKE_TURN).rotate(self.offset) * SHAKE_DECAY;
        if self.offset.length() < LEAST_SHAKE {
            self.offset = Vec2::ZERO;
        }
        self.flash = self.flash.fade(FLASH_DECAY);
    }

    /// Throws the field this far, unless it is shaking harder already.
    pub fn shake(&mut self, distance: f32) {
        if distance > self.offset.length() {
            self.offset = self.offset.normalize_or(Vec2::Y) * distance;
        }
    }

    /// A shake with a flash that is as strong.
    pub fn strike(&mut self, distance: f32, color: Color) {
        self.shake(distance);
        self.flash = color.fade(distance / 30.0);
    }

    pub fn camera(self) -> Camera {
        Camera::new(self.offset, Vec2::ZERO)
    }

    pub fn draw_flash(self, canvas: &mut Canvas) {
        let [.., alpha] = self.flash.to_bytes();
        if alpha > 2 {
            // It is larger than the field, so that the shake uncovers no edge.
            canvas.rect(FIELD.grown(14.0), self.flash);
        }
    }
}
