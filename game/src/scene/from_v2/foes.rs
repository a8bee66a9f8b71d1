//! The enemies, bosses, bullets and lasers of rules 2.

use crate::rules::v2 as rules;
use crate::scene::foes::{
    Boss, BossPart, Bullet, BulletShape, Enemy, Guard, Laser, LaserKind, Lock, PartState, Shield,
};
use crate::scene::motion::Motion;
use crate::scene::whole::Scene;
use rules::beams::{Mount, Ray};
use rules::fight::{Fight, REST_TICKS};
use rules::foe::{FLASH_TICKS, Foe, Role};
use rules::game::Game;
use rules::guard::SHIELD_REACH;
use rules::look::Look;
use rules::setup::Setup;
use rules::spec::{self, Stage};

pub fn fill(game: &Game, setup: &Setup, scene: &mut Scene) {
    scene.crowding = game.bullets.len();
    scene.bullets.clear();
    for bullet in game.bullets.iter() {
        scene.bullets.push(Bullet {
            position: bullet.position,
            velocity: bullet.velocity,
            shape: bullet_shape(bullet.data),
        });
    }
    scene.lasers.clear();
    let fences = match game.course.room(setup) {
        Some(room) => room.fences.as_slice(),
        None => &[],
    };
    for each in game.lasers.values() {
        scene.lasers.push(laser(each, fences));
    }
    scene.enemies.clear();
    for foe in &game.foes {
        if let Some(kind) = foe.kind() {
            scene.enemies.push(enemy(foe, kind, &game.foes));
        }
    }
    fill_boss(game, setup, scene);
}

fn bullet_shape(look: Look) -> BulletShape {
    match look {
        Look::RICE => BulletShape::Rice,
        Look::NEEDLE => BulletShape::Needle,
        Look::DIAMOND => BulletShape::Diamond,
        Look::RING => BulletShape::Ring,
        Look::STAR => BulletShape::Star,
        Look::ORB => BulletShape::Orb,
        Look::BAR => BulletShape::Bar,
        _ => BulletShape::Pellet,
    }
}

fn laser(laser: &tierce::bullets::Laser<Ray>, fences: &[spec::Fence]) -> Laser {
    let [previous_origin, previous_tip] = laser.data.previous;
    Laser {
        kind: match laser.data.mount {
            Mount::Beam(_) => LaserKind::Beam,
            Mount::Rod(_) => LaserKind::Rod,
            Mount::Fence if is_gate(laser, fences) => LaserKind::Gate,
            Mount::Fence => LaserKind::Fence,
        },
        origin: Motion::new(previous_origin, laser.origin),
        tip: Motion::new(previous_tip, laser.tip()),
        width: laser.width,
        is_harmful: laser.is_harmful(),
        warning_left: laser.warning_left(),
        life_left: laser.life_left(),
    }
}

/// A laser does not know its fence, so that is found by its ends, which are whole numbers.
fn is_gate(laser: &tierce::bullets::Laser<Ray>, fences: &[spec::Fence]) -> bool {
    fences.iter().any(|fence| {
        let has_ends =
            fence.from.position() == laser.origin && fence.to.position() == laser.tip().round();
        fence.gate && has_ends
    })
}

fn motion(foe: &Foe) -> Motion {
    Motion::new(foe.previous, foe.position)
}

/// `None` if it cannot be destroyed.
fn health(foe: &Foe) -> Option<f32> {
    let share = foe.health.max(0) as f32 / foe.full_health as f32;
    (foe.full_health > 0).then_some(share)
}

fn boss_flash(foe: &Foe) -> f32 {
    f32::from(foe.flash / 2) / f32::from(FLASH_TICKS)
}

fn guard(foe: &Foe, foes: &[Foe]) -> Guard {
    let mut guard = Guard {
        is_phantom: foe.guard.is_phantom,
        ..Guard::default()
    };
    if let Some(facing) = foe.guard.shield {
        let reach = SHIELD_REACH;
        guard.shield = Some(Shield { facing, reach });
    }
    if let Some(lock) = foe.guard.lock {
        let is_earlier_twin =
            |other: &&Foe| other.id < foe.id && other.guard.lock_group() == Some(lock.group);
        guard.lock = Some(Lock {
            linked_to: foes.iter().rfind(is_earlier_twin).map(motion),
            is_held: foe.is_being_struck(),
            is_open: lock.is_open,
        });
    }
    guard
}

