//! What hits what.

use super::{ECHO_RADIUS, Event, FIELD, Game, HIT_RADIUS, Look, Ship, Weapon};
use tierce::bullets::{Arena, Bullet};
use tierce::prelude::*;

const GRAZE_RADIUS: f32 = 18.0;
/// A bullet that would appear nearer to the player than this is a dud.
const FAIR_DISTANCE: f32 = 40.0;
const VOLLEY_EVERY: u32 = 4;
const SHOT_DAMAGE: i32 = 4;
const LASER_DAMAGE: i32 = 5;
const LASER_RADIUS: f32 = 6.0;
/// The wide shot's five velocities.
const FAN: [Vec2; 5] = [
    vec2(-3.4, -11.5),
    vec2(-1.3, -12.0),
    vec2(0.0, -12.0),
    vec2(1.3, -12.0),
    vec2(3.4, -11.5),
];

impl Game {
    /// Every enemy's circle, then the boss's. Those out of sight cannot be struck.
    fn targets(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let enemies = self.enemies.iter().map(|enemy| {
            (
                enemy.position,
                if enemy.is_in_sight() {
                    enemy.kind.radius()
                } else {
                    -1.0
                },
            )
        });
        enemies.chain(
            self.boss
                .iter()
                .map(|fight| (fight.position, fight.radius())),
        )
    }

    fn strike(&mut self, target: usize, damage: i32, place: Vec2, tick: &mut Tick<Self>) {
        let (health, flash) = match (self.enemies.get_mut(target), &mut self.boss) {
            (Some(enemy), _) => (&mut enemy.health, &mut enemy.flash),
            (None, Some(fight)) if !fight.is_resting() => (&mut fight.health, &mut fight.flash),
            _ => return self.tally.earn(0, 0),
        };
        (*health, *flash) = (*health - damage, 4);
        self.tally.earn(1, 0);
        tick.emit(Event::Struck(place));
    }

    /// Returns where the laser ends.
    fn fire(
        &mut self,
        Ship {
            position, weapon, ..
        }: Ship,
        tick: &mut Tick<Self>,
    ) -> f32 {
        let on_the_beat = tick.number().is_multiple_of(VOLLEY_EVERY);
        if on_the_beat && weapon != Weapon::None {
            tick.emit(Event::Fired(weapon));
        }
        if on_the_beat && weapon == Weapon::Wide {
            FAN.into_iter().for_each(|velocity| {
                _ = self.shots.spawn(Bullet::new(
                    position + vec2(velocity.x * 2.0, 0.0),
                    velocity,
                    4.0,
                    (),
                ))
            });
        }
        let in_line = self.targets().enumerate().filter(|&(_, (center, radius))| {
            weapon == Weapon::Laser
                && radius > 0.0
                && center.y < position.y
                && (center.x - position.x).abs() < radius + LASER_RADIUS
        });
        let ends = in_line
            .map(|(target, (center, radius))| (target, (center.y + radius * 0.7).min(position.y)));
        let Some((target, end)) = ends.max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return -20.0;
        };
        self.strike(target, LASER_DAMAGE, vec2(position.x, end), tick);
        end
    }

    pub(super) fn resolve_shots(&mut self, tick: &mut Tick<Self>) {
        self.player.laser_end = self.fire(self.player, tick);
        self.echo.ship.laser_end = self.fire(self.echo.ship, tick);
        self.shots.step(Arena::new(FIELD.grown(12.0)));
        let mut strikes = Vec::new();
        self.shots
            .collide(self.targets().collect::<Vec<_>>(), |target, shot| {
                strikes.push((target, shot.position));
                true
            });
        strikes
            .into_iter()
            .for_each(|(target, place)| self.strike(target, SHOT_DAMAGE, place, tick));
        for enemy in self.enemies.extract_if(.., |enemy| enemy.health <= 0) {
            enemy.emitter.inspect(|&emitter| self.bullets.stop(emitter));
            self.tally.earn(enemy.kind.points(), 1);
            tick.emit(Event::Destroyed(enemy.position, enemy.kind.radius()));
        }
    }

    pub(super) fn resolve_bullets(&mut self, tick: &mut Tick<Self>) {
        let ship = self.player;
        let exposed = ship.can_be_hit() && self.tally.ending.is_none();
        let arena = Arena::new(FIELD.grown(24.0)).target(ship.previous, ship.position);
        let arena = if exposed {
            arena.hit_radius(HIT_RADIUS).graze_radius(GRAZE_RADIUS)
        } else {
            arena
        };
        let mut hit = self
            .targets()
            .any(|(center, radius)| exposed && center.distance(ship.position) < radius * 0.6);
        let mut fired = None;
        let contacts =
            self.bullets
                .step_scripted(arena, &tick.setup().patterns, &mut self.rng, |shot| {
                    let unfair = !shot.scripted
                        && shot.position.distance_squared(ship.position)
                            < FAIR_DISTANCE * FAIR_DISTANCE;
                    let look = if unfair {
                        Look::DUD
                    } else {
                        *fired.insert(Look::of(shot.label))
                    };
                    (look.radius(), look)
                });
        for contact in contacts {
            hit |= contact.hit;
            if !contact.hit {
                self.tally.grazes += 1;
                self.tally.earn(20, 0);
                tick.emit(Event::Grazed(contact.bullet.position));
                self.echo.graze().then(|| tick.emit(Event::MeterFull));
            }
        }
        fired.inspect(|&look| tick.emit(Event::EnemyFired(look)));
        if self.echo.left > 0 {
            self.bullets
                .cancel(self.echo.ship.position, ECHO_RADIUS, |bullet| {
                    if bullet.data != Look::DUD {
                        self.tally.earn(50, 1);
                        tick.emit(Event::Converted(bullet.position));
                    }
                });
        }
        if hit {
            self.take_hit(tick);
        }
    }

    pub(super) fn clear_bullets(&mut self, tick: &mut Tick<Self>) {
        self.bullets.retain(|bullet| {
            (bullet.data != Look::DUD).then(|| tick.emit(Event::Cleared(bullet.position)));
            false
        });
    }
}
