//! Starts, moves and stops the patterns that enemies and bosses fire.

use super::event::{Event, Events};
use super::look::Look;
use super::setup::Setup;
use tierce::bullets::{Emitter, Pool};
use tierce::prelude::*;

/// What an enemy needs in order to fire, for the length of one tick.
pub struct Guns<'a> {
    pub bullets: &'a mut Pool<Look>,
    pub setup: &'a Setup,
    /// The patterns' `$rank`.
    pub rank: f64,
}

impl Guns<'_> {
    /// Starts the setup's pattern with this index.
    pub fn start(&mut self, pattern: usize, place: Vec2) -> Option<Emitter> {
        let patterns = &self.setup.patterns;
        self.bullets
            .start(patterns, pattern, place, self.rank, Look::PELLET)
    }

    /// Moves an emitter to `place`. If there is none, or its pattern has run out, starts it again.
    pub fn keep_firing(&mut self, emitter: &mut Option<Emitter>, pattern: &str, place: Vec2) {
        if let Some(running) = *emitter
            && self.bullets.move_emitter(running, place)
        {
            return;
        }
        *emitter = match self.setup.pattern_index(pattern) {
            Some(index) => self.start(index, place),
            None => None,
        };
    }
}

/// Removes every bullet. Emitters go on.
pub fn clear_bullets(bullets: &mut Pool<Look>, events: &mut dyn Events) {
    bullets.retain(|bullet| {
        if bullet.data != Look::DUD {
            events.emit(Event::Cleared(bullet.position));
        }
        false
    });
}
