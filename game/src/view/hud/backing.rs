//! Keeps writing on the field readable, and out of a ship's way.
//!
//! A *backing* is a dark plate that hides the bullets behind some writing. Both fade as a ship comes
//! near, since a player must see every bullet that is about to reach them.

use crate::scene::Scene;
use crate::view::palette::INK;
use tierce::prelude::*;

/// Within this distance of a ship, a backing is gone.
const NEAR: f32 = 36.0;
/// From this distance on it is whole. A fast bullet takes a third of a second to come so far.
const FAR: f32 = 100.0;
/// About how far a ship's meter reaches from its middle.
const SHIP_REACH: f32 = 22.0;
const WHOLE_BACKING: f32 = 0.94;
/// Writing this faint can still be made out, and a bullet shows through it.
const FAINTEST_WRITING: f32 = 0.35;

/// The opacities of a backing and of what is written on it.
#[derive(Clone, Copy)]
pub struct Backing {
    area: Rect,
    pub plate: f32,
    pub writing: f32,
}

impl Backing {
    pub fn new(scene: &Scene, area: Rect) -> Self {
        Self::with_clearance(area, clearance(scene, area))
    }

    /// For the bottom edge, where the bullets have passed the ships. It fades only as a ship enters it.
    pub fn behind_ships(scene: &Scene, area: Rect) -> Self {
        let clearance = (nearest_ship(scene, area) / SHIP_REACH).min(1.0);
        Self::with_clearance(area, clearance)
    }

    fn with_clearance(area: Rect, clearance: f32) -> Self {
        Self {
            area,
            plate: WHOLE_BACKING * clearance,
            writing: FAINTEST_WRITING + (1.0 - FAINTEST_WRITING) * clearance,
        }
    }

    pub fn fade(mut self, opacity: f32) -> Self {
        self.plate *= opacity;
        self.writing *= opacity;
        self
    }

    pub fn draw(self, canvas: &mut Canvas, corner_radius: f32) {
        canvas.rounded_rect(self.area, corner_radius, 0.0, INK.fade(self.plate));
    }
}

/// 0 while a ship is near the area, and 1 while all are far from it.
pub fn clearance(scene: &Scene, area: Rect) -> f32 {
    ((nearest_ship(scene, area) - NEAR) / (FAR - NEAR)).max(0.0)
}

/// How far the nearest ship that a person flies is from the area, up to `FAR`.
fn nearest_ship(scene: &Scene, area: Rect) -> f32 {
    let mut least = FAR;
    for player in &scene.players {
        if !player.ship.is_away && !player.is_recorded {
            let place = player.ship.motion.position;
            least = least.min(place.distance(place.clamp(area.min, area.max)));
        }
    }
    least
}
