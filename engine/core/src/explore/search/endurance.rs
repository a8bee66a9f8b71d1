//! Two runs that go on and on, a stretch at a time.
//!
//! One just lasts as long as it can. The other starts from the largest state that the search has
//! lately played from, and goes on only while its state grows, so it finds a leak that begins late.

use super::checkpoint::Checkpoint;
use super::job::Purpose;
use super::style::Style;
use std::sync::Arc;

pub(super) const STRETCH_TICKS: u32 = 2048;
/// A run ends at this length, which is about ten hours of play.
const LONGEST_RUN: u32 = 1 << 21;
/// The bytes by which a stretch must grow the state. Counters get longer too, but not by a byte in
/// every second.
const LEAST_GROWTH: usize = STRETCH_TICKS as usize / 60;
/// A state keeps growing once it has grown for this many stretches in a row.
const GROWTH_STREAK: u32 = 4;
/// A run is given up after this many setbacks in a row.
const MOST_SETBACKS: u32 = 3;

#[derive(Default)]
pub(super) struct Endurance {
    lasting: Option<LongRun>,
    growing: Option<LongRun>,
    largest: Option<Arc<Checkpoint>>,
}

struct LongRun {
    state: Arc<Checkpoint>,
    stretches: u32,
    /// How many stretches in a row have ended the game, or not grown a state that should grow.
    setbacks: u32,
}

impl Endurance {
    /// Takes note of a state that the search plays from.
    pub fn notice(&mut self, state: &Arc<Checkpoint>) {
        let is_smaller = |largest: &Arc<Checkpoint>| largest.saved.size() < state.saved.size();
        if self.largest.as_ref().is_none_or(is_smaller) {
            self.largest = Some(Arc::clone(state));
        }
    }

    /// Where the next stretch begins. If it gives none, any state will do.
    pub fn next_start(&mut self, purpose: Purpose) -> Option<Arc<Checkpoint>> {
        match (purpose, &self.lasting, &self.growing) {
            (Purpose::Time, Some(run), _) | (Purpose::Growth, _, Some(run)) => {
                Some(Arc::clone(&run.state))
            }
            (Purpose::Time, ..) => None,
            (Purpose::Growth, ..) => self.largest.take(),
        }
    }

    /// Whether a run has grown its state, and has not yet been given up.
    pub fn suspects_a_leak(&self) -> bool {
        self.growing.is_some()
    }

    fn keeps_growing(&self) -> bool {
        let growing = self.growing.as_ref();
        growing.is_some_and(|run| run.stretches >= GROWTH_STREAK)
    }

    /// The style of the last stretch, if that grew the state.
    pub fn style_of_growth(&self) -> Option<Style> {
        let run = self.growing.as_ref().filter(|run| run.setbacks == 0)?;
        run.state.style()
    }

    /// Takes the last state of a stretch, which is `None` if the game ended.
    pub fn take_stretch(
        &mut self,
        purpose: Purpose,
        from: &Checkpoint,
        last: Option<Arc<Checkpoint>>,
    ) {
        match purpose {
            Purpose::Time => self.lasting = go_on(self.lasting.take(), last),
            Purpose::Growth => {
                let grown =
                    last.filter(|last| last.saved.size() >= from.saved.size() + LEAST_GROWTH);
                // Particles make a state larger now and then, but not time after time.
                let was_chance = grown.is_none() && !self.keeps_growing();
                self.growing = if was_chance {
                    None
                } else {
                    go_on(self.growing.take(), grown)
                };
            }
        }
    }
}

/// The run after a stretch that ended in `state`, or that was a setback.
fn go_on(run: Option<LongRun>, state: Option<Arc<Checkpoint>>) -> Option<LongRun> {
    match (run, state) {
        (_, Some(state)) if state.ticks() > LONGEST_RUN => None,
        (run, Some(state)) => Some(LongRun {
            state,
            stretches: run.map_or(0, |run| run.stretches) + 1,
            setbacks: 0,
        }),
        (Some(mut run), None) if run.setbacks < MOST_SETBACKS => {
            run.setbacks += 1;
            Some(run)
        }
        (_, None) => None,
    }
}
