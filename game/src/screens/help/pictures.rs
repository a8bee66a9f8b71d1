//! The help's moving pictures. Each fits [`FRAME`], and is drawn as it is so many seconds in.

use super::props::{self, ECHO_RADIUS, bullet, caption, label, ship, shots};
use crate::rules::Source;
use crate::scene::{Enemy, EnemyKind, Guard, Lock, Motion, Shield};
use crate::screens::ship_demo::draw_path;
use crate::view::frame::halo;
use crate::view::palette::{ALARM, ECHO, SHIP, livery, source_style};
use crate::view::text::text;
use std::f32::consts::{PI, TAU};
use tierce::prelude::*;

pub const FRAME: Rect = Rect::new(14.0, 62.0, 332.0, 132.0);
/// Ships stand at this height, foes at that one, and captions below both.
const SHIP_Y: f32 = 152.0;
const FOE_Y: f32 = 90.0;
const CAPTION_Y: f32 = 177.0;
const LASER_TARGET: Vec2 = vec2(260.0, FOE_Y);
const LOCKS: [Vec2; 2] = [vec2(42.0, 100.0), vec2(98.0, 100.0)];
const WARDEN: Vec2 = vec2(208.0, FOE_Y);
const CROSSFIRE_TARGET: Vec2 = vec2(180.0, FOE_Y);

pub fn weapons(canvas: &mut Canvas, seconds: f32) {
    let wide = vec2(100.0, SHIP_Y);
    for spread in [-26.0, -9.0, 9.0, 26.0] {
        shots(canvas, wide, vec2(wide.x + spread, 58.0), SHIP, seconds);
    }
    ship(canvas, 0, wide);
    caption(canvas, "Fire", vec2(wide.x, CAPTION_Y));

    let laser = vec2(LASER_TARGET.x, SHIP_Y);
    let target = LASER_TARGET + vec2(0.0, 15.0);
    let sheath = Paint::stroke(SHIP.fade(0.3), 8.0).glow(halo(canvas, 10.0));
    canvas.line(laser - vec2(0.0, 16.0), target, sheath);
    canvas.line(laser - vec2(0.0, 16.0), target, Paint::stroke(SHIP, 2.0));
    ship(canvas, 0, laser);
    caption(canvas, "Fire and focus", vec2(laser.x, CAPTION_Y));
}

pub fn laser_target() -> Vec<Enemy> {
    vec![props::enemy(
        EnemyKind::Hive,
        LASER_TARGET,
        Guard::default(),
    )]
}

/// An echo loops above a ship, and bullets end on it.
pub fn echo(canvas: &mut Canvas, seconds: f32) {
    let on_path = |share: f32| {
        let turn = share * TAU;
        vec2(
            180.0 + 95.0 * math::sin(turn),
            112.0 + 13.0 * math::sin(2.0 * turn),
        )
    };
    draw_path(canvas, 1.0, ECHO.fade(0.45), on_path);
    let lap_seconds = 6.0;
    let fall_seconds = 2.4;
    // None falls in the middle, where the ship is.
    for column in (-6..=-2).chain(2..=6) {
        let x = 180.0 + 17.0 * column as f32;
        let age = (seconds + column as f32 * 0.83).rem_euclid(fall_seconds);
        let place_at = |age: f32| vec2(x, 56.0 + 60.0 * age);
        let mut is_absorbed = false;
        for moment in 0..=(age * 20.0) as u32 {
            let then = moment as f32 / 20.0;
            let echo = on_path((seconds - age + then) / lap_seconds);
            is_absorbed |= echo.distance(place_at(then)) < ECHO_RADIUS + 2.0;
        }
        if !is_absorbed {
            bullet(canvas, place_at(age));
        }
    }
    let place = on_path(seconds / lap_seconds);
    props::echo(canvas, 0, place);

    let own = vec2(180.0, 166.0);
    let charge = (seconds / lap_seconds).fract();
    draw_path(canvas, charge, ECHO, |share| {
        own + Vec2::from_angle(share * TAU - PI / 2.0) * 19.0
    });
    ship(canvas, 0, own);
}

/// A ship, much enlarged, that bullets pass on both sides.
pub fn graze(canvas: &mut Canvas, seconds: f32) {
    let reach = 18.0;
    let middle = FRAME.center();
    let mut is_grazing = false;
    let enlarged = Camera::new(Vec2::ZERO, middle).zoom(2.3);
    canvas.with_camera(enlarged, |canvas| {
        canvas.circle(Vec2::ZERO, reach, Paint::stroke(SHIP.fade(0.5), 0.5));
        ship(canvas, 0, Vec2::ZERO);
        for (x, delay) in [(13.0, 0.0), (-36.0, 0.7), (-14.0, 1.5), (40.0, 2.1)] {
            let place = vec2(x, (seconds + delay) % 3.0 * 30.0 - 45.0);
            if place.length() < reach + 4.0 {
                is_grazing = true;
                canvas.circle(place, 6.5, Paint::stroke(SHIP, 0.7));
            }
            bullet(canvas, place);
        }
    });
    if is_grazing {
        label(canvas, "GRAZE", middle + vec2(0.0, 47.0), SHIP);
    }
}

