//! All that events have set off, and that has not died away yet.

use super::jolt::Jolt;
use super::labels::Labels;
use super::particles::Particles;

pub struct Fireworks {
    pub particles: Particles,
    pub labels: Labels,
    pub jolt: Jolt,
}
