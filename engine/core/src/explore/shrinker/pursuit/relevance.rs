//! Chooses the fields by which a pursuit steers: those that the players move and the target needs.
//!
//! A field is tested by giving it an earlier value in one of the guide's states, and playing on. If
//! the target always shows all the same, it is a step counter, a particle or the like.

use super::changes::{Field, Fields};
use super::guide::Guide;
use crate::explore::inputs::Hold;
use crate::explore::shrinker::budget::{Budget, LOOK_COST};
use crate::explore::subject::Subject;
use crate::input::Levels;
use crate::rng::Rng;
use crate::value::{Grafts, Looker};
use std::collections::{BTreeMap, BTreeSet};

/// How often the fields of one shape are tested.
const TESTS: usize = 6;
/// From how many ticks before a change its earlier value is taken, in turn.
const LAGS: [u32; 3] = [1, 16, 128];
/// What it costs to write a state as tokens and read it back, in ticks.
const GRAFT_COST: u64 = 200;
/// In how many of the guide's states the players let go, to see what goes on without them.
const RESTS: u32 = 5;
/// A rest has this many stretches. Whatever the players set moving has stopped half way through.
const REST_STRETCHES: usize = 8;
/// The rest on a long guide is longer, to notice what keeps a slow timetable.
const SHORTEST_STRETCH: u32 = 70;
const LONGEST_STRETCH: u32 = 250;
/// The chance of steering by fields that move on their own. That is hopeless with enemies, and
/// needed with a runner who cannot stop.
const CHANCE_OF_RESTLESS: f32 = 0.2;
/// The chance of doing without a field that mattered in one test only. It is less for more tests.
const CHANCE_OF_DOUBT: f32 = 0.4;

