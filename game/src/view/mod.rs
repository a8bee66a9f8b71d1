//! What a run looks and sounds like.

pub(crate) mod art;
pub(crate) mod backdrop;
mod bullets;
mod hud;
pub(crate) mod lettering;
pub(crate) mod palette;
mod particles;

use crate::rules::{ECHO_RADIUS, Event, FIELD, Game, HIT_RADIUS, Ship};
use crate::{saves::Options, sound};
use palette::{ALARM, ECHO, GOLD, INK, SHIP};
use particles::Particles;
use tierce::{app::Context, prelude::*};

/// Deliberate slowdown starts at the first count of bullets, and is deepest at the second.
const CROWDED: [f64; 2] = [400.0, 1600.0];

pub struct Scene {
    sounds: &'static sound::Effects,
    particles: Particles,
    pub(crate) options: Options,
    /// The score to beat, if this run can set one.
    pub(crate) best: Option<i64>,
    /// Set for a run that was taken over, whose setup does not say so.
    pub(crate) practice: bool,
    /// The ship of the run that is being raced.
    pub(crate) ghost: Option<Ship>,
    /// Only the field, and no sound: a background for the title.
    pub(crate) bare: bool,
    shake: f32,
    flash: Color,
}

/// With commas between the thousands.
pub(crate) fn grouped(number: i64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Draws with the field's top left corner as the origin, in the middle of either layout.
pub(crate) fn centered(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    canvas.with_camera(Camera::new(FIELD.center(), canvas.size() / 2.0), draw);
}

impl Scene {
    pub fn new() -> Result<Self> {
        let (sounds, particles, options) =
            (sound::effects()?, Particles::new(), Options::default());
        Ok(Self {
            sounds,
            particles,
            options,
            best: None,
            practice: false,
            ghost: None,
            bare: false,
            shake: 0.0,
            flash: Color::CLEAR,
        })
    }

    fn jolt(&mut self, strength: f32, color: Color) {
        if !self.options.calm {
            (self.shake, self.flash) = (self.shake.max(strength), color.fade(strength / 30.0));
        }
    }

    fn react(&mut self, event: Event, ship: Vec2, enemies: Color) {
        let particles = &mut self.particles;
        match event {
            Event::Struck(place) => particles.sparks(place, 1, 3.0, SHIP.fade(0.6)),
            Event::Destroyed(place, radius) => {
                particles.sparks(place, radius as u32 * 2, 2.0 + radius / 5.0, enemies);
                particles.wave(place, radius * 2.6, enemies);
                self.shake = self.shake.max(if self.options.calm {
                    0.0
                } else {
                    radius / 7.0 - 2.0
                });
            }
            Event::Grazed(place) => particles.sparks(place.midpoint(ship), 3, 3.5, ECHO),
            Event::MeterFull => particles.wave(ship, 50.0, ECHO),
            Event::Refrain => {
                particles.wave(ship, 130.0, ECHO);
                self.jolt(3.0, ECHO);
            }
            Event::Converted(place) => particles.mote(place, ECHO),
            Event::Cleared(place) => particles.sparks(place, 1, 1.5, GOLD.fade(0.7)),
            Event::Hit(place) => {
                particles.sparks(place, 90, 9.0, SHIP);
                particles.wave(place, 170.0, ALARM);
                self.jolt(8.0, ALARM);
            }
            Event::ExtraLife => particles.words(ship - vec2(0.0, 40.0), "EXTRA SHIP", GOLD),
            Event::PhaseOver(place, bonus) => {
                particles.wave(place, 200.0, enemies);
                particles.words(
                    place + vec2(0.0, 60.0),
                    if bonus > 0 {
                        format!("+{}", grouped(bonus))
                    } else {
                        "TIME UP".into()
                    },
                    GOLD,
                );
                self.jolt(4.0, enemies);
            }
            Event::BossOver(place) => {
                particles.sparks(place, 260, 13.0, enemies);
                [70.0, 130.0, 300.0]
                    .into_iter()
                    .for_each(|radius| particles.wave(place, radius, Color::WHITE));
                self.jolt(10.0, Color::WHITE);
            }
            _ => {}
        }
    }

    fn draw_field(&self, run: &Run<Game>, canvas: &mut Canvas, time: f32) {
        let (game, theme, fraction) = (
            run.state(),
            run.state().course.stage(run.setup()).theme,
            canvas.tick_fraction(),
        );
        let (enemies, calm) = (palette::theme(theme).enemies, self.options.calm);
        let between = |ship: &Ship| ship.previous.lerp(ship.position, fraction);
        backdrop::draw(canvas, theme, time / 60.0);
        if self.flash.to_bytes()[3] > 2 {
            canvas.rect(FIELD.grown(12.0), self.flash);
        }
        for shot in game.shots.iter() {
            let place = shot.position - shot.velocity * (1.0 - fraction);
            canvas.line(
                place,
                place - shot.velocity * 0.9,
                Paint::stroke(SHIP.fade(0.4), 2.0),
            );
        }
        game.boss
            .iter()
            .for_each(|fight| art::boss(canvas, fight, enemies, time, calm));
        game.enemies
            .iter()
            .for_each(|enemy| art::enemy(canvas, enemy, enemies, calm));
        if let Some(ghost) = self.ghost.filter(|ghost| ghost.away == 0) {
            art::ship(canvas, between(&ghost), 0.0, 1.0, Color::WHITE.fade(0.35));
        }
        self.draw_echo(game, canvas, time);
        if game.player.away == 0 {
            art::flying(canvas, &game.player, SHIP, time);
        }
        self.particles.draw(canvas);
        bullets::draw(canvas, &game.bullets, time);

        // Over everything, since it is all that can be hit.
        if game.player.away == 0 {
            let (place, shield) = (between(&game.player), f32::from(game.player.shield));
            canvas.circle(
                place,
                19.0,
                Paint::stroke(SHIP.fade((shield / 60.0).min(0.7)), 1.5),
            );
            canvas.circle(
                place,
                HIT_RADIUS + if game.player.focused { 2.8 } else { 1.8 },
                INK,
            );
            canvas.circle(
                place,
                HIT_RADIUS + 0.8,
                Paint::fill(Color::WHITE).glow(if game.player.focused { 7.0 } else { 0.0 }),
            );
        }
    }

    /// The echo; or, while the meter is full, the path that it would take.
    fn draw_echo(&self, game: &Game, canvas: &mut Canvas, time: f32) {
        let echo = &game.echo;
        let shown = if echo.is_ready() {
            usize::MAX
        } else {
            echo.left.into()
        };
        let path: Vec<_> = echo.path().take(shown).step_by(6).collect();
        path.windows(2)
            .for_each(|step| canvas.line(step[0], step[1], Paint::stroke(ECHO.fade(0.28), 1.0)));
        let (place, opacity) = (
            echo.ship
                .previous
                .lerp(echo.ship.position, canvas.tick_fraction()),
            (f32::from(echo.left) / 30.0).min(1.0),
        );
        if echo.left > 0 {
            canvas.circle(place, ECHO_RADIUS, ECHO.fade(0.1 * opacity));
            canvas.circle(
                place,
                ECHO_RADIUS,
                Paint::stroke(ECHO.fade(0.8 * opacity), 1.2).glow(art::glow(canvas, 10.0)),
            );
            art::flying(canvas, &echo.ship, ECHO.fade(opacity), time);
        } else if echo.is_ready() {
            art::ship(canvas, place, 0.0, 1.0, ECHO.fade(0.3));
        }
    }
}

impl View<Game> for Scene {
    fn open(&mut self, context: &mut Context) {
        self.options = context.store().load();
        self.options.apply(context);
    }

    fn reset(&mut self, _: &Run<Game>) {
        (self.particles, self.shake, self.flash) = (Particles::new(), 0.0, Color::CLEAR);
    }

    fn tick(&mut self, run: &Run<Game>, audio: &mut Audio) {
        let (ship, theme) = (
            run.state().player.position,
            run.state().course.stage(run.setup()).theme,
        );
        (self.shake, self.flash) = (self.shake * 0.88, self.flash.fade(0.8));
        self.particles.tick(ship);
        run.events()
            .iter()
            .for_each(|&event| self.react(event, ship, palette::theme(theme).enemies));
        if !self.bare {
            sound::play_music(
                audio,
                (run.state().tally.ending != Some(Ending::Lost)).then_some(theme),
            );
            run.events()
                .iter()
                .for_each(|&event| self.sounds.play(audio, event, run.state()));
        }
    }

    fn draw(&mut self, run: &Run<Game>, canvas: &mut Canvas) {
        let (time, wide) = (
            run.ticks() as f32 + canvas.tick_fraction(),
            canvas.size().x > FIELD.max.x,
        );
        let shaken = Camera::new(
            Vec2::from_angle(run.ticks() as f32 * 2.4) * self.shake,
            Vec2::ZERO,
        );
        canvas.clear(INK);
        centered(canvas, |canvas| {
            canvas.with_clip(FIELD, |canvas| {
                canvas.with_camera(shaken, |canvas| self.draw_field(run, canvas, time));
                (!self.bare).then(|| hud::announcements(canvas, run, self.options.calm));
            });
            match wide {
                _ if self.bare => {}
                true => hud::panels(canvas, run, self.best, self.practice),
                false => hud::compact(canvas, run),
            }
        });
    }

    fn speed(&self, run: &Run<Game>) -> f64 {
        let crowding = (run.state().bullets.len() as f64 - CROWDED[0]) / (CROWDED[1] - CROWDED[0]);
        if self.options.slowdown {
            1.0 - 0.4 * crowding.clamp(0.0, 1.0)
        } else {
            1.0
        }
    }
}
