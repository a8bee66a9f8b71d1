//! Verifies a replay a step at a time, for a caller that has frames to make meanwhile.

use super::reader::open_file;
use super::report::Report;
use super::verify::{Depth, Verifier};
use crate::sim::Simulation;
use std::path::Path;

/// [`verify`](super::verify()), under way.
pub struct Verification {
    progress: Progress,
}

enum Progress {
    /// A verifier's step, which hides the type of its simulation.
    Running(Box<dyn FnMut() -> Option<Report>>),
    Done(Box<Report>),
}

impl Verification {
    /// Reads the file through, and runs no tick. One that cannot be run has its report at once.
    pub fn start<S: Simulation>(path: &Path) -> Self {
        let verifier = match open_file(path) {
            Ok(file) => Verifier::<S>::start(file, Depth::Plain),
            Err(fault) => Err(Box::new(Report::refusal(fault, None))),
        };
        let progress = match verifier {
            Ok(mut verifier) => Progress::Running(Box::new(move || verifier.step())),
            Err(refusal) => Progress::Done(refusal),
        };
        Self { progress }
    }

    /// Checks one chunk of ticks, which is about half a second of play. Once there is a report it
    /// does nothing.
    pub fn step(&mut self) {
        if let Progress::Running(step) = &mut self.progress
            && let Some(report) = step()
        {
            self.progress = Progress::Done(Box::new(report));
        }
    }

    /// `None` until the last step.
    pub fn report(&self) -> Option<&Report> {
        match &self.progress {
            Progress::Running(_) => None,
            Progress::Done(report) => Some(report),
        }
    }

    /// Makes all the steps that are left.
    pub fn finish(mut self) -> Report {
        loop {
            match self.progress {
                Progress::Running(_) => self.step(),
                Progress::Done(report) => return *report,
            }
        }
    }
}
