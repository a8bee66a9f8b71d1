//! What the world looks and sounds like.

use crate::rules::{Event, World};
use tierce::effects::{FollowCamera, ParticleStyle, Particles, Shake, Timeline};
use tierce::graphics::Aseprite;
use tierce::maps::{MapPart, MapRenderer, Object};
use tierce::prelude::*;

pub struct WorldView {
    maps: MapRenderer,
    hero: Aseprite,
    beetle: Aseprite,
    jump: Sound,
    chime: Sound,
    thud: Sound,
    timeline: Timeline,
    camera: FollowCamera,
    sparks: Particles,
    shake: Shake,
}

impl WorldView {
    pub fn new(assets: &Assets) -> Result<Self> {
        let spark = ParticleStyle::new().squares().sizes([3.0, 1.0]);
        Ok(Self {
            maps: MapRenderer::new(assets),
            hero: assets.aseprite("hero.aseprite")?,
            beetle: assets.aseprite("beetle.aseprite")?,
            jump: assets.sound("jump.wav")?,
            chime: assets.sound("chime.wav")?,
            thud: assets.sound("thud.wav")?,
            timeline: Timeline::default(),
            camera: FollowCamera::new().whole_pixels(),
            sparks: Particles::new(spark.speed(0.3..1.2)),
            shake: Shake::new(15),
        })
    }

    fn draw_creatures(&self, world: &World, ticks: u32, canvas: &mut Canvas) {
        for beetle in world.beetles.values() {
            let sprite = Sprite::centered(beetle.position.round()).flip(beetle.speed < 0.0, false);
            canvas.sprite(&self.beetle.frame("crawl", ticks), sprite);
        }
        let hero = &world.hero;
        let tag = match hero.is_on_floor() {
            true if hero.velocity.x.abs() > 0.3 => "run",
            true => "stand",
            false => "jump",
        };
        // The frame is taller than the body, and their feet meet.
        let rise = (self.hero.size().y - hero.rect().size().y) / 2.0;
        let center = self.camera.shown_target() - vec2(0.0, rise);
        let sprite = Sprite::centered(center.round()).flip(hero.velocity.x < 0.0, false);
        if world.ticks_since_hurt.is_none() {
            canvas.sprite(&self.hero.frame(tag, ticks), sprite);
        }
    }
}

impl View<World> for WorldView {
    fn tick(&mut self, run: &Run<World>, audio: &mut Audio) {
        let now = self.timeline.tick(run);
        for event in run.events() {
            match *event {
                Event::Jump => audio.play(&self.jump),
                Event::Flag => audio.play(&self.chime),
                Event::Coin(position) => {
                    self.sparks.burst(&now, position, 8);
                    audio.play(&self.chime)
                }
                Event::Squash(position) => {
                    self.sparks.burst(&now, position, 30);
                    self.shake.start(&now, 3.0);
                    audio.play(&self.thud)
                }
            };
        }
    }

    fn draw(&mut self, run: &Run<World>, canvas: &mut Canvas) {
        let world = run.state();
        let map = &run.setup().map;
        let now = self.timeline.frame(run, canvas);
        self.camera.set_bounds(map.bounds());
        let camera = self.camera.follow(&now, world.hero.position);

        let is_left = |object: Object| !world.touched.contains(&object.id());
        canvas.with_camera(camera.shifted(self.shake.offset(&now)), |canvas| {
            let part = MapPart::all().objects(is_left);
            self.maps.draw_part(canvas, map, run.ticks(), part);
            self.draw_creatures(world, run.ticks(), canvas);
            self.sparks.draw(&now, canvas);
        });
        let style = TextStyle::new(10.0).color(Color::hex(0x2b2140));
        canvas.text(&world.score.to_string(), vec2(22.0, 4.0), style);
    }
}
