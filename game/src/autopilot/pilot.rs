//! The pilots, and the keys that they hold in each tick.

use super::goal::Goal;
use super::lasers::Beams;
use super::moves::{Move, Situation};
use super::seat::Seat;
use super::skill::Skill;
use super::tactics;
use super::threats::Threats;
use crate::rules::v2::lives::undo_ticks;
use crate::rules::{Act, Game, Life, is_offer_listening};
use tierce::prelude::*;

/// The most by which a whim moves the pilot's goal, across and down.
const WHIM_REACH: Vec2 = vec2(60.0, 50.0);

/// The next tick's input, from a pilot that has a person's limits and uses echoes well.
///
/// It flies both ships of a duet, unless a replay flies the second. It never takes a continue.
pub fn steer(run: &Run<Game>) -> Input<Act> {
    let pilot = Pilot {
        skill: Skill::HUMAN,
        tactics: tactics::with_echoes,
        whim: 0,
    };
    pilot.input(run)
}

/// As [`steer`], but it calls an echo only where a bar line leaves no other way.
pub fn survive(run: &Run<Game>) -> Input<Act> {
    let pilot = Pilot {
        skill: Skill::HUMAN,
        tactics: tactics::without_echoes,
        whim: 0,
    };
    pilot.input(run)
}

/// As [`steer`], but it sees and reacts better than a person.
///
/// Each `whim` but 0 makes it stray in another way, so that a search can try a hard place again.
pub fn steer_keenly(run: &Run<Game>, whim: u64) -> Input<Act> {
    let pilot = Pilot {
        skill: Skill::KEEN,
        tactics: tactics::with_echoes,
        whim,
    };
    pilot.input(run)
}

struct Pilot {
    skill: Skill,
    tactics: fn(Seat) -> Goal,
    whim: u64,
}

impl Pilot {
    fn input(&self, run: &Run<Game>) -> Input<Act> {
        let game = run.state();
        let mut input = Input::default();
        if let Some(ticks_left) = game.timers.offer {
            // Refrain turns the offer down.
            if is_offer_listening(ticks_left) {
                input = input.with(Act::Refrain);
            }
            return input;
        }
        for (index, player) in game.players.iter().enumerate() {
            let setup = run.setup();
            if !player.is_recorded {
                input = self.add_keys(input.player(index), run, Seat { game, setup, index });
            }
        }
        input.player(0)
    }

    fn add_keys(&self, input: Input<Act>, run: &Run<Game>, seat: Seat) -> Input<Act> {
        let input = input.with(Act::Fire);
        let last_move = Move::of(&run.input().player(seat.index));
        let player = seat.player();
        if let Life::Hit { ticks_left } = player.life
            && self.answers_hit(ticks_left, run, seat)
        {
            return last_move.add_to(input).with(Act::Refrain);
        }
        if player.life != Life::Flying || !run.ticks().is_multiple_of(self.skill.reaction_ticks) {
            return last_move.add_to(input);
        }
        let situation = self.look_around(last_move, run, seat);
        let input = situation.best_move().add_to(input);
        // In a room that has no echo left, a call would start the room again.
        let can_call = player.is_ready() && seat.game.room.echoes_left != Some(0);
        if situation.goal.wants_echo && can_call && !player.wants_echo {
            return input.with(Act::Refrain);
        }
        input
    }

    fn look_around(&self, last_move: Move, run: &Run<Game>, seat: Seat) -> Situation {
        let mut rng = self.rng_at(run.ticks(), run, seat);
        let mut goal = self.stray((self.tactics)(seat));
        goal.urgency *= self.skill.boldness;
        Situation {
            ship: seat.ship(),
            last_move,
            stride: self.skill.reaction_ticks as f32,
            threats: Threats::perceive(seat, &self.skill, &mut rng),
            beams: Beams::perceive(seat.game, seat.ship()),
            goal,
        }
    }

    fn stray(&self, mut goal: Goal) -> Goal {
        if self.whim == 0 {
            return goal;
        }
        let mut rng = Rng::new(self.whim);
        // Small strays are the likelier, since a goal is there for a reason.
        let reach = WHIM_REACH * rng.unit();
        goal.place.x += rng.between(-reach.x, reach.x);
        goal.place.y += rng.between(-reach.y, reach.y);
        if rng.chance(0.3) {
            goal.wants_echo = !goal.wants_echo;
        }
        goal
    }

    /// Whether this is the tick in which it presses the key that undoes a hit.
    fn answers_hit(&self, ticks_left: u8, run: &Run<Game>, seat: Seat) -> bool {
        // The clock stands still during a hit, so each of its ticks draws the same delay.
        let mut rng = self.rng_at(seat.game.timers.clock, run, seat);
        let delays = &self.skill.undo_ticks;
        let waited = undo_ticks(seat.setup.plan) - ticks_left + 1;
        i32::from(waited) == rng.int(*delays.start(), *delays.end())
    }

    fn rng_at(&self, time: u32, run: &Run<Game>, seat: Seat) -> Rng {
        let moment = (u64::from(time) << 32) | ((seat.index as u64) << 31);
        Rng::new(run.seed() ^ moment ^ (self.whim << 8))
    }
}
