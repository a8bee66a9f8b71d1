//! Sounds from events, with pan and pitch, over looping music.

use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use std::time::Duration;
use tierce::audio::{Music, Playing};
use tierce::prelude::*;

const SAMPLE_RATE: u32 = 48_000;
/// Half a second, in which the ball also crosses the court once.
const FRAMES_PER_NOTE: u32 = SAMPLE_RATE / 2;

#[derive(Clone, Serialize, Deserialize)]
struct Ball {
    /// From -1 at the left wall to 1 at the right.
    x: f32,
    speed: f32,
}

/// The simulation plays nothing itself. It tells the view what happened.
struct Bounce {
    x: f32,
}

impl Simulation for Ball {
    const ID: &str = "tierce-sound";
    type Action = Button;
    type Setup = ();
    type Event = Bounce;

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self {
            x: 0.0,
            speed: 1.0 / 15.0,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.x += self.speed;
        let has_reached_a_wall = self.x * self.speed.signum() >= 1.0;
        if has_reached_a_wall {
            self.speed = -self.speed;
            tick.emit(Bounce { x: self.x });
        }
    }
}

/// Plucked notes, one after another. `Assets::sound` and `Assets::music` load WAV and Ogg files
/// instead.
fn notes(pitches_hz: &[f32]) -> Result<Sound> {
    let mut frames = Vec::new();
    for hz in pitches_hz {
        for frame in 0..FRAMES_PER_NOTE {
            let seconds = frame as f32 / SAMPLE_RATE as f32;
            let wave = math::sin(seconds * hz * TAU);
            let decay = math::exp(-12.0 * seconds);
            let sample = 0.3 * wave * decay;
            frames.push([sample, sample]);
        }
    }
    Sound::from_samples(SAMPLE_RATE, frames)
}

struct Court {
    ping: Sound,
    music: Music,
}

impl Court {
    fn new(_assets: &Assets) -> Result<Self> {
        Ok(Self {
            ping: notes(&[660.0])?,
            music: Music::from(notes(&[110.0, 165.0, 147.0, 165.0])?),
        })
    }
}

impl View<Ball> for Court {
    fn tick(&mut self, run: &Run<Ball>, audio: &mut Audio) {
        // Asking for the music that is playing already changes nothing.
        let fade = Duration::from_secs(1);
        audio.music(Some(&self.music), fade);

        for bounce in run.events() {
            let pitch = 1.25 + bounce.x / 4.0;
            audio.play_with(&self.ping, Playing::default().pan(bounce.x).pitch(pitch));
        }
    }

    fn draw(&mut self, run: &Run<Ball>, canvas: &mut Canvas) {
        let center = vec2(320.0 + 290.0 * run.state().x, 240.0);
        canvas.circle(center, 30.0, Color::hex(0xffb347));
    }
}

fn main() -> ExitCode {
    App::new("Sound", Court::new).run()
}
