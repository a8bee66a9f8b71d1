//! Ways of telling states apart by the fields that change often.
//!
//! An *axis* is one such field, cut into steps. A *grid* is a few axes, and a *cell* is one step on
//! each of a grid's axes. The search keeps a state for every cell that it reaches.

use super::habits::{Habits, Role};
use crate::value::{LeafKind, mix};
use std::cmp::Ordering;

/// The first so many axes are also seen in every pair.
const PAIRED_AXES: usize = 4;
/// A map is no more than this many squares across.
const MAP_SQUARES: f64 = 160.0;
/// Medium steps are made longer until a place has about this many cells, or fewer.
const MOST_PLACES: f64 = 2048.0;
/// An axis with more medium steps than this is paired with the place only coarsely.
const MOST_PAIRED_STEPS: f64 = 32.0;

/// The kinds of grid, which share the search's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Class {
    /// The place alone.
    #[default]
    Place,
    /// A fact that has changed since the milestone, with or without the place.
    Variation,
    /// Another axis that the players steer, with or without the place.
    Steered,
    Transient,
    Ambient,
}

impl Class {
    pub const ALL: [Self; 5] = [
        Self::Place,
        Self::Variation,
        Self::Steered,
        Self::Transient,
        Self::Ambient,
    ];

    fn of(role: Role) -> Self {
        match role {
            Role::Place | Role::Drifting => Self::Steered,
            Role::Transient => Self::Transient,
            _ => Self::Ambient,
        }
    }

    /// Whether a new cell of it is always worth a saved state.
    pub fn is_major(self) -> bool {
        matches!(self, Self::Place | Self::Variation)
    }

    /// Its share of the jobs, while all have cells that are little tried.
    pub fn share(self) -> f32 {
        match self {
            Self::Place => 0.5,
            Self::Variation => 0.06,
            Self::Steered => 0.15,
            Self::Transient => 0.07,
            Self::Ambient => 0.03,
        }
    }
}

/// How finely an axis is cut. Each has steps four times as long as the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grain {
    Fine,
    Medium,
    Coarse,
}

impl Grain {
    pub const ALL: [Self; 3] = [Self::Fine, Self::Medium, Self::Coarse];
}

#[derive(Debug)]
pub(super) struct Axis {
    pub shape: u64,
    pub role: Role,
    pub kind: LeafKind,
    pub has_few_values: bool,
    /// For each grain, the power of two that is a step's length. `None` if values are told exactly.
    pub exponents: [Option<i32>; 3],
    /// If it is a countdown, the greatest value that it has been seen to have.
    pub countdown_from: Option<f64>,
    /// How many medium steps it has been seen to cover.
    steps: f64,
    /// How far each coordinate has been seen to range.
    spans: [f64; 2],
    /// How many states the players tell apart by it.
    weight: f64,
}

impl Axis {
    pub fn new(shape: u64, role: Role, habits: &Habits) -> Self {
        let has_few_values = habits.has_few_values();
        let spans = habits
            .extent
            .map(|[least, greatest]| libm::fmax(greatest - least, 0.0));
        let finest = if habits.kind.is_float() { i32::MIN } else { 0 };
        let steps_at = |exponent: i32| {
            if has_few_values {
                return habits.values.len() as f64;
            }
            let step = libm::scalbn(1.0, exponent.max(finest));
            (spans[0] / step + 1.0) * (spans[1] / step + 1.0)
        };

        let pace = habits.pace_exponent();
        let is_coarse_enough = |&exponent: &i32| steps_at(exponent) <= MOST_PLACES;
        let medium = (pace..pace + 3).find(is_coarse_enough).unwrap_or(pace + 3);
        let mut exponents = [medium - 2, medium, medium + 2].map(Some);
        for exponent in &mut exponents {
            if has_few_values || *exponent <= Some(finest) {
                *exponent = None;
            }
        }
        let mut weight = steps_at(pace) * f64::from(habits.responsiveness());
        if role == Role::Drifting {
            // What stays where the players leave it is more likely their own.
            weight /= 4.0;
        }
        if !habits.kind.is_point() {
            weight /= 4.0;
        }
        if role == Role::Drifting && habits.list != 0 && !habits.is_always_there() {
            // What comes and goes is an enemy or a shot, and no player.
            weight /= 64.0;
        }
        if habits.is_sawtooth() {
            weight /= 16.0;
        }
        Self {
            shape,
            role,
            kind: habits.kind,
            has_few_values,
            exponents,
            countdown_from: habits.is_countdown().then_some(habits.extent[0][1]),
            steps: steps_at(medium),
            spans,
            weight,
        }
    }

    /// Whether each of its values may stand for something, as a room's number does.
    pub fn is_telling(&self) -> bool {
        self.has_few_values && !self.kind.is_point()
    }

    /// By class, and within one, those first that tell most states apart.
    pub fn by_importance(&self, other: &Self) -> Ordering {
        let class = |axis: &Self| Class::of(axis.role) as usize;
        let by_weight = other.weight.total_cmp(&self.weight);
        class(self).cmp(&class(other)).then(by_weight)
    }

