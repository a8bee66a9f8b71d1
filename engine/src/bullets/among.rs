//! The part of the pool's API that steps bullets among several targets.

use super::field::{Arena, Contact, Flagged, Probe, Target, Touch, cleared_flags, sweep};
use super::pattern::Pattern;
use super::pool::Pool;
use super::script::Shot;
use glam::Vec2;
use tierce_core::math::Rect;
use tierce_core::sim::Rng;

/// The target that stopped a bullet, and the moment of the tick at which it did.
#[derive(Clone, Copy)]
struct Hit {
    target: usize,
    moment: f32,
}

impl<T: Copy> Pool<T> {
    /// As [`step`](Self::step), with up to [eight](Target::MAX) targets. Each contact names its target.
    ///
    /// A bullet hits only the target that it reaches first, or of two at once the earlier in the
    /// array. So a shield takes the bullets that would have hit the player behind it, however fast
    /// they are. Until then a bullet grazes each target once in its life.
    pub fn step_among<const N: usize>(
        &mut self,
        bounds: Rect,
        targets: &[Target; N],
    ) -> &[Contact<T>] {
        const { assert!(N <= Target::MAX, "a step takes at most eight targets") };
        self.step_first_among(self.len(), bounds, targets)
    }

    /// As [`step_scripted`](Self::step_scripted), with the targets of [`step_among`](Self::step_among).
    /// Scripts aim at the point `aim`.
    pub fn step_scripted_among<const N: usize>(
        &mut self,
        bounds: Rect,
        targets: &[Target; N],
        aim: Vec2,
        patterns: &[Pattern],
        rng: &mut Rng,
        dress: impl FnMut(Shot<T>) -> (f32, T),
    ) -> &[Contact<T>] {
        const { assert!(N <= Target::MAX, "a step takes at most eight targets") };
        let count_before_shots = self.len();
        self.run_scripts(aim, patterns, || rng.unit().into(), dress);
        self.step_first_among(count_before_shots, bounds, targets)
    }

    /// Lets every bullet graze the target with this number again, as when a newcomer takes its place.
    pub fn forget_grazes(&mut self, target: usize) {
        if target < Target::MAX {
            self.bullets.forget_grazes(target);
        }
    }

    /// Steps the first `count` bullets.
    fn step_first_among(
        &mut self,
        count: usize,
        bounds: Rect,
        targets: &[Target],
    ) -> &[Contact<T>] {
        self.scratch.contacts.clear();
        let arena = Arena::new(bounds);
        let instructions = self.scratch.instructions;
        let flags = &mut self.scratch.flags;
        cleared_flags(flags, self.bullets.len());
        sweep(instructions, &mut self.bullets, count, &arena, flags);
        for circle in targets.iter().filter_map(Target::cover) {
            Probe::Met(circle).flag(instructions, &self.bullets, flags);
        }

        let mut flagged = Flagged::among(count);
        while let Some(index) = flagged.next(&self.scratch.flags) {
            // A probe also finds the bullets that were fired in this tick, and have not moved yet.
            if index < count {
                self.resolve_among(index, arena.bounds, targets);
            }
        }
        &self.scratch.contacts
    }

    /// Tests exactly what a flagged bullet grazed and hit and whether it left, and acts on that.
    fn resolve_among(&mut self, index: usize, bounds: Rect, targets: &[Target]) {
        let bullet = self.bullets.get(index);
        let mut touches = [Touch::default(); Target::MAX];
        for (touch, target) in touches.iter_mut().zip(targets) {
            *touch = target.touch(&bullet);
        }
        let hit = first_hit(&touches);

        for (target, touch) in touches.iter().enumerate() {
            let Some(moment) = touch.graze else {
                continue;
            };
            let is_too_late = hit.is_some_and(|hit| hit.target == target || hit.moment < moment);
            if !is_too_late && !self.bullets.has_grazed(index, target) {
                self.bullets.set_grazed(index, target);
                self.scratch.contacts.push(Contact {
                    hit: false,
                    target,
                    bullet,
                });
            }
        }
        if let Some(Hit { target, .. }) = hit {
            self.scratch.contacts.push(Contact {
                hit: true,
                target,
                bullet,
            });
        }
        if hit.is_some() || !bounds.contains(bullet.position) {
            self.remove(index);
        }
    }
}

fn first_hit(touches: &[Touch]) -> Option<Hit> {
    let mut first: Option<Hit> = None;
    for (target, touch) in touches.iter().enumerate() {
        if let Some(moment) = touch.hit
            && first.is_none_or(|first| moment < first.moment)
        {
            first = Some(Hit { target, moment });
        }
    }
    first
}
