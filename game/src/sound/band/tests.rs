//! What the band sounds like, measured in its samples.

use super::ensemble::MOST_NOTES;
use super::note::BLOCK_FRAMES;
use super::podium::VOICES;
use super::*;
use crate::scene::ShipKind;
use crate::sound::pieces::Theme;
use crate::sound::synth::SAMPLE_RATE;
use crate::sound::tests::{Frames, loudness, peak};
use std::sync::Arc;
use tierce::audio::Synth;

/// The music leaves the rest of the range to the effects.
const LOUDEST: f32 = 0.9;

struct Rehearsal {
    podium: Arc<Podium>,
    performance: Performance,
    most_notes: usize,
}

impl Rehearsal {
    fn new(theme: Theme, echoes: usize) -> Self {
        let mut direction = Direction::plain(theme);
        direction.voices[..echoes].fill(Some(EchoVoice {
            kind: ShipKind::Canon,
            is_turned: false,
        }));
        let podium = Arc::new(Podium::new(theme));
        podium.direct(direction);
        Self {
            performance: Performance::new(library().unwrap(), Arc::clone(&podium)),
            podium,
            most_notes: 0,
        }
    }

    fn play(&mut self, seconds: f32) -> Frames {
        let mut frames = Vec::new();
        while (frames.len() as f32) < seconds * SAMPLE_RATE {
            let mut block = [[0.0; 2]; BLOCK_FRAMES];
            self.performance.fill(&mut block);
            frames.extend(block);
            self.most_notes = self.most_notes.max(self.performance.ensemble.notes.len());
        }
        frames
    }

    /// Goes to a number of steps before the end of the form.
    fn skip_to_end(&mut self, steps: usize) {
        let stand = &mut self.performance.stand;
        stand.section = stand.score.sections.len() - 1;
        stand.step = stand.score.sections[stand.section].steps - steps;
    }

    fn assert_sound(&self, frames: &[[f32; 2]]) {
        let name = self.performance.stand.score.piece.name;
        assert!(peak(frames) < LOUDEST, "{name}: {}", peak(frames));
        assert!(self.most_notes < MOST_NOTES, "{name}");
        // A fortieth of a second, so that even a short gap is a whole silent window.
        for window in frames.chunks_exact(1200) {
            assert!(peak(window) > 0.005, "{name}");
        }
    }
}

/// The largest change from one sample to the next.
fn steepest(frames: &[[f32; 2]]) -> f32 {
    let changes = frames
        .windows(2)
        .map(|pair| (pair[1][0] - pair[0][0]).abs());
    changes.fold(0.0, f32::max)
}

#[test]
fn every_piece_plays_through_its_repeat_with_six_echoes_and_no_gap_or_clipping() {
    for theme in Theme::ALL {
        let mut rehearsal = Rehearsal::new(theme, VOICES);
        rehearsal.skip_to_end(4);
        let score = rehearsal.performance.stand.score;
        let frames = rehearsal.play(6.0 * score.step_seconds());
        rehearsal.assert_sound(&frames);
        assert_eq!(rehearsal.performance.stand.section, score.repeat_from);
        assert!(rehearsal.performance.stand.step <= 3);
    }
}

#[test]
fn neither_a_repeat_nor_a_change_of_piece_clicks() {
    // These have no drums where they are heard here, so a click would stand out.
    let mut rehearsal = Rehearsal::new(Theme::Lament, 0);
    rehearsal.skip_to_end(4);
    let mut frames = rehearsal.play(1.2);
    rehearsal.podium.direct(Direction::plain(Theme::Study));
    frames.extend(rehearsal.play(0.5));
    assert!(steepest(&frames) < peak(&frames) / 15.0);
}

#[test]
fn a_stage_goes_on_after_its_mid_boss_and_a_boss_starts_afresh() {
    let mut rehearsal = Rehearsal::new(Theme::Prelude, 0);
    let mut change_to = |theme| {
        rehearsal.performance.stand.section = 3;
        rehearsal.podium.direct(Direction::plain(theme));
        rehearsal.play(0.01);
        rehearsal.performance.stand.section
    };
    assert_eq!(change_to(Theme::TuningFork), 0);
    assert_eq!(change_to(Theme::Prelude), 3);
    assert_eq!(change_to(Theme::TuningFork), 0);
    assert_eq!(change_to(Theme::Canon), 0);
}

#[test]
fn the_podium_has_the_chord_in_the_key_that_is_heard() {
    let mut rehearsal = Rehearsal::new(Theme::Nocturne, 0);
    rehearsal.play(0.01);
    let f_sharp = 6;
    assert_eq!(rehearsal.podium.chord().root, f_sharp);
    assert!(rehearsal.podium.chord().is_minor);
}

/// With `WAV_FOLDER` set, it also leaves each performance there to be listened to.
#[test]
#[ignore = "it plays an hour of music"]
fn every_whole_piece_has_an_even_level_and_no_gap_or_clipping() {
    for theme in Theme::ALL {
        for echoes in [0, 3, VOICES] {
            let mut rehearsal = Rehearsal::new(theme, echoes);
            let score = rehearsal.performance.stand.score;
            let steps: usize = score.sections.iter().map(|section| section.steps).sum();
            let frames = rehearsal.play(steps as f32 * score.step_seconds() + 1.0);
            let level = loudness(&frames);
            let notes = rehearsal.most_notes;
            println!(
                "{theme:?}, {echoes} echoes: level {level:.3}, peak {:.2}, {notes} notes",
                peak(&frames)
            );
            if let Ok(folder) = std::env::var("WAV_FOLDER") {
                std::fs::write(format!("{folder}/{theme:?}-{echoes}.wav"), wav(&frames)).unwrap();
            }
            rehearsal.assert_sound(&frames);
            assert!((0.05..0.2).contains(&level), "{theme:?}");
        }
    }
}

/// A WAV file of 16-bit stereo.
fn wav(frames: &[[f32; 2]]) -> Vec<u8> {
    let data_bytes = 4 * frames.len() as u32;
    let rate = SAMPLE_RATE as u32;
    let mut file = b"RIFF".to_vec();
    file.extend((36 + data_bytes).to_le_bytes());
    file.extend(b"WAVEfmt \x10\0\0\0\x01\0\x02\0");
    file.extend(rate.to_le_bytes());
    file.extend((4 * rate).to_le_bytes());
    file.extend(b"\x04\0\x10\0data");
    file.extend(data_bytes.to_le_bytes());
    for sample in frames.as_flattened() {
        file.extend(((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
    }
    file
}
