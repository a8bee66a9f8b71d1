//! The few states from which a pursuit goes on.
//!
//! The state that is nearest to a waypoint has copied the guide, and one that lags behind may have
//! saved time by cutting a corner, or may be stuck. Only later waypoints tell. So the pack keeps the
//! best states in each band of distance, and for each small number of facts that differ.

use super::metric::Reading;
use super::trail::Mark;
use crate::explore::subject::Subject;
use crate::rng::Rng;
use std::rc::Rc;

/// The upper ends of all bands but the last.
const BANDS: [f32; 11] = [
    0.25, 1.5, 3.0, 6.0, 10.0, 16.0, 26.0, 42.0, 70.0, 120.0, 200.0,
];
/// A runner with more facts wrong than this is dropped.
const MOST_WRONG_FACTS: usize = 3;
/// Each band has a place for each of these: how many ticks a tick's worth of distance is worth. The
/// first keeps a runner that has wasted no time, and the second one that is closing in.
const EAGERNESS: [f32; 2] = [0.9, 3.0];
/// Of two runners that are otherwise as good, the one with fewer holds wins.
const TICKS_A_HOLD: f32 = 0.02;
const PLACES_A_CLASS: usize = (BANDS.len() + 1) * EAGERNESS.len();

/// A state that a pursuit has reached.
pub(super) struct Runner {
    pub subject: Box<dyn Subject>,
    pub reading: Reading,
    pub mark: Mark,
    /// How many holds its inputs have.
    pub holds: u32,
}

/// How a runner stands towards the present waypoint.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub ticks: u32,
    pub holds: u32,
    pub wrong_facts: usize,
    pub distance: f32,
}

impl Standing {
    /// A cautious guess of the tick at which it could be at the waypoint.
    pub fn arrival(&self) -> f32 {
        self.ticks as f32 + 3.0 * self.distance
    }

    fn cost(&self, eagerness: f32) -> f64 {
        let rest = self.holds as f32 * TICKS_A_HOLD + self.distance * eagerness;
        f64::from(self.ticks) + f64::from(rest)
    }

    /// The places for which it can compete, each with its eagerness.
    fn places(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        let band = BANDS.partition_point(|&end| end < self.distance);
        let first = self.wrong_facts * PLACES_A_CLASS + band * EAGERNESS.len();
        (first..(MOST_WRONG_FACTS + 1) * PLACES_A_CLASS).zip(EAGERNESS)
    }
}

#[derive(Clone)]
pub(super) struct Member {
    pub runner: Rc<Runner>,
    pub standing: Standing,
}

pub(super) struct Pack {
    /// By wrong facts, then by distance.
    places: Vec<Option<Member>>,
    /// The indices of the places that are taken.
    taken: Vec<usize>,
}

impl Pack {
    pub fn new() -> Self {
        Self {
            places: vec![None; (MOST_WRONG_FACTS + 1) * PLACES_A_CLASS],
            taken: Vec::new(),
        }
    }

    /// From the nearest to the furthest.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.places.iter().flatten()
    }

    /// Empties the pack, and gives each of its runners once.
    pub fn disband(&mut self) -> Vec<Rc<Runner>> {
        self.taken.clear();
        let members = self.places.iter_mut().filter_map(Option::take);
        let mut runners = Vec::from_iter(members.map(|member| member.runner));
        runners.dedup_by(|one, other| Rc::ptr_eq(one, other));
        runners
    }

    pub fn has_room_for(&self, standing: &Standing) -> bool {
        let mut places = standing.places();
        places.any(|(place, eagerness)| self.wins(standing, place, eagerness))
    }

    pub fn offer(&mut self, member: &Member) {
        for (place, eagerness) in member.standing.places() {
            if self.wins(&member.standing, place, eagerness)
                && self.places[place].replace(member.clone()).is_none()
            {
                self.taken.push(place);
            }
        }
    }

    /// A random member. Of two that it draws, it takes the one that is more likely to arrive first.
    pub fn pick(&self, rng: &mut Rng) -> Option<&Member> {
        /// How many ticks a wrong fact is taken to cost.
        const TICKS_A_FACT: f64 = 16.0;

        let one = self.places[*rng.pick(&self.taken)?].as_ref()?;
        let other = self.places[*rng.pick(&self.taken)?].as_ref()?;
        let cost =
            |standing: &Standing| standing.cost(2.0) + standing.wrong_facts as f64 * TICKS_A_FACT;
        let is_other_better = if rng.chance(0.5) {
            other.standing.wrong_facts < one.standing.wrong_facts
        } else {
            cost(&other.standing) < cost(&one.standing)
        };
        Some(if is_other_better { other } else { one })
    }

    fn wins(&self, standing: &Standing, place: usize, eagerness: f32) -> bool {
        let holder = self.places[place].as_ref();
        holder.is_none_or(|holder| standing.cost(eagerness) < holder.standing.cost(eagerness))
    }
}
