//! Turns a state of rules 1 into the scene.

use super::foes::{Boss, Bullet, BulletShape, Enemy, Guard};
use super::motion::{Motion, Path};
use super::players::{Echo, Player, Ship, Shot};
use super::progress::{Banner, Progress, RunKind, Tally};
use super::whole::{Scene, Show};
use crate::rules::v1 as rules;
use crate::rules::{self as today, Event, Figure, ShipKind};
use rules::attack::FLASH_TICKS;
use rules::boss::{Fight, REST_TICKS};
use rules::course::{CLEAR_TICKS, Course, Section};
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
        scene.moving_ticks = run.ticks();
        scene.tally = tally(&game.tally);
        scene.players.clear();
        scene.players.push(player(run));
        fill_progress(&game.course, run.setup(), &mut scene.progress);
        fill_projectiles(game, scene);
        fill_foes(game, run.setup(), scene);
        clear_what_came_later(scene);

        scene.events.clear();
        for each in run.events() {
            add_event(each, game, &mut scene.events);
        }
    }
}

fn clear_what_came_later(scene: &mut Scene) {
    scene.is_frozen = false;
    scene.lasers.clear();
    scene.boss_parts.clear();
    scene.room = None;
    scene.plates.clear();
    scene.hint.clear();
    scene.hint_ticks = 0;
    scene.hint_ticks_left = None;
    scene.offer = None;
}

fn fill_progress(course: &Course, setup: &Setup, progress: &mut Progress) {
    let stage = course.stage(setup);
    progress.kind = match setup.plan.mode {
        Mode::Endless => RunKind::Endless,
        Mode::Arcade | Mode::Practice { .. } => RunKind::Stages,
    };
    progress.is_practice = setup.plan.is_practice();
    progress.is_invulnerable = setup.plan.invulnerable;
    progress.difficulty = setup.plan.difficulty.name();
    progress.round = course.round + 1;
    progress.stage_name.clone_from(&stage.name);
    progress.theme = stage.theme;
    progress.banner = match course.section {
        Section::Opening => Some(Banner::StageName),
        Section::Warning => Some(Banner::Warning),
        Section::Clear => Some(Banner::Clear { ticks: CLEAR_TICKS }),
        _ => None,
    };
    progress.banner_ticks = course.time;
}

fn player(run: &Run<Game>) -> Player {
    let game = run.state();
    let echo = &game.echo;
    let mut player = Player {
        ship: ship(&game.player),
        charge: echo.charge(),
        most_echoes: 1,
        is_ready: echo.is_ready(),
        has_called: run.input().pressed(rules::action::Act::Refrain),
        ..Player::default()
    };
    if echo.is_ready() {
        player.trail = way_ahead(echo, ECHO_TICKS);
        player.trail.push(game.player.position);
        player.next_echo = player.trail;
    }
    if echo.is_flying() {
        player.echoes[0] = Some(Echo {
            ship: ship(&echo.ship),
            radius: ECHO_RADIUS,
            strength: 1.0,
            ticks_left: echo.left.into(),
            path: way_ahead(echo, echo.left),
            ..Echo::default()
        });
    }
    player
}

fn way_ahead(echo: &rules::echo::Echo, ticks_ahead: u16) -> Path {
    let mut path = Path::default();
    for ticks in (0..ticks_ahead).step_by(PATH_STEP) {
        path.push(echo.place_after(ticks));
    }
    path
}

