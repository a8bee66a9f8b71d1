//! A run together with its recording, and a history to rewind both through.

use super::destination::Destination;
use super::encoder::Checkpoint;
use super::format::EXTENSION;
use super::label::Label;
use super::recording::Recording;
use super::saving::Saving;
use crate::fault::Fault;
use crate::host::calendar_time;
use crate::input::Input;
use crate::panics::save_on_panic;
use crate::sim::{Inspector, Run, Simulation};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tierce_pacing::{Error, Result};

/// How far one [`Recorder::rewind`] goes.
const REWIND_TICKS: usize = 6;

/// A [`Run`] and its [`Recording`], kept in step.
///
/// If a tick panics, the file is completed with that tick's input, so that verifying it panics too.
/// The file also grows every half second, so any other crash loses no more than a second. Dropped
/// without [`finish`](Self::finish), it leaves a `truncated` replay.
///
/// A debug build logs a warning at the run's first NaN or broken invariant.
pub struct Recorder<S: Simulation> {
    run: Run<S>,
    recording: Recording,
    /// The places that it can be rewound to, oldest first.
    history: VecDeque<Checkpoint<S>>,
    history_limit: usize,
    crash_folder: Option<PathBuf>,
    /// Only a debug build has one, and only until it has found something.
    inspector: Option<Inspector>,
}

impl<S: Simulation> Recorder<S> {
    /// Starts recording a fresh run. With no destination, all works alike and no file is written.
    ///
    /// # Errors
    /// As [`Recording::start`].
    pub fn new(run: Run<S>, label: Label, destination: Option<Destination>) -> Result<Self> {
        let mut recorder = Self::held(run, label, destination)?;
        recorder.release();
        Ok(recorder)
    }

    /// As [`new`](Self::new), but it leaves no file unless it is [released](Self::release). It is
    /// for the crate `tierce`, and may change in any release.
    #[doc(hidden)]
    pub fn held(run: Run<S>, label: Label, destination: Option<Destination>) -> Result<Self> {
        let recording = Recording::start_held(&run, label, destination)?;
        let mut inspector = None;
        if cfg!(debug_assertions) {
            inspector.insert(Inspector::new(&run)).allow_growth();
        }
        Ok(Self {
            run,
            recording,
            history: VecDeque::new(),
            history_limit: 0,
            crash_folder: None,
            inspector,
        })
    }

    /// Starts to write the file of a [held](Self::held) recorder.
    #[doc(hidden)]
    pub fn release(&mut self) {
        self.recording.release();
    }

    /// Where a run that has no destination is saved if a tick panics. The folder is made only then.
    pub fn save_crash_in(&mut self, folder: impl Into<PathBuf>) {
        self.crash_folder = Some(folder.into());
    }

    /// The run.
    pub fn run(&self) -> &Run<S> {
        &self.run
    }

    /// Runs and records one tick.
    ///
    /// # Errors
    /// If the new state cannot be hashed. Trouble with the file is only a [warning](Self::warning).
    ///
    /// # Panics
    /// If the game does, once the run has been saved.
    pub fn step(&mut self, input: Input<S::Action>) -> Result<()> {
        let tick = || {
            self.run.step(input);
            // A panic here is the tick's too, and would otherwise come where nothing saves it.
            self.run.state().outcome();
            if cfg!(debug_assertions) {
                warn_of_fault(&mut self.inspector, &self.run);
            }
        };
        let mut save = |fault: &Fault| {
            // A file that has its ending cannot be rewound.
            self.history.clear();
            if !self.recording.has_destination() {
                let file = crash_file(self.crash_folder.as_ref()?, S::ID);
                self.recording
                    .set_destination(Destination::create_later(file));
            }
            self.recording.finish_in_fault(input.levels(), fault)
        };
        save_on_panic(tick, &mut save);
        self.recording.record(&self.run)?;
        self.update_history();
        Ok(())
    }

    /// Why recording has stopped while the run goes on: a full disk, say. It is returned once.
    pub fn warning(&mut self) -> Option<Error> {
        self.recording.warning()
    }

    /// From now on, keeps enough copies of the state to [`rewind`](Self::rewind) this far.
    pub fn keep_history(&mut self, span: Duration) {
        let ticks = (span.as_secs_f64() * S::TICK_RATE.hz()) as usize;
        self.history_limit = ticks / REWIND_TICKS + 1;
        self.recording.mark_every(REWIND_TICKS);
        self.update_history();
    }

    /// Takes the run and its file back by up to six ticks. Returns false when the history has run out.
    pub fn rewind(&mut self) -> bool {
        let now = self.run.ticks();
        let is_earlier = |checkpoint: &Checkpoint<S>| checkpoint.run.ticks() < now;
        let Some(index) = self.history.iter().rposition(is_earlier) else {
            return false;
        };
        self.history.truncate(index + 1);
        let checkpoint = &self.history[index];
        self.run = checkpoint.run.clone();
        self.recording.rewind(&checkpoint.mark);
        true
    }

    /// Completes the file, with the share by which the run was slow. It does not wait for the disk.
    ///
    /// # Errors
    /// If the state cannot be hashed, or the last [`step`](Self::step) failed.
    pub fn finish(self, slowdown: f64) -> Result<Option<Saving>> {
        self.recording.finish(&self.run, slowdown)
    }

    /// The whole replay as it would be if it were finished now. The recording goes on. It is for the
    /// crate `tierce`, and may change in any release.
    #[doc(hidden)]
    pub fn finished_copy(&mut self, slowdown: f64) -> Result<Vec<u8>> {
        self.recording.finished_copy(&self.run, slowdown)
    }

    fn update_history(&mut self) {
        if self.history_limit == 0 {
            return;
        }
        if self.recording.is_full() {
            self.history.clear();
            return;
        }
        let Some(mark) = self.recording.mark() else {
            return;
        };
        while self.history.len() >= self.history_limit {
            self.history.pop_front();
        }
        self.history.push_back(Checkpoint {
            run: self.run.clone(),
            mark,
        });
    }
}

/// Warns only once, by giving up the inspector.
fn warn_of_fault<S: Simulation>(inspector: &mut Option<Inspector>, run: &Run<S>) {
    if let Some(active) = inspector
        && let Some(fault) = active.check(run)
    {
        log::warn!("at tick {}, {fault}", run.ticks());
        *inspector = None;
    }
}

/// The time in its name is in microseconds, so that runs that crash side by side get a file each.
fn crash_file(folder: &Path, game_id: &str) -> PathBuf {
    let time = calendar_time().as_micros();
    folder.join(format!("{game_id}-{time}.{EXTENSION}"))
}
