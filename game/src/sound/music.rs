//! Plays the tunes, each of which is composed once and then kept.

use super::composer::compose;
use super::pieces::PIECES;
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;
use tierce::audio::Music;
use tierce::prelude::*;

/// How long one tune takes to give way to the next.
const CROSSFADE: Duration = Duration::from_millis(900);

static COMPOSED: [OnceLock<Option<Music>>; PIECES.len()] =
    [const { OnceLock::new() }; PIECES.len()];

fn music(piece: usize) -> Option<&'static Music> {
    COMPOSED[piece]
        .get_or_init(|| compose(&PIECES[piece]).ok())
        .as_ref()
}

/// Fades to a stage's tune, to the title's, or with `None` to silence.
pub fn play_music(audio: &mut Audio, piece: Option<u8>) {
    let tune = piece.and_then(|piece| music(piece.into()));
    audio.music(tune, CROSSFADE);
    compose_ahead();
}

/// A tune takes several frames' time to compose, which must not fall in the middle of a run. So a
/// thread composes the others. Where there is none, as in a browser, each call composes one, and
/// all are ready within the first frames of the title.
fn compose_ahead() {
    static HAS_THREAD: OnceLock<bool> = OnceLock::new();
    let has_thread = *HAS_THREAD.get_or_init(|| thread::Builder::new().spawn(compose_all).is_ok());
    if has_thread {
        return;
    }
    if let Some(piece) = COMPOSED.iter().position(|tune| tune.get().is_none()) {
        music(piece);
    }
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
