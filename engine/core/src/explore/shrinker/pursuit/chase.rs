//! Takes a pack of runners along a route, one waypoint after another, until one meets the target.

use super::guide::Guide;
use super::metric::{Metric, Reading};
use super::moves::{Moves, released};
use super::pack::{Member, Pack, Runner, Standing};
use super::route::{Route, Waypoint};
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
/// What a move costs on average, in ticks.
const MOVE_COST: u64 = 32;
/// A runner this near to a waypoint may be able to finish with the guide's inputs.
const SPLICING_DISTANCE: f32 = 1.5;

/// A hold in the record of all that the runners have played.
struct Step {
    before: Option<usize>,
    hold: Hold,
}

struct Chase<'a> {
    guide: &'a Guide<'a>,
    metric: &'a mut Metric,
    rng: &'a mut Rng,
    budget: &'a mut Budget,
    moves: Moves<'a>,
    steps: Vec<Step>,
    pack: Pack,
    waypoint: Waypoint,
    /// A runner at the waypoint that is known to reach the target with the rest of the guide's
    /// inputs. When all others are stuck, the chase goes on from it.
    anchor: Rc<Runner>,
    /// What was left of the budget when a runner was last tested as a new anchor.
    left_at_splice: u64,
    best: Option<Inputs>,
    best_ticks: u32,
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
    let start = route.waypoints[0];
    let mut chase = Chase {
        anchor: Rc::new(Runner {
            subject: guide.state_at(0, budget),
            reading: start.reading,
            last_step: None,
            holds: 0,
        }),
        left_at_splice: budget.left(),
        guide,
        metric,
        rng,
        budget,
        moves: Moves::new(guide),
        steps: Vec::new(),
        pack: Pack::new(),
        waypoint: start,
        best: None,
        best_ticks: guide.ticks(),
    };
    for (waypoint, length) in route.waypoints[1..].iter().zip(lengths) {
        let affordable = (chase.budget.left() / MOVE_COST) as f32 / math::max(length_left, length);
        length_left -= length;
        let moves = length * math::min(MOVES_A_TICK, affordable / 2.0);
        if chase.budget.is_spent() || !chase.run_leg(waypoint, moves as u32) {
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
    /// Returns whether the chase can go on.
    fn run_leg(&mut self, waypoint: &Waypoint, moves: u32) -> bool {
        let leg = self.waypoint.tick..waypoint.tick;
        let way = self
            .metric
            .distance(&self.waypoint.reading, &waypoint.reading);
        let expected = self.earliest_arrival() + 2.0 * way + TICKS_A_MILESTONE;
        self.waypoint = *waypoint;
        let mut runners = self.pack.disband();
        runners.push(Rc::clone(&self.anchor));
        for runner in &runners {
            self.offer(Rc::clone(runner));
        }

        let guides_move = Vec::from_iter(self.guide.holds(leg.clone()));
        let anchor = Rc::clone(&self.anchor);
        let Some(anchor) = self.make_move(&anchor, &guides_move, true) else {
            return false;
        };
        self.anchor = anchor;
        if leg.len() as f32 <= 2.0 * (way + TICKS_A_MILESTONE) {
            for runner in runners.iter().take(moves as usize / 4 + 1) {
                self.make_move(runner, &guides_move, false);
            }
        }

        self.try_moves(&leg, moves);
        for _ in 0..MOST_REPEATS {
            if !waypoint.is_milestone || self.earliest_arrival() <= expected {
                break;
            }
            self.try_moves(&leg, moves);
        }
        self.splice_if_due();
        true
    }

    /// A cautious guess of the tick at which a runner with the right facts could be at the waypoint.
    fn earliest_arrival(&self) -> f32 {
        let mut earliest = self.anchor.subject.ticks() as f32;
        for Member { standing, .. } in self.pack.members() {
            if standing.wrong_facts == 0 {
                earliest = math::min(earliest, standing.ticks as f32 + 3.0 * standing.distance);
            }
        }
        earliest
    }

    fn try_moves(&mut self, leg: &Range<u32>, moves: u32) {
        let mut holds = Vec::new();
        for _ in 0..moves {
            let Some(member) = self.pack.pick(self.rng).cloned() else {
                return;
            };
            let last = member.runner.subject.input();
            self.moves
                .draw(&mut holds, last, member.standing.distance, leg, self.rng);
            self.make_move(&member.runner, &holds, false);
        }
        self.guide.pulse.beat();
    }

    /// Gives the runner that comes of it, if that has joined the pack or `is_wanted` in any case.
    fn make_move(&mut self, from: &Runner, holds: &[Hold], is_wanted: bool) -> Option<Rc<Runner>> {
        let mut subject = from.subject.duplicate();
        let stop = holds.iter().find_map(|hold| subject.hold(hold));
        let ticks = subject.ticks();
        self.budget
            .spend(CLONE_COST + LOOK_COST + u64::from(ticks - from.subject.ticks()));
        if let Some(stop) = stop {
            if self.guide.target.is_shown_by(&stop) {
                self.keep_if_best(from, holds.iter().copied(), ticks);
            }
            return None;
        }

        let reading = self.metric.read(&*subject);
        let goes_on = holds
            .first()
            .is_some_and(|hold| hold.levels == *from.subject.input());
        let hold_count = from.holds + holds.len() as u32 - u32::from(goes_on);
        let standing = self.standing_of(&reading, ticks, hold_count);
        let joins = ticks < self.best_ticks && self.pack.has_room_for(&standing);
        if !joins && !is_wanted {
            return None;
        }
        let mut last_step = from.last_step;
        for &hold in holds {
            let before = last_step.replace(self.steps.len());
            self.steps.push(Step { before, hold });
        }
        let runner = Rc::new(Runner {
            subject,
            reading,
            last_step,
            holds: hold_count,
        });
        self.offer(Rc::clone(&runner));
        Some(runner)
    }

    fn standing_of(&self, reading: &Reading, ticks: u32, holds: u32) -> Standing {
        Standing {
            ticks,
            holds,
            wrong_facts: reading.differing_facts(&self.waypoint.reading),
            distance: self.metric.distance(reading, &self.waypoint.reading),
        }
    }

    fn offer(&mut self, runner: Rc<Runner>) {
        let standing = self.standing_of(&runner.reading, runner.subject.ticks(), runner.holds);
        self.pack.offer(&Member { runner, standing });
    }

    /// Tests whether a runner that is ahead of the anchor can take its place. That secures what has
    /// been gained, but takes the whole rest of the run, so it gets a third of the work at most.
    fn splice_if_due(&mut self) {
        let rest = self.waypoint.tick..self.guide.ticks();
        if self.left_at_splice - self.budget.left() < 2 * rest.len() as u64 {
            return;
        }
        let is_candidate = |member: &&Member| {
            let standing = member.standing;
            standing.distance <= SPLICING_DISTANCE && standing.ticks < self.anchor.subject.ticks()
        };
        let candidates = Vec::from_iter(self.pack.members().filter(is_candidate));
        let candidate = if self.rng.chance(0.5) {
            candidates.first()
        } else {
            self.rng.pick(&candidates)
        };
        let Some(runner) = candidate.map(|member| Rc::clone(&member.runner)) else {
            return;
        };
        let mut subject = runner.subject.duplicate();
        if self
            .guide
            .leads_to_target(&mut *subject, rest.start, self.budget)
        {
            self.keep_if_best(&runner, self.guide.holds(rest), subject.ticks());
            self.anchor = runner;
        }
        self.left_at_splice = self.budget.left();
    }

    /// Tries to bring the runners from the last waypoint to the target.
    fn finish(&mut self) {
        let end = self.guide.ticks();
        let last_input = *self.guide.input_after(end);
        let members = Vec::from_iter(self.pack.members().cloned());
        for member in members
            .iter()
            .filter(|member| member.standing.wrong_facts == 0)
        {
            // The target may wait for a clock.
            for levels in [last_input, released(&last_input)] {
                let ticks = self.best_ticks.saturating_sub(member.standing.ticks);
                if !self.budget.is_spent() {
                    self.make_move(&member.runner, &[Hold { levels, ticks }], false);
                }
            }
        }
        let moves = (MOVES_A_TICK * TICKS_A_MILESTONE) as u32 * MOST_REPEATS;
        let affordable = self.budget.left() / MOVE_COST;
        self.try_moves(&(end - 1..end), affordable.min(moves.into()) as u32);
    }

    /// The target shows after `ticks` in all, if the holds follow the runner's inputs.
    fn keep_if_best(&mut self, runner: &Runner, holds: impl Iterator<Item = Hold>, ticks: u32) {
        if ticks >= self.best_ticks {
            return;
        }
        let indices = std::iter::successors(runner.last_step, |&index| self.steps[index].before);
        let earlier = Vec::from_iter(indices.map(|index| self.steps[index].hold));
        let mut inputs = Inputs::default();
        for hold in earlier.into_iter().rev().chain(holds) {
            inputs.push(hold);
        }
        self.best = Some(inputs.first(ticks));
        self.best_ticks = ticks;
    }
}
