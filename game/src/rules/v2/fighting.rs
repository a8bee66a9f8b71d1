//! Runs a fight with a boss or a mid-boss, phase by phase.

use super::card::Source;
use super::craft::CraftId;
use super::event::Event;
use super::fight::{Fight, REST_TICKS};
use super::foe::{Foe, Role};
use super::game::Game;
use super::gun::{Gun, Magazine};
use super::plan::{Mode, Part};
use super::setup::Setup;
use super::spec::{Beam, BossPart, Phase, Stage};
use super::{beams, endless};
use tierce::prelude::*;

/// What breaking a phase earns before the multiplier, besides one point for each tick that is left.
const PHASE_BONUS: u32 = 1000;
const FLAWLESS_FACTOR: u32 = 2;
const PHASE_FREEZE_TICKS: u8 = 10;
const BOSS_FREEZE_TICKS: u8 = 24;
/// A turned echo holds its fire this near to a ship.
const FAIR_DISTANCE: f32 = 60.0;

/// Runs the fight for one tick. It is over after its last phase, or the one being practised.
pub fn fight(game: &mut Game, tick: &mut Tick<Game>) {
    let setup = tick.setup();
    let (Some(mut fight), Some(stage)) = (game.fight, game.course.stage(setup)) else {
        return;
    };
    let phase = fight.current_phase(stage);
    if fight.time == 0 {
        assemble(game, &fight, phase, setup);
    }
    fight.fly(phase, game.quarry().trail.step(0).position);
    game.fight = Some(fight);
    move_pieces(game, &fight, phase);

    if is_broken(game, phase) || fight.ticks_left(phase) == 0 {
        end_phase(game, fight, stage, tick);
    } else if !fight.is_resting() {
        fire_patterns(game, setup);
        fire_lasers(game, &fight, phase, tick);
        conduct_echoes(game, phase, tick);
    }
}

/// Makes the foes of a phase: the middle, the parts and the wings.
fn assemble(game: &mut Game, fight: &Fight, phase: &Phase, setup: &Setup) {
    game.tally.card.encounters.of += 1;
    let mut core = Foe::new(Role::Core, fight.position, fight.radius(), phase.health);
    core.gun = Gun::repeating(setup.pattern_index(&phase.core));
    core.guard.is_phantom = phase.phantom;
    if phase.shielded {
        core.guard.add_shield();
    }
    game.add_foe(core);

    for (index, part) in (0..).zip(&phase.parts) {
        add_part(game, fight, index, part, setup);
    }
    for pattern in &phase.wings {
        add_wings(game, fight, setup.pattern_index(pattern));
    }
    if setup.plan.mode == Mode::Endless {
        let course = &game.course;
        let added = endless::added_wings(&setup.stages, course.seed, course.round, fight.phase);
        for pattern in added.into_iter().flatten() {
            add_wings(game, fight, setup.pattern_index(pattern));
        }
    }
}

fn add_part(game: &mut Game, fight: &Fight, index: u8, part: &BossPart, setup: &Setup) {
    let place = fight.position + part.offset(0);
    let mut foe = Foe::new(Role::Part(index), place, part.radius.into(), part.health);
    let pattern = part.pattern.as_ref();
    foe.gun = Gun::repeating(pattern.and_then(|name| setup.pattern_index(name)));
    foe.guard.is_phantom = part.phantom;
    if part.locked {
        foe.guard.add_lock(game.timers.clock);
    }
    if part.shielded {
        foe.guard.add_shield();
    }
    if let Some(foe) = game.add_foe(foe)
        && part.rod > 0
    {
        beams::add_rod(&mut game.lasers, &foe, fight.position, part.rod, REST_TICKS);
    }
}

fn add_wings(game: &mut Game, fight: &Fight, pattern: Option<u16>) {
    for side in [-1.0, 1.0] {
        let offset = fight.wing() * vec2(side, 1.0);
        let mut wing = Foe::new(Role::Wing(offset), fight.position + offset, 0.0, 0);
        wing.gun = Gun::repeating(pattern);
        game.add_foe(wing);
    }
}

/// What the phase says of a foe, if that is one of its parts.
pub fn part_of<'a>(foe: &Foe, phase: &'a Phase) -> Option<&'a BossPart> {
    match foe.role {
        Role::Part(index) => phase.parts.get(usize::from(index)),
        Role::Enemy(_) | Role::Core | Role::Wing(_) => None,
    }
}

