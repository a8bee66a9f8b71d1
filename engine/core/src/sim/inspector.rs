//! Looks at a state after each tick, for a NaN, a broken invariant or growth without bound.

use super::run::Run;
use super::simulation::Simulation;
use crate::fault::{Fault, FaultKind};
use crate::value::{Census, FieldPath, most_grown_field, nan_fields};

/// A census reads about this many items in the time of a tick. A larger state has one less often.
const ITEMS_PER_TICK: usize = 2048;

/// Checks one run. Its methods run the game's code, so they panic if that does.
#[derive(Clone, Debug)]
pub(crate) struct Inspector {
    /// The fields that were NaN before the first tick, which is taken to be on purpose.
    nan_from_start: Vec<String>,
    most_items: usize,
    /// The items at the last census.
    items: usize,
    ticks_until_census: usize,
    /// At least this many ticks pass between two censuses, unless the state multiplies.
    census_spacing: usize,
}

impl Inspector {
    /// For a run before its first tick.
    pub fn new<S: Simulation>(start: &Run<S>) -> Self {
        let items = Census::of(start.state()).items;
        let nan_fields = nan_fields(start.state()).into_iter();
        Self {
            nan_from_start: nan_fields.map(|field| field.general).collect(),
            most_items: items.saturating_add(S::MAX_GROWTH),
            items,
            ticks_until_census: 0,
            census_spacing: 0,
        }
    }

    /// Checks the tick that the run has just taken. In a large state, it may notice a NaN or growth
    /// some ticks late.
    #[inline]
    pub fn check<S: Simulation>(&mut self, run: &Run<S>) -> Option<Fault> {
        if self.ticks_until_census == 0 {
            return self.check_fully(run);
        }
        self.ticks_until_census -= 1;
        broken_invariant(run)
    }

    /// As [`check`](Self::check), but it puts nothing off.
    pub fn check_fully<S: Simulation>(&mut self, run: &Run<S>) -> Option<Fault> {
        let census = Census::of(run.state());
        self.plan_next_census(census.items);
        if census.has_nan
            && let Some(fault) = self.new_nan(nan_fields(run.state()))
        {
            return Some(fault);
        }
        if census.items > self.most_items {
            return Some(growth(run));
        }
        broken_invariant(run)
    }

    /// As [`check_fully`](Self::check_fully), for a state in which this kind of fault has been seen.
    /// [`check`](Self::check) may have seen an invariant break while it put off seeing a NaN.
    pub fn check_expecting<S: Simulation>(
        &mut self,
        run: &Run<S>,
        expected: Option<FaultKind>,
    ) -> Option<Fault> {
        if expected == Some(FaultKind::Invariant)
            && let Some(fault) = broken_invariant(run)
        {
            return Some(fault);
        }
        self.check_fully(run)
    }

    /// From now on, a state of any size passes.
    pub fn allow_growth(&mut self) {
        self.most_items = usize::MAX;
    }

    /// Must be called when the run jumps to another state, so that its past does not matter.
    #[cfg(not(target_family = "wasm"))]
    pub fn forget_past(&mut self) {
        self.items = 0;
        self.ticks_until_census = 0;
    }

    /// Lets this many ticks pass unchecked between two looks for a NaN or growth.
    #[cfg(not(target_family = "wasm"))]
    pub fn space_censuses(&mut self, ticks: usize) {
        self.census_spacing = ticks;
    }

    #[inline]
    fn plan_next_census(&mut self, items: usize) {
        // A state that multiplies would fill the memory in a few ticks.
        let is_multiplying = items > self.items + self.items / 4;
        self.ticks_until_census = if is_multiplying {
            0
        } else {
            self.census_spacing.max(items / ITEMS_PER_TICK)
        };
        self.items = items;
    }

    fn new_nan(&self, fields: Vec<FieldPath>) -> Option<Fault> {
        let mut fields = fields.into_iter();
        let field = fields.find(|field| !self.nan_from_start.contains(&field.general))?;
        let message = format!("{} has become NaN", field.exact);
        Some(Fault::new(FaultKind::Nan, message, field.general))
    }
}

#[cold]
fn growth<S: Simulation>(run: &Run<S>) -> Fault {
    let start = S::new(run.setup(), run.seed());
    let field = most_grown_field(start.as_ref().unwrap_or(run.state()), run.state());
    let message = format!(
        "{field} grows without bound: the state has gained more than {} items; if that is meant, \
         raise `MAX_GROWTH`",
        S::MAX_GROWTH
    );
    Fault::new(FaultKind::Growth, message, field)
}

#[inline]
fn broken_invariant<S: Simulation>(run: &Run<S>) -> Option<Fault> {
    let cause = run.state().check_invariants(run.setup()).err()?;
    Some(invariant_fault(&cause))
}

#[cold]
fn invariant_fault(cause: &str) -> Fault {
    // A list of numbers goes too, however long it is.
    let is_part_of_number = |letter: char| letter.is_ascii_digit() || ".-,".contains(letter);
    let place = cause.replace(", ", "").replace(is_part_of_number, "");
    let message = format!("an invariant is broken: {cause}");
    Fault::new(FaultKind::Invariant, message, place)
}
