//! One pattern, running by itself.

use crate::bullets::{Arena, Bullet, Emitter, Pattern, Pool, Shot};
use glam::{Vec2, vec2};
use tierce_core::math::Rect;
use tierce_core::sim::Rng;
use tierce_core::{Error, ErrorKind, Result};

/// Where the target stays in `check` and `trace`, whose emitter starts at zero.
pub(super) const FIXED_TARGET: Vec2 = vec2(30.0, 300.0);

/// Far more than a game could show, so a pattern that passes it is at fault.
const MAX_BULLETS: usize = 1_000_000;

/// Where `$rand` comes from.
pub(super) enum Random {
    /// It is always this.
    Fixed(f64),
    Drawn(Rng),
}

impl Random {
    fn draw(&mut self) -> f64 {
        match self {
            Self::Fixed(value) => *value,
            Self::Drawn(rng) => rng.unit().into(),
        }
    }
}

/// What a trial keeps for each bullet.
#[derive(Clone, Copy)]
pub(super) struct Traits {
    pub scripted: bool,
}

pub(super) struct Trial {
    patterns: [Pattern; 1],
    pool: Pool<Traits>,
    emitter: Option<Emitter>,
}

impl Trial {
    pub fn new(pattern: &Pattern, position: Vec2, rank: f64) -> Self {
        let patterns = [pattern.clone()];
        let mut pool = Pool::new(MAX_BULLETS);
        let emitter = pool.start(&patterns, 0, position, rank, Traits { scripted: false });
        Self {
            patterns,
            pool,
            emitter,
        }
    }

    /// Runs one tick. It fails if the pattern has passed a limit.
    #[inline]
    pub fn step(&mut self, bounds: Rect, target: Vec2, random: &mut Random) -> Result<()> {
        let arena = Arena::new(bounds).target(target, target);
        self.pool
            .step_with_random(arena, &self.patterns, || random.draw(), dress);
        if self.pool.refused() > 0 {
            let cause = format!("it has more than {MAX_BULLETS} bullets at once");
            return Err(Error::new(ErrorKind::Limit, cause).in_file(self.pattern().name()));
        }
        match self.pool.script_error(&self.patterns) {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    pub fn pattern(&self) -> &Pattern {
        &self.patterns[0]
    }

    pub fn bullet_count(&self) -> usize {
        self.pool.len()
    }

    pub fn bullets(&self) -> impl Iterator<Item = Bullet<Traits>> {
        self.pool.iter()
    }

    /// Where the emitter is, until it has finished.
    pub fn emitter_position(&self) -> Option<Vec2> {
        self.pool.emitter_position(self.emitter?)
    }

    /// Whether the emitter has finished and all its bullets have gone.
    pub fn is_over(&self) -> bool {
        self.pool.is_empty() && self.emitter_position().is_none()
    }
}

/// Nothing in a trial is hit, so a bullet needs no radius.
fn dress(shot: Shot<Traits>) -> (f32, Traits) {
    let scripted = shot.scripted;
    (0.0, Traits { scripted })
}
