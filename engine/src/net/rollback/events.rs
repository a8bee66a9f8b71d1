//! Shows a view each tick once, however often it is run.
//!
//! A tick that is run again is not shown again. Its events are compared with those that were shown
//! for the ticks which the correction undid. Any that are new are *late*: they are shown with the
//! next new tick. So a view that keeps its own particles, or counts its own time, needs no change.

use std::collections::BTreeMap;
use tierce_core::sim::{Run, Simulation};

/// A view, with what it needs to play sounds.
pub trait Audience<S: Simulation> {
    /// As `View::tick`.
    fn tick(&mut self, run: &Run<S>);

    /// As `View::reset`.
    fn reset(&mut self, run: &Run<S>);
}

pub struct NoAudience;

impl<S: Simulation> Audience<S> for NoAudience {
    fn tick(&mut self, _: &Run<S>) {}

    fn reset(&mut self, _: &Run<S>) {}
}

/// By the tick that emitted them.
type Events<S> = BTreeMap<u32, Vec<<S as Simulation>::Event>>;

pub struct EventLedger<S: Simulation> {
    /// The last tick that the view has had.
    shown_tick: u32,
    /// Whether a correction has changed that tick since.
    is_outdated: bool,
    /// Those that were shown, and have happened as far as is known.
    shown: Events<S>,
    /// Those that were shown, and then undone. One may yet come about again.
    undone: Events<S>,
    /// Those of ticks that were run again, which match none of the same tick.
    late: Events<S>,
}

impl<S: Simulation> EventLedger<S> {
    pub fn new() -> Self {
        Self {
            shown_tick: 0,
            is_outdated: false,
            shown: Events::<S>::new(),
            undone: Events::<S>::new(),
            late: Events::<S>::new(),
        }
    }

    /// The run has gone back to this tick.
    pub fn undo_after(&mut self, tick: u32) {
        self.is_outdated |= tick < self.shown_tick;
        self.late.split_off(&(tick + 1));
        for (tick, events) in self.shown.split_off(&(tick + 1)) {
            self.undone.entry(tick).or_default().extend(events);
        }
    }

    /// The run has had a tick. It is left without its events.
    pub fn follow_tick(&mut self, run: &mut Run<S>, audience: &mut dyn Audience<S>) {
        let tick = run.ticks();
        let is_new = tick > self.shown_tick;
        if is_new {
            self.excuse_moved_events();
        }
        for event in run.events_mut().drain(..) {
            let undone = self.undone.get_mut(&tick);
            let was_shown = undone.is_some_and(|undone| take_same::<S>(undone, &event));
            let list = if was_shown {
                &mut self.shown
            } else {
                &mut self.late
            };
            list.entry(tick).or_default().push(event);
        }
        if is_new {
            self.show(run, audience);
        }
    }

    /// No new tick will come for a while, so the view has to learn of a correction without one.
    pub fn settle(&mut self, run: &mut Run<S>, audience: &mut dyn Audience<S>) {
        if !self.is_outdated {
            return;
        }
        if run.ticks() < self.shown_tick {
            audience.reset(run);
        }
        self.excuse_moved_events();
        self.show(run, audience);
    }

    /// No correction will reach back to this tick.
    pub fn forget_before(&mut self, tick: u32) {
        self.shown = self.shown.split_off(&tick);
        self.undone = self.undone.split_off(&tick);
    }

    /// An event that a correction has only moved to another tick has been shown already.
    fn excuse_moved_events(&mut self) {
        for (tick, events) in std::mem::take(&mut self.late) {
            for event in events {
                let mut undone = self.undone.values_mut();
                let was_shown = undone.any(|undone| take_same::<S>(undone, &event));
                let list = if was_shown {
                    &mut self.shown
                } else {
                    &mut self.late
                };
                list.entry(tick).or_default().push(event);
            }
        }
    }

    /// Lends the run all the events that wait, the oldest first, and shows it.
    fn show(&mut self, run: &mut Run<S>, audience: &mut dyn Audience<S>) {
        let mut ticks = Vec::new();
        for (tick, events) in std::mem::take(&mut self.late) {
            ticks.resize(ticks.len() + events.len(), tick);
            run.events_mut().extend(events);
        }
        audience.tick(run);
        for (tick, event) in ticks.into_iter().zip(run.events_mut().drain(..)) {
            self.shown.entry(tick).or_default().push(event);
        }
        self.shown_tick = run.ticks();
        self.is_outdated = false;
    }
}

/// Removes the first that is the same as `event`, and says whether there was one.
fn take_same<S: Simulation>(events: &mut Vec<S::Event>, event: &S::Event) -> bool {
    let is_same = |other| S::is_same_event(other, event);
    let Some(index) = events.iter().position(is_same) else {
        return false;
    };
    events.remove(index);
    true
}