    fn is_steered(&self) -> bool {
        Class::of(self.role) == Class::Steered
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    /// It stays the same from model to model, for as long as the grid's cells do.
    pub id: u64,
    pub class: Class,
    /// Each axis's index, and how finely it is cut.
    pub parts: Vec<(usize, Grain)>,
}

impl Grid {
    fn new(axes: &[Axis], class: Class, parts: Vec<(usize, Grain)>) -> Self {
        let mut id = 0_u64;
        for &(index, grain) in &parts {
            let axis = &axes[index];
            let exponent = axis.exponents[grain as usize].unwrap_or(i32::MIN);
            id = id.wrapping_add(mix(axis.shape, exponent as u64));
        }
        Self { id, class, parts }
    }
}

fn at_grain(indices: &[usize], grain: Grain) -> Vec<(usize, Grain)> {
    indices.iter().map(|&index| (index, grain)).collect()
}

/// The axes that say where the players are: a point, or else a few single numbers.
fn place_axes(axes: &[Axis]) -> Vec<usize> {
    let mut chosen = Vec::new();
    let mut cells = 1.0;
    for (index, axis) in axes.iter().enumerate() {
        let has_room = axis.role == Role::Place && cells * axis.steps <= MOST_PLACES;
        if axis.is_steered() && (chosen.is_empty() || has_room) {
            chosen.push(index);
            cells *= axis.steps;
            if axis.kind.is_point() || chosen.len() == 2 {
                break;
            }
        }
    }
    chosen
}

pub(super) fn place(axes: &[Axis]) -> Grid {
    let parts = at_grain(&place_axes(axes), Grain::Medium);
    Grid::new(axes, Class::Place, parts)
}

pub(super) fn all(axes: &[Axis]) -> Vec<Grid> {
    let mut grids: Vec<Grid> = Vec::new();
    let mut add = |class, parts| {
        let grid = Grid::new(axes, class, parts);
        if grids.iter().all(|other| other.id != grid.id) {
            grids.push(grid);
        }
    };

    let place = place_axes(axes);
    for grain in Grain::ALL {
        add(Class::Place, at_grain(&place, grain));
    }
    for (index, axis) in axes.iter().enumerate() {
        // Another point that is steered as much is most likely another player.
        if axis.role == Role::Place && axis.kind.is_point() && axis.weight * 2.0 > axes[0].weight {
            add(Class::Place, vec![(index, Grain::Medium)]);
            add(Class::Place, vec![(index, Grain::Coarse)]);
        }
    }
    for (index, axis) in axes.iter().enumerate() {
        let class = Class::of(axis.role);
        if class == Class::Ambient {
            add(class, vec![(index, Grain::Coarse)]);
            continue;
        }
        add(class, vec![(index, Grain::Medium)]);
        if !place.contains(&index) {
            let is_large = axis.steps > MOST_PAIRED_STEPS;
            let grain = if is_large {
                Grain::Coarse
            } else {
                Grain::Medium
            };
            let mut parts = at_grain(&place, grain);
            parts.push((index, grain));
            add(class, parts);
        }
    }
    let steered = axes.iter().take_while(|axis| axis.is_steered()).count();
    for second in 0..steered.min(PAIRED_AXES) {
        for first in 0..second {
            if !place.contains(&first) {
                add(Class::Steered, at_grain(&[first, second], Grain::Medium));
            }
        }
    }
    // Together, the points that stay where they are left make up a board.
    let is_piece = |&index: &usize| axes[index].role == Role::Place && axes[index].kind.is_point();
    let pieces = Vec::from_iter((0..steered).filter(is_piece));
    add(Class::Steered, at_grain(&pieces, Grain::Medium));
    grids
}

/// Two numbers that make a picture of where the search has been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Map {
    /// The shapes of the fields across and down, which are the same for a point.
    pub shapes: [u64; 2],
    /// The power of two that is a square's size, across and down.
    pub exponents: [i32; 2],
}

/// The one or two points that the players steer most, or else two single numbers.
pub(super) fn maps(axes: &[Axis]) -> Vec<Map> {
    let steered = Vec::from_iter(axes.iter().filter(|axis| axis.is_steered()));
    let Some(best) = steered.iter().find(|axis| axis.kind.is_point()) else {
        let numbers = |axis: &&Axis| matches!(axis.kind, LeafKind::Integer | LeafKind::Float);
        return match Vec::from_iter(steered.into_iter().filter(numbers))[..] {
            [across, down, ..] => vec![Map {
                shapes: [across.shape, down.shape],
                exponents: [across.square_exponent(), down.square_exponent()],
            }],
            _ => Vec::new(),
        };
    };
    let mut maps = Vec::new();
    for axis in &steered {
        let is_peer = axis.role == best.role && axis.steps * 4.0 >= best.steps;
        if axis.kind.is_point() && is_peer && maps.len() < 2 {
            maps.push(Map {
                shapes: [axis.shape; 2],
                exponents: [axis.square_exponent(); 2],
            });
        }
    }
    maps
}

impl Axis {
    fn square_exponent(&self) -> i32 {
        let span = libm::fmax(self.spans[0], self.spans[1]);
        let exponent = libm::log2(span / MAP_SQUARES).ceil() as i32;
        let finest = if self.kind.is_float() { -16 } else { 0 };
        exponent.max(finest)
    }
}