pub fn encounters(canvas: &mut Canvas, seconds: f32) {
    let [left, right] = LOCKS;
    let [below_left, below_right] = [left, right].map(|lock| vec2(lock.x, SHIP_Y));
    shots(canvas, below_left, left, ECHO, seconds);
    shots(canvas, below_right, right, SHIP, seconds);
    props::echo(canvas, 0, below_left);
    ship(canvas, 0, below_right);
    caption(canvas, "Locks", vec2(72.0, CAPTION_Y));

    let decoy = vec2(154.0, FOE_Y + 4.0);
    let striker = vec2(WARDEN.x, SHIP_Y);
    props::echo(canvas, 0, decoy);
    shots(canvas, striker, WARDEN, SHIP, seconds);
    ship(canvas, 0, striker);
    caption(canvas, "Warden", vec2(182.0, CAPTION_Y));

    let opener = vec2(292.0, 104.0);
    let y = 64.0 + (seconds * 28.0) % 108.0;
    for index in -6..=6 {
        let bar = vec2(opener.x + 7.0 * index as f32, y);
        let is_cleared = (bar.x - opener.x).abs() < ECHO_RADIUS && y > opener.y - ECHO_RADIUS;
        if !is_cleared {
            canvas.rect(Rect::around(bar, vec2(6.0, 5.0)), ALARM);
        }
    }
    props::echo(canvas, 0, opener);
    ship(canvas, 0, vec2(opener.x, SHIP_Y));
    caption(canvas, "Bar line", vec2(opener.x, CAPTION_Y));
}

pub fn guarded_enemies() -> Vec<Enemy> {
    let mut enemies = Vec::new();
    let mut linked_to = None;
    for place in LOCKS {
        let lock = Lock {
            linked_to,
            is_held: true,
            is_open: true,
        };
        let guard = Guard {
            lock: Some(lock),
            ..Guard::default()
        };
        enemies.push(props::enemy(EnemyKind::Lock, place, guard));
        linked_to = Some(Motion::new(place, place));
    }
    let shield = Shield {
        facing: PI,
        reach: 0.75,
    };
    let guard = Guard {
        shield: Some(shield),
        ..Guard::default()
    };
    enemies.push(props::enemy(EnemyKind::Warden, WARDEN, guard));
    enemies
}

pub fn crossfire_target() -> Vec<Enemy> {
    vec![props::enemy(
        EnemyKind::Hive,
        CROSSFIRE_TARGET,
        Guard::default(),
    )]
}

pub fn crossfire(canvas: &mut Canvas, seconds: f32) {
    let target = CROSSFIRE_TARGET;
    let echo = vec2(150.0, SHIP_Y + 14.0);
    let own = vec2(210.0, SHIP_Y + 14.0);
    shots(canvas, echo, target, ECHO, seconds);
    shots(canvas, own, target, SHIP, seconds);
    props::echo(canvas, 0, echo);
    ship(canvas, 0, own);
    let look = source_style(Source::Crossfire);
    label(canvas, look.name, vec2(240.0, FOE_Y - 6.0), look.color);
    let multiplier = text!("×{}", 1 + seconds as u32);
    let style = TextStyle::new(22.0).color(look.color).align(Align::Center);
    canvas.text(&multiplier, vec2(290.0, 116.0), style);
}

pub fn duet(canvas: &mut Canvas, seconds: f32) {
    let share = (seconds / 3.0).fract();
    let shelter = vec2(66.0, 122.0);
    for x in [-34.0, 34.0] {
        bullet(canvas, vec2(shelter.x + x, 60.0 + 110.0 * share));
    }
    canvas.circle(shelter, 26.0, livery(1).echo.fade(0.15));
    canvas.circle(shelter, 26.0, Paint::stroke(livery(1).echo, 1.2));
    ship(canvas, 0, shelter);
    caption(canvas, "Shelter", vec2(shelter.x, CAPTION_Y));

    let crossing = vec2(180.0, 122.0);
    let partner = crossing + vec2(34.0, -36.0);
    let trail = Paint::stroke(livery(1).ship.fade(0.7), 2.0);
    canvas.line(crossing - vec2(34.0, -36.0), partner, trail);
    ship(canvas, 1, partner);
    if share > 0.5 {
        let color = source_style(Source::Chord).color.fade(2.0 - 2.0 * share);
        canvas.circle(crossing, 90.0 * (share - 0.5), Paint::stroke(color, 2.0));
    }
    ship(canvas, 0, crossing + vec2(-72.0, -72.0) * (share - 0.5));
    caption(canvas, "Chord", vec2(crossing.x, CAPTION_Y));

    let on_path = |share: f32| vec2(292.0 + 24.0 * math::sin(share * 5.0), 158.0 - 76.0 * share);
    draw_path(canvas, 1.0, livery(1).echo.fade(0.3), on_path);
    for bead in 1..=6 {
        let along = bead as f32 / 6.0;
        if along > share {
            canvas.circle(on_path(along), 4.0, livery(1).ship);
        }
    }
    ship(canvas, 0, on_path(share));
    caption(canvas, "Revive", vec2(292.0, CAPTION_Y));
}