/// The ids of the chosen fields.
pub(super) fn choose_fields(
    guide: &Guide,
    fields: &Fields,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Vec<u64> {
    let mut looker = guide.new_looker();
    let mut restless = BTreeSet::new();
    if !rng.chance(CHANCE_OF_RESTLESS) {
        // A player who rides a lift is restless in some states, and an enemy is missing from some.
        let least_rests = if rng.chance(0.5) {
            RESTS
        } else {
            RESTS / 2 + 1
        };
        restless = restless_shapes(guide, least_rests, &mut looker, budget);
    }
    let mut shapes = BTreeMap::<u64, Vec<&Field>>::new();
    for field in fields.values() {
        if !restless.contains(&field.leaf.shape) {
            shapes.entry(field.leaf.shape).or_default().push(field);
        }
    }

    let affordable = budget.left() / 2 / (u64::from(guide.ticks()) / 2 + 8 * GRAFT_COST);
    let tests = TESTS.min(affordable as usize / shapes.len().max(1));
    let mut chosen = Vec::new();
    for alike in shapes.values() {
        let mut failures = 0_u8;
        for test in 0..tests {
            let field = alike[rng.below(alike.len() as u32) as usize];
            let tick = match rng.pick(&field.samples) {
                Some(change) if test > 0 => change.tick,
                // Late in the run, little is left that could put the field right again.
                _ => field.last_change,
            };
            let graft = Graft {
                id: field.leaf.id,
                host_tick: tick,
                donor_tick: tick.saturating_sub(LAGS[test % LAGS.len()]),
            };
            failures += u8::from(graft.loses_target(guide, &mut looker, budget));
        }
        let is_needed = failures > 0 && !rng.chance(CHANCE_OF_DOUBT / f32::from(failures));
        if is_needed || tests == 0 {
            chosen.extend(alike.iter().map(|field| field.leaf.id));
        }
    }
    chosen
}

/// One field of the guide's state at one tick, put into that at another.
struct Graft {
    id: u64,
    host_tick: u32,
    donor_tick: u32,
}

impl Graft {
    fn loses_target(&self, guide: &Guide, looker: &mut Looker, budget: &mut Budget) -> bool {
        let mut host = guide.state_at(self.host_tick, budget);
        let donor = guide.state_at(self.donor_tick, budget);
        match self.apply(&mut *host, &*donor, looker, budget) {
            Some(()) => !guide.leads_to_target(&mut *host, self.host_tick, budget),
            // A field that cannot be tested had better be kept.
            None => true,
        }
    }

    fn apply(
        &self,
        host: &mut dyn Subject,
        donor: &dyn Subject,
        looker: &mut Looker,
        budget: &mut Budget,
    ) -> Option<()> {
        let mut value_in = |subject: &dyn Subject| {
            subject.look(looker);
            let leaf = looker.leaves().iter().find(|leaf| leaf.id == self.id);
            leaf.map(|leaf| leaf.bits)
        };
        let own_value = value_in(host);
        if value_in(donor) == own_value {
            return Some(());
        }
        let host_tokens = host.to_tokens()?;
        let donor_tokens = donor.to_tokens()?;
        let grafts = Grafts::between(&host_tokens, &donor_tokens)?;
        // Only a look tells which of the parts that differ holds the field.
        let mut suspects = 0..grafts.count();
        while suspects.len() > 1 {
            let middle = suspects.start.midpoint(suspects.end);
            budget.spend(GRAFT_COST);
            host.load_tokens(&grafts.apply(suspects.start..middle))?;
            if value_in(host) == own_value {
                suspects.start = middle;
            } else {
                suspects.end = middle;
            }
        }
        budget.spend(GRAFT_COST);
        host.load_tokens(&grafts.apply(suspects))
    }
}

/// The shapes of the fields that go on changing long after the players have let go, in at least so
/// many rests.
fn restless_shapes(
    guide: &Guide,
    least_rests: u32,
    looker: &mut Looker,
    budget: &mut Budget,
) -> BTreeSet<u64> {
    let mut rests_by_shape = BTreeMap::<u64, u32>::new();
    let stretch = (guide.ticks() / 16).clamp(SHORTEST_STRETCH, LONGEST_STRETCH);
    for rest in 0..RESTS {
        let state = guide.state_at(guide.last_state() / RESTS * rest, budget);
        for shape in changing_at_rest(state, stretch, looker, budget) {
            *rests_by_shape.entry(shape).or_default() += 1;
        }
    }
    rests_by_shape.retain(|_, rests| *rests >= least_rests);
    rests_by_shape.into_keys().collect()
}

/// The shapes that change in the second half of a rest, which ends early if the game does.
fn changing_at_rest(
    mut state: Box<dyn Subject>,
    stretch: u32,
    looker: &mut Looker,
    budget: &mut Budget,
) -> BTreeSet<u64> {
    // Two looks a stretch, unevenly spaced, so that no short cycle is in the same phase at all.
    let parts = [7, stretch - 7];
    let had_ended = state.outcome().ending.is_some();
    let levels = Levels {
        pointer: state.input().pointer,
        ..Levels::default()
    };
    let mut looks = Vec::new();
    for _ in 0..REST_STRETCHES {
        for ticks in parts {
            budget.spend(u64::from(ticks) + LOOK_COST);
            let has_stopped = state.hold(&Hold { levels, ticks }).is_some();
            if has_stopped || state.outcome().ending.is_some() != had_ended {
                return differing_shapes(&looks);
            }
            state.look(looker);
            let leaves = looker.leaves().iter();
            looks.push(BTreeSet::from_iter(
                leaves.map(|leaf| [leaf.shape, leaf.id, leaf.bits]),
            ));
        }
    }
    differing_shapes(&looks)
}

/// The shapes that differ among the later half of the looks.
fn differing_shapes(looks: &[BTreeSet<[u64; 3]>]) -> BTreeSet<u64> {
    let mut shapes = BTreeSet::new();
    for pair in looks[looks.len() / 2..].windows(2) {
        for [shape, ..] in pair[0].symmetric_difference(&pair[1]) {
            shapes.insert(*shape);
        }
    }
    shapes
}
