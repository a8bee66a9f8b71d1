//! What events look like: particles, floating labels, a shaking field and a flash over it.

mod fireworks;
mod for_foes;
mod for_players;
mod jolt;
mod labels;
mod particle;
mod particles;
mod visual_effects;

pub use visual_effects::VisualEffects;
