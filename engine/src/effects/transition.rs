//! A shown value that eases towards a value of the state.

use super::ease::Ease;
use super::history::History;
use super::timeline::{FrameTime, LONGEST_EFFECT_TICKS};
use super::tween::Mix;

/// Enough for a rollback of a second, even if the target changes in every tick.
const KEPT_CHANGES: usize = 64;

#[derive(Clone, Copy, Debug)]
struct Change<T> {
    from: T,
    to: T,
}

/// A tween that starts by itself whenever its target changes, as for a health bar or a score that
/// counts up. At the start of a run and after a seek it shows the target at once.
#[derive(Debug)]
pub struct Transition<T> {
    ticks: u32,
    ease: Ease,
    changes: History<Change<T>>,
}

impl<T: Mix + PartialEq> Transition<T> {
    /// Each change takes this many ticks, from 1 to 3600, and slows down at its end.
    pub fn new(ticks: u32) -> Self {
        Self {
            ticks: ticks.clamp(1, LONGEST_EFFECT_TICKS),
            ease: Ease::OutCubic,
            changes: History::new(KEPT_CHANGES),
        }
    }

    /// Chooses how it speeds up and slows down.
    #[must_use]
    pub fn ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// The value to show in this frame, on the way to `target`.
    pub fn follow(&mut self, now: &FrameTime, target: T) -> T {
        let present = &now.present;
        let Some(&last) = self.changes.latest(present) else {
            self.start(now, target, target);
            return target;
        };
        let whole_ticks = present.tick - last.stamp.tick;
        if last.value.to != target {
            // It goes on from where the last change will be at the end of this tick.
            let from = self.value_of(last.value, whole_ticks as f32);
            self.start(now, from, target);
        } else if whole_ticks > LONGEST_EFFECT_TICKS {
            // The timeline would soon forget that tick, and the next change would be a jump.
            self.start(now, target, target);
        }

        // A frame may lie before the end of the tick in which the latest change starts.
        let mut value = target;
        for (index, change) in self.changes.recent(present, u32::MAX).enumerate() {
            if index == 0 || now.ticks_since(change.stamp) >= 0.0 {
                value = self.value_of(change.value, now.age(change.stamp));
            }
        }
        value
    }

    fn start(&mut self, now: &FrameTime, from: T, to: T) {
        self.changes.push(&now.present, Change { from, to });
    }

    fn value_of(&self, change: Change<T>, age: f32) -> T {
        if change.from == change.to {
            return change.to;
        }
        let share = self.ease.apply(age / self.ticks as f32);
        change.from.mix(change.to, share)
    }
}
