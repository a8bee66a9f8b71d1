//! What each effect is made of.
//!
//! Those that have a tune are written on a chord of C, and are played on the band's chord of the
//! moment. Most use only C and G, which suit a major chord and a minor one alike.

use super::effect::Effect;
use crate::sound::synth::{Tone, Wave, hz};

/// MIDI notes. Middle C is `C4`.
const C3: i32 = 48;
const C4: i32 = 60;
const G4: i32 = 67;
const C5: i32 = 72;
const E5: i32 = 76;
const F5: i32 = 77;
const G5: i32 = 79;
const C6: i32 = 84;
const G6: i32 = 91;

pub fn tones(effect: Effect) -> Vec<Tone> {
    match effect {
        Effect::Shot => vec![Tone::new(Wave::Pulse, 1100.0, 0.06, 0.045).sliding(0.4)],
        Effect::Laser => vec![hum(C3), hum(C4)],
        Effect::EnemyShot => vec![Tone::new(Wave::Sine, 520.0, 0.07, 0.04).sliding(0.6)],
        Effect::Strike => vec![Tone::new(Wave::Noise, 3000.0, 0.025, 0.03)],
        Effect::Deflect => metal(2350.0, 0.06, 0.035),
        Effect::Crossfire => run(Wave::Pulse, 0.035, &[C5, G5], 0.06),
        Effect::Graze => vec![Tone::new(Wave::Triangle, 1500.0, 0.07, 0.1).sliding(1.3)],
        Effect::EchoGraze => vec![Tone::new(Wave::Hiss, 1.0, 0.06, 0.16).swelling(0.015)],
        Effect::Absorb => vec![Tone::new(Wave::Sine, hz(C6), 0.14, 0.045)],
        Effect::Sweep => vec![Tone::new(Wave::Sine, hz(C5), 0.16, 0.05)],
        Effect::Burst => explosion(0.3, 0.15),
        Effect::PartBreak => [explosion(0.55, 0.2), metal(620.0, 0.6, 0.14)].concat(),
        Effect::Blast => explosion(1.4, 0.3),
        Effect::BossFall => boss_fall(),
        Effect::LaserWarning => vec![
            Tone::new(Wave::Triangle, 700.0, 0.5, 0.22)
                .sliding(2.6)
                .swelling(0.3),
        ],
        Effect::LaserFire => laser_fire(),
        Effect::Unlock => [
            metal(900.0, 0.05, 0.12),
            run(Wave::Pulse, 0.06, &[G4, C5, G5], 0.16),
        ]
        .concat(),
        Effect::Multiplier => run(Wave::Triangle, 0.045, &[C5, C6], 0.1),
        Effect::Ready => run(Wave::Triangle, 0.06, &[C6, G6], 0.13),
        Effect::MajorCall => call(E5),
        Effect::MinorCall => call(E5 - 1),
        Effect::Denied => denied(),
        Effect::EchoFade => run(Wave::Sine, 0.08, &[G5, C5], 0.07),
        Effect::EchoBreak => shatter(),
        Effect::EchoTurn => souring(),
        Effect::Hit => [metal(1400.0, 0.3, 0.22), explosion(0.12, 0.2)].concat(),
        Effect::Undo => undo(),
        Effect::Miss => crash(),
        Effect::Shelter => [
            metal(hz(C5), 0.35, 0.1),
            run(Wave::Sine, 0.05, &[C4, G4], 0.16),
        ]
        .concat(),
        Effect::MajorChord => strum(&[C4, G4, C5, E5, G5]),
        Effect::MinorChord => strum(&[C4, G4, C5, E5 - 1, G5]),
        Effect::Bead => chime(0.45, 0.18),
        Effect::Plate => chime(0.25, 0.13),
        Effect::Plates => run(Wave::Triangle, 0.05, &[C5, G5, C6, G6], 0.16),
        Effect::Revival => run(Wave::Triangle, 0.08, &[C4, G4, C5, G5, C6, G6], 0.2),
        Effect::ExtraLife => run(Wave::Pulse, 0.08, &[C5, G5, C6, G5, C6, G6], 0.22),
        Effect::Success => run(Wave::Triangle, 0.1, &[G4, C5, G5, C6], 0.2),
        Effect::Siren => siren(),
        Effect::Knell => [metal(110.0, 1.8, 0.2), metal(221.0, 1.2, 0.1)].concat(),
        Effect::MenuMove => run(Wave::Triangle, 0.02, &[81], 0.2),
        Effect::MenuConfirm => run(Wave::Triangle, 0.045, &[76, 81], 0.22),
        Effect::MenuBack => run(Wave::Triangle, 0.045, &[69, 64], 0.22),
    }
}

