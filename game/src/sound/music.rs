//! Plays the tunes, each of which is composed once and then kept.

use super::composer::compose;
use super::pieces::PIECES;
use std::sync::{Once, OnceLock};
use std::thread;
use std::time::Duration;
use tierce::audio::Music;
use tierce::prelude::*;

/// How long one tune takes to give way to the next.
const CROSSFADE: Duration = Duration::from_millis(900);

fn music(piece: usize) -> Option<&'static Music> {
    static COMPOSED: [OnceLock<Option<Music>>; PIECES.len()] =
        [const { OnceLock::new() }; PIECES.len()];
    COMPOSED[piece]
        .get_or_init(|| compose(&PIECES[piece]).ok())
        .as_ref()
}

/// Fades to a stage's tune, to the title's, or with `None` to silence.
pub fn play_music(audio: &mut Audio, piece: Option<u8>) {
    let tune = piece.and_then(|piece| music(piece.into()));
    audio.music(tune, CROSSFADE);

    // The others are composed meanwhile, so that none holds up a frame.
    static OTHERS: Once = Once::new();
    OTHERS.call_once(|| {
        // Where no thread can be started, each is composed when it is first played.
        let _ = thread::Builder::new().spawn(compose_all);
    });
}

fn compose_all() {
    for piece in 0..PIECES.len() {
        music(piece);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::composer::BARS;
    use tierce::audio::Mixer;

    /// A fortieth of a second, so that even a short gap is a whole silent window.
    const WINDOW_FRAMES: usize = 1200;

    fn peak(frames: &[[f32; 2]]) -> f32 {
        frames
            .iter()
            .map(|[left, _]| left.abs())
            .fold(0.0, f32::max)
    }

    #[test]
    fn every_pattern_fills_its_bars() {
        for piece in &PIECES {
            assert_eq!(piece.drums.len(), 16);
            assert_eq!(piece.bass.len(), 16);
            assert_eq!(piece.arpeggio.len(), 16);
            assert_eq!(piece.rhythm.len(), 32);
        }
    }

    #[test]
    fn every_piece_is_audible_unclipped_and_plays_on_through_its_loop_point() {
        for (index, piece) in PIECES.iter().enumerate() {
            let (mut audio, mut mixer) = Audio::with_mixer();
            audio.music(music(index), Duration::ZERO);

            let bar_seconds = 4.0 * 60.0 / piece.beats_per_minute;
            let seconds = bar_seconds * (BARS + 1) as f32;
            let mut frames = vec![[0.0; 2]; (seconds * Mixer::SAMPLE_RATE as f32) as usize];
            mixer.mix(&mut frames);

            for window in frames.chunks_exact(WINDOW_FRAMES) {
                assert!((0.005..0.9).contains(&peak(window)), "piece {index}");
            }
        }
    }
}
