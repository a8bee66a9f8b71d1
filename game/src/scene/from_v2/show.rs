//! Fills each side of the scene in turn.

use super::{foes, players, progress};
use crate::rules::v2::game::Game;
use crate::scene::whole::{Scene, Show};
use tierce::prelude::*;

impl Show for Game {
    fn fill(run: &Run<Self>, scene: &mut Scene) {
        let game = run.state();
        scene.ticks = run.ticks();
        scene.moving_ticks = game.timers.clock;
        scene.is_frozen = game.timers.stood_still;
        progress::fill(game, run.setup(), scene);
        players::fill(run, scene);
        foes::fill(game, run.setup(), scene);
        scene.events.clear();
        scene.events.extend_from_slice(run.events());
    }
}
