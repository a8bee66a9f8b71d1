//! A fault with a short replay that shows it, and how one is made from the inputs that failed.

use super::case::{Case, read_replay};
use super::inputs::{Hold, Inputs};
use super::search::Failure;
use super::shrinker::{self, Effort, Target};
use crate::fault::{Fault, FaultKind};
use crate::guard::is_runaway;
use crate::sim::Simulation;
use std::fmt;
use std::num::NonZeroUsize;
use std::path::Path;
use tierce_pacing::{Error, Result};

/// The budget of simulated ticks with which the command `shrink` cuts down one fault.
pub const DEFAULT_SHRINKING_TICKS: u64 = 240_000_000;

/// A large state is checked for a NaN and for growth only every so often, so a recorded fault may
/// need this many more ticks to be noticed.
const TICKS_TO_NOTICE: u32 = 256;

/// A fault, and a replay whose last tick shows it. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    fault: Fault,
    ticks: u32,
    replay: Vec<u8>,
}

impl Finding {
    /// What went wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// The replay's length, the fatal tick included.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The bytes of the replay's file.
    pub fn replay(&self) -> &[u8] {
        &self.replay
    }

    /// Shrinks a failure and records it.
    pub(super) fn of(case: &Case, failure: &Failure, effort: Effort) -> Result<Self> {
        let shrunk = shrunk(case, failure, effort)?;
        // A game with hidden state may go another way each time that it is played.
        Self::recorded(case, &shrunk).or_else(|_| Self::recorded(case, failure))
    }

    pub(super) fn recorded(case: &Case, failure: &Failure) -> Result<Self> {
        Ok(Self {
            fault: failure.fault.clone(),
            ticks: failure.inputs.ticks(),
            replay: case.record(&failure.inputs, Some(&failure.fault))?,
        })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at tick {}, {}", self.ticks, self.fault)
    }
}

/// Cuts the replay in this file down to the shortest and calmest that shows the same fault. The file
/// need not name the fault, and may be cut short.
///
/// `ticks` is the budget of simulated ticks. The same arguments give the same replay.
///
/// # Errors
/// If the file cannot be played, or shows no fault.
pub fn shrink<S: Simulation>(path: impl AsRef<Path>, ticks: u64) -> Result<Finding> {
    shrink_file::<S>(path.as_ref(), ticks, "")
}

/// As [`shrink`], with the game's version for the new replay's header.
pub fn shrink_file<S: Simulation>(path: &Path, ticks: u64, version: &str) -> Result<Finding> {
    let mut inputs = Inputs::default();
    let recorded = read_replay::<S>(path, &mut inputs)?;
    let named = recorded.fatal_tick.map(|fatal| fatal.fault);
    let case = Case::new(&recorded.start, None, recorded.label.build(version));
    let finding = case.and_then(|case| shrink_inputs(&case, &inputs, named, ticks));
    finding.map_err(|error| error.in_file(path))
}

fn shrink_inputs(
    case: &Case,
    inputs: &Inputs,
    named: Option<Fault>,
    ticks: u64,
) -> Result<Finding> {
    let Some(failure) = diagnose(case, inputs, named.as_ref())? else {
        let mut cause = String::from("it shows no fault, so there is nothing to shrink");
        if let Some(named) = named {
            cause += &format!("; the one that it was recorded with no longer shows: {named}");
        }
        return Err(Error::invalid(cause));
    };
    let threads = all_cores();
    Finding::of(case, &failure, Effort { ticks, threads })
}

/// The fault that a replay's inputs show. `named` is the one that its file names.
fn diagnose(case: &Case, inputs: &Inputs, named: Option<&Fault>) -> Result<Option<Failure>> {
    // Hidden state may lead to another fault later on, which a plain run would find first.
    let names_hidden_state = named.is_some_and(|named| named.kind == FaultKind::HiddenState);
    if names_hidden_state && let Some(failure) = case.hunt(inputs)? {
        return Ok(Some(failure));
    }
    if let Some(failure) = case.play(inputs)? {
        return Ok(Some(failure));
    }
    if names_hidden_state {
        return Ok(None);
    }
    if let Some(named) = named
        && let Some(failure) = case.play(&with_rest(inputs))?
        && failure.fault.is_same_bug(named)
    {
        return Ok(Some(failure));
    }
    case.hunt(inputs)
}

fn with_rest(inputs: &Inputs) -> Inputs {
    let mut longer = inputs.clone();
    longer.push(Hold {
        levels: Default::default(),
        ticks: TICKS_TO_NOTICE,
    });
    longer
}

fn shrunk(case: &Case, failure: &Failure, effort: Effort) -> Result<Failure> {
    if effort.ticks == 0 {
        return Ok(failure.clone());
    }
    let fault = failure.fault.clone();
    let target = Target::Fault(fault.clone());
    let inputs = shrinker::shrink(&case.game, &failure.inputs, &target, effort)?;
    if is_runaway(&fault) {
        return Ok(Failure { fault, inputs });
    }
    // The message may hold values, which are others now.
    let shown = match fault.kind {
        FaultKind::HiddenState => case.hunt(&inputs)?,
        _ => case.play(&inputs)?,
    };
    Ok(match shown {
        Some(shown) if shown.fault.is_same_bug(&fault) => shown,
        _ => Failure { fault, inputs },
    })
}

pub(super) fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}
