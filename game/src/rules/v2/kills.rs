//! What follows when a foe has no health left.

use super::enemies;
use super::event::Event;
use super::foe::{Foe, Role};
use super::game::Game;
use super::spec::Kind;
use tierce::prelude::*;

/// For destroying a lock, a warden or a phantom.
const ENCOUNTER_LINKS: u32 = 20;
/// Destroying a foe of at least this radius makes everything stand still for so long.
const HEAVY_RADIUS: f32 = 17.0;
const KILL_FREEZE_TICKS: u8 = 3;

/// Removes the enemies and parts that have no health left. A boss's middle ends its phase instead.
pub fn remove_destroyed(game: &mut Game, tick: &mut Tick<Game>) {
    let is_gone = |foe: &Foe| foe.is_destroyed() && !matches!(foe.role, Role::Core);
    while let Some(index) = game.foes.iter().position(is_gone) {
        let mut foe = game.foes.remove(index);
        foe.gun.stop(&mut game.bullets);
        let place = foe.position;
        let radius = foe.radius;
        if foe.guard.is_any() {
            game.tally.add_links(ENCOUNTER_LINKS, tick);
        }
        let Some(kind) = foe.kind() else {
            tick.emit(Event::PartBroken { place, radius });
            game.freeze(KILL_FREEZE_TICKS);
            continue;
        };
        tick.emit(Event::Destroyed { place, radius });
        game.tally.card.enemies.done += 1;
        if foe.guard.is_any() {
            game.tally.card.encounters.done += 1;
        }
        if radius >= HEAVY_RADIUS {
            game.freeze(KILL_FREEZE_TICKS);
        }
        if kind == Kind::Pod {
            enemies::burst_pod(game, place);
        }
    }
}
