//! A game that does next to nothing, and others that differ from it in one way each.

use serde::{Deserialize, Serialize};
use tierce::TickRate;
use tierce::prelude::*;

actions! {
    pub enum Jumping {
        Jump = [Key::Space],
    }
}

macro_rules! game {
    ($name:ident, $id:expr, rules $rules:expr, hz $hz:expr, $action:ty) => {
        #[derive(Clone, Serialize, Deserialize)]
        pub struct $name {
            ticks: u32,
        }

        impl Simulation for $name {
            const ID: &str = $id;
            const RULES: u32 = $rules;
            const TICK_RATE: TickRate = TickRate::of($hz, 1);
            type Action = $action;
            /// It only gives the setup a size.
            type Setup = Vec<u64>;
            type Event = ();

            fn new(_: &Vec<u64>, _seed: u64) -> Result<Self> {
                Ok(Self { ticks: 0 })
            }

            fn tick(&mut self, _: &mut Tick<Self>) {
                self.ticks += 1;
            }
        }
    };
}

game!(Counter, "counter", rules 1, hz 60, Button);
game!(OtherGame, "other", rules 1, hz 60, Button);
game!(OtherRules, "counter", rules 2, hz 60, Button);
game!(OtherTickRate, "counter", rules 1, hz 50, Button);
game!(OtherActions, "counter", rules 1, hz 60, Jumping);

/// A setup that takes at least so many bytes, however it is packed.
pub fn setup_of_size(bytes: usize) -> Vec<u64> {
    let mut rng = Rng::new(1);
    (0..bytes / size_of::<u64>()).map(|_| rng.bits()).collect()
}
