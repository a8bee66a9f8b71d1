//! A fight with a boss or a mid-boss, phase by phase.

use super::event::{Event, Events};
use super::guns::{Guns, clear_bullets};
use super::stage::{Boss, Phase};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tierce::bullets::Emitter;
use tierce::prelude::*;

/// Before each phase the boss is shielded and holds its fire for this long.
pub const REST_TICKS: u32 = 80;
/// The middle of its swing.
const HOME: Vec2 = vec2(180.0, 110.0);
/// Where it starts, out of sight above the field.
const ENTRANCE: Vec2 = vec2(HOME.x, -70.0);
/// The share of the way to its goal that it flies in a tick.
const EASING: f32 = 0.05;
const PHASE_BONUS: i64 = 10_000;
const BONUS_PER_TICK_LEFT: i64 = 10;
const FLAWLESS_FACTOR: i64 = 3;

#[derive(Serialize, Deserialize)]
pub struct Fight {
    /// It never changes, so copies of the state share it.
    pub boss: Arc<Boss>,
    /// Whether it is a stage's boss, and not its mid-boss.
    pub is_major: bool,
    /// Counted from 0.
    pub phase: u8,
    pub position: Vec2,
    /// Its position a tick ago.
    pub previous: Vec2,
    pub health: i32,
    /// Ticks for which it still shows a strike.
    pub flash: u8,
    /// Ticks since the phase's rest began.
    pub time: u32,
    /// Whether the player has not been hit in this phase.
    pub flawless: bool,
    /// The core's, then each wing pattern's left and right.
    emitters: Vec<Option<Emitter>>,
}

/// Written out, since a derived `clone_from` would not reuse the memory.
impl Clone for Fight {
    fn clone(&self) -> Self {
        self.copy_with(self.emitters.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        let mut emitters = std::mem::take(&mut self.emitters);
        emitters.clone_from(&source.emitters);
        *self = source.copy_with(emitters);
    }
}

impl Fight {
    fn copy_with(&self, emitters: Vec<Option<Emitter>>) -> Self {
        Self {
            boss: Arc::clone(&self.boss),
            emitters,
            ..*self
        }
    }

    pub fn with_midboss(boss: Boss) -> Self {
        Self {
            is_major: false,
            ..Self::with_boss(boss, 0)
        }
    }

    pub fn with_boss(boss: Boss, first_phase: u8) -> Self {
        let health = boss.phases[usize::from(first_phase)].health.into();
        Self {
            boss: Arc::new(boss),
            is_major: true,
            phase: first_phase,
            position: ENTRANCE,
            previous: ENTRANCE,
            health,
            flash: 0,
            time: 0,
            flawless: true,
            emitters: Vec::new(),
        }
    }

    pub fn current_phase(&self) -> &Phase {
        &self.boss.phases[usize::from(self.phase)]
    }

    /// How many phases follow this one.
    pub fn phases_left(&self) -> usize {
        self.boss.phases.len() - usize::from(self.phase) - 1
    }

    pub fn radius(&self) -> f32 {
        if self.is_major { 36.0 } else { 26.0 }
    }

    /// From the middle to the right wing's gun.
    pub fn wing(&self) -> Vec2 {
        vec2(self.radius() * 1.9, 6.0)
    }

    pub fn is_resting(&self) -> bool {
        self.time < REST_TICKS
    }

    /// Ticks until the phase ends unbeaten.
    pub fn ticks_left(&self) -> u32 {
        let allowed = u32::from(self.current_phase().seconds) * 60;
        allowed.saturating_sub(self.ticks_fought())
    }

    fn ticks_fought(&self) -> u32 {
        self.time.saturating_sub(REST_TICKS)
    }

    pub fn is_phase_over(&self) -> bool {
        self.health <= 0 || self.ticks_left() == 0
    }

    /// Swings from side to side, rising a little at each end.
    pub fn fly(&mut self) {
        let swing = math::sin(self.ticks_fought() as f32 / 95.0);
        let sway = f32::from(self.current_phase().sway);
        let goal = HOME + vec2(swing, -swing * swing / 5.0) * sway;
        self.previous = self.position;
        self.position += (goal - self.position) * EASING;
        self.time += 1;
        self.flash = self.flash.saturating_sub(1);
    }

    /// Keeps the phase's patterns going, unless it is resting.
    pub fn fire(&mut self, guns: &mut Guns) {
        if self.is_resting() {
            return;
        }
        let wing = self.wing();
        let left = self.position + vec2(-wing.x, wing.y);
        let right = self.position + wing;
        let phase = &self.boss.phases[usize::from(self.phase)];
        self.emitters.resize(1 + 2 * phase.wings.len(), None);
        guns.keep_firing(&mut self.emitters[0], &phase.core, self.position);
        for (index, pattern) in phase.wings.iter().enumerate() {
            guns.keep_firing(&mut self.emitters[1 + 2 * index], pattern, left);
            guns.keep_firing(&mut self.emitters[2 + 2 * index], pattern, right);
        }
    }

    /// Stops its patterns, clears the field of bullets, and returns the phase's bonus.
    pub fn end_phase(&mut self, guns: &mut Guns, events: &mut dyn Events) -> i64 {
        for emitter in self.emitters.drain(..).flatten() {
            guns.bullets.stop(emitter);
        }
        clear_bullets(guns.bullets, events);
        let bonus = self.bonus();
        let place = self.position;
        events.emit(Event::PhaseOver { place, bonus });
        bonus
    }

    fn bonus(&self) -> i64 {
        if self.health > 0 {
            return 0;
        }
        let bonus = PHASE_BONUS + BONUS_PER_TICK_LEFT * i64::from(self.ticks_left());
        if self.flawless {
            bonus * FLAWLESS_FACTOR
        } else {
            bonus
        }
    }

    /// Goes on to the next phase, which must exist.
    pub fn start_next_phase(&mut self) {
        self.phase += 1;
        self.health = self.current_phase().health.into();
        self.time = 0;
        self.flawless = true;
    }
}
