//! Picks the states of the guide that a pursuit heads for, leaving out every loop.

use super::guide::Guide;
use super::metric::{Metric, Reading};
use crate::explore::shrinker::budget::Budget;
use std::collections::BTreeMap;

/// Of a longer guide, only every so many states are kept, and those at which a fact changes.
const MOST_STATES: u32 = 1 << 16;
/// Coordinates seldom move further than this in one tick, so a search can skip distant states.
const TOP_SPEED: f32 = 4.0;
/// So many distances are measured in the time of a tick.
const DISTANCES_A_TICK: u64 = 8;

#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub tick: u32,
    pub reading: Reading,
    /// Whether a fact changes just before or after it, so that it must be met closely.
    pub is_milestone: bool,
}

/// It starts with the guide's first state and ends with its last.
pub(super) struct Route {
    pub waypoints: Vec<Waypoint>,
}

impl Route {
    /// From each waypoint, it skips to the last state that has the same facts and is within `spacing`.
    pub fn new(guide: &Guide, metric: &mut Metric, spacing: f32, budget: &mut Budget) -> Self {
        let states = read_states(guide, metric, budget);
        let mut states_by_facts = BTreeMap::<u64, Vec<usize>>::new();
        for (index, state) in states.iter().enumerate() {
            let facts = state.reading.hash_of_facts();
            states_by_facts.entry(facts).or_default().push(index);
        }

        let mut waypoints = vec![states[0]];
        let mut here = 0;
        while here + 1 < states.len() {
            guide.pulse.beat();
            let reading = &states[here].reading;
            let mut alike = &states_by_facts[&reading.hash_of_facts()][..];
            let mut last_near = here;
            let mut distances = 0;
            while let Some(&index) = alike.last()
                && index > here
            {
                distances += 1;
                let distance = metric.distance(reading, &states[index].reading);
                if distance <= spacing {
                    last_near = index;
                    break;
                }
                let skipped = ((distance - spacing) / TOP_SPEED) as usize;
                // Near `here` lie the states that are sure to be near, so the skips slow down.
                let skipped = skipped.min((index - here) / 2).max(1);
                alike = &alike[..alike.len().saturating_sub(skipped)];
            }
            budget.spend(distances / DISTANCES_A_TICK);
            let stops_there = last_near > here && states[last_near].is_milestone;
            here = if stops_there {
                last_near
            } else {
                last_near + 1
            };
            waypoints.push(states[here]);
        }
        Self { waypoints }
    }

    /// The first waypoint after this one that has other facts, or else the last.
    pub fn next_milestone(&self, index: usize) -> Waypoint {
        let reading = &self.waypoints[index].reading;
        let mut later = self.waypoints[index..].iter();
        let milestone = later.find(|later| !later.reading.has_facts_of(reading));
        *milestone.unwrap_or(&self.waypoints[self.waypoints.len() - 1])
    }
}

fn read_states(guide: &Guide, metric: &mut Metric, budget: &mut Budget) -> Vec<Waypoint> {
    let stride = guide.ticks().div_ceil(MOST_STATES);
    let mut states = Vec::<Waypoint>::new();
    guide.visit_states(budget, |subject| {
        let mut state = Waypoint {
            tick: subject.ticks(),
            reading: metric.read(subject),
            is_milestone: false,
        };
        if let Some(before) = states.last_mut() {
            if !before.reading.has_facts_of(&state.reading) {
                before.is_milestone = true;
                state.is_milestone = true;
            } else if !before.is_milestone && !before.tick.is_multiple_of(stride) {
                states.pop();
            }
        }
        states.push(state);
    });
    if let Some(last) = states.last_mut() {
        last.is_milestone = true;
    }
    states
}
