//! The runners of a chase, ranked by how they stand towards the waypoints ahead.

use super::metric::Metric;
use super::pack::{Member, Pack, Runner, Standing};
use super::route::{Route, Waypoint};
use std::rc::Rc;

pub(super) struct Runners {
    pub waypoint: Waypoint,
    pub pack: Pack,
    /// The next waypoint that has other facts, and the runners who have those already.
    next_milestone: Waypoint,
    early_pack: Pack,
}

impl Runners {
    /// None yet, at the start of the route.
    pub fn new(route: &Route) -> Self {
        Self {
            waypoint: route.waypoints[0],
            pack: Pack::new(),
            next_milestone: route.next_milestone(0),
            early_pack: Pack::new(),
        }
    }

    /// Ranks them anew for the waypoint at `index`. Returns all that there were.
    pub fn head_for(&mut self, route: &Route, index: usize, metric: &Metric) -> Vec<Rc<Runner>> {
        self.waypoint = route.waypoints[index];
        let mut runners = self.pack.disband();
        if self.waypoint.tick == self.next_milestone.tick {
            runners.extend(self.early_pack.disband());
            self.next_milestone = route.next_milestone(index);
        }
        for runner in &runners {
            self.offer(runner, metric);
        }
        runners
    }

    pub fn has_room_for(&self, runner: &Runner, metric: &Metric) -> bool {
        if self.is_early(runner) {
            let standing = standing(runner, &self.next_milestone, metric);
            if self.early_pack.has_room_for(&standing) {
                return true;
            }
        }
        self.pack
            .has_room_for(&standing(runner, &self.waypoint, metric))
    }

    pub fn offer(&mut self, runner: &Rc<Runner>, metric: &Metric) {
        let member_for = |waypoint| Member {
            runner: Rc::clone(runner),
            standing: standing(runner, waypoint, metric),
        };
        if self.is_early(runner) {
            self.early_pack.offer(&member_for(&self.next_milestone));
        }
        self.pack.offer(&member_for(&self.waypoint));
    }

    /// Of the anchor and the runners with the right facts, the one that is likely to arrive first.
    pub fn leader(&self, anchor: &Runner, metric: &Metric) -> Standing {
        let mut leader = standing(anchor, &self.waypoint, metric);
        for Member { standing, .. } in self.pack.members() {
            if standing.wrong_facts == 0 && standing.arrival() < leader.arrival() {
                leader = *standing;
            }
        }
        leader
    }

    fn is_early(&self, runner: &Runner) -> bool {
        let has_facts_of = |waypoint: &Waypoint| runner.reading.has_facts_of(&waypoint.reading);
        !has_facts_of(&self.waypoint) && has_facts_of(&self.next_milestone)
    }
}

fn standing(runner: &Runner, waypoint: &Waypoint, metric: &Metric) -> Standing {
    Standing {
        ticks: runner.subject.ticks(),
        holds: runner.holds,
        wrong_facts: runner.reading.differing_facts(&waypoint.reading),
        distance: metric.distance(&runner.reading, &waypoint.reading),
    }
}
