//! Takes a pack of runners along a route, one waypoint after another, until one meets the target.

use super::guide::Guide;
use super::metric::Metric;
use super::moves::{Moves, draw_wait, released};
use super::pack::{Member, Runner, Standing};
use super::route::{Route, Waypoint};
use super::runners::Runners;
use super::trail::{Mark, Trail};
use crate::explore::inputs::{Hold, Inputs};
use crate::explore::shrinker::budget::{Budget, CLONE_COST, LOOK_COST};
use crate::math;
use crate::rng::Rng;
use std::ops::Range;
use std::rc::Rc;

/// How many moves are tried for each tick's worth of the route, if the budget allows.
const MOVES_A_TICK: f32 = 24.0;
/// A waypoint gets the moves of this many ticks beside those for the way to it.
const TICKS_A_WAYPOINT: f32 = 2.0;
const TICKS_A_MILESTONE: f32 = 12.0;
/// When the leading runners have missed a milestone, it gets its moves again, up to so many times.
const MOST_REPEATS: u32 = 8;
/// What a move is expected to cost, in ticks.
const MOVE_COST: f32 = 32.0;
/// The chance that a chase lets runners who have fallen behind wait, as for a lift or a ferry.
const CHANCE_OF_PATIENCE: f32 = 0.5;
/// A runner has fallen behind when it is this far from the waypoint.
const LAGGING_DISTANCE: f32 = 12.0;
/// The waits of a leg may take so many ticks for each tick's worth of the way, if the budget allows.
const WAITING_A_TICK: f32 = 4000.0;
/// A runner this near to a waypoint may be able to finish with the guide's inputs.
const SPLICING_DISTANCE: f32 = 1.5;

/// When a runner makes its move.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    AtOnce,
    AfterWaiting,
}

struct Chase<'a> {
    guide: &'a Guide<'a>,
    route: &'a Route,
    metric: &'a mut Metric,
    rng: &'a mut Rng,
    budget: &'a mut Budget,
    moves: Moves<'a>,
    is_patient: bool,
    trail: Trail,
    runners: Runners,
    /// The ticks in which the guide went to the present waypoint from the one before.
    leg: Range<u32>,
    /// A runner at the waypoint that is known to reach the target with the rest of the guide's
    /// inputs. When all others are stuck, the chase goes on from it.
    anchor: Rc<Runner>,
    /// What was left of the budget when a runner was last tested as a new anchor.
    left_at_splice: u64,
    best: Option<Inputs>,
}

