//! Turns inputs that were made up into a replay, and a replay back into its inputs.

use super::encoder::Encoder;
use super::fatal_tick::FatalTick;
use super::header::Header;
use super::label::Label;
use super::reader::Reader;
use super::verdict::Reading;
use crate::fault::Fault;
use crate::input::Levels;
use crate::panics::catch_fault;
use crate::sim::{Run, Simulation};
use std::path::Path;
use tierce_pacing::{Error, ErrorKind, Result};

/// Plays a fresh run with these inputs, and returns the whole replay.
///
/// With a fault, the last input is the fatal tick's, and that tick is not run. With a fault and no
/// inputs, the starting state is at fault.
///
/// # Errors
/// If the run cannot be recorded or is too long, or the game panics in a tick that is run.
pub(crate) fn record_failure<S: Simulation>(
    run: Run<S>,
    label: Label,
    inputs: impl Iterator<Item = Levels>,
    fault: Option<&Fault>,
) -> Result<Vec<u8>> {
    match catch_fault(|| record(run, label, inputs, fault)) {
        Ok(recorded) => recorded,
        Err(panic) => Err(Error::new(ErrorKind::Panicked, panic)),
    }
}

fn record<S: Simulation>(
    mut run: Run<S>,
    label: Label,
    inputs: impl Iterator<Item = Levels>,
    fault: Option<&Fault>,
) -> Result<Vec<u8>> {
    let header = Header::new(&run, label)?;
    let mut encoder = Encoder::new(&run, &header)?;
    let mut inputs = inputs.peekable();
    let mut fatal_input = None;
    while let Some(input) = inputs.next() {
        encoder.expect_room()?;
        if fault.is_some() && inputs.peek().is_none() {
            fatal_input = Some(input);
        } else {
            run.step_levels(&input);
            encoder.record(&run)?;
        }
    }
    match fault {
        Some(fault) => encoder.finish_in_fault(fatal_input.as_ref(), fault)?,
        None => encoder.finish(&run, 0.0)?,
    }
    Ok(encoder.into_ready())
}

/// What a replay holds beside its inputs.
pub(crate) struct RecordedRun<S: Simulation> {
    /// The run before its first tick.
    pub start: Run<S>,
    /// Its player, tags and options.
    pub label: Label,
    pub fatal_tick: Option<FatalTick>,
}

/// Reads a replay without running it, and gives `each_input` every tick's input in turn, the fatal
/// one included. A file that is cut short is read as far as it goes.
///
/// # Errors
/// As [`Playback::open`](super::Playback::open).
pub(crate) fn read_inputs<S: Simulation>(
    path: &Path,
    mut each_input: impl FnMut(&Levels),
) -> Result<RecordedRun<S>> {
    let recorded = Reader::open(path).and_then(|reader| read(reader, &mut each_input));
    recorded.map_err(|unreadable| unreadable.in_file(path))
}

fn read<S: Simulation>(
    mut reader: Reader<'_>,
    each_input: &mut dyn FnMut(&Levels),
) -> Reading<RecordedRun<S>> {
    let start = reader.start()?;
    while reader.next_chunk()? {
        for input in &reader.chunk.inputs {
            each_input(input);
        }
    }
    if let Some(input) = reader.fatal_tick.as_ref().and_then(FatalTick::input) {
        each_input(input);
    }
    Ok(RecordedRun {
        start,
        label: reader.header.label(),
        fatal_tick: reader.fatal_tick,
    })
}
