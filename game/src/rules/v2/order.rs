//! The order in which one tick runs its parts.

use super::action::Act;
use super::event::Event;
use super::game::Game;
use super::setup::Setup;
use super::{attack, danger, duet, enemies, flying, invariants, lives, progress};
use tierce::prelude::*;
use tierce::sim::Tags;

/// The number by which replays and scores name these rules.
pub const RULES: u32 = 2;

impl Simulation for Game {
    const ID: &str = "refrain";
    const RULES: u32 = RULES;
    type Action = Act;
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self> {
        setup.check()?;
        Ok(Self::start(setup, seed))
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.timers.stood_still = true;
        if self.timers.offer.is_some() {
            lives::offer_continue(self, tick);
        } else if self.is_hit_pending() {
            flying::note_calls(self, tick);
            lives::settle_hits(self, tick);
        } else if self.timers.freeze > 0 {
            flying::note_calls(self, tick);
            self.timers.freeze -= 1;
        } else {
            self.timers.stood_still = false;
            move_everything(self, tick);
        }
    }

    fn tags(setup: &Setup) -> Tags {
        setup.plan.tags()
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(self.tally.final_score(), self.tally.ending)
    }

    fn check_invariants(&self, setup: &Setup) -> Result<(), String> {
        invariants::check(self, setup)
    }

    fn is_same_event(first: &Event, second: &Event) -> bool {
        first.is_same_as(*second)
    }
}

fn move_everything(game: &mut Game, tick: &mut Tick<Game>) {
    game.timers.clock = game.timers.clock.wrapping_add(1);
    progress::follow_course(game, tick);
    enemies::move_all(game, tick);
    flying::note_calls(game, tick);
    flying::fly_all(game, tick);
    duet::play_together(game, tick);
    attack::fire_all(game, tick);
    danger::face_all(game, tick);
    lives::replace_ships(game, tick);
    if !game.foes.is_empty() {
        game.tally.drain();
    }
}
