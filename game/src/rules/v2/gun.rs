//! Starts, moves and stops the patterns that foes fire.

use super::look::Look;
use serde::{Deserialize, Serialize};
use tierce::bullets::{Emitter, Pattern, Pool};
use tierce::prelude::*;

/// What a gun needs in order to fire, for the length of one tick.
pub struct Magazine<'a> {
    pub bullets: &'a mut Pool<Look>,
    pub patterns: &'a [Pattern],
    /// The patterns' `$rank`.
    pub rank: f64,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Gun {
    /// The index of the pattern that it will start next.
    pattern: Option<u16>,
    /// Whether it starts that again when it has run out.
    repeats: bool,
    emitter: Option<Emitter>,
}

impl Gun {
    pub fn once(pattern: Option<u16>) -> Self {
        Self {
            pattern,
            ..Self::default()
        }
    }

    pub fn repeating(pattern: Option<u16>) -> Self {
        Self {
            repeats: true,
            ..Self::once(pattern)
        }
    }

    /// Takes a running pattern along to `place`. Returns whether there is one.
    pub fn carry(&mut self, bullets: &mut Pool<Look>, place: Vec2) -> bool {
        if let Some(emitter) = self.emitter
            && !bullets.move_emitter(emitter, place)
        {
            self.emitter = None;
        }
        self.emitter.is_some()
    }

    /// As [`carry`](Self::carry), and starts the pattern if it is not running.
    pub fn fire(&mut self, magazine: &mut Magazine, place: Vec2) {
        if self.carry(magazine.bullets, place) {
            return;
        }
        let Some(pattern) = self.pattern else {
            return;
        };
        let patterns = magazine.patterns;
        let rank = magazine.rank;
        let bullets = &mut magazine.bullets;
        self.emitter = bullets.start(patterns, pattern.into(), place, rank, Look::PELLET);
        if !self.repeats {
            self.pattern = None;
        }
    }

    /// The bullets that it has fired fly on.
    pub fn stop(&mut self, bullets: &mut Pool<Look>) {
        if let Some(emitter) = self.emitter.take() {
            bullets.stop(emitter);
        }
    }
}
