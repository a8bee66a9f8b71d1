//! A sound for everything that happens.

use super::synth::{Reel, Tone, Wave::*, hz};
use crate::rules::{Event, Game, Look, Weapon};
use std::sync::LazyLock;
use tierce::audio::{Group, Playing};
use tierce::prelude::*;

/// A menu's sounds.
#[derive(Clone, Copy)]
pub enum Cue {
    Move,
    Confirm,
    Back,
}

pub struct Effects {
    shot: Sound,
    laser: Sound,
    enemy_shot: Sound,
    strike: Sound,
    burst: Sound,
    blast: Sound,
    graze: Sound,
    ready: Sound,
    refrain: Sound,
    denied: Sound,
    convert: Sound,
    hit: Sound,
    fanfare: Sound,
    siren: Sound,
    lament: Sound,
    cues: [Sound; 3],
}

/// Tones that start `gap` seconds apart.
fn sound(gap: f32, tones: impl IntoIterator<Item = Tone>) -> Result<Sound> {
    let timed: Vec<_> = tones
        .into_iter()
        .zip(0..)
        .map(|(tone, index)| (index as f32 * gap, tone))
        .collect();
    let mut reel = Reel::new(
        timed
            .iter()
            .map(|(at, tone)| at + tone.seconds)
            .fold(0.0, f32::max),
    );
    timed.into_iter().for_each(|(at, tone)| reel.add(at, tone));
    reel.finish()
}

fn tune(gap: f32, notes: &[i32], volume: f32) -> Result<Sound> {
    sound(
        gap,
        notes
            .iter()
            .map(|&note| Tone::new(Triangle, hz(note), gap * 4.0, volume)),
    )
}

fn explosion(seconds: f32, volume: f32) -> [Tone; 2] {
    [
        Tone::new(Noise, 5000.0, seconds, volume).sliding(0.06),
        Tone::new(Sine, 150.0, seconds, volume).sliding(0.2),
    ]
}

pub fn effects() -> Result<&'static Effects> {
    static EFFECTS: LazyLock<Result<Effects>> = LazyLock::new(|| {
        Ok(Effects {
            shot: sound(0.0, [Tone::new(Pulse, 1100.0, 0.06, 0.07).sliding(0.4)])?,
            laser: sound(
                0.0,
                [110.0, 221.0].map(|hz| Tone {
                    attack: 0.03,
                    brightness: 0.2,
                    ..Tone::new(Saw, hz, 0.16, 0.06)
                }),
            )?,
            enemy_shot: sound(0.0, [Tone::new(Sine, 520.0, 0.07, 0.05).sliding(0.6)])?,
            strike: sound(0.0, [Tone::new(Noise, 3000.0, 0.025, 0.035)])?,
            burst: sound(0.0, explosion(0.3, 0.28))?,
            blast: sound(0.0, explosion(1.5, 0.6))?,
            graze: sound(0.0, [Tone::new(Triangle, 1500.0, 0.07, 0.14).sliding(1.3)])?,
            ready: tune(0.06, &[81, 88, 93], 0.25)?,
            refrain: tune(0.075, &[57, 64, 69, 76, 69, 76, 81, 88], 0.28)?,
            denied: sound(0.07, [Tone::new(Pulse, 130.0, 0.06, 0.2); 2])?,
            convert: sound(0.0, [Tone::new(Sine, 1760.0, 0.09, 0.08)])?,
            hit: sound(
                0.02,
                explosion(0.9, 0.55)
                    .into_iter()
                    .chain([Tone::new(Saw, 900.0, 0.7, 0.3).sliding(0.08)]),
            )?,
            fanfare: tune(0.1, &[72, 76, 79, 84, 79, 84, 88], 0.28)?,
            siren: sound(
                0.65,
                [Tone {
                    attack: 0.2,
                    brightness: 0.2,
                    ..Tone::new(Saw, 250.0, 0.8, 0.5).sliding(1.9)
                }; 4],
            )?,
            lament: tune(0.3, &[69, 65, 62, 57], 0.3)?,
            cues: [
                tune(0.02, &[81], 0.2)?,
                tune(0.045, &[76, 83], 0.22)?,
                tune(0.045, &[71, 64], 0.22)?,
            ],
        })
    });
    EFFECTS.as_ref().map_err(Clone::clone)
}

impl Effects {
    pub fn cue(&self, audio: &mut Audio, cue: Cue) {
        audio.play_with(
            &self.cues[cue as usize],
            Playing::default().group(Group::Interface),
        );
    }

    pub fn play(&self, audio: &mut Audio, event: Event, game: &Game) {
        let ship = game.player.position;
        let (sound, place, pitch) = match event {
            Event::Fired(weapon) => (
                if weapon == Weapon::Laser {
                    &self.laser
                } else {
                    &self.shot
                },
                ship,
                1.0,
            ),
            Event::EnemyFired(look) => (
                &self.enemy_shot,
                vec2(180.0, 0.0),
                if look == Look::ORB { 0.5 } else { 1.0 },
            ),
            Event::Struck(place) => (&self.strike, place, 1.0),
            Event::Destroyed(place, radius) => (&self.burst, place, 1.5 - radius / 28.0),
            // It climbs as the meter fills.
            Event::Grazed(place) => (&self.graze, place, 1.0 + game.echo.charge() / 2.0),
            Event::MeterFull => (&self.ready, ship, 1.0),
            Event::Refrain => (&self.refrain, ship, 1.0),
            Event::Denied => (&self.denied, ship, 1.0),
            Event::Converted(place) => (
                &self.convert,
                place,
                [1.0, 1.125, 1.333, 1.5][game.tally.chain as usize % 4],
            ),
            Event::Cleared(place) => (&self.convert, place, 0.5),
            Event::Hit(place) => (&self.hit, place, 1.0),
            Event::ExtraLife => (&self.fanfare, ship, 1.5),
            Event::Warning => (&self.siren, ship, 1.0),
            Event::PhaseOver(place, _) => (&self.blast, place, 1.3),
            Event::BossOver(place) => (&self.hit, place, 0.5),
            Event::StageClear => (&self.fanfare, ship, 1.0),
            Event::GameOver => (&self.lament, ship, 1.0),
        };
        audio.play_with(
            sound,
            Playing::default()
                .pan((place.x - 180.0) / 360.0)
                .pitch(pitch),
        );
    }
}
