//! The run that a pursuit follows, with quick access to any of its ticks.

use crate::explore::inputs::{Hold, Inputs};
use crate::explore::shrinker::budget::{Budget, CLONE_COST, LOOK_COST, START_COST};
use crate::explore::shrinker::target::Target;
use crate::explore::subject::{Game, Stop, Subject};
use crate::guard::Pulse;
use crate::input::Levels;
use crate::value::{LeafKind, Looker};
use std::collections::BTreeSet;
use std::ops::Range;
use tierce_pacing::Result;

/// How many clones it keeps along the way.
const CHECKPOINTS: u32 = 32;
/// A look at a list of no more items than this is too quick to be worth saving.
const LONGEST_SHORT_LIST: u64 = 32;

/// The state at tick `n` is the one after `n` ticks. The last tick may leave its state half changed,
/// so the last state that counts is the one before it.
pub(super) struct Guide<'a> {
    pub inputs: &'a Inputs,
    pub target: &'a Target,
    pub pulse: &'a Pulse,
    /// How many actions each player has.
    pub actions: usize,
    /// The tick at which each hold ends.
    hold_ends: Vec<u32>,
    checkpoints: Vec<Box<dyn Subject>>,
    /// The shapes of the long lists that stay as they are, such as a map, which looks pass over.
    pub constant_lists: Vec<u64>,
}

impl<'a> Guide<'a> {
    pub fn new(
        game: &dyn Game,
        pulse: &'a Pulse,
        target: &'a Target,
        inputs: &'a Inputs,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut hold_ends = Vec::new();
        for hold in inputs.holds() {
            hold_ends.push(hold_ends.last().unwrap_or(&0) + hold.ticks);
        }
        let mut guide = Self {
            inputs,
            target,
            pulse,
            actions: game.actions(),
            hold_ends,
            checkpoints: vec![game.start(pulse)?],
            constant_lists: Vec::new(),
        };
        budget.spend(START_COST);
        let spacing = inputs.ticks().div_ceil(CHECKPOINTS) as usize;
        for tick in (spacing..inputs.ticks() as usize).step_by(spacing) {
            let checkpoint = guide.state_at(tick as u32, budget);
            guide.checkpoints.push(checkpoint);
        }
        let last = guide.state_at(guide.last_state(), budget);
        guide.constant_lists = guide.find_constant_lists(&*last);
        Ok(guide)
    }

    pub fn ticks(&self) -> u32 {
        self.inputs.ticks()
    }

    pub fn last_state(&self) -> u32 {
        self.ticks() - 1
    }

    /// The input that follows the state at this tick.
    pub fn input_after(&self, tick: u32) -> &Levels {
        &self.inputs.holds()[self.hold_index(tick.min(self.last_state()))].levels
    }

    /// The holds that lead from the state at one tick to that at another.
    pub fn holds(&self, ticks: Range<u32>) -> impl Iterator<Item = Hold> {
        let first = self.hold_index(ticks.start);
        let holds = self.inputs.holds()[first..]
            .iter()
            .zip(&self.hold_ends[first..]);
        holds.map_while(move |(hold, &end)| {
            let start = ticks.start.max(end - hold.ticks);
            let ticks = ticks.end.min(end).checked_sub(start)?;
            let levels = hold.levels;
            (ticks > 0).then_some(Hold { levels, ticks })
        })
    }

    /// Gives any subject some of the guide's inputs.
    pub fn play(
        &self,
        subject: &mut dyn Subject,
        ticks: Range<u32>,
        budget: &mut Budget,
    ) -> Option<Stop> {
        let before = subject.ticks();
        let stop = self.holds(ticks).find_map(|hold| subject.hold(&hold));
        budget.spend(subject.ticks() - before);
        stop
    }

    /// Whether the guide's inputs from this tick on take the subject to the target.
    pub fn leads_to_target(
        &self,
        subject: &mut dyn Subject,
        tick: u32,
        budget: &mut Budget,
    ) -> bool {
        let stop = self.play(subject, tick..self.ticks(), budget);
        stop.is_some_and(|stop| self.target.is_shown_by(&stop))
    }

    pub fn state_at(&self, tick: u32, budget: &mut Budget) -> Box<dyn Subject> {
        let earlier = self
            .checkpoints
            .partition_point(|state| state.ticks() <= tick);
        let mut subject = self.checkpoints[earlier - 1].duplicate();
        budget.spend(CLONE_COST);
        self.pulse.beat();
        let start = subject.ticks();
        self.play(&mut *subject, start..tick, budget);
        subject
    }

    /// A looker whose first look has been at the first state, as it must be.
    pub fn new_looker(&self) -> Looker {
        let mut looker = Looker::default();
        looker.mute(&self.constant_lists);
        self.checkpoints[0].look(&mut looker);
        looker
    }

    /// Shows each state in turn to `visit`, which is expected to look at it.
    pub fn visit_states(&self, budget: &mut Budget, mut visit: impl FnMut(&dyn Subject)) {
        let mut subject = self.state_at(0, budget);
        for &levels in self.inputs.each_tick() {
            visit(&*subject);
            budget.spend(1 + LOOK_COST);
            if subject.hold(&Hold { levels, ticks: 1 }).is_some() {
                break;
            }
        }
    }

    /// The long lists that are the same at each checkpoint and in the last state.
    fn find_constant_lists(&self, last: &dyn Subject) -> Vec<u64> {
        let mut looker = self.new_looker();
        let at_start = hashes_of_long_lists(&looker);
        let mut shapes = BTreeSet::from_iter(at_start.iter().map(|&[shape, ..]| shape));
        for state in self.checkpoints.iter().map(Box::as_ref).chain([last]) {
            state.look(&mut looker);
            for [shape, ..] in hashes_of_long_lists(&looker).symmetric_difference(&at_start) {
                shapes.remove(shape);
            }
        }
        shapes.into_iter().collect()
    }

    fn hold_index(&self, tick: u32) -> usize {
        self.hold_ends.partition_point(|&end| end <= tick)
    }
}

/// The shape, id and bits of each label that follows a length, as the hash of a long list does.
fn hashes_of_long_lists(looker: &Looker) -> BTreeSet<[u64; 3]> {
    let mut hashes = BTreeSet::new();
    for pair in looker.leaves().windows(2) {
        let length = &pair[0];
        let label = &pair[1];
        let is_long = length.kind == LeafKind::Length && length.bits > LONGEST_SHORT_LIST;
        if is_long && label.kind == LeafKind::Label {
            hashes.insert([label.shape, label.id, label.bits]);
        }
    }
    hashes
}
