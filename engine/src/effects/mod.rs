//! Effects for a [view](crate::app::View): particles, tweens, screen shake and a following camera.
//!
//! No effect counts time by itself. Each remembers the tick in which it was started, and works out
//! its look from the tick that is being drawn. A [`Timeline`] tells it which tick that is, and which
//! earlier ticks still count. Effects therefore stand still in a pause, are smooth in slow motion,
//! and need no [`reset`](crate::app::View::reset) after a seek, a rewind or a rollback.
//!
//! ```
//! use tierce::effects::{FollowCamera, Particles, Shake, Timeline};
//! use tierce::prelude::*;
//! # #[derive(Clone, serde::Serialize, serde::Deserialize)]
//! # struct Game { player: Vec2 }
//! # impl Simulation for Game {
//! #     const ID: &str = "game";
//! #     type Action = Button;
//! #     type Setup = ();
//! #     type Event = Vec2;
//! #     fn new(_: &(), _: u64) -> Result<Self> { Ok(Self { player: Vec2::ZERO }) }
//! #     fn tick(&mut self, _: &mut Tick<Self>) {}
//! # }
//!
//! struct Scene {
//!     timeline: Timeline,
//!     sparks: Particles,
//!     shake: Shake,
//!     camera: FollowCamera,
//! }
//!
//! impl View<Game> for Scene {
//!     fn tick(&mut self, run: &Run<Game>, _audio: &mut Audio) {
//!         let now = self.timeline.tick(run);
//!         for &explosion in run.events() {
//!             self.sparks.burst(&now, explosion, 30);
//!             self.shake.start(&now, 6.0);
//!         }
//!     }
//!
//!     fn draw(&mut self, run: &Run<Game>, canvas: &mut Canvas) {
//!         let now = self.timeline.frame(run, canvas);
//!         let camera = self.camera.follow(&now, run.state().player);
//!         canvas.with_camera(camera.shifted(self.shake.offset(&now)), |canvas| {
//!             self.sparks.draw(&now, canvas);
//!         });
//!     }
//! }
//! ```

mod ease;
mod follow;
mod history;
mod noise;
mod particle_style;
mod particles;
mod shake;
#[cfg(test)]
mod tests;
mod timeline;
mod transition;
mod tween;

pub use ease::Ease;
pub use follow::FollowCamera;
pub use particle_style::ParticleStyle;
pub use particles::Particles;
pub use shake::Shake;
pub use timeline::{FrameTime, TickTime, Timeline};
pub use transition::Transition;
pub use tween::{Mix, Tween};
