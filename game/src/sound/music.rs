//! A loop of sixteen bars for each stage, composed from a few numbers.

use super::synth::{Reel, Tone, Wave, hz};
use std::sync::{Once, OnceLock};
use std::time::Duration;
use tierce::{audio::Music, prelude::*};

/// The title's tune follows the five stages'.
pub const TITLE: u8 = 5;
const BARS: usize = 16;
const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
const DORIAN: [i32; 7] = [0, 2, 3, 5, 7, 9, 10];
const HARMONIC: [i32; 7] = [0, 2, 3, 5, 7, 8, 11];

struct Piece {
    beats_a_minute: f32,
    /// The key's MIDI note.
    key: i32,
    scale: [i32; 7],
    /// A degree of the scale for each of eight bars.
    chords: [i32; 8],
    /// A bar of sixteenths each. Drums are `k`ick, `s`nare and `h`at; digits are notes of the chord.
    drums: &'static str,
    bass: &'static str,
    arpeggio: &'static str,
    /// Two bars, with an `x` for each note of the melody.
    rhythm: &'static str,
    lead: Wave,
}

#[rustfmt::skip]
const PIECES: [Piece; 6] = [
    Piece { beats_a_minute: 138.0, key: 57, scale: MINOR, chords: [0, 0, 5, 6, 0, 2, 5, 6], lead: Wave::Pulse,
        drums: "k.h.s.h.k.h.s.hh", bass: "0.0.3.0.0.0.3.2.", arpeggio: "0123012301230123", rhythm: "x..x..x.x...x.x.x..x..x.x......." },
    Piece { beats_a_minute: 146.0, key: 50, scale: DORIAN, chords: [0, 4, 2, 3, 0, 4, 6, 3], lead: Wave::Saw,
        drums: "k.hks.h.k.hks.hs", bass: "0..0..3.0..0.2.3", arpeggio: "0213243202132432", rhythm: "x.x.x...x.x.x...x.x.x.x.x...x..." },
    Piece { beats_a_minute: 108.0, key: 54, scale: MINOR, chords: [0, 5, 2, 6, 3, 5, 0, 4], lead: Wave::Sine,
        drums: "k...h..ks...h.h.", bass: "0.....0.2.....3.", arpeggio: "0.2.3.4.5.4.3.2.", rhythm: "x.....x.x...x...x.....x.x......." },
    Piece { beats_a_minute: 164.0, key: 52, scale: HARMONIC, chords: [0, 0, 3, 4, 5, 3, 4, 4], lead: Wave::Saw,
        drums: "khh.s.hkk.h.s.hs", bass: "0030003000300323", arpeggio: "3231303132313234", rhythm: "xxx.x.x.xxx.x.x.x.x.xxxxx...x..." },
    Piece { beats_a_minute: 154.0, key: 48, scale: MINOR, chords: [5, 6, 0, 0, 3, 4, 5, 6], lead: Wave::Pulse,
        drums: "k.hhs.khk.hhs.ks", bass: "0.030.030.030.23", arpeggio: "0234543202345432", rhythm: "x..x..x...x.x.x.x..x..x...x.x..." },
    Piece { beats_a_minute: 92.0, key: 57, scale: MINOR, chords: [0, 5, 2, 6, 0, 5, 3, 4], lead: Wave::Triangle,
        drums: "k.......h.......", bass: "0.......0.....2.", arpeggio: "0.2.3.2.4.2.3.2.", rhythm: "x.......x...x...x..............." },
];

impl Piece {
    fn pitch(&self, degree: i32) -> f32 {
        hz(self.key + 12 * degree.div_euclid(7) + self.scale[degree.rem_euclid(7) as usize])
    }

    /// Each mark of a bar's pattern through the whole piece, with its sixteenth.
    fn marks(pattern: &str) -> impl Iterator<Item = (usize, u8)> {
        pattern
            .bytes()
            .cycle()
            .take(BARS * 16)
            .enumerate()
            .filter(|&(_, mark)| mark != b'.')
    }

    /// The degree of a chord's note, counting up through its octaves.
    fn chord_note(&self, sixteenth: usize, note: i32) -> i32 {
        self.chords[sixteenth / 16 % 8] + note % 3 * 2 + note / 3 * 7
    }

