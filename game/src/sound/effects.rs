//! A sound for everything that happens.

use super::synth::{Tone, Track, Wave, hz};
use crate::rules::Look;
use crate::scene::{Event, FIELD, Scene, Weapon};
use std::sync::LazyLock;
use tierce::audio::{Group, Playing};
use tierce::prelude::*;

/// Sounds are panned by where they happen across the field, which is this wide.
const FIELD_WIDTH: f32 = FIELD.max.x;
const FIELD_MIDDLE: f32 = FIELD_WIDTH / 2.0;

/// A chain of converted bullets plays these pitches in turn: a note, its second, fourth and fifth.
const CHAIN_PITCHES: [f32; 4] = [1.0, 1.125, 1.333, 1.5];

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
    menu_move: Sound,
    menu_confirm: Sound,
    menu_back: Sound,
}

/// The effects, which are synthesised by the first call.
pub fn effects() -> Result<&'static Effects> {
    static EFFECTS: LazyLock<Result<Effects>> = LazyLock::new(Effects::synthesise);
    EFFECTS.as_ref().map_err(Clone::clone)
}

impl Effects {
    fn synthesise() -> Result<Self> {
        Ok(Self {
            shot: single(Tone::new(Wave::Pulse, 1100.0, 0.06, 0.07).sliding(0.4))?,
            laser: together(&[hum(110.0), hum(221.0)])?,
            enemy_shot: single(Tone::new(Wave::Sine, 520.0, 0.07, 0.05).sliding(0.6))?,
            strike: single(Tone::new(Wave::Noise, 3000.0, 0.025, 0.035))?,
            burst: together(&explosion(0.3, 0.28))?,
            blast: together(&explosion(1.5, 0.6))?,
            graze: single(Tone::new(Wave::Triangle, 1500.0, 0.07, 0.14).sliding(1.3))?,
            ready: jingle(0.06, &[81, 88, 93], 0.25)?,
            refrain: jingle(0.075, &[57, 64, 69, 76, 69, 76, 81, 88], 0.28)?,
            denied: sequence(0.07, &[Tone::new(Wave::Pulse, 130.0, 0.06, 0.2); 2])?,
            convert: single(Tone::new(Wave::Sine, 1760.0, 0.09, 0.08))?,
            hit: crash()?,
            fanfare: jingle(0.1, &[72, 76, 79, 84, 79, 84, 88], 0.28)?,
            siren: siren()?,
            lament: jingle(0.3, &[69, 65, 62, 57], 0.3)?,
            menu_move: jingle(0.02, &[81], 0.2)?,
            menu_confirm: jingle(0.045, &[76, 83], 0.22)?,
            menu_back: jingle(0.045, &[71, 64], 0.22)?,
        })
    }

    pub fn cue(&self, audio: &mut Audio, cue: Cue) {
        let sound = match cue {
            Cue::Move => &self.menu_move,
            Cue::Confirm => &self.menu_confirm,
            Cue::Back => &self.menu_back,
        };
        audio.play_with(sound, Playing::default().group(Group::Interface));
    }

    pub fn play(&self, audio: &mut Audio, event: Event, scene: &Scene) {
        let ship = scene.players[0].ship.motion.position;
        let middle = vec2(FIELD_MIDDLE, 0.0);
        let mut play = |sound: &Sound, place: Vec2, pitch: f32| {
            let pan = (place.x - FIELD_MIDDLE) / FIELD_WIDTH;
            audio.play_with(sound, Playing::default().pan(pan).pitch(pitch));
        };
        match event {
            Event::Fired(Weapon::Laser) => play(&self.laser, ship, 1.0),
            Event::Fired(_) => play(&self.shot, ship, 1.0),
            Event::EnemyFired(Look::ORB) => play(&self.enemy_shot, middle, 0.5),
            Event::EnemyFired(_) => play(&self.enemy_shot, middle, 1.0),
            Event::Struck(place) => play(&self.strike, place, 1.0),
            // A larger enemy bursts lower.
            Event::Destroyed { place, radius } => play(&self.burst, place, 1.5 - radius / 28.0),
            // It climbs as the meter fills.
            Event::Grazed { place, .. } => {
                play(&self.graze, place, 1.0 + scene.players[0].charge / 2.0)
            }
            Event::MeterFull { .. } => play(&self.ready, ship, 1.0),
            Event::Refrain { .. } => play(&self.refrain, ship, 1.0),
            Event::Denied { .. } => play(&self.denied, ship, 1.0),
            Event::Absorbed { place, .. } => {
                let turn = scene.ticks as usize % CHAIN_PITCHES.len();
                play(&self.convert, place, CHAIN_PITCHES[turn]);
            }
            Event::Cleared(place) => play(&self.convert, place, 0.5),
            Event::Missed(place) => play(&self.hit, place, 1.0),
            Event::ExtraLife => play(&self.fanfare, ship, 1.5),
            Event::Warning => play(&self.siren, ship, 1.0),
            Event::PhaseOver { place, .. } => play(&self.blast, place, 1.3),
            Event::BossOver(place) => play(&self.hit, place, 0.5),
            Event::StageClear => play(&self.fanfare, ship, 1.0),
            Event::GameOver => play(&self.lament, ship, 1.0),
            _ => {}
        }
    }
}

/// Tones that start `gap_seconds` apart.
fn sequence(gap_seconds: f32, tones: &[Tone]) -> Result<Sound> {
    let start_of = |index: usize| index as f32 * gap_seconds;
    let mut seconds: f32 = 0.0;
    for (index, tone) in tones.iter().enumerate() {
        seconds = seconds.max(start_of(index) + tone.seconds);
    }

    let mut track = Track::silent(seconds);
    for (index, &tone) in tones.iter().enumerate() {
        track.add(start_of(index), tone);
    }
    track.into_sound()
}

fn together(tones: &[Tone]) -> Result<Sound> {
    sequence(0.0, tones)
}

fn single(tone: Tone) -> Result<Sound> {
    together(&[tone])
}

/// MIDI notes, each of which rings on under the next three.
fn jingle(gap_seconds: f32, notes: &[i32], volume: f32) -> Result<Sound> {
    let tones: Vec<Tone> = notes
        .iter()
        .map(|&note| Tone::new(Wave::Triangle, hz(note), gap_seconds * 4.0, volume))
        .collect();
    sequence(gap_seconds, &tones)
}

fn hum(hz: f32) -> Tone {
    Tone {
        attack: 0.03,
        brightness: 0.2,
        ..Tone::new(Wave::Saw, hz, 0.16, 0.06)
    }
}

fn explosion(seconds: f32, volume: f32) -> [Tone; 2] {
    let hiss = Tone::new(Wave::Noise, 5000.0, seconds, volume).sliding(0.06);
    let thump = Tone::new(Wave::Sine, 150.0, seconds, volume).sliding(0.2);
    [hiss, thump]
}

/// An explosion with a falling wail.
fn crash() -> Result<Sound> {
    let [hiss, thump] = explosion(0.9, 0.55);
    let wail = Tone::new(Wave::Saw, 900.0, 0.7, 0.3).sliding(0.08);
    sequence(0.02, &[hiss, thump, wail])
}

fn siren() -> Result<Sound> {
    let rise = Tone {
        attack: 0.2,
        brightness: 0.2,
        ..Tone::new(Wave::Saw, 250.0, 0.8, 0.5).sliding(1.9)
    };
    sequence(0.65, &[rise; 4])
}
