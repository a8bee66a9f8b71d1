//! A fight with a boss or a mid-boss.

use super::stage::{Boss, Phase};
use super::{Event, Game, Look};
use serde::{Deserialize, Serialize};
use tierce::{bullets::Emitter, prelude::*};

/// Before each phase the boss is shielded and holds its fire for this long.
const REST_TICKS: u32 = 80;
const HOME: Vec2 = vec2(180.0, 110.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Fight {
    pub boss: Boss,
    pub is_major: bool,
    pub phase: u8,
    pub position: Vec2,
    pub previous: Vec2,
    pub health: i32,
    /// Ticks for which it still shows a strike.
    pub flash: u8,
    /// Ticks since the phase's rest began.
    pub time: u32,
    /// Whether the player has not been hit in this phase.
    pub(super) flawless: bool,
    /// The core's, then each wing pattern's left and right.
    emitters: Vec<Option<Emitter>>,
}

impl Fight {
    pub(super) fn new(boss: Boss, is_major: bool, phase: u8) -> Self {
        let (position, health) = (
            vec2(HOME.x, -70.0),
            boss.phases[usize::from(phase)].health.into(),
        );
        Self {
            boss,
            is_major,
            phase,
            position,
            previous: position,
            health,
            flash: 0,
            time: 0,
            flawless: true,
            emitters: Vec::new(),
        }
    }

    pub fn current(&self) -> &Phase {
        &self.boss.phases[usize::from(self.phase)]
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

    pub fn ticks_left(&self) -> u32 {
        (u32::from(self.current().seconds) * 60)
            .saturating_sub(self.time.saturating_sub(REST_TICKS))
    }
}

impl Game {
    /// Runs the fight, if there is one. It is over after its last phase, or after one if `one_phase`.
    pub(super) fn fight(&mut self, one_phase: bool, tick: &mut Tick<Self>) {
        let Some(fight) = &mut self.boss else { return };
        let swing = math::sin(fight.time.saturating_sub(REST_TICKS) as f32 / 95.0);
        let goal = HOME + vec2(swing, -swing * swing / 5.0) * f32::from(fight.current().sway);
        (fight.previous, fight.position) = (
            fight.position,
            fight.position + (goal - fight.position) * 0.05,
        );
        (fight.time, fight.flash) = (fight.time + 1, fight.flash.saturating_sub(1));
        if fight.health <= 0 || fight.ticks_left() == 0 {
            return self.end_phase(one_phase, tick);
        }
        if fight.is_resting() {
            return;
        }
        let (phase, wing) = (&fight.boss.phases[usize::from(fight.phase)], fight.wing());
        let wings = phase
            .wings
            .iter()
            .flat_map(|name| [(name, vec2(-wing.x, wing.y)), (name, wing)]);
        fight.emitters.resize(1 + 2 * phase.wings.len(), None);
        for ((name, offset), emitter) in [(&phase.core, Vec2::ZERO)]
            .into_iter()
            .chain(wings)
            .zip(&mut fight.emitters)
        {
            let (setup, place) = (tick.setup(), fight.position + offset);
            // A pattern that has run out starts again.
            if !emitter.is_some_and(|emitter| self.bullets.move_emitter(emitter, place)) {
                let start = |index| {
                    self.bullets.start(
                        &setup.patterns,
                        index,
                        place,
                        self.course.rank(),
                        Look::PELLET,
                    )
                };
                *emitter = setup.pattern(name).and_then(start);
            }
        }
    }

    fn end_phase(&mut self, one_phase: bool, tick: &mut Tick<Self>) {
        let Some(mut fight) = self.boss.take() else {
            return;
        };
        fight
            .emitters
            .drain(..)
            .flatten()
            .for_each(|emitter| self.bullets.stop(emitter));
        let earned =
            (10_000 + 10 * i64::from(fight.ticks_left())) * if fight.flawless { 3 } else { 1 };
        let bonus = if fight.health <= 0 { earned } else { 0 };
        self.tally.bonus(bonus);
        self.clear_bullets(tick);
        tick.emit(Event::PhaseOver(fight.position, bonus));
        match fight
            .boss
            .phases
            .get(usize::from(fight.phase) + 1)
            .filter(|_| !one_phase)
        {
            Some(next) => {
                self.boss = Some(Fight {
                    phase: fight.phase + 1,
                    health: next.health.into(),
                    time: 0,
                    flawless: true,
                    ..fight
                });
            }
            None => tick.emit(Event::BossOver(fight.position)),
        }
    }
}
