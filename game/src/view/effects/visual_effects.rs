//! Follows a run's events from tick to tick.

use super::fireworks::Fireworks;
use super::jolt::Jolt;
use super::labels::Labels;
use super::particles::Particles;
use crate::scene::Scene;
use tierce::prelude::*;

pub struct VisualEffects {
    /// Whether there is no shake and no flash.
    pub calm: bool,
    /// Behind a menu there are none, since they would mix with its words.
    pub has_labels: bool,
    fireworks: Fireworks,
}

impl VisualEffects {
    pub fn new() -> Self {
        Self {
            calm: false,
            has_labels: true,
            fireworks: Fireworks {
                particles: Particles::new(),
                labels: Labels::new(),
                jolt: Jolt::NONE,
            },
        }
    }

    pub fn clear(&mut self) {
        self.fireworks.particles.clear();
        self.fireworks.labels.clear();
        self.fireworks.jolt = Jolt::NONE;
    }

    pub fn tick(&mut self, scene: &Scene) {
        let fireworks = &mut self.fireworks;
        fireworks.jolt.tick();
        // A freeze holds the effects too, but the last ship's wreck clears while a continue is offered.
        let is_moving = !scene.is_frozen || scene.offer.is_some();
        if is_moving {
            fireworks.particles.tick();
        }
        for &event in &scene.events {
            fireworks.react_to_fighting(event, scene);
            fireworks.react_to_progress(event, scene);
            fireworks.react_to_echoes(event, scene);
            fireworks.react_to_ships(event, scene);
        }
        if is_moving {
            fireworks.labels.tick(scene.tally.multiplier);
        }
    }

    /// The shake and the flash that are to be shown.
    pub fn jolt(&self) -> Jolt {
        if self.calm {
            Jolt::NONE
        } else {
            self.fireworks.jolt
        }
    }

    pub fn draw_particles(&self, canvas: &mut Canvas) {
        self.fireworks.particles.draw(canvas, self.calm);
    }

    pub fn draw_labels(&self, canvas: &mut Canvas, scene: &Scene) {
        if self.has_labels {
            self.fireworks.labels.draw(canvas, &scene.players);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Event, Offer, Player};

    const PLACE: Vec2 = vec2(180.0, 200.0);

    fn scene_with(events: &[Event]) -> Scene {
        Scene {
            players: vec![Player::default()],
            events: events.to_vec(),
            ..Scene::default()
        }
    }

    #[test]
    fn blows_shake_and_flash_the_field_unless_all_is_calm() {
        let blows = [
            Event::Hit(PLACE),
            Event::Undone(PLACE),
            Event::Missed(PLACE),
            Event::Chord(PLACE),
            Event::EchoTurned(PLACE),
            Event::BossOver(PLACE),
            Event::Destroyed {
                place: PLACE,
                radius: 20.0,
            },
        ];
        for blow in blows {
            for calm in [false, true] {
                let mut effects = VisualEffects::new();
                effects.calm = calm;
                effects.tick(&scene_with(&[blow]));
                assert_eq!(effects.jolt() == Jolt::NONE, calm, "{blow:?}");
            }
        }
    }

    #[test]
    fn debris_hangs_still_in_a_freeze_but_flies_while_a_continue_is_offered() {
        let mut effects = VisualEffects::new();
        effects.tick(&scene_with(&[Event::Missed(PLACE)]));
        let at_first = effects.fireworks.particles.places();

        let mut scene = scene_with(&[]);
        scene.is_frozen = true;
        effects.tick(&scene);
        assert_eq!(effects.fireworks.particles.places(), at_first);

        scene.offer = Some(Offer {
            seconds_left: 10,
            is_listening: false,
        });
        effects.tick(&scene);
        assert_ne!(effects.fireworks.particles.places(), at_first);
    }
}
