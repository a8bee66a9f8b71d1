//! Verifies a replay that ends in a tick that runs away, without hanging or filling the memory.

use super::fault_finder::FaultFinder;
use super::info::Info;
use super::reader::Reader;
use super::report::Report;
use super::verdict::{Reading, Unreadable, Verdict};
use crate::fault::FaultKind;
use crate::guard::{Limits, PATIENCE, Pulse, guarded_within, is_runaway};
use crate::panics::catch_fault;
use crate::sim::Simulation;
use std::io::{Read, Seek};

/// Plays the replay under a guard, if it names such a fault, and reports on it if it still runs away.
/// Otherwise it is safe to verify in the usual way.
///
/// All its ticks are played there, since a run cannot be sent to another thread, and since an
/// earlier tick may be the one that runs away in this build.
pub(super) fn report_runaway<S: Simulation>(
    mut source: impl Read + Seek,
    info: &Info,
) -> Reading<Option<Report>> {
    let Some(fatal) = &info.fatal_tick else {
        return Ok(None);
    };
    if fatal.fault.kind != FaultKind::Hang && !is_runaway(&fatal.fault) {
        return Ok(None);
    }
    let mut replay = Vec::new();
    source.rewind()?;
    source.read_to_end(&mut replay)?;

    let work = move |pulse: &Pulse, _: &mut dyn FnMut(())| {
        // Whatever else goes wrong does so again in the usual way, which reports it.
        let _ = catch_fault(|| play::<S>(&replay, pulse));
        Ok(())
    };
    match guarded_within(Limits::for_one_run(PATIENCE), work, |()| {}) {
        Ok(Ok(())) => Ok(None),
        Ok(Err(runaway)) => {
            let mut report = Report::new(Verdict::Fault, Some(info.clone()));
            report.set_fault(runaway.beats as u32, runaway.fault());
            Ok(Some(report))
        }
        Err(error) => Err(Unreadable::unsupported(format!(
            "its fatal tick cannot be played safely here: {error}"
        ))),
    }
}

/// The pulse beats as each tick begins, so its count is the number of the tick that is running.
fn play<S: Simulation>(replay: &[u8], pulse: &Pulse) -> Reading<()> {
    let mut reader = Reader::new(Box::new(replay))?;
    let mut run = reader.start::<S>()?;
    let mut finder = FaultFinder::new(&run, None);
    while reader.next_chunk()? {
        for input in &reader.chunk.inputs {
            pulse.beat();
            run.step_levels(input);
        }
    }
    let input = reader.fatal_tick.as_ref().and_then(|fatal| fatal.input());
    if let Some(input) = input {
        pulse.beat();
        run.step_levels(input);
    }
    finder.check_last_state(&run, input);
    Ok(())
}
