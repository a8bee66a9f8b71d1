//! The least that a simulation can be, for examples that are about something else.

use tierce::prelude::*;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Clock {
    pub ticks: u32,
}

impl Simulation for Clock {
    const ID: &str = "tierce-example";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self { ticks: 0 })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.ticks = tick.number();
    }
}