fn fill_projectiles(game: &Game, scene: &mut Scene) {
    scene.shots.clear();
    for shot in game.shots.iter() {
        scene.shots.push(Shot {
            position: shot.position,
            velocity: shot.velocity,
            player: 0,
            is_echos: false,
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

fn fill_foes(game: &Game, setup: &Setup, scene: &mut Scene) {
    scene.enemies.clear();
    for each in &game.enemies {
        scene.enemies.push(enemy(each));
    }
    scene.boss = game.boss.as_ref().map(boss);
    scene.boss_name.clear();
    scene.phase_name.clear();
    if let Some(fight) = &game.boss {
        scene.boss_name.push_str(&fight.boss.name);
        scene.phase_name.push_str(&fight.current_phase().name);
    } else if setup.plan.mode != Mode::Endless {
        // A boss of Endless has no name until it is made.
        scene
            .boss_name
            .push_str(&game.course.stage(setup).boss.name);
    }
}

fn tally(tally: &rules::tally::Tally) -> Tally {
    Tally {
        score: tally.score,
        best_score: tally.score,
        multiplier: tally.multiplier(),
        multiplier_time: tally.chain_time(),
        grazes: tally.grazes,
        misses: tally.hits,
        lives: tally.lives,
        ending: tally.ending,
        ..Tally::default()
    }
}

fn ship(ship: &rules::ship::Ship) -> Ship {
    Ship {
        kind: ShipKind::Canon,
        motion: Motion::new(ship.previous, ship.position),
        is_away: ship.is_away(),
        is_focused: ship.focused,
        is_firing: ship.weapon != Weapon::None,
        laser_end: (ship.weapon == Weapon::Laser).then_some(ship.laser_end),
        shield_ticks: ship.shield,
        hit_radius: rules::ship::HIT_RADIUS,
    }
}

fn enemy(enemy: &rules::enemy::Enemy) -> Enemy {
    Enemy {
        kind: match enemy.kind {
            Kind::Dart => today::Kind::Dart,
            Kind::Kite => today::Kind::Kite,
            Kind::Hive => today::Kind::Hive,
            Kind::Tower => today::Kind::Tower,
        },
        motion: Motion::new(enemy.previous, enemy.position),
        radius: enemy.radius(),
        age: enemy.age.into(),
        flash: f32::from(enemy.flash) / f32::from(FLASH_TICKS),
        health: 1.0,
        guard: Guard::default(),
    }
}

fn boss(fight: &Fight) -> Boss {
    let phase = fight.current_phase();
    let has_wings = !phase.wings.is_empty();
    let rest_left = 1.0 - fight.time as f32 / REST_TICKS as f32;
    Boss {
        figure: Figure::Rosette,
        motion: Motion::new(fight.previous, fight.position),
        radius: fight.radius(),
        shape: fight.boss.shape,
        is_major: fight.is_major,
        wing: has_wings.then_some(fight.wing()),
        flash: f32::from(fight.flash / 2) / f32::from(FLASH_TICKS),
        guard: Guard::default(),
        is_sealed: false,
        phase: fight.phase,
        phases_left: fight.phases_left(),
        phase_ticks: fight.time,
        seconds_left: fight.ticks_left().div_ceil(60),
        health: fight.health as f32 / f32::from(phase.health),
        rest: fight.is_resting().then_some(rest_left),
    }
}

fn add_event(event: &rules::event::Event, game: &Game, events: &mut Vec<Event>) {
    use rules::event::Event as Emitted;
    let player = 0;
    events.push(match *event {
        Emitted::Fired(weapon) => Event::Fired(weapon),
        Emitted::EnemyFired(Look::ORB) => Event::EnemyFired(today::Look::ORB),
        Emitted::EnemyFired(_) => Event::EnemyFired(today::Look::PELLET),
        Emitted::Struck(place) => Event::Struck(place),
        Emitted::Destroyed { place, radius } => Event::Destroyed { place, radius },
        Emitted::Grazed(place) => Event::Grazed { place, player },
        Emitted::MeterFull => Event::MeterFull { player },
        Emitted::Refrain => Event::Refrain {
            place: game.echo.ship.position,
            player,
        },
        Emitted::Denied => Event::Denied { player },
        Emitted::Converted(place) => Event::Absorbed { place, player },
        Emitted::Cleared(place) => Event::Cleared(place),
        Emitted::Hit(place) => Event::Missed(place),
        Emitted::ExtraLife => Event::ExtraLife,
        Emitted::Warning => Event::Warning,
        Emitted::PhaseOver { place, bonus } => Event::PhaseOver { place, bonus },
        Emitted::BossOver(place) => Event::BossOver(place),
        Emitted::StageClear => Event::StageClear,
        Emitted::GameOver => Event::GameOver,
    });
}