fn enemy(foe: &Foe, kind: spec::Kind, foes: &[Foe]) -> Enemy {
    Enemy {
        kind,
        motion: motion(foe),
        radius: foe.radius,
        age: foe.age,
        flash: f32::from(foe.flash) / f32::from(FLASH_TICKS),
        health: health(foe).unwrap_or(1.0),
        guard: guard(foe, foes),
    }
}

fn fill_boss(game: &Game, setup: &Setup, scene: &mut Scene) {
    scene.boss = None;
    scene.boss_parts.clear();
    scene.boss_name.clear();
    scene.phase_name.clear();
    let Some(stage) = game.course.stage(setup) else {
        return;
    };
    let Some(fight) = &game.fight else {
        let coming = Fight::new(game.course.ends_with_major, 0);
        scene.boss_name.push_str(&coming.boss(stage).name);
        return;
    };
    scene.boss_name.push_str(&fight.boss(stage).name);
    scene.phase_name.push_str(&fight.current_phase(stage).name);
    scene.boss = Some(boss(fight, stage, &game.foes));
    fill_parts(fight, stage, &game.foes, &mut scene.boss_parts);
}

fn boss(fight: &Fight, stage: &Stage, foes: &[Foe]) -> Boss {
    let phase = fight.current_phase(stage);
    let rest_left = 1.0 - fight.time as f32 / REST_TICKS as f32;
    let mut boss = Boss {
        figure: fight.boss(stage).figure,
        motion: Motion::new(fight.previous, fight.position),
        radius: fight.radius(),
        shape: fight.boss(stage).shape,
        is_major: fight.is_major,
        wing: None,
        flash: 0.0,
        guard: Guard::default(),
        is_sealed: false,
        phase: fight.phase,
        phases_left: fight.phases_left(stage),
        phase_ticks: fight.time,
        seconds_left: fight.ticks_left(phase).div_ceil(60),
        health: 0.0,
        rest: fight.is_resting().then_some(rest_left),
    };
    for foe in foes {
        boss.health += foe.health.max(0) as f32 / phase.whole_health() as f32;
        match foe.role {
            Role::Core => {
                boss.flash = boss_flash(foe);
                boss.guard = guard(foe, foes);
                boss.is_sealed = phase.health == 0 || (foe.is_sealed && !fight.is_resting());
            }
            Role::Wing(_) => boss.wing = Some(fight.wing()),
            Role::Enemy(_) | Role::Part(_) => {}
        }
    }
    boss
}

fn fill_parts(fight: &Fight, stage: &Stage, foes: &[Foe], parts: &mut Vec<BossPart>) {
    for (phase_index, phase) in (0..).zip(&fight.boss(stage).phases) {
        let is_present = phase_index == fight.phase;
        for (index, part) in (0..).zip(&phase.parts) {
            let is_this = |foe: &&Foe| matches!(foe.role, Role::Part(other) if other == index);
            if is_present && let Some(foe) = foes.iter().find(is_this) {
                parts.push(live_part(part, foe, foes));
            } else if is_present || part.lasting {
                // A phase's foes are made in its first tick.
                let is_to_come = phase_index > fight.phase || (is_present && fight.time == 0);
                parts.push(idle_part(part, fight, is_to_come));
            }
        }
    }
}

fn live_part(part: &spec::BossPart, foe: &Foe, foes: &[Foe]) -> BossPart {
    BossPart {
        shape: part.shape,
        state: PartState::Live,
        motion: motion(foe),
        radius: foe.radius,
        flash: boss_flash(foe),
        health: health(foe),
        guard: guard(foe, foes),
    }
}

fn idle_part(part: &spec::BossPart, fight: &Fight, is_to_come: bool) -> BossPart {
    let time = fight.ticks_fought();
    let previous = fight.previous + part.offset(time.saturating_sub(1));
    BossPart {
        shape: part.shape,
        state: if is_to_come {
            PartState::Asleep
        } else {
            PartState::Broken
        },
        motion: Motion::new(previous, fight.position + part.offset(time)),
        radius: part.radius.into(),
        flash: 0.0,
        health: None,
        guard: Guard::default(),
    }
}