fn move_pieces(game: &mut Game, fight: &Fight, phase: &Phase) {
    let fleet = game.fleet();
    let seals = |foe: &Foe| part_of(foe, phase).is_some_and(|part| part.seals);
    let is_core_sealed = game.foes.iter().any(seals);
    for foe in &mut game.foes {
        let offset = match (foe.role, part_of(foe, phase)) {
            (_, Some(part)) => part.offset(fight.ticks_fought()),
            (Role::Wing(offset), _) => offset,
            _ => Vec2::ZERO,
        };
        foe.move_to(fight.position + offset);
        foe.guard.turn_shield(foe.position, &fleet);
        let is_core = matches!(foe.role, Role::Core);
        foe.is_sealed = fight.is_resting() || (is_core && is_core_sealed);
    }
}

/// A phase is broken when its middle is destroyed, or all of its parts if the middle has no health.
fn is_broken(game: &Game, phase: &Phase) -> bool {
    if phase.health == 0 {
        return game.foes.iter().all(|foe| foe.health <= 0);
    }
    let mut foes = game.foes.iter();
    foes.any(|foe| matches!(foe.role, Role::Core) && foe.is_destroyed())
}

fn fire_patterns(game: &mut Game, setup: &Setup) {
    let mut magazine = Magazine {
        bullets: &mut game.bullets,
        patterns: &setup.patterns,
        rank: game.course.rank(),
    };
    for foe in &mut game.foes {
        foe.gun.fire(&mut magazine, foe.position);
    }
}

fn fire_lasers(game: &mut Game, fight: &Fight, phase: &Phase, tick: &mut Tick<Game>) {
    let aim = game.quarry().ship.position;
    let difficulty = tick.setup().plan.difficulty;
    for foe in &game.foes {
        let lasers: &[Beam] = match (foe.role, part_of(foe, phase)) {
            (_, Some(part)) => &part.lasers,
            (Role::Core, _) => &phase.lasers,
            _ => &[],
        };
        for beam in lasers {
            if beam.is_due(fight.ticks_fought(), difficulty) {
                beams::fire(&mut game.lasers, beam, foe, aim, tick);
            }
        }
    }
}

/// Turns echoes against their players, in a phase that does so, and lets the turned ones fire.
fn conduct_echoes(game: &mut Game, phase: &Phase, tick: &mut Tick<Game>) {
    let Some(pattern) = &phase.turncoat else {
        return;
    };
    let setup = tick.setup();
    let fleet = game.fleet();
    let mut magazine = Magazine {
        bullets: &mut game.bullets,
        patterns: &setup.patterns,
        rank: game.course.rank(),
    };
    for player in &mut game.players {
        for echo in player.echoes.iter_mut().flatten() {
            let place = echo.craft.position;
            if echo.can_be_turned() {
                echo.turn(setup.pattern_index(pattern));
                tick.emit(Event::EchoTurned(place));
            }
            let holds_fire = echo.is_returning() || fleet.has_ship_within(FAIR_DISTANCE, place);
            match &mut echo.turned {
                Some(gun) if holds_fire => gun.stop(magazine.bullets),
                Some(gun) => gun.fire(&mut magazine, place),
                None => {}
            }
        }
    }
}

fn end_phase(game: &mut Game, mut fight: Fight, stage: &Stage, tick: &mut Tick<Game>) {
    let phase = fight.current_phase(stage);
    let place = fight.position;
    let was_broken = is_broken(game, phase);
    let mut bonus = 0;
    if was_broken {
        let factor = if fight.flawless { FLAWLESS_FACTOR } else { 1 };
        let base = (PHASE_BONUS + fight.ticks_left(phase)) * factor;
        bonus = game.tally.earn(Source::Bonus, base, place, tick);
        game.tally.card.encounters.done += 1;
        game.freeze(PHASE_FREEZE_TICKS);
    }
    game.clear_field(tick);
    for id in CraftId::all() {
        if game.loyal_echo(id).is_none() {
            game.end_echo(id, tick);
        }
    }
    tick.emit(Event::PhaseOver { place, bonus });

    let is_single_phase = matches!(tick.setup().plan.mode.part(), Part::Phase(_));
    if !is_single_phase && fight.phases_left(stage) > 0 {
        fight.start_next_phase();
        game.fight = Some(fight);
        return;
    }
    tick.emit(Event::BossOver(place));
    game.fight = None;
    game.freeze(BOSS_FREEZE_TICKS);
    if was_broken && fight.is_major && !is_single_phase {
        game.tally.add_life(tick);
    }
}
