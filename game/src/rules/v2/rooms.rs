//! Plays a room: a puzzle, or a step of the lesson.

use super::card::Source;
use super::event::{Event, Events};
use super::field::FIELD;
use super::foe::Role;
use super::game::Game;
use super::look::Look;
use super::player::{AIRSPACE, FULL_METER};
use super::room_state::RoomState;
use super::setup::Setup;
use super::spec::{Goal, Line, Room};
use super::weapon::Weapon;
use super::{advice, beams, enemies, fences, goals, plates};
use tierce::bullets::Bullet;
use tierce::prelude::*;

/// No ship fits between two bars this far apart.
const BAR_SPACING: f32 = 7.0;
const SOLVING_POINTS: u32 = 1000;
/// In a room the meter fills this much in a tick, so in the time that it takes to lay a new trail.
const ROOM_CHARGE: u16 = 2;
/// Where the goal is to graze, it gains only one in so many ticks.
const TRICKLE_TICKS: u32 = 4;
/// So soon after the last call, another press is a slip and does not start the room again.
const SLIP_TICKS: u32 = 45;
/// An enemy that passes comes round again once it is this far outside the field.
const RETURN_MARGIN: f32 = 31.0;

pub fn open(game: &mut Game, tick: &mut Tick<Game>) {
    let Some(room) = game.course.room(tick.setup()) else {
        return;
    };
    game.room = RoomState {
        echoes_left: room.echoes,
        are_plates_done: room.plates.is_empty(),
        ..RoomState::default()
    };
    game.room.conduct.earlier_grazes = game.tally.grazes;
    if !room.follows {
        game.shots.retain(|_| false);
        game.end_all_echoes(tick);
        game.players[0].meter = FULL_METER;
    }
    let player = &mut game.players[0];
    player.kind = room.ship;
    if let Some(start) = room.start {
        player.launch(start.position().clamp(AIRSPACE.min, AIRSPACE.max), 0);
    }
    if room.empty_meter {
        player.meter = 0;
    }
    for fence in &room.fences {
        beams::add_fence(&mut game.lasers, fence);
    }
    for &line in &room.bars {
        lay_bars(game, line);
    }
}

fn lay_bars(game: &mut Game, line: Line) {
    let start = line.from.position();
    let end = line.to.position();
    let gaps = math::max((start.distance(end) / BAR_SPACING).ceil(), 1.0);
    for index in 0..=gaps as u32 {
        let place = start.lerp(end, index as f32 / gaps);
        let bar = Bullet::new(place, Vec2::ZERO, Look::BAR.radius(), Look::BAR);
        game.bullets.spawn(bar);
    }
}

/// Returns whether the room's task is done, and a pause follows.
pub fn play(game: &mut Game, tick: &mut Tick<Game>) -> bool {
    let setup = tick.setup();
    let Some(room) = game.course.room(setup) else {
        return true;
    };
    if game.tally.ending.is_some() {
        return false;
    }
    if game.room.wants_restart {
        restart(game, tick);
    }
    let are_all_in = enemies::send_waves(game, setup);
    bring_round(game);
    mend(game, room);
    fences::work(game, room);
    plates::press_plates(game, room, tick);
    plates::play_notes(game, room, tick);
    advice::watch(game, room);

    if are_all_in && goals::is_met(game, room) {
        return finish(game, tick);
    }
    if ticks_left(game, room) == Some(0) || goals::is_hopeless(game, room) {
        game.tally.finish(Ending::Lost, tick);
    }
    false
}

/// Returns whether a pause follows. Otherwise the next room has begun.
fn finish(game: &mut Game, tick: &mut Tick<Game>) -> bool {
    let setup = tick.setup();
    let next = setup.rooms.get(game.course.round as usize + 1);
    if next.is_some_and(|room| room.follows) {
        game.course.round += 1;
        game.course.time = 0;
        tick.emit(Event::RoomFollowed);
        open(game, tick);
        enemies::send_waves(game, setup);
        return false;
    }
    game.clear_field(tick);
    let middle = FIELD.center();
    game.tally.earn(Source::Bonus, SOLVING_POINTS, middle, tick);
    true
}

fn restart(game: &mut Game, tick: &mut Tick<Game>) {
    let earlier_ticks = game.room.conduct.earlier_ticks;
    let ticks_spent = earlier_ticks.saturating_add(game.course.time);
    game.clear_field(tick);
    game.end_all_echoes(tick);
    let player = &mut game.players[0];
    player.launch(player.home, 0);
    game.course.time = 0;
    open(game, tick);
    game.room.conduct.earlier_ticks = ticks_spent;
}

/// Puts each enemy that has passed out of the field back at the start of its route.
fn bring_round(game: &mut Game) {
    for foe in &mut game.foes {
        if let Role::Enemy(enemy) = foe.role
            && enemy.route.passes()
            && !FIELD.grown(RETURN_MARGIN).contains(foe.position)
        {
            foe.age = 0;
            foe.position = enemy.place_on_route(0);
        }
    }
}

fn mend(game: &mut Game, room: &Room) {
    let lacks_laser = room.goal == Goal::Laser && game.players[0].ship.weapon != Weapon::Laser;
    for foe in &mut game.foes {
        let is_shut = foe.guard.lock.is_some_and(|lock| !lock.is_open);
        let is_left_alone = is_shut || !foe.is_being_struck();
        if lacks_laser || (room.mends && is_left_alone) || !goals::is_target(foe) {
            foe.health = foe.full_health;
        }
    }
}

/// What a meter gains by itself in this tick, in a run that is played in rooms.
pub fn charge(game: &Game, setup: &Setup) -> Option<u16> {
    if game.course.room(setup)?.goal == Goal::Graze {
        return Some(game.timers.clock.is_multiple_of(TRICKLE_TICKS).into());
    }
    Some(ROOM_CHARGE)
}

/// Counts an echo that is being called.
pub fn note_call(game: &mut Game) {
    if let Some(left) = &mut game.room.echoes_left {
        *left -= 1;
    }
    game.room.conduct.called_at = Some(game.course.time);
    game.room.conduct.echo_busy_at = game.course.time;
}

/// Asking for an echo when the room's last has been called starts the room again.
pub fn ask_for_restart(game: &mut Game, events: &mut dyn Events) {
    let called_at = game.room.conduct.called_at;
    if called_at.is_some_and(|at| game.course.time >= at + SLIP_TICKS) {
        game.room.wants_restart = true;
    } else {
        events.emit(Event::Denied { player: 0 });
    }
}

/// Ticks until the room is lost, if it has a limit.
pub fn ticks_left(game: &Game, room: &Room) -> Option<u32> {
    let allowed = u32::from(room.seconds?) * 60;
    Some(allowed.saturating_sub(game.course.time))
}
