//! Sounds from events, with pan and pitch, over looping music.

use std::time::Duration;
use tierce::audio::{Music, Playing};
use tierce::prelude::*;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Ball {
    x: f32,
    speed: f32,
}

/// The side, from -1 to 1.
struct Bounce(f32);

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
        if self.x * self.speed.signum() >= 1.0 {
            self.speed = -self.speed;
            tick.emit(Bounce(self.x));
        }
    }
}

struct Court {
    ping: Sound,
    music: Music,
}

/// `Assets::sound` and `Assets::music` load WAV and Ogg files instead.
fn notes(pitches: &[f32]) -> Result<Sound> {
    let sample = |hz: f32, time: f32| {
        0.3 * math::sin(time * hz * std::f32::consts::TAU) * math::exp(-12.0 * time)
    };
    Sound::from_samples(
        48_000,
        pitches
            .iter()
            .flat_map(|&hz| (0..24_000).map(move |i| [sample(hz, i as f32 / 48e3); 2])),
    )
}

impl View<Ball> for Court {
    fn tick(&mut self, run: &Run<Ball>, audio: &mut Audio) {
        audio.music(Some(&self.music), Duration::from_secs(1));
        for &Bounce(side) in run.events() {
            audio.play_with(
                &self.ping,
                Playing::default().pan(side).pitch(1.25 + side / 4.0),
            );
        }
    }

    fn draw(&mut self, run: &Run<Ball>, canvas: &mut Canvas) {
        canvas.circle(
            vec2(320.0 + 290.0 * run.state().x, 240.0),
            30.0,
            Color::hex(0xffb347),
        );
    }
}

fn main() -> ExitCode {
    App::new("Sound", |_| {
        Ok(Court {
            ping: notes(&[660.0])?,
            music: notes(&[110.0, 165.0, 147.0, 165.0])?.into(),
        })
    })
    .run()
}
