//! Times what verifying, seeking and rolling back are made of: a tick, a hash and a copy of Refrain's
//! state, after every tick of a stored replay. It prints a line of JSON for each, which
//! `scripts/figures --only release` makes into a table.

use refrain::rules::v1::action::Act;
use refrain::rules::v1::game::Game;
use serde_json::json;
use std::hint::black_box;
use std::time::{Duration, Instant};
use tierce::prelude::*;
use tierce::replay::Playback;

const REPLAY: &[u8] = include_bytes!("../replays/arcade-virtuoso.replay");
const ROUNDS: usize = 5;
/// How many of the latest states are kept, as a game that rolls back would keep them.
const KEPT_STATES: usize = 8;

#[derive(Clone, Copy)]
enum Operation {
    Step,
    Hash,
    Clone,
    CloneFrom,
}

impl Operation {
    const ALL: [Self; 4] = [Self::Step, Self::Hash, Self::Clone, Self::CloneFrom];

    fn name(self) -> &'static str {
        match self {
            Self::Step => "a tick, `Run::step`",
            Self::Hash => "a hash, `Run::hash`",
            Self::Clone => "a new copy in place of an old one, `clone`",
            Self::CloneFrom => "a copy over an old one, `clone_from`",
        }
    }
}

/// One operation's times in one round.
struct Cost {
    mean: Duration,
    p99: Duration,
}

fn main() -> Result<()> {
    let mut playback = Playback::<Game>::from_bytes("arcade-virtuoso.replay", REPLAY)?;
    let mut inputs = Vec::new();
    for ticks in 0..playback.info().ticks {
        inputs.push(playback.input_after(ticks));
    }

    let mut rounds = Operation::ALL.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (costs, operation) in rounds.iter_mut().zip(Operation::ALL) {
            costs.push(measure(operation, playback.run(), &inputs)?);
        }
    }
    for (mut costs, operation) in rounds.into_iter().zip(Operation::ALL) {
        costs.sort_by_key(|cost| cost.mean);
        let median = &costs[ROUNDS / 2];
        let line = json!({
            "operation": operation.name(),
            "mean_us": median.mean.as_secs_f64() * 1e6,
            "p99_us": median.p99.as_secs_f64() * 1e6,
        });
        println!("{line}");
    }
    Ok(())
}

/// Plays the inputs from the start, and times the operation on every tick.
fn measure(operation: Operation, start: &Run<Game>, inputs: &[Input<Act>]) -> Result<Cost> {
    let mut run = start.restart(start.seed())?;
    let mut kept = vec![run.clone(); KEPT_STATES];
    let mut times = Vec::with_capacity(inputs.len());
    for (tick, &input) in inputs.iter().enumerate() {
        let oldest = &mut kept[tick % KEPT_STATES];
        let step_time = time(|| run.step(input));
        times.push(match operation {
            Operation::Step => step_time,
            Operation::Hash => time(|| run.hash().expect("the state can be hashed")),
            Operation::Clone => time(|| *oldest = run.clone()),
            Operation::CloneFrom => time(|| oldest.clone_from(&run)),
        });
        black_box(oldest);
    }

    times.sort_unstable();
    Ok(Cost {
        mean: times.iter().sum::<Duration>() / times.len() as u32,
        p99: times[times.len() * 99 / 100],
    })
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}
