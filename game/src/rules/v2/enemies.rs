//! The enemies of waves: when they enter, what they hunt, and when they fire.

use super::beams;
use super::craft::{CraftId, Fleet};
use super::echo::ECHO_RADIUS;
use super::enemy::{Enemy, traits};
use super::field::FIELD;
use super::foe::{Foe, Role};
use super::game::Game;
use super::gun::{Gun, Magazine};
use super::setup::Setup;
use super::spec::{Beam, Kind, Route, Side, Wave};
use super::trail::upside_down;
use tierce::prelude::*;

/// Enemies hold their fire below this, where a shot could not be dodged. Bosses never hold theirs.
const LOWEST_SHOT: f32 = 330.0;
/// They also hold it this near to a ship, and this near to an edge.
const FAIR_DISTANCE: f32 = 45.0;
const FIRING_MARGIN: f32 = 12.0;
/// An enemy this far outside the field has left. Every route starts nearer.
const EXIT_MARGIN: f32 = 45.0;
/// What a seeker takes from the strength of the echo on which it bursts.
const SEEKER_WEAR: u16 = 6;
/// A damper takes one from the strength of an echo that it touches, once in so many ticks.
const DAMPING_TICKS: u32 = 3;
/// The velocities with which seekers leave a pod.
const POD_BURST: [Vec2; 3] = [vec2(-2.0, -0.6), vec2(0.0, -1.6), vec2(2.0, -0.6)];
const POD_SEEKER_STAY: u16 = 300;

/// Lets in the enemies that are due in the present section. Returns whether all are in.
pub fn send_waves(game: &mut Game, setup: &Setup) -> bool {
    let time = game.course.time;
    let mut are_all_in = true;
    for wave in game.course.waves(setup) {
        let last_due = wave.due(wave.more);
        if (wave.due(0)..=last_due).contains(&time) {
            send_wave(game, wave, setup);
        }
        if time < last_due {
            are_all_in = false;
        }
    }
    are_all_in
}

fn send_wave(game: &mut Game, wave: &Wave, setup: &Setup) {
    for side in [Side::Left, Side::Right] {
        if wave.side != side && wave.side != Side::Both {
            continue;
        }
        for index in 0..=wave.more {
            if wave.due(index) == game.course.time {
                let enemy = Enemy::of_wave(wave, index, side == Side::Right);
                send_enemy(game, enemy, wave, setup);
            }
        }
    }
}

fn send_enemy(game: &mut Game, mut enemy: Enemy, wave: &Wave, setup: &Setup) {
    if setup.plan.mode.has_rooms() {
        enemy.stay = None;
    }
    let traits = traits(enemy.kind);
    let health = wave.health.unwrap_or(traits.health);
    let place = enemy.place_on_route(0);
    let mut foe = Foe::new(Role::Enemy(enemy), place, traits.radius, health);

    let pattern = wave.pattern.as_ref();
    let pattern = pattern.and_then(|name| setup.pattern_index(name));
    foe.gun = if enemy.route.passes() && enemy.kind != Kind::Bell {
        Gun::once(pattern)
    } else {
        Gun::repeating(pattern)
    };
    if wave.is_lock() {
        foe.guard.add_lock(game.timers.clock);
    }
    if wave.has_shield() {
        foe.guard.add_shield();
    }
    foe.guard.is_phantom = wave.is_phantom();
    admit(game, foe);
}

/// Adds an enemy to the game, and to the stage's card.
fn admit(game: &mut Game, foe: Foe) {
    if game.add_foe(foe).is_none() || foe.kind() == Some(Kind::Post) {
        return;
    }
    game.tally.card.enemies.of += 1;
    if foe.guard.is_any() {
        game.tally.card.encounters.of += 1;
    }
}

/// Releases the seekers of a pod that was destroyed at this place.
pub fn burst_pod(game: &mut Game, place: Vec2) {
    let traits = traits(Kind::Seeker);
    for velocity in POD_BURST {
        let role = Role::Enemy(Enemy::seeker(place, POD_SEEKER_STAY));
        let mut seeker = Foe::new(role, place, traits.radius, traits.health);
        seeker.previous = place - velocity;
        admit(game, seeker);
    }
}

/// Moves every enemy, lets it fire, and removes those that have left.
pub fn move_all(game: &mut Game, tick: &mut Tick<Game>) {
    let fleet = game.fleet();
    let aim = game.quarry().ship.position;
    let ship_before = game.quarry().trail.step(0).position;
    let mut magazine = Magazine {
        bullets: &mut game.bullets,
        patterns: &tick.setup().patterns,
        rank: game.course.rank(),
    };
    game.foes.retain_mut(|foe| {
        let Role::Enemy(enemy) = foe.role else {
            return true;
        };
        let quarry = match enemy.route {
            Route::Chase => fleet.nearest(foe.position, |_| true),
            Route::Stalk => fleet.nearest(foe.position, CraftId::is_echo),
            Route::Mirror => Some(upside_down(ship_before)),
            _ => None,
        };
        foe.move_to(enemy.next_place(foe.age, foe.position, foe.velocity(), quarry));
        foe.guard.turn_shield(foe.position, &fleet);

        if !may_fire(foe, &fleet) {
            foe.gun.stop(magazine.bullets);
        } else if enemy.kind == Kind::Bell && !foe.is_being_struck() {
            foe.gun.carry(magazine.bullets, foe.position);
        } else {
            foe.gun.fire(&mut magazine, foe.position);
        }
        let difficulty = tick.setup().plan.difficulty;
        let aims_now = enemy.kind == Kind::Lancer && Beam::AIMED.is_due(foe.age, difficulty);
        if aims_now && may_fire(foe, &fleet) && !enemy.is_leaving(foe.age) {
            beams::fire(&mut game.lasers, &Beam::AIMED, foe, aim, tick);
        }
        FIELD.grown(EXIT_MARGIN).contains(foe.position)
    });
    wear_echoes(game);
}

fn may_fire(foe: &Foe, fleet: &Fleet) -> bool {
    let place = foe.position;
    let is_inside = FIELD.grown(-FIRING_MARGIN).contains(place) && place.y < LOWEST_SHOT;
    is_inside && !fleet.has_ship_within(FAIR_DISTANCE, place)
}

/// Seekers burst on the echoes that they touch, and dampers drain them.
fn wear_echoes(game: &mut Game) {
    for player in &mut game.players {
        for echo in player.echoes.iter_mut().flatten() {
            if echo.turned.is_some() {
                continue;
            }
            for foe in &mut game.foes {
                let touches = foe.position.distance(echo.craft.position) < ECHO_RADIUS + foe.radius;
                if !touches || !foe.can_be_struck() {
                    continue;
                }
                match foe.kind() {
                    Some(Kind::Seeker) if !foe.guard.is_any() => {
                        echo.wear(SEEKER_WEAR);
                        foe.health = 0;
                    }
                    Some(Kind::Damper) if foe.age.is_multiple_of(DAMPING_TICKS) => echo.wear(1),
                    _ => {}
                }
            }
        }
    }
}
