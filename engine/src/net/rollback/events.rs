//! Shows a view each tick once, however often it is run.
//!
//! A tick that is run again is not shown again. Its events are compared with those that were shown
//! for the ticks which the correction undid. Any that are new are *late*: they are shown with the
//! next new tick. So a view that keeps its own particles, or counts its own time, needs no change.
//!
//! A view gets a tick number again only after a reset. That happens when a correction brings a pause
//! or the game's end, at a tick that the view has passed.

use super::pairing::pair;
use tierce_core::sim::{Run, Simulation};

/// An event that one correction undoes, and a later one brings back within this many ticks of its
/// place, has only moved. One that is further off is another happening of the same kind.
const NEARBY_TICKS: u32 = 3;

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

/// When an event was emitted.
#[derive(Clone, Copy)]
struct Place {
    tick: u32,
    /// Among the events of that tick.
    index: usize,
}

struct Entry<S: Simulation> {
    place: Place,
    event: S::Event,
    /// Whether it has been undone since the view last had a tick.
    is_newly_undone: bool,
}

impl<S: Simulation> Entry<S> {
    fn new(place: Place, event: S::Event) -> Self {
        Self {
            place,
            event,
            is_newly_undone: false,
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        S::is_same_event(&self.event, &other.event)
    }
}

pub struct EventLedger<S: Simulation> {
    /// Games go through their players in order, and a correction adds another player's event. So
    /// among events that look alike, the host takes the last for the new one, and a guest the first.
    pairs_from_the_end: bool,
    /// The last tick that the view has had.
    shown_tick: u32,
    /// Whether a correction has changed that tick since.
    is_outdated: bool,
    /// Those that were shown, and have happened as far as is known.
    shown: Vec<Entry<S>>,
    /// Those that were shown, and then undone. One may yet come about again.
    undone: Vec<Entry<S>>,
    /// Those that have happened and were not shown, the oldest first.
    late: Vec<Entry<S>>,
}

impl<S: Simulation> EventLedger<S> {
    pub fn new(local_player: usize) -> Self {
        Self {
            pairs_from_the_end: local_player != 0,
            shown_tick: 0,
            is_outdated: false,
            shown: Vec::new(),
            undone: Vec::new(),
            late: Vec::new(),
        }
    }

    /// The run has gone back to this tick.
    pub fn undo_after(&mut self, tick: u32) {
        self.is_outdated |= tick < self.shown_tick;
        self.late.retain(|entry| entry.place.tick <= tick);
        for mut entry in self.shown.extract_if(.., |entry| entry.place.tick > tick) {
            entry.is_newly_undone = true;
            self.undone.push(entry);
        }
    }

    /// The run has had a tick, which is shown if it is new. It is left without its events.
    pub fn follow_tick(&mut self, run: &mut Run<S>, audience: &mut dyn Audience<S>) {
        if run.ticks() <= self.shown_tick {
            self.take_events(run);
            return;
        }
        // The new tick's own events are never excused, or a wrong guess could silence our own shot.
        self.excuse_moved_events();
        self.take_events(run);
        self.show(run, audience);
    }

    /// The run has had its last tick. No later one could bring a correction to the view, so this one
    /// waits for [`settle_end`](Self::settle_end).
    pub fn hold_last_tick(&mut self, run: &mut Run<S>) {
        self.take_events(run);
    }

    /// The game is over, and the run is confirmed.
    pub fn settle_end(&mut self, run: &mut Run<S>, audience: &mut dyn Audience<S>) {
        if run.ticks() > self.shown_tick {
            self.excuse_moved_events();
            self.show(run, audience);
        } else if self.is_outdated {
            self.show_again(run, audience);
        }
    }

    /// The game is paused, and the run is confirmed.
    pub fn settle_pause(&mut self, run: &mut Run<S>, audience: &mut dyn Audience<S>) {
        if run.ticks() < self.shown_tick {
            self.show_again(run, audience);
        }
    }

    /// No correction will reach back to this tick.
    pub fn forget_before(&mut self, tick: u32) {
        self.shown.retain(|entry| entry.place.tick >= tick);
        self.undone.retain(|entry| entry.place.tick >= tick);
    }

    /// Sorts the run's events into those that were shown for this tick before, and late ones.
    fn take_events(&mut self, run: &mut Run<S>) {
        let tick = run.ticks();
        let mut new = Vec::new();
        for (index, event) in run.events_mut().drain(..).enumerate() {
            new.push(Entry::new(Place { tick, index }, event));
        }
        let is_of_this_tick = |entry: &mut Entry<S>| entry.place.tick == tick;
        let mut old = Vec::from_iter(self.undone.extract_if(.., is_of_this_tick));
        old.sort_by_key(|entry| entry.place.index);

        let partners = self.find_partners(&mut old, &mut new);
        let mut is_paired = vec![false; old.len()];
        for (entry, partner) in new.into_iter().zip(partners) {
            if let Some(index) = partner {
                is_paired[index] = true;
                self.shown.push(entry);
            } else {
                self.late.push(entry);
            }
        }
        for (entry, is_paired) in old.into_iter().zip(is_paired) {
            if !is_paired {
                self.undone.push(entry);
            }
        }
    }

    /// As [`pair`]. It may leave `old` in another order, to which the indices refer.
    fn find_partners(&self, old: &mut [Entry<S>], new: &mut [Entry<S>]) -> Vec<Option<usize>> {
        if !self.pairs_from_the_end {
            return pair(old, new, Entry::is_same);
        }
        old.reverse();
        new.reverse();
        let mut partners = pair(old, new, Entry::is_same);
        new.reverse();
        partners.reverse();
        partners
    }

    /// An event that a correction has only moved to another tick has been shown already.
    fn excuse_moved_events(&mut self) {
        for entry in std::mem::take(&mut self.late) {
            if let Some(index) = self.origin_of(&entry) {
                self.undone.remove(index);
                self.shown.push(entry);
            } else {
                self.late.push(entry);
            }
        }
    }

    /// The index of the nearest undone event that may have moved to become this one.
    fn origin_of(&self, late: &Entry<S>) -> Option<usize> {
        let distance = |undone: &Entry<S>| undone.place.tick.abs_diff(late.place.tick);
        let candidates = (0..self.undone.len()).filter(|&index| {
            let undone = &self.undone[index];
            let is_in_reach = undone.is_newly_undone || distance(undone) <= NEARBY_TICKS;
            is_in_reach && undone.is_same(late)
        });
        candidates.min_by_key(|&index| distance(&self.undone[index]))
    }

    fn show_again(&mut self, run: &mut Run<S>, audience: &mut dyn Audience<S>) {
        audience.reset(run);
        self.excuse_moved_events();
        self.show(run, audience);
    }

    /// Lends the run all the events that wait, and shows it.
    fn show(&mut self, run: &mut Run<S>, audience: &mut dyn Audience<S>) {
        let mut places = Vec::new();
        for entry in self.late.drain(..) {
            places.push(entry.place);
            run.events_mut().push(entry.event);
        }
        audience.tick(run);
        for (place, event) in places.into_iter().zip(run.events_mut().drain(..)) {
            self.shown.push(Entry::new(place, event));
        }
        for entry in &mut self.undone {
            entry.is_newly_undone = false;
        }
        self.shown_tick = run.ticks();
        self.is_outdated = false;
    }
}
