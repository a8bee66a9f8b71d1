//! Which effect each event has, at what pitch and from where.

use super::bank::{Effects, effects};
use super::effect::Effect;
use crate::rules::Look;
use crate::scene::{Event, FIELD, Scene, Weapon};
use crate::sound::pieces::Theme;
use crate::sound::score::{Chord, OCTAVE};
use tierce::audio::Playing;
use tierce::prelude::*;

/// A tuned effect moves at most this many semitones down, so that it stays near its own range.
const LOWEST_ROOT: i32 = -5;
/// Absorbed bullets run up and down these notes of the chord.
const RIPPLE: [usize; 6] = [0, 1, 2, 3, 2, 1];

/// An effect that is about to be played.
struct Request {
    effect: Effect,
    place: Vec2,
    /// What its frequency is multiplied by.
    pitch: f32,
}

/// Plays the effects of one run.
pub struct EventSounds {
    effects: &'static Effects,
    /// For each effect, the ticks until it may start again.
    rests: [u8; Effect::ALL.len()],
    /// How many notes of the ripple have been played.
    ripple_notes: usize,
    plates_covered: usize,
}

impl EventSounds {
    pub fn new() -> Result<Self> {
        Ok(Self {
            effects: effects()?,
            rests: [0; Effect::ALL.len()],
            ripple_notes: 0,
            plates_covered: 0,
        })
    }

    /// Sounds a tick, in tune with the chord that the band is playing.
    pub fn play(&mut self, audio: &mut Audio, scene: &Scene, chord: Chord) {
        for rest in &mut self.rests {
            *rest = rest.saturating_sub(1);
        }
        let setting = Setting {
            scene,
            chord,
            ripple_note: RIPPLE[self.ripple_notes % RIPPLE.len()],
        };
        for &event in &scene.events {
            if let Some(request) = setting.request(event) {
                self.start(audio, &request);
            }
        }
        // Each plate that is covered sounds a note higher than the last.
        let covered = plates_covered(scene);
        if covered > self.plates_covered {
            self.start(
                audio,
                &setting.tuned(Effect::Plate, FIELD.center(), covered - 1),
            );
        }
        self.plates_covered = covered;
    }

    pub fn jump(&mut self, scene: &Scene) {
        self.plates_covered = plates_covered(scene);
    }

    fn start(&mut self, audio: &mut Audio, request: &Request) {
        let rest = &mut self.rests[request.effect as usize];
        if *rest > 0 {
            return;
        }
        *rest = request.effect.rest_ticks();
        if request.effect == Effect::Absorb {
            self.ripple_notes += 1;
        }
        let pan = (request.place.x - FIELD.center().x) / FIELD.size().x;
        let how = Playing::default().pan(pan).pitch(request.pitch);
        audio.play_with(self.effects.sound(request.effect), how);
    }
}

fn plates_covered(scene: &Scene) -> usize {
    scene.plates.iter().filter(|plate| plate.is_covered).count()
}

/// What an event's sound depends on, besides the event.
struct Setting<'a> {
    scene: &'a Scene,
    chord: Chord,
    ripple_note: usize,
}

