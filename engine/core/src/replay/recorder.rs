//! Runs a simulation while recording it to a file.

use super::writer::{Destination, Order, Saving};
use super::{Label, Tape};
use crate::input::Input;
use crate::sim::{Run, Simulation};
use crate::{Error, ErrorKind, Result};
use std::{collections::VecDeque, sync::mpsc::Sender, time::Duration};

/// How far one [`Recorder::rewind`] goes.
const REWIND_TICKS: usize = 6;

/// A run that is recorded as it goes. The file grows every half second, so a crash loses no more
/// than a second. Dropped without [`finish`](Self::finish), it leaves a `truncated` replay.
pub struct Recorder<S: Simulation> {
    tape: Tape<S>,
    /// The sender comes first, so that it is dropped before the thread is waited for.
    file: Option<(Sender<Order>, Saving)>,
    warning: Option<Error>,
    full: bool,
    history: VecDeque<Tape<S>>,
    history_limit: usize,
}

impl<S: Simulation> Recorder<S> {
    /// Starts recording a fresh run. With no destination, all works alike and nothing is kept.
    ///
    /// # Errors
    /// If the run has begun, or its state or setup cannot be serialised or is too large.
    pub fn new(run: Run<S>, label: Label, destination: Option<Destination>) -> Result<Self> {
        let (tape, history) = (Tape::new(run, label)?, VecDeque::new());
        let file = destination.map(Saving::start);
        let mut recorder = Self {
            tape,
            file,
            warning: None,
            full: false,
            history,
            history_limit: 0,
        };
        recorder.flush();
        Ok(recorder)
    }

    /// The run.
    pub fn run(&self) -> &Run<S> {
        self.tape.run()
    }

    /// Runs and records one tick.
    ///
    /// # Errors
    /// If the new state cannot be hashed. Trouble with the file is only a [warning](Self::warning).
    pub fn step(&mut self, input: Input<S::Action>) -> Result<()> {
        if !self.full && self.tape.is_full() {
            self.tape.end_chunk();
            self.flush();
            self.full = true;
            self.history.clear();
            let limit = Error::new(
                ErrorKind::Limit,
                "recording stopped at the longest that a replay can be",
            );
            self.warning = self
                .file
                .as_ref()
                .map(|(_, saving)| limit.in_file(saving.path()));
        }
        if self.full {
            self.tape.step_unrecorded(input);
            return Ok(());
        }
        self.tape.step(input)?;
        if !self.tape.ready.is_empty() {
            self.flush();
            self.remember();
        }
        Ok(())
    }

    /// Why recording has stopped while the run goes on: a full disk, say. It is returned once.
    pub fn warning(&mut self) -> Option<Error> {
        let failed = self.file.as_mut().filter(|(_, saving)| saving.is_done());
        failed
            .and_then(|(_, saving)| saving.wait().err())
            .or(self.warning.take())
    }

    /// From now on, keeps enough copies of the state to [`rewind`](Self::rewind) this far.
    pub fn keep_history(&mut self, span: Duration) {
        self.history_limit = (span.as_secs_f64() * S::TICK_RATE.hz()) as usize / REWIND_TICKS + 1;
        self.tape.chunk_ticks = self.tape.chunk_ticks.min(REWIND_TICKS);
        self.tape.end_chunk();
        self.flush();
        self.remember();
    }

    /// Takes the run and its file back by up to six ticks. Returns false when the history has run out.
    pub fn rewind(&mut self) -> bool {
        let now = self.run().ticks();
        while self.history.len() > 1
            && self
                .history
                .back()
                .is_some_and(|tape| tape.run().ticks() >= now)
        {
            self.history.pop_back();
        }
        let Some(earlier) = self.history.back().filter(|tape| tape.run().ticks() < now) else {
            return false;
        };
        self.tape = earlier.clone();
        self.send(Order::CutTo(self.tape.length));
        true
    }

    /// Completes the file, with the share by which the run was slow. It does not wait for the disk.
    ///
    /// # Errors
    /// If the state cannot be hashed.
    pub fn finish(mut self, slowdown: f64) -> Result<Option<Saving>> {
        if !self.full {
            let bytes = self.tape.finish(slowdown)?;
            self.send(Order::Append(bytes));
        }
        Ok(self.file.take().map(|(_, saving)| saving))
    }

    fn remember(&mut self) {
        if self.history_limit > 0 {
            self.history
                .drain(..(self.history.len() + 1).saturating_sub(self.history_limit));
            self.history.push_back(self.tape.clone());
        }
    }

    fn flush(&mut self) {
        let bytes = std::mem::take(&mut self.tape.ready);
        self.send(Order::Append(bytes));
    }

    fn send(&self, order: Order) {
        // If the thread has gone, `warning` or the `Saving` says why.
        let _ = self.file.as_ref().map(|(orders, _)| orders.send(order));
    }
}

impl<S: Simulation> Drop for Recorder<S> {
    fn drop(&mut self) {
        self.tape.end_chunk();
        self.flush();
    }
}