/// Notes in turn, each of which rings on under the next three.
fn run(wave: Wave, gap_seconds: f32, notes: &[i32], volume: f32) -> Vec<Tone> {
    let mut tones = Vec::new();
    for (index, &note) in notes.iter().enumerate() {
        let tone = Tone::new(wave, hz(note), gap_seconds * 4.0, volume);
        tones.push(tone.after(index as f32 * gap_seconds));
    }
    tones
}

fn later(seconds: f32, mut tones: Vec<Tone>) -> Vec<Tone> {
    for tone in &mut tones {
        tone.delay += seconds;
    }
    tones
}

/// The refrain, and then its echo.
fn call(third: i32) -> Vec<Tone> {
    let notes = [C5, G5, F5, G5, third];
    let mut tones = run(Wave::Triangle, 0.055, &notes, 0.2);
    tones.extend(later(0.33, run(Wave::Sine, 0.055, &notes, 0.06)));
    tones.push(Tone::new(Wave::Sine, hz(C4), 0.5, 0.14));
    tones
}

fn strum(notes: &[i32]) -> Vec<Tone> {
    let mut tones = run(Wave::Saw, 0.018, notes, 0.11);
    for tone in &mut tones {
        tone.seconds = 0.9;
        tone.brightness = 0.16;
    }
    tones
}

fn chime(seconds: f32, volume: f32) -> Vec<Tone> {
    vec![
        Tone::new(Wave::Sine, hz(C5), seconds, volume),
        Tone::new(Wave::Sine, hz(G6), seconds / 3.0, volume / 3.0),
    ]
}

fn hum(note: i32) -> Tone {
    Tone::new(Wave::Saw, hz(note), 0.18, 0.04)
        .swelling(0.03)
        .filtered(0.14)
}

/// Struck metal, whose overtones are no harmonics.
fn metal(hz: f32, seconds: f32, volume: f32) -> Vec<Tone> {
    vec![
        Tone::new(Wave::Sine, hz, seconds, volume),
        Tone::new(Wave::Sine, hz * 2.76, seconds * 0.6, volume * 0.5),
    ]
}

fn explosion(seconds: f32, volume: f32) -> Vec<Tone> {
    let roar = Tone::new(Wave::Noise, 5000.0, seconds, volume).sliding(0.06);
    let thump = Tone::new(Wave::Sine, 150.0, seconds, volume).sliding(0.2);
    vec![roar, thump]
}

/// An explosion with a falling wail.
fn crash() -> Vec<Tone> {
    let mut tones = explosion(0.9, 0.33);
    tones.push(
        Tone::new(Wave::Saw, 900.0, 0.7, 0.18)
            .sliding(0.08)
            .after(0.04),
    );
    tones
}

/// Three small explosions, and a long one.
fn boss_fall() -> Vec<Tone> {
    let mut tones = Vec::new();
    for delay in [0.0, 0.13, 0.28] {
        tones.extend(later(delay, explosion(0.25, 0.15)));
    }
    tones.extend(later(0.45, explosion(1.8, 0.28)));
    tones
}

fn laser_fire() -> Vec<Tone> {
    vec![
        Tone::new(Wave::Saw, 1800.0, 0.12, 0.12).sliding(0.12),
        Tone::new(Wave::Saw, 92.0, 0.55, 0.14),
        Tone::new(Wave::Noise, 6000.0, 0.4, 0.06),
    ]
}

fn denied() -> Vec<Tone> {
    let buzz = Tone::new(Wave::Pulse, 130.0, 0.06, 0.2);
    vec![buzz, buzz.after(0.07)]
}

/// Glass breaks, and its pieces fall.
fn shatter() -> Vec<Tone> {
    let mut tones = vec![Tone::new(Wave::Hiss, 1.0, 0.25, 0.22).filtered(0.7)];
    tones.extend(run(Wave::Sine, 0.035, &[101, 95, 98, 90, 87], 0.08));
    tones
}

/// One note splits into two that sag apart.
fn souring() -> Vec<Tone> {
    let note = Tone::new(Wave::Saw, hz(C5), 0.9, 0.18)
        .swelling(0.05)
        .filtered(0.2);
    vec![note.sliding(0.7), note.sliding(0.5)]
}

/// A crash that runs backwards, and lands on a clear note.
fn undo() -> Vec<Tone> {
    vec![
        Tone::new(Wave::Saw, 120.0, 0.3, 0.6)
            .sliding(10.0)
            .swelling(0.2),
        Tone::new(Wave::Noise, 600.0, 0.3, 0.4)
            .sliding(12.0)
            .swelling(0.2),
        Tone::new(Wave::Triangle, hz(C6), 0.4, 0.2).after(0.22),
    ]
}

fn siren() -> Vec<Tone> {
    let rise = Tone::new(Wave::Saw, 250.0, 0.8, 0.4)
        .sliding(1.9)
        .swelling(0.2)
        .filtered(0.14);
    // One for each two beats of the warning's music.
    [0.0, 0.706, 1.412, 2.118]
        .map(|delay| rise.after(delay))
        .to_vec()
}
