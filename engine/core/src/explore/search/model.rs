//! What the search believes about a game's fields. It is rebuilt from the surveys now and then.

use super::grids::{self, Axis, Grid, Map};
use super::habits::{Habits, Role};
use super::survey::Survey;
use super::tables::KeyMap;
use crate::value::{Leaf, LeafKind};
use std::collections::BTreeMap;

/// No more busy fields than this are followed. The others are ignored.
const MOST_AXES: usize = 32;

/// The habits of every field that a survey has seen, by its shape.
#[derive(Default)]
pub(super) struct Knowledge(BTreeMap<u64, Habits>);

impl Knowledge {
    pub fn add(&mut self, survey: &Survey) {
        if survey.is_void() {
            return;
        }
        for (&shape, track) in &survey.tracks {
            let habits = self.0.entry(shape).or_insert_with(|| Habits::new(track));
            habits.add(survey, track);
        }
    }

    /// The shape and the bits of each value that the surveys saw in a field that is not progress.
    pub fn common_values(&self) -> Vec<(u64, u64)> {
        let mut common = Vec::new();
        for (&shape, habits) in &self.0 {
            if habits.role() != Role::Progress {
                common.extend(habits.values.iter().map(|&bits| (shape, bits)));
            }
        }
        common
    }

    /// Whether the items of the list with this length come and go, as particles do.
    fn is_churning_list(&self, length_shape: u64) -> bool {
        let length = self.0.get(&length_shape);
        length.is_some_and(|length| length.role() != Role::Progress)
    }

    /// All that counts in a churning list is a point that stays in it, which may be the player.
    fn role(&self, habits: &Habits) -> Role {
        let role = habits.role();
        let may_be_player = matches!(role, Role::Place | Role::Drifting)
            && habits.kind.is_point()
            && habits.is_always_there()
            && !habits.has_few_values();
        if self.is_churning_list(habits.list) && !may_be_player {
            Role::Ignored
        } else if role == Role::Place && habits.list != 0 && habits.has_few_values() {
            // An axis follows only one item of a list, and facts tell of them all.
            Role::Progress
        } else {
            role
        }
    }
}

/// What is done with one field.
#[derive(Clone, Copy)]
pub(super) enum Treatment {
    /// Its value is a fact about the state.
    Fact,
    /// It is the axis with this index. If it `is_telling`, a value never seen is a milestone too.
    Axis {
        index: usize,
        is_telling: bool,
    },
    Ignore,
}

#[derive(Default)]
pub(super) struct Model {
    treatments: KeyMap<Treatment>,
    /// The fields that change often, of which grids are made.
    pub axes: Vec<Axis>,
    pub grids: Vec<Grid>,
    /// The grid that says best where the players are.
    pub place: Grid,
    /// The shapes behind which a look need not go.
    pub muted: Vec<u64>,
    /// What the picture of the places visited shows.
    pub maps: Vec<Map>,
}

impl Model {
    pub fn new(knowledge: &Knowledge) -> Self {
        let mut model = Self::default();
        for (&shape, habits) in &knowledge.0 {
            let role = knowledge.role(habits);
            if role == Role::Progress {
                continue;
            }
            model.treatments.insert(shape, Treatment::Ignore);
            if role == Role::Ignored || knowledge.is_churning_list(shape) {
                model.muted.push(shape);
            }
            // The length of a list of particles says no more than the field that emits them.
            let is_dust = habits.kind == LeafKind::Length && role != Role::Place;
            let is_scenery = role == Role::Ambient && habits.kind.is_point();
            if role != Role::Ignored && !is_dust && !is_scenery {
                model.axes.push(Axis::new(shape, role, habits));
            }
        }

        model.axes.sort_by(Axis::by_importance);
        model.axes.truncate(MOST_AXES);
        for (index, axis) in model.axes.iter().enumerate() {
            let is_telling = axis.is_telling();
            let treatment = Treatment::Axis { index, is_telling };
            model.treatments.insert(axis.shape, treatment);
        }
        model.place = grids::place(&model.axes);
        model.grids = grids::all(&model.axes);
        model.maps = grids::maps(&model.axes);
        model
    }

    /// An item of a churning list is no fact, even if no survey has seen that field of it.
    #[inline]
    pub fn treatment_of(&self, leaf: &Leaf) -> Treatment {
        match self.treatment(leaf.shape) {
            Treatment::Fact if leaf.list != 0 && self.treatments.contains_key(&leaf.list) => {
                Treatment::Ignore
            }
            treatment => treatment,
        }
    }

    #[inline]
    pub fn treatment(&self, shape: u64) -> Treatment {
        let known = self.treatments.get(&shape);
        known.copied().unwrap_or(Treatment::Fact)
    }

    /// Whether a value of the field that was never seen makes a milestone.
    pub fn is_telling(&self, shape: u64) -> bool {
        match self.treatment(shape) {
            Treatment::Fact => true,
            Treatment::Axis { is_telling, .. } => is_telling,
            Treatment::Ignore => false,
        }
    }

    /// Whether the search takes the field for a clock, a generator or the like.
    pub fn is_churn(&self, shape: u64) -> bool {
        match self.treatment(shape) {
            Treatment::Fact => false,
            Treatment::Axis { index, .. } => self.axes[index].role == Role::Ambient,
            Treatment::Ignore => true,
        }
    }
}
