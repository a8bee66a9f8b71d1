//! Effects: particles, tweens, screen shake and a following camera, around a bouncing ball.
//!
//! The view has no `reset`, and yet every effect is right when a replay of it is paused or sought.

use std::f32::consts::PI;
use tierce::effects::{
    Ease, FollowCamera, ParticleStyle, Particles, Shake, Timeline, Transition, Tween,
};
use tierce::prelude::*;

const ROOM: Rect = Rect::new(0.0, 0.0, 1600.0, 600.0);
const FLOOR: f32 = 540.0;
const RADIUS: f32 = 16.0;
const GRAVITY: f32 = 0.3;
const BOUNCE_SPEED: f32 = 14.0;
const PILLAR_SPACING: f32 = 160.0;
const ORANGE: Color = Color::hex(0xff8020);

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Ball {
    position: Vec2,
    velocity: Vec2,
    score: u32,
}

/// The ball has hit the floor here.
struct Bounce(Vec2);

impl Simulation for Ball {
    const ID: &str = "tierce-effects";
    type Action = Button;
    type Setup = ();
    type Event = Bounce;

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self {
            position: vec2(200.0, 300.0),
            velocity: vec2(4.0, 0.0),
            score: 0,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.velocity.y += GRAVITY;
        self.position += self.velocity;
        if !ROOM.grown(-RADIUS).contains(self.position) {
            self.velocity.x = -self.velocity.x;
        }
        if self.position.y > FLOOR - RADIUS {
            self.position.y = FLOOR - RADIUS;
            self.velocity.y = -BOUNCE_SPEED;
            self.score += 100;
            tick.emit(Bounce(vec2(self.position.x, FLOOR)));
        }
    }
}

struct Scene {
    timeline: Timeline,
    trail: Particles,
    debris: Particles,
    squash: Tween<Vec2>,
    score: Transition<f32>,
    shake: Shake,
    camera: FollowCamera,
}

impl Scene {
    fn new() -> Self {
        let flame = ParticleStyle::new()
            .speed(0.2..1.0)
            .sizes([18.0, 2.0])
            .colors([ORANGE, Color::hex(0x801040).fade(0.0)])
            .blend(Blend::Add);
        let rubble = ParticleStyle::new()
            .squares()
            .angle(-PI..0.0)
            .speed(2.0..9.0)
            .spin(-0.3..0.3)
            .gravity(vec2(0.0, 0.2))
            .drag(0.03)
            .sizes([8.0, 8.0, 0.0])
            .colors([Color::WHITE, ORANGE]);
        Self {
            timeline: Timeline::new(),
            trail: Particles::new(flame),
            debris: Particles::new(rubble),
            squash: Tween::new(vec2(1.6, 0.5), Vec2::ONE, 40).ease(Ease::OutElastic),
            score: Transition::new(45),
            shake: Shake::default(),
            camera: FollowCamera::new()
                .dead_zone(vec2(60.0, 200.0))
                .look_ahead(vec2(30.0, 0.0))
                .bounds(ROOM),
        }
    }
}

impl View<Ball> for Scene {
    fn tick(&mut self, run: &Run<Ball>, _audio: &mut Audio) {
        let now = self.timeline.tick(run);
        self.trail.stream(&now, run.state().position, 2.0);
        for &Bounce(place) in run.events() {
            self.debris.burst(&now, place, 40);
            self.squash.start(&now);
            self.shake.start(&now, 8.0);
        }
    }

    fn draw(&mut self, run: &Run<Ball>, canvas: &mut Canvas) {
        let now = self.timeline.frame(run, canvas);
        let ball = run.state();
        let camera = self.camera.follow(&now, ball.position);
        let position = self.camera.shown_target();
        canvas.with_camera(camera.shifted(self.shake.offset(&now)), |canvas| {
            draw_room(canvas);
            self.trail.draw(&now, canvas);
            let body = Rect::around(position, self.squash.value(&now) * RADIUS * 2.0);
            canvas.rounded_rect(body, RADIUS, 0.0, Color::WHITE);
            self.debris.draw(&now, canvas);
        });
        let score = self.score.follow(&now, ball.score as f32);
        canvas.text(
            &format!("{score:.0}"),
            vec2(16.0, 12.0),
            TextStyle::new(28.0),
        );
    }
}

fn draw_room(canvas: &mut Canvas) {
    canvas.clear(Color::hex(0x141828));
    for index in 0..(ROOM.size().x / PILLAR_SPACING) as u32 {
        let pillar = Rect::new(index as f32 * PILLAR_SPACING, 0.0, 40.0, FLOOR);
        canvas.rect(pillar, Color::hex(0x1e2440));
    }
    let ground = Rect {
        min: vec2(ROOM.min.x, FLOOR),
        max: ROOM.max,
    };
    canvas.rect(ground, Color::hex(0x38406a));
}

fn main() -> ExitCode {
    App::new("Effects", |_assets| Ok(Scene::new())).run()
}
