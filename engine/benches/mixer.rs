//! Times the mixer with a full group of sounds, at several rates and pitches.

use std::hint::black_box;
use std::time::{Duration, Instant};
use tierce::audio::{Audio, Mixer, Playing, Sound};

const VOICES: usize = 128;
/// The fastest of these is the one that nothing else disturbed.
const ROUNDS: usize = 5;

/// How long one second of output takes to mix.
fn time_a_second(sample_rate: u32, pitch: f32) -> tierce::Result<Duration> {
    let (mut audio, mut mixer) = Audio::with_mixer();
    for _ in 0..VOICES {
        // One sound starts only once a frame, so each voice has its own.
        let saw = (0..4000).map(|frame| [(frame % 100) as f32 / 20_000.0; 2]);
        let sound = Sound::from_samples(sample_rate, saw)?;
        audio.play_with(&sound, Playing::default().pitch(pitch).looping());
    }
    let mut out = vec![[0.0; 2]; Mixer::SAMPLE_RATE as usize];
    let mut fastest = Duration::MAX;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        mixer.mix(black_box(&mut out));
        fastest = fastest.min(start.elapsed());
    }
    Ok(fastest)
}

fn main() -> tierce::Result<()> {
    for (sample_rate, pitch) in [(48_000, 1.0), (44_100, 1.0), (44_100, 2.0), (48_000, 4.0)] {
        let percent = time_a_second(sample_rate, pitch)?.as_secs_f64() * 100.0;
        println!("{VOICES} sounds at {sample_rate} Hz, pitch {pitch}: {percent:.1}% of a core");
    }
    Ok(())
}
