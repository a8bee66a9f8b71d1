//! Opens and shuts the fences of a room.

use super::beams;
use super::craft::Craft;
use super::game::Game;
use super::plates;
use super::room_state::Gate;
use super::spec::{Fence, Room};

/// A gate shuts once the ship is this far past it, which is clear of its beam.
const GATE_CLEARANCE: f32 = 8.0;

pub fn work(game: &mut Game, room: &Room) {
    for (index, fence) in room.fences.iter().enumerate() {
        let is_open = if fence.gate {
            let gate = &mut game.room.gates[index];
            *gate = next_gate(*gate, fence, &game.players[0].ship);
            *gate != Gate::Shut
        } else if let Some(pedal) = fence.pedal {
            plates::is_covered(game, pedal)
        } else if let Some(until) = fence.until {
            game.course.time >= until.into()
        } else {
            continue;
        };
        beams::set_fence_open(&mut game.lasers, fence, is_open);
    }
}

fn next_gate(gate: Gate, fence: &Fence, ship: &Craft) -> Gate {
    let start = fence.from.position();
    let way = fence.to.position() - start;
    let along = way.normalize_or_zero();
    let side_before = along.perp_dot(ship.previous - start);
    let side = along.perp_dot(ship.position - start);
    let is_abreast = (0.0..=way.length()).contains(&along.dot(ship.position - start));
    let has_crossed = is_abreast && (side_before < 0.0) != (side < 0.0);
    match gate {
        Gate::Open if has_crossed => Gate::Passed,
        Gate::Passed if has_crossed => Gate::Open,
        Gate::Passed if side.abs() > GATE_CLEARANCE => Gate::Shut,
        _ => gate,
    }
}
