//! One run that goes on and on, a stretch at a time, for the faults that only need time.

use super::checkpoint::Checkpoint;
use super::style::Style;
use std::sync::Arc;

pub(super) const STRETCH_TICKS: u32 = 2048;
/// The run ends at this length, which is about ten hours of play.
const LONGEST_RUN: u32 = 1 << 21;
/// The bytes by which a stretch must grow the state. Counters get longer too, but not by a byte in
/// every second.
const LEAST_GROWTH: usize = STRETCH_TICKS as usize / 60;
/// A state keeps growing once it has grown for this many stretches in a row.
const GROWTH_STREAK: u32 = 4;
/// The run is given up after this many setbacks in a row.
const MOST_SETBACKS: u32 = 3;

#[derive(Default)]
pub(super) struct Endurance {
    /// `None` while there is no such run.
    state: Option<Arc<Checkpoint>>,
    /// For how many stretches in a row the state has grown.
    growth_streak: u32,
    /// How many stretches in a row have ended the game, or not grown a state that was growing.
    setbacks: u32,
}

impl Endurance {
    fn at(state: Arc<Checkpoint>, growth_streak: u32) -> Self {
        Self {
            state: Some(state),
            growth_streak,
            setbacks: 0,
        }
    }

    /// Where the next stretch begins. Without one, any state will do.
    pub fn state(&self) -> Option<&Arc<Checkpoint>> {
        self.state.as_ref()
    }

    pub fn is_growing(&self) -> bool {
        self.growth_streak >= GROWTH_STREAK
    }

    /// The style of the last stretch, if that grew the state.
    pub fn style_of_growth(&self) -> Option<Style> {
        if self.growth_streak == 0 || self.setbacks > 0 {
            return None;
        }
        self.state.as_ref()?.style()
    }

    /// Takes the last state of a stretch, which is `None` if the game ended.
    pub fn take_stretch(&mut self, from: &Checkpoint, last: Option<Arc<Checkpoint>>) {
        let has_grown = |state: &Checkpoint| state.saved.size() >= from.saved.size() + LEAST_GROWTH;
        match last {
            Some(state) if state.ticks() > LONGEST_RUN => *self = Self::default(),
            Some(state) if has_grown(&state) => *self = Self::at(state, self.growth_streak + 1),
            Some(state) if !self.is_growing() => *self = Self::at(state, 0),
            _ if self.setbacks < MOST_SETBACKS => self.setbacks += 1,
            _ => *self = Self::default(),
        }
    }
}
