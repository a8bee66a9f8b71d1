//! The ships, echoes and shots of rules 2.

use crate::rules::v2 as rules;
use crate::scene::motion::{Motion, Path};
use crate::scene::players::{Echo, Player, Rescue, Ship, Shot, Undo};
use crate::scene::whole::Scene;
use rules::action::Act;
use rules::craft::Craft;
use rules::duet::{self, BEAD_RADIUS};
use rules::echo::{ECHO_RADIUS, LOYAL_LAPS};
use rules::game::Game;
use rules::lives::{self, RESCUE_TICKS};
use rules::plan::ShipKind;
use rules::player::{BEADS, FULL_METER, HIT_RADIUS, Life};
use rules::setup::Setup;
use rules::trail::{Step, TRAIL_TICKS};
use rules::weapon::Weapon;
use tierce::prelude::*;

/// A path has a point for each so many ticks.
const PATH_STEP: usize = 3;
/// Each is the mean of the places up to so many ticks before and after it, which must be fewer than
/// the step. Otherwise a corner of a trail would quiver as the points slid past it.
const BLUR_TICKS: u16 = 2;

pub fn fill(run: &Run<Game>, scene: &mut Scene) {
    let game = run.state();
    scene.players.clear();
    for index in 0..game.players.len() {
        scene.players.push(player(run, index));
    }
    scene.shots.clear();
    for shot in game.shots.iter() {
        scene.shots.push(Shot {
            position: shot.position,
            velocity: shot.velocity,
            player: shot.data.player() as u8,
            is_echos: shot.data.is_echo(),
        });
    }
}

fn player(run: &Run<Game>, index: usize) -> Player {
    let game = run.state();
    let player = &game.players[index];
    let mut shown = Player {
        ship: Ship {
            is_away: !player.is_present(),
            is_focused: player.focused,
            shield_ticks: player.shield,
            ..ship(&player.ship, player.kind)
        },
        is_recorded: player.is_recorded,
        charge: f32::from(player.meter) / f32::from(FULL_METER),
        is_ready: player.is_ready() && game.room.echoes_left != Some(0),
        trail: path(|ticks| player.trail.step(ticks)),
        next_echo: path(|ticks| player.trail.echoed(player.kind, ticks)),
        most_echoes: player.echoes.len(),
        rescue: rescue(game, index),
        is_sheltered: player.is_present() && duet::shelter_of(game, index).is_some(),
        has_called: run.input().player(index).pressed(Act::Refrain),
        ..Player::default()
    };
    if let Life::Hit { ticks_left } = player.life {
        let window = lives::undo_ticks(run.setup().plan);
        shown.undo = Some(Undo {
            share_left: f32::from(ticks_left) / f32::from(window),
            is_possible: player.can_undo(),
        });
    }
    let is_conducted = turns_echoes(game, run.setup());
    for (slot, each) in shown.echoes.iter_mut().zip(&player.echoes) {
        if let Some(each) = each {
            *slot = Some(echo(each, player.kind, is_conducted));
        }
    }
    shown
}

/// Whether a boss is fighting who turns echoes against their players.
fn turns_echoes(game: &Game, setup: &Setup) -> bool {
    match (game.fight, game.course.stage(setup)) {
        (Some(fight), Some(stage)) => fight.current_phase(stage).turncoat.is_some(),
        _ => false,
    }
}

fn ship(craft: &Craft, kind: ShipKind) -> Ship {
    Ship {
        kind,
        motion: Motion::new(craft.previous, craft.position),
        is_firing: craft.weapon != Weapon::None,
        laser_end: (craft.weapon == Weapon::Laser).then_some(craft.laser_end),
        hit_radius: HIT_RADIUS,
        ..Ship::default()
    }
}

fn echo(echo: &rules::echo::Echo, kind: ShipKind, is_conducted: bool) -> Echo {
    let is_turned = echo.turned.is_some();
    let laps_after_this = echo.laps_flown.saturating_add(1);
    let can_turn = laps_after_this >= LOYAL_LAPS && laps_after_this < echo.laps;
    Echo {
        ship: ship(&echo.craft, kind),
        radius: ECHO_RADIUS,
        strength: f32::from(echo.strength) / f32::from(echo.full_strength),
        ticks_left: echo.ticks_left(),
        path: path(|ticks| echo.step(ticks)),
        is_looping: laps_after_this < echo.laps || echo.is_returning(),
        is_returning: echo.is_returning(),
        is_wavering: is_conducted && can_turn && !is_turned,
        is_turned,
    }
}

fn path(step_at: impl Fn(u16) -> Step) -> Path {
    let mut path = Path::default();
    path.push(step_at(0).position);
    for ticks in (0..TRAIL_TICKS).step_by(PATH_STEP).skip(1) {
        let mut sum = Vec2::ZERO;
        for near in ticks - BLUR_TICKS..=ticks + BLUR_TICKS {
            sum += step_at(near).position;
        }
        path.push(sum / f32::from(2 * BLUR_TICKS + 1));
    }
    path.push(step_at(TRAIL_TICKS - 1).position);
    path
}

fn rescue(game: &Game, index: usize) -> Option<Rescue> {
    let player = &game.players[index];
    let Life::Fallen {
        ticks_waited,
        beads_taken,
    } = player.life
    else {
        return None;
    };
    if !lives::has_rescuer(game, index) {
        return None;
    }
    let mut beads = Path::default();
    for bead in 0..BEADS {
        beads.push(player.bead(bead));
    }
    let ticks_left = RESCUE_TICKS.saturating_sub(ticks_waited);
    let will_return = player.is_recorded || game.tally.lives > 0;
    Some(Rescue {
        beads,
        beads_taken: beads_taken.into(),
        radius: BEAD_RADIUS,
        share_left: will_return.then_some(f32::from(ticks_left) / f32::from(RESCUE_TICKS)),
    })
}
