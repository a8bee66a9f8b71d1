//! The view: it draws the game and plays its sounds. It can look at the state but not change it.

use crate::rules::{
    Event, FIELD, Game, PLAYER_RADIUS, Player, SPARK_RADIUS, STAR_RADIUS, TICKS_PER_SECOND,
};
use tierce::prelude::*;

const NIGHT: Color = Color::hex(0x141828);
const MINT: Color = Color::hex(0x5fe0a0);
const WHITE: Color = Color::hex(0xffffff);
const RED: Color = Color::hex(0xff5a6e);

const SAMPLE_RATE: u32 = 48_000;

pub struct Sky {
    star: Texture,
    chime: Sound,
    whoosh: Sound,
    thud: Sound,
    /// Flares when a star is gathered. It is only for show, so it is not in the state.
    glow: f32,
}

impl Sky {
    pub fn new(assets: &Assets) -> Result<Self> {
        Ok(Self {
            star: assets.texture("star.png")?,
            chime: tone(880.0)?,
            whoosh: tone(330.0)?,
            thud: tone(110.0)?,
            glow: 0.0,
        })
    }

    fn draw_player(&self, player: &Player, canvas: &mut Canvas) {
        let color = if player.is_hit {
            RED
        } else if player.is_dashing() {
            WHITE
        } else {
            MINT
        };
        let body = Paint::fill(color).glow(self.glow);
        canvas.circle(player.position, PLAYER_RADIUS, body);
        if player.can_dash() {
            let ring = Paint::stroke(color.fade(0.5), 2.0);
            canvas.circle(player.position, PLAYER_RADIUS + 5.0, ring);
        }
    }
}

impl View<Game> for Sky {
    fn tick(&mut self, run: &Run<Game>, audio: &mut Audio) {
        self.glow *= 0.9;
        for event in run.events() {
            match event {
                Event::Gathered => {
                    audio.play(&self.chime);
                    self.glow = 50.0;
                }
                Event::Dashed => audio.play(&self.whoosh),
                Event::Hit => audio.play(&self.thud),
            }
        }
    }

    fn draw(&mut self, run: &Run<Game>, canvas: &mut Canvas) {
        let game = run.state();
        canvas.clear(NIGHT);

        let star = Sprite::centered(game.star)
            .size(Vec2::splat(2.0 * STAR_RADIUS))
            .rotation(run.ticks() as f32 / 40.0);
        canvas.sprite(&self.star, star);

        for spark in &game.sparks {
            let paint = if spark.is_harmful() {
                Paint::fill(RED).glow(10.0)
            } else {
                Paint::stroke(RED, 1.5)
            };
            canvas.circle(spark.position, SPARK_RADIUS, paint);
        }
        self.draw_player(&game.player, canvas);

        let seconds_left = game.ticks_left.div_ceil(TICKS_PER_SECOND);
        let status = format!("Stars {}   Time {seconds_left}", game.score);
        canvas.text(&status, vec2(12.0, 10.0), TextStyle::new(20.0));
        if game.score == 0 {
            let hint = "Gather stars, and dash (Space) through sparks.";
            let style = TextStyle::new(16.0).align(Align::Center);
            canvas.text(hint, FIELD * vec2(0.5, 0.7), style);
        }
    }
}

/// A quarter of a second of a sine wave that dies away. For a file, use `assets.sound`.
fn tone(hertz: f32) -> Result<Sound> {
    let mut frames = Vec::new();
    for frame in 0..SAMPLE_RATE / 4 {
        let seconds = frame as f32 / SAMPLE_RATE as f32;
        let wave = math::sin(std::f32::consts::TAU * hertz * seconds);
        let sample = 0.4 * wave * math::exp(-24.0 * seconds);
        frames.push([sample, sample]);
    }
    Sound::from_samples(SAMPLE_RATE, frames)
}
