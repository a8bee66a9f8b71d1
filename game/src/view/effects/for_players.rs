//! The effects of what ships and echoes do, and of what befalls them.

use super::fireworks::Fireworks;
use crate::scene::{Event, Scene, Source};
use crate::view::palette::{self, ALARM, DIM, Livery, TEXT};
use crate::view::strokes::clock_hand;
use tierce::prelude::*;

/// The waves of a chord and of an undone hit end about where the bullets that they sweep away do.
const CHORD_RADIUS: f32 = 48.0;
const UNDO_RADIUS: f32 = 70.0;

impl Fireworks {
    pub fn react_to_echoes(&mut self, event: Event, scene: &Scene) {
        let particles = &mut self.particles;
        match event {
            Event::MeterFull { player } => {
                particles.wave(ship_place(scene, player), 18.0, 60.0, livery(player).ship);
            }
            Event::Denied { player } => particles.wave(ship_place(scene, player), 30.0, 18.0, DIM),
            Event::Refrain { place, player } => self.call_echo(scene, place, player),
            Event::Absorbed { place, player } => {
                let color = livery(player).echo;
                particles.wave(place, 6.0, 0.0, color);
                particles.intake(place, nearest_echo(scene, player, place), color);
            }
            Event::EchoGrazed { place, player } => {
                particles.sparks(place, 1, 2.0, livery(player).echo.fade(0.8));
            }
            Event::EchoEnded {
                place,
                player,
                is_spent: true,
            } => {
                particles.shards(place, 24.0, 14, livery(player).echo);
                particles.burst(place, 14.0, livery(player).echo);
                self.jolt.shake(1.5);
            }
            Event::EchoEnded { place, player, .. } => {
                particles.wave(place, 24.0, 0.0, livery(player).echo);
            }
            Event::EchoTurned(place) => {
                particles.wave(place, 90.0, 10.0, ALARM);
                particles.shards(place, 24.0, 8, ALARM);
                self.labels.say(place, "ECHO TURNED", ALARM);
                self.jolt.strike(3.0, ALARM);
            }
            _ => {}
        }
    }

    pub fn react_to_ships(&mut self, event: Event, scene: &Scene) {
        let particles = &mut self.particles;
        match event {
            Event::Grazed { place, player } => {
                let ship = ship_place(scene, player);
                particles.sparks(place.midpoint(ship), 3, 3.5, livery(player).ship);
            }
            Event::Hit(_) => self.jolt.strike(3.5, ALARM),
            Event::Undone(place) => {
                let color = livery_at(scene, place).echo;
                particles.wave(place, 18.0, UNDO_RADIUS, Color::WHITE);
                particles.wave(place, 2.0 * UNDO_RADIUS, 10.0, color);
                for spoke in 0..24 {
                    let rim = place + clock_hand(spoke as f32 / 24.0) * UNDO_RADIUS;
                    particles.intake(rim, place, color);
                }
                self.labels.say(place, "UNDONE", color);
                self.jolt.strike(4.0, color);
            }
            Event::Missed(place) => {
                let color = livery_at(scene, place).ship;
                particles.burst(place, 36.0, color);
                particles.shards(place, 20.0, 26, color);
                particles.sparks(place, 70, 9.0, color);
                particles.wave(place, 10.0, 190.0, ALARM);
                particles.after(6, |later| later.wave(place, 0.0, 110.0, color));
                self.jolt.strike(9.0, ALARM);
            }
            Event::Sheltered(place) => {
                particles.wave(place, 20.0, 46.0, TEXT);
                self.labels.say(place, "SHELTERED", TEXT);
            }
            Event::Chord(place) => self.strike_chord(place),
            Event::BeadTaken { place, .. } | Event::NotePlayed { place, .. } => {
                particles.wave(place, 8.0, 36.0, TEXT);
                particles.sparks(place, 10, 3.0, TEXT);
            }
            Event::Revived(place) => {
                particles.burst(place, 28.0, TEXT);
                particles.wave(place, 130.0, 18.0, TEXT);
                self.labels.say(place, "REVIVED", TEXT);
                self.jolt.strike(3.0, TEXT);
            }
            _ => {}
        }
    }

    /// The ribbon comes apart in sparks, and the echo gathers at its start.
    fn call_echo(&mut self, scene: &Scene, place: Vec2, player: u8) {
        let color = livery(player).echo;
        let path = &scene.players[usize::from(player)].next_echo;
        for (index, &point) in (0..).zip(path.iter()) {
            self.particles
                .after(index / 4, |later| later.sparks(point, 1, 1.6, color));
        }
        self.particles
            .wave(ship_place(scene, player), 18.0, 80.0, color);
        self.particles.wave(place, 90.0, 24.0, color);
        self.particles.burst(place, 18.0, color);
        self.jolt.strike(1.8, color);
    }

    /// Three waves for its three notes: one in each player's colour, and one in its own.
    fn strike_chord(&mut self, place: Vec2) {
        let own = palette::source_style(Source::Chord).color;
        for (delay, color) in [(0, own), (5, livery(0).echo), (10, livery(1).echo)] {
            self.particles
                .after(delay, |later| later.wave(place, 6.0, CHORD_RADIUS, color));
        }
        self.particles.burst(place, 20.0, own);
        self.particles.sparks(place, 24, 4.5, own);
        self.jolt.shake(2.0);
    }
}

fn livery(player: u8) -> Livery {
    palette::livery(player.into())
}

fn ship_place(scene: &Scene, player: u8) -> Vec2 {
    scene.players[usize::from(player)].ship.motion.position
}

/// The colours of the player whose ship is nearest to a place.
fn livery_at(scene: &Scene, place: Vec2) -> Livery {
    let is_duet = scene.players.len() > 1;
    let distance = |player| ship_place(scene, player).distance(place);
    livery(u8::from(is_duet && distance(1) < distance(0)))
}

/// The place of the player's echo that is nearest to `place`, or with no echo, that place itself.
fn nearest_echo(scene: &Scene, player: u8, place: Vec2) -> Vec2 {
    let echoes = scene.players[usize::from(player)].loyal_echoes();
    let places = echoes.map(|echo| echo.ship.motion.position);
    let nearest = places.min_by(|a, b| a.distance(place).total_cmp(&b.distance(place)));
    nearest.unwrap_or(place)
}