impl Setting<'_> {
    fn request(&self, event: Event) -> Option<Request> {
        let middle = FIELD.center();
        let on_root = |effect, place| self.tuned(effect, place, 0);
        let request = match event {
            Event::Fired(Weapon::Laser) => on_root(Effect::Laser, self.ships_place()),
            Event::Fired(_) => plain(Effect::Shot, self.ships_place()),
            Event::EnemyFired(Look::ORB) => pitched(Effect::EnemyShot, middle, 0.5),
            Event::EnemyFired(_) => plain(Effect::EnemyShot, middle),
            Event::LaserAimed(place) => plain(Effect::LaserWarning, place),
            Event::LaserFired(place) => plain(Effect::LaserFire, place),
            Event::Struck(place) => plain(Effect::Strike, place),
            Event::Deflected(place) => plain(Effect::Deflect, place),
            Event::Unlocked(place) => on_root(Effect::Unlock, place),
            Event::Crossfire { place, .. } => on_root(Effect::Crossfire, place),
            Event::Destroyed { place, radius } => pitched(Effect::Burst, place, of_size(radius)),
            Event::PartBroken { place, radius } => {
                pitched(Effect::PartBreak, place, of_size(radius))
            }
            // Whatever earned the points has a sound of its own.
            Event::Scored { .. } => return None,
            Event::MultiplierRose => on_root(Effect::Multiplier, middle),
            // It climbs as the meter fills.
            Event::Grazed { place, player } => {
                let charge = self.scene.players.get(usize::from(player))?.charge;
                pitched(Effect::Graze, place, 1.0 + charge / 2.0)
            }
            Event::EchoGrazed { place, .. } => plain(Effect::EchoGraze, place),
            Event::MeterFull { player } => on_root(Effect::Ready, self.place_of(player)?),
            Event::Refrain { place, .. } if self.chord.is_minor => {
                on_root(Effect::MinorCall, place)
            }
            Event::Refrain { place, .. } => on_root(Effect::MajorCall, place),
            Event::Denied { player } => plain(Effect::Denied, self.place_of(player)?),
            Event::Absorbed { place, .. } => self.tuned(Effect::Absorb, place, self.ripple_note),
            Event::EchoEnded {
                place, is_spent, ..
            } if is_spent => plain(Effect::EchoBreak, place),
            Event::EchoEnded { place, .. } => on_root(Effect::EchoFade, place),
            Event::EchoTurned(place) => on_root(Effect::EchoTurn, place),
            Event::Cleared(place) => on_root(Effect::Sweep, place),
            Event::Hit(place) => plain(Effect::Hit, place),
            Event::Undone(place) => on_root(Effect::Undo, place),
            Event::Missed(place) => plain(Effect::Miss, place),
            Event::Sheltered(place) => on_root(Effect::Shelter, place),
            Event::Chord(place) if self.chord.is_minor => on_root(Effect::MinorChord, place),
            Event::Chord(place) => on_root(Effect::MajorChord, place),
            Event::BeadTaken { place, index } | Event::NotePlayed { place, index } => {
                self.bead(place, index)
            }
            Event::Revived(place) => on_root(Effect::Revival, place),
            Event::ExtraLife => on_root(Effect::ExtraLife, middle),
            Event::Continued => on_root(Effect::Revival, middle),
            Event::Warning => plain(Effect::Siren, middle),
            Event::PhaseOver { place, .. } => plain(Effect::Blast, place),
            Event::BossOver(place) => plain(Effect::BossFall, place),
            Event::PlatesCovered | Event::RoomFollowed => on_root(Effect::Plates, middle),
            // The band has a fanfare of its own.
            Event::StageClear if Theme::of_scene(self.scene) == Theme::Clear => return None,
            Event::StageClear => on_root(Effect::Success, middle),
            Event::GameOver => plain(Effect::Knell, middle),
        };
        Some(request)
    }

    /// An effect that is written on C, moved to a note of the band's chord.
    fn tuned(&self, effect: Effect, place: Vec2, note: usize) -> Request {
        pitched(effect, place, ratio(self.chord.pitch(note, LOWEST_ROOT)))
    }

    /// Beads climb a scale of the piece's key, since notes of changing chords might fall.
    fn bead(&self, place: Vec2, index: u8) -> Request {
        const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];
        let index = usize::from(index);
        let octaves = (index / PENTATONIC.len()) as i32;
        let key = Theme::of_scene(self.scene).piece().transpose;
        let semitones = key + PENTATONIC[index % PENTATONIC.len()] + OCTAVE * octaves;
        pitched(Effect::Bead, place, ratio(semitones))
    }

    fn place_of(&self, player: u8) -> Option<Vec2> {
        let player = self.scene.players.get(usize::from(player))?;
        Some(player.ship.motion.position)
    }

    /// Fire does not say whose it is, so that of a duet comes from the middle.
    fn ships_place(&self) -> Vec2 {
        match self.scene.players.as_slice() {
            [player] => player.ship.motion.position,
            _ => FIELD.center(),
        }
    }
}

fn plain(effect: Effect, place: Vec2) -> Request {
    pitched(effect, place, 1.0)
}

fn pitched(effect: Effect, place: Vec2, pitch: f32) -> Request {
    Request {
        effect,
        place,
        pitch,
    }
}

fn ratio(semitones: i32) -> f32 {
    math::pow(2.0, semitones as f32 / OCTAVE as f32)
}

/// A larger thing breaks at a lower pitch.
fn of_size(radius: f32) -> f32 {
    (1.5 - radius / 28.0).max(0.5)
}
