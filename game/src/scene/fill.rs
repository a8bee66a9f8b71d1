//! Turns a run's state into the scene. `rules` is the version for which this file is compiled.

use super::rules;
use crate::scene::data::{
    Banner, Boss, Bullet, BulletShape, Echo, Enemy, EnemyKind, Motion, Progress, Scene, Ship, Shot,
    Show, Tally,
};
use crate::scene::event::Event;
use rules::attack::FLASH_TICKS;
use rules::boss::{Fight, REST_TICKS};
use rules::course::{Course, Section};
use rules::echo::{ECHO_RADIUS, ECHO_TICKS};
use rules::game::Game;
use rules::look::Look;
use rules::plan::Mode;
use rules::setup::Setup;
use rules::stage::Kind;
use rules::weapon::Weapon;
use tierce::prelude::*;

/// The echo's path has a point for each so many ticks.
const PATH_STEP: usize = 6;

impl Show for Game {
    fn fill(run: &Run<Self>, scene: &mut Scene) {
        let game = run.state();
        scene.ticks = run.ticks();
        scene.tally = tally(&game.tally);
        scene.player = ship(&game.player);
        fill_progress(&game.course, run.setup(), &mut scene.progress);
        fill_echo(&game.echo, &mut scene.echo);
        fill_projectiles(game, scene);

        scene.enemies.clear();
        for each in &game.enemies {
            scene.enemies.push(enemy(each));
        }
        scene.boss = game.boss.as_ref().map(boss);
        if let Some(fight) = &game.boss {
            scene.boss_name.clone_from(&fight.boss.name);
            scene.phase_name.clone_from(&fight.current_phase().name);
        } else {
            let stage = game.course.stage(run.setup());
            scene.boss_name.clone_from(&stage.boss.name);
            scene.phase_name.clear();
        }

        scene.events.clear();
        for each in run.events() {
            scene.events.push(event(each));
        }
    }
}

fn fill_progress(course: &Course, setup: &Setup, progress: &mut Progress) {
    let stage = course.stage(setup);
    progress.is_endless = setup.plan.mode == Mode::Endless;
    progress.is_practice = setup.plan.is_practice();
    progress.is_invulnerable = setup.plan.invulnerable;
    progress.difficulty = setup.plan.difficulty.name();
    progress.round = course.round + 1;
    progress.stage_name.clone_from(&stage.name);
    progress.theme = stage.theme;
    progress.banner = match course.section {
        Section::Opening => Some(Banner::StageName),
        Section::Warning => Some(Banner::Warning),
        Section::Clear => Some(Banner::Clear),
        _ => None,
    };
    progress.banner_ticks = course.time;
}

fn fill_echo(echo: &rules::echo::Echo, shown: &mut Echo) {
    shown.ship = ship(&echo.ship);
    shown.radius = ECHO_RADIUS;
    shown.charge = echo.charge();
    shown.is_ready = echo.is_ready();
    shown.ticks_left = echo.left;
    shown.share_left = f32::from(echo.left) / f32::from(ECHO_TICKS);

    let ticks_ahead = if echo.is_ready() {
        ECHO_TICKS
    } else {
        echo.left
    };
    shown.path.clear();
    for ticks in (0..ticks_ahead).step_by(PATH_STEP) {
        shown.path.push(echo.place_after(ticks));
    }
}

fn fill_projectiles(game: &Game, scene: &mut Scene) {
    scene.shots.clear();
    for shot in game.shots.iter() {
        scene.shots.push(Shot {
            position: shot.position,
            velocity: shot.velocity,
        });
    }
    scene.crowding = game.bullets.len();
    scene.bullets.clear();
    for bullet in game.bullets.iter() {
        let shape = match bullet.data {
            Look::DUD => continue,
            Look::RICE => BulletShape::Rice,
            Look::NEEDLE => BulletShape::Needle,
            Look::DIAMOND => BulletShape::Diamond,
            Look::RING => BulletShape::Ring,
            Look::STAR => BulletShape::Star,
            Look::ORB => BulletShape::Orb,
            _ => BulletShape::Pellet,
        };
        scene.bullets.push(Bullet {
            position: bullet.position,
            velocity: bullet.velocity,
            shape,
        });
    }
}

fn tally(tally: &rules::tally::Tally) -> Tally {
    Tally {
        score: tally.score,
        chain: tally.chain,
        multiplier: tally.multiplier(),
        chain_time: tally.chain_time(),
        grazes: tally.grazes,
        hits: tally.hits,
        lives: tally.lives,
        ending: tally.ending,
    }
}

fn ship(ship: &rules::ship::Ship) -> Ship {
    Ship {
        motion: Motion {
            previous: ship.previous,
            position: ship.position,
        },
        is_away: ship.is_away(),
        is_focused: ship.focused,
        laser_end: (ship.weapon == Weapon::Laser).then_some(ship.laser_end),
        shield_ticks: ship.shield,
        hit_radius: rules::ship::HIT_RADIUS,
    }
}

fn enemy(enemy: &rules::enemy::Enemy) -> Enemy {
    Enemy {
        kind: match enemy.kind {
            Kind::Dart => EnemyKind::Dart,
            Kind::Kite => EnemyKind::Kite,
            Kind::Hive => EnemyKind::Hive,
            Kind::Tower => EnemyKind::Tower,
        },
        motion: Motion {
            previous: enemy.previous,
            position: enemy.position,
        },
        radius: enemy.radius(),
        age: enemy.age,
        flash: f32::from(enemy.flash) / f32::from(FLASH_TICKS),
    }
}

fn boss(fight: &Fight) -> Boss {
    let phase = fight.current_phase();
    let has_wings = !phase.wings.is_empty();
    let rest_left = 1.0 - fight.time as f32 / REST_TICKS as f32;
    Boss {
        motion: Motion {
            previous: fight.previous,
            position: fight.position,
        },
        radius: fight.radius(),
        shape: fight.boss.shape,
        is_major: fight.is_major,
        wing: has_wings.then_some(fight.wing()),
        flash: f32::from(fight.flash / 2) / f32::from(FLASH_TICKS),
        phase: fight.phase,
        phases_left: fight.phases_left(),
        phase_ticks: fight.time,
        seconds_left: fight.ticks_left().div_ceil(60),
        health: fight.health as f32 / f32::from(phase.health),
        shield: fight.is_resting().then_some(rest_left),
    }
}

fn event(event: &rules::event::Event) -> Event {
    use rules::event::Event as Emitted;
    match *event {
        Emitted::Fired(Weapon::Laser) => Event::LaserFired,
        Emitted::Fired(_) => Event::ShotFired,
        Emitted::EnemyFired(Look::ORB) => Event::OrbFired,
        Emitted::EnemyFired(_) => Event::EnemyFired,
        Emitted::Struck(place) => Event::Struck(place),
        Emitted::Destroyed { place, radius } => Event::Destroyed { place, radius },
        Emitted::Grazed(place) => Event::Grazed(place),
        Emitted::MeterFull => Event::MeterFull,
        Emitted::Refrain => Event::Refrain,
        Emitted::Denied => Event::Denied,
        Emitted::Converted(place) => Event::Converted(place),
        Emitted::Cleared(place) => Event::Cleared(place),
        Emitted::Hit(place) => Event::Hit(place),
        Emitted::ExtraLife => Event::ExtraLife,
        Emitted::Warning => Event::Warning,
        Emitted::PhaseOver { place, bonus } => Event::PhaseOver { place, bonus },
        Emitted::BossOver(place) => Event::BossOver(place),
        Emitted::StageClear => Event::StageClear,
        Emitted::GameOver => Event::GameOver,
    }
}