    /// One phrase's contour is stated, repeated, answered by another and repeated, and falls on the
    /// chord's notes on the beats.
    fn melody(&self, reel: &mut Reel, step: f32) {
        let notes: Vec<_> = Self::marks(self.rhythm).map(|(at, _)| at).collect();
        let (mut rng, mut degree) = (Rng::new(0), 0);
        for (index, &at) in notes.iter().enumerate() {
            if at % 32 == 0 {
                let phrase = [0, 0, 1, 0, 2, 2, 1, 3][at / 32];
                (rng, degree) = (
                    Rng::new(self.beats_a_minute as u64 * 4 + phrase),
                    9 + phrase as i32,
                );
            }
            degree = (degree + [-2, -1, -1, 1, 1, 2][rng.below(6) as usize]).clamp(6, 15);
            if at % 4 == 0 {
                degree = (0..8)
                    .map(|note| self.chord_note(at, note))
                    .min_by_key(|note| (note - degree).abs())
                    .unwrap_or(degree);
            }
            let length = (notes.get(index + 1).unwrap_or(&(BARS * 16)) - at) as f32 * step;
            for (detune, pan) in [(0.998, -0.4), (1.002, 0.4)] {
                let tone = Tone::new(
                    self.lead,
                    self.pitch(degree) * detune,
                    length * 1.3 + 0.15,
                    0.085,
                );
                reel.add(
                    at as f32 * step,
                    Tone {
                        attack: 0.012,
                        brightness: 0.3,
                        pan,
                        ..tone
                    },
                );
            }
        }
    }

    fn compose(&self) -> Result<Music> {
        let step = 15.0 / self.beats_a_minute;
        let (mut reel, time) = (Reel::new(step * 16.0 * BARS as f32), |at: usize| {
            at as f32 * step
        });
        let pitch = |at: usize, mark: u8, octave: i32| {
            self.pitch(self.chord_note(at, (mark - b'0').into()) + 7 * octave)
        };
        self.melody(&mut reel, step);
        for (at, mark) in Self::marks(self.arpeggio) {
            reel.add(
                time(at),
                Tone {
                    pan: [-0.5, 0.5][at / 2 % 2],
                    ..Tone::new(Wave::Triangle, pitch(at, mark, 0), step * 2.5, 0.07)
                },
            );
        }
        reel.echo(step * 3.0);
        for (bar, mark) in (0..BARS).flat_map(|bar| b"012".map(|mark| (bar * 16, mark))) {
            let pad = Tone::new(Wave::Saw, pitch(bar, mark, 0), step * 22.0, 0.055);
            reel.add(
                time(bar),
                Tone {
                    attack: step * 4.0,
                    brightness: 0.06,
                    pan: f32::from(mark - b'0') * 0.6 - 0.6,
                    ..pad
                },
            );
        }
        for (at, mark) in Self::marks(self.bass) {
            reel.add(
                time(at),
                Tone {
                    brightness: 0.09,
                    ..Tone::new(Wave::Saw, pitch(at, mark, -2), step * 2.6, 0.27)
                },
            );
        }
        for (at, mark) in Self::marks(self.drums) {
            let drum = match mark {
                b'k' => Tone::new(Wave::Sine, 140.0, 0.17, 0.5).sliding(0.22),
                b's' => Tone::new(Wave::Noise, 7000.0, 0.15, 0.2).sliding(0.5),
                _ => Tone {
                    brightness: 1.0,
                    ..Tone::new(Wave::Noise, 15_000.0, 0.04, 0.05)
                },
            };
            reel.add(time(at), drum);
        }
        reel.finish().map(Music::from)
    }
}

fn music(piece: usize) -> Option<&'static Music> {
    static COMPOSED: [OnceLock<Option<Music>>; PIECES.len()] =
        [const { OnceLock::new() }; PIECES.len()];
    COMPOSED[piece]
        .get_or_init(|| PIECES[piece].compose().ok())
        .as_ref()
}

pub fn play_music(audio: &mut Audio, piece: Option<u8>) {
    audio.music(
        piece.and_then(|piece| music(piece.into())),
        Duration::from_millis(900),
    );
    // The others are composed meanwhile, so that none holds up a frame.
    static OTHERS: Once = Once::new();
    OTHERS.call_once(|| {
        _ = std::thread::Builder::new()
            .spawn(|| (0..PIECES.len()).for_each(|piece| _ = music(piece)))
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use tierce::audio::Mixer;

    #[test]
    fn every_piece_is_audible_unclipped_and_plays_on_through_its_loop_point() {
        for (index, piece) in PIECES.iter().enumerate() {
            assert_eq!(
                [piece.drums, piece.bass, piece.arpeggio, piece.rhythm].map(str::len),
                [16, 16, 16, 32]
            );
            let (mut audio, mut mixer) = Audio::with_mixer();
            audio.music(music(index), Duration::ZERO);
            let seconds = 240.0 / piece.beats_a_minute * (BARS + 1) as f32;
            let mut out = vec![[0.0; 2]; (seconds * Mixer::SAMPLE_RATE as f32) as usize];
            mixer.mix(&mut out);
            let peaks = out.chunks_exact(1200).map(|window| {
                window
                    .iter()
                    .map(|frame| frame[0].abs())
                    .fold(0.0, f32::max)
            });
            assert!(
                peaks.into_iter().all(|peak| (0.005..0.9).contains(&peak)),
                "piece {index}"
            );
        }
    }
}