/// The shortest inputs that it finds, if they are shorter than the guide's.
pub(super) fn chase(
    guide: &Guide,
    route: &Route,
    metric: &mut Metric,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Inputs> {
    let legs = route.waypoints.windows(2);
    let lengths = Vec::from_iter(legs.map(|leg| length_of(&leg[0], &leg[1], metric)));
    let mut length_left: f32 = lengths.iter().sum();
    let mut chase = Chase {
        anchor: Rc::new(Runner {
            subject: guide.state_at(0, budget),
            reading: route.waypoints[0].reading,
            mark: Mark::default(),
            holds: 0,
        }),
        left_at_splice: budget.left(),
        is_patient: rng.chance(CHANCE_OF_PATIENCE),
        guide,
        route,
        metric,
        rng,
        budget,
        moves: Moves::new(guide),
        trail: Trail::default(),
        runners: Runners::new(route),
        leg: 0..0,
        best: None,
    };
    chase.runners.offer(&chase.anchor, chase.metric);
    for (index, length) in (1..).zip(lengths) {
        let share = chase.budget.left() as f32 * length / math::max(length_left, length);
        length_left -= length;
        if chase.budget.is_spent() || !chase.run_leg(index, length, share) {
            return chase.best;
        }
    }
    chase.finish();
    chase.best
}

/// How much work the way from one waypoint to the next deserves, in ticks.
fn length_of(from: &Waypoint, to: &Waypoint, metric: &Metric) -> f32 {
    let distance = metric.distance(&from.reading, &to.reading);
    let way = math::min(distance, (to.tick - from.tick) as f32);
    if to.is_milestone {
        way + TICKS_A_MILESTONE
    } else {
        way + TICKS_A_WAYPOINT
    }
}

impl Chase<'_> {
    /// Heads for the waypoint at `index`, with a share of the budget. Returns whether the chase can
    /// go on.
    fn run_leg(&mut self, index: usize, length: f32, share: f32) -> bool {
        let from = &self.route.waypoints[index - 1];
        let to = &self.route.waypoints[index];
        let way = self.metric.distance(&from.reading, &to.reading);
        let expected_arrival = self.leader().arrival() + 2.0 * way + TICKS_A_MILESTONE;
        // Half of the share is left for the legs that prove hard.
        let effort = math::min(length * MOVES_A_TICK * MOVE_COST, share / 2.0);
        self.leg = from.tick..to.tick;
        let runners = self.runners.head_for(self.route, index, self.metric);
        self.runners.offer(&self.anchor, self.metric);

        let guides_move = Vec::from_iter(self.guide.holds(self.leg.clone()));
        let anchor = Rc::clone(&self.anchor);
        let Some(anchor) = self.play(&anchor, &guides_move) else {
            return false;
        };
        self.anchor = self.enter(anchor, &guides_move);
        let is_guide_direct = self.leg.len() as f32 <= 2.0 * (way + TICKS_A_MILESTONE);
        if is_guide_direct {
            let followers = 1 + (effort / MOVE_COST) as usize / 4;
            for runner in runners.iter().take(followers) {
                self.try_move(runner, &guides_move);
            }
        }

        self.try_moves(effort, Start::AtOnce);
        for _ in 0..MOST_REPEATS {
            if !to.is_milestone || self.leader().arrival() <= expected_arrival {
                break;
            }
            self.try_moves(effort, Start::AtOnce);
        }
        if self.is_patient && self.leader().distance > LAGGING_DISTANCE {
            let effort = math::min(length * WAITING_A_TICK, 2.0 * share);
            self.try_moves(effort, Start::AfterWaiting);
        }
        self.splice_if_due();
        true
    }

    fn leader(&self) -> Standing {
        self.runners.leader(&self.anchor, self.metric)
    }

    /// Tries random moves until they have cost `effort`.
    fn try_moves(&mut self, effort: f32, start: Start) {
        let reserve = self.budget.left().saturating_sub(effort as u64);
        let mut holds = Vec::new();
        while self.budget.left() > reserve {
            let Some(member) = self.runners.pack.pick(self.rng).cloned() else {
                return;
            };
            let last = member.runner.subject.input();
            let distance = member.standing.distance;
            self.moves
                .draw(&mut holds, last, distance, &self.leg, self.rng);
            if start == Start::AfterWaiting {
                holds.insert(0, draw_wait(last, self.rng));
            }
            self.try_move(&member.runner, &holds);
        }
    }

    fn try_move(&mut self, from: &Runner, holds: &[Hold]) {
        if let Some(runner) = self.play(from, holds)
            && runner.subject.ticks() < self.best_ticks()
            && self.runners.has_room_for(&runner, self.metric)
        {
            self.enter(runner, holds);
        }
    }

    /// A clone that has played the holds, unless they stop it. Its mark is still the original's.
    fn play(&mut self, from: &Runner, holds: &[Hold]) -> Option<Runner> {
        // A clone counts its own ticks towards a beat, so short moves would never make one.
        self.guide.pulse.beat();
        let mut subject = from.subject.duplicate();
        let stop = holds.iter().find_map(|hold| subject.hold(hold));
        let played = subject.ticks() - from.subject.ticks();
        self.budget
            .spend(CLONE_COST + LOOK_COST + u64::from(played));
        if let Some(stop) = stop {
            if self.guide.target.is_shown_by(&stop) {
                self.keep_if_best(from, holds.iter().copied(), subject.ticks());
            }
            return None;
        }
        let last_input = from.subject.input();
        let goes_on = holds.first().is_some_and(|hold| hold.levels == *last_input);
        Some(Runner {
            reading: self.metric.read(&*subject),
            subject,
            mark: from.mark,
            holds: from.holds + holds.len() as u32 - u32::from(goes_on),
        })
    }

    /// Records the holds that a runner has just played, and lets it compete.
    fn enter(&mut self, mut runner: Runner, holds: &[Hold]) -> Rc<Runner> {
        runner.mark = self.trail.extend(runner.mark, holds);
        let runner = Rc::new(runner);
        self.runners.offer(&runner, self.metric);
        runner
    }

    /// Tests whether a runner that is ahead of the anchor can take its place. That secures what has
    /// been gained, but takes the whole rest of the run, so it gets a third of the work at most.
    fn splice_if_due(&mut self) {
        let rest = self.leg.end..self.guide.ticks();
        if self.left_at_splice - self.budget.left() < 2 * rest.len() as u64 {
            return;
        }
        let is_candidate = |member: &&Member| {
            let standing = member.standing;
            standing.distance <= SPLICING_DISTANCE && standing.ticks < self.anchor.subject.ticks()
        };
        let candidates = Vec::from_iter(self.runners.pack.members().filter(is_candidate));
        let candidate = if self.rng.chance(0.5) {
            candidates.first()
        } else {
            self.rng.pick(&candidates)
        };
        let Some(runner) = candidate.map(|member| Rc::clone(&member.runner)) else {
            return;
        };
        let mut subject = runner.subject.duplicate();
        let guide = self.guide;
        if guide.leads_to_target(&mut *subject, rest.start, self.budget) {
            self.keep_if_best(&runner, guide.holds(rest), subject.ticks());
            self.anchor = runner;
        }
        self.left_at_splice = self.budget.left();
    }

    /// Tries to bring the runners from the last waypoint to the target.
    fn finish(&mut self) {
        self.leg = self.guide.last_state()..self.guide.ticks();
        let effort = MOVES_A_TICK * TICKS_A_MILESTONE * MOVE_COST * MOST_REPEATS as f32;
        self.try_moves(effort, Start::AtOnce);

        // The target may wait for a clock.
        let last_input = *self.guide.input_after(self.leg.start);
        let mut members = Vec::from_iter(self.runners.pack.members().cloned());
        members.retain(|member| member.standing.wrong_facts == 0);
        for member in members {
            for levels in [last_input, released(&last_input)] {
                let ticks = self.best_ticks().saturating_sub(member.standing.ticks);
                if !self.budget.is_spent() {
                    self.play(&member.runner, &[Hold { levels, ticks }]);
                }
            }
        }
    }

    fn best_ticks(&self) -> u32 {
        self.best.as_ref().unwrap_or(self.guide.inputs).ticks()
    }

    /// The target shows after `ticks` in all, if the holds follow the runner's inputs.
    fn keep_if_best(&mut self, runner: &Runner, holds: impl Iterator<Item = Hold>, ticks: u32) {
        if ticks >= self.best_ticks() {
            return;
        }
        let mut inputs = self.trail.inputs_up_to(runner.mark);
        for hold in holds {
            inputs.push(hold);
        }
        self.best = Some(inputs.first(ticks));
    }
}
