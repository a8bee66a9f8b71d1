//! A view that notes all that it is shown.

use super::game::{Arena, Event};
use tierce::net::Audience;
use tierce::sim::Run;

#[derive(Clone, Debug, PartialEq)]
pub enum Sight {
    Tick {
        number: u32,
        digest: u64,
        events: Vec<Event>,
    },
    Reset {
        tick: u32,
    },
}

#[derive(Default)]
pub struct Viewer {
    pub sights: Vec<Sight>,
}

impl Viewer {
    pub fn events(&self) -> Vec<Event> {
        let mut all = Vec::new();
        for sight in &self.sights {
            if let Sight::Tick { events, .. } = sight {
                all.extend(events);
            }
        }
        all
    }

    /// The ticks to which it was reset.
    pub fn resets(&self) -> Vec<u32> {
        let mut ticks = Vec::new();
        for sight in &self.sights {
            if let Sight::Reset { tick } = sight {
                ticks.push(*tick);
            }
        }
        ticks
    }

    /// Each tick must follow the one before, or a reset to itself.
    pub fn assert_ticks_are_in_order(&self) {
        let mut expected = 1;
        for sight in &self.sights {
            match *sight {
                Sight::Tick { number, .. } => {
                    assert_eq!(number, expected, "a tick was shown out of turn");
                    expected += 1;
                }
                Sight::Reset { tick } => expected = tick,
            }
        }
    }

    pub fn assert_last_saw<const IS_EXACT: bool>(&self, run: &Run<Arena<IS_EXACT>>) {
        let Some(Sight::Tick { number, digest, .. }) = self.sights.last() else {
            assert_eq!(run.ticks(), 0, "the view was not left with a tick");
            return;
        };
        assert_eq!(*number, run.ticks());
        assert_eq!(*digest, run.state().digest, "the view was left on a guess");
    }
}

impl<const IS_EXACT: bool> Audience<Arena<IS_EXACT>> for Viewer {
    fn tick(&mut self, run: &Run<Arena<IS_EXACT>>) {
        self.sights.push(Sight::Tick {
            number: run.ticks(),
            digest: run.state().digest,
            events: run.events().to_vec(),
        });
    }

    fn reset(&mut self, run: &Run<Arena<IS_EXACT>>) {
        self.sights.push(Sight::Reset { tick: run.ticks() });
    }
}
