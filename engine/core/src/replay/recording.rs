//! Records a run to a file, by looking at it after each tick.

use super::destination::Destination;
use super::encoder::{Encoder, Mark};
use super::header::Header;
use super::label::Label;
use super::saving::{Appender, Saving};
use crate::fault::Fault;
use crate::input::Levels;
use crate::sim::{Run, Simulation};
use std::path::PathBuf;
use tierce_pacing::{Error, ErrorKind, Result};

/// A replay stays in memory too, for a crash or a checkpoint. A usual game fills this room in over
/// half an hour, and until then no tick allocates.
const KEPT_BYTES: usize = 1 << 20;

const TOO_LONG: &str = "recording stopped at the longest that a replay can be";

/// A replay in the making. It observes a run that its owner steps, and never steps it.
///
/// The file grows every half second, so a crash loses no more than a second. Recording a tick never
/// waits for the disk, and allocates only if the state has grown or the replay has doubled its size
/// beyond a megabyte. Dropped without
/// [`finish`](Self::finish), it leaves a `truncated` replay.
///
/// ```
/// use tierce_core::replay::{Destination, Label, Recording};
/// use tierce_core::sim::{InputSource, Run};
/// use tierce_core::{Result, Simulation};
///
/// fn play<S: Simulation>(mut run: Run<S>, mut source: impl InputSource<S>) -> Result<()> {
///     let destination = Destination::create("run.replay")?;
///     let mut recording = Recording::start(&run, Label::default(), Some(destination))?;
///     while run.state().outcome().ending.is_none() {
///         let input = source.next_input(&run);
///         run.step(input);
///         recording.record(&run)?;
///     }
///     recording.finish(&run, 0.0)?;
///     Ok(())
/// }
/// ```
pub struct Recording {
    encoder: Encoder,
    file: Option<OpenFile>,
    /// A destination that is not opened yet.
    held: Option<Destination>,
    /// Whether it has stopped at the longest that a replay can be.
    full: bool,
    /// That it has, until the game is told.
    warning: Option<Error>,
}

struct OpenFile {
    /// It comes first, so that the file has been ended when dropping `saving` waits for it.
    appender: Appender,
    saving: Saving,
    /// How many of the encoder's bytes the appender has been given.
    length: usize,
    /// Why writing has stopped, once the game has been told.
    failure: Option<Error>,
}

impl Recording {
    /// Starts recording a fresh run. With no destination, all works alike and no file is written.
    ///
    /// # Errors
    /// If the run has begun, its state cannot be hashed, or its setup is too large or would not read
    /// back as it is. Then no file is left behind, and one that was to be replaced is kept.
    pub fn start<S: Simulation>(
        run: &Run<S>,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        let mut recording = Self::start_held(run, label, destination)?;
        recording.release();
        Ok(recording)
    }

    /// As [`start`](Self::start), but it writes nothing before [`release`](Self::release). If it
    /// ends first, it is as if it had been refused.
    pub(super) fn start_held<S: Simulation>(
        run: &Run<S>,
        label: Label,
        destination: Option<Destination>,
    ) -> Result<Self> {
        let encoder = Header::new(run, label).and_then(|header| Encoder::new(run, &header));
        match encoder {
            Ok(encoder) => Ok(Self {
                encoder,
                file: None,
                held: destination,
                full: false,
                warning: None,
            }),
            Err(refusal) => {
                if let Some(destination) = destination {
                    destination.abandon();
                }
                Err(refusal)
            }
        }
    }

    /// Starts to write the file, with all that has been recorded so far.
    pub(super) fn release(&mut self) {
        if let Some(destination) = self.held.take() {
            let (appender, saving) = Saving::start(destination);
            self.file = Some(OpenFile {
                appender,
                saving,
                length: 0,
                failure: None,
            });
        }
        self.encoder.reserve(KEPT_BYTES);
        self.flush();
    }

    /// Records the tick that the run has just taken. Call it after every [`Run::step`].
    ///
    /// # Errors
    /// If the state cannot be hashed, or a tick was missed. Trouble with the file is only a
    /// [warning](Self::warning).
    pub fn record<S: Simulation>(&mut self, run: &Run<S>) -> Result<()> {
        if self.encoder.is_full() {
            self.stop_at_limit();
            return Ok(());
        }
        self.encoder.record(run)?;
        self.flush();
        Ok(())
    }

    /// Why recording has stopped while the run goes on: a full disk, say. It is returned once.
    pub fn warning(&mut self) -> Option<Error> {
        if let Some(file) = &mut self.file
            && file.saving.is_done()
            && let Err(error) = file.saving.wait()
        {
            file.failure = Some(error.clone());
            return Some(error);
        }
        self.warning.take()
    }

    /// Completes the file, with the share by which the run was slow. It does not wait for the disk.
    ///
    /// # Errors
    /// If the state cannot be hashed, or the run's last tick was not recorded. The file is then left
    /// `truncated`.
    pub fn finish<S: Simulation>(mut self, run: &Run<S>, slowdown: f64) -> Result<Option<Saving>> {
        if !self.full {
            self.encoder.finish(run, slowdown)?;
            self.flush();
        }
        Ok(self.file.take().map(|file| file.saving))
    }

    /// The whole replay as it would be if it were finished now.
    pub(super) fn finished_copy<S: Simulation>(
        &mut self,
        run: &Run<S>,
        slowdown: f64,
    ) -> Result<Vec<u8>> {
        if self.full {
            return Err(Error::new(ErrorKind::Limit, TOO_LONG));
        }
        let copy = self.encoder.finished_copy(run, slowdown);
        self.flush();
        copy
    }

    pub(super) fn has_destination(&self) -> bool {
        self.file.is_some() || self.held.is_some()
    }

    /// Gives a recording that has no destination one, for all that it has recorded.
    pub(super) fn set_destination(&mut self, destination: Destination) {
        self.held = Some(destination);
    }

    /// Ends the file with a fault in the next tick, which has this input, and waits for the disk.
    /// Returns the file's path, if there is a destination.
    pub(super) fn finish_in_fault(
        &mut self,
        input: &Levels,
        fault: &Fault,
    ) -> Option<Result<PathBuf>> {
        let ended = if self.encoder.is_full() {
            Err(Error::new(ErrorKind::Limit, TOO_LONG))
        } else {
            self.encoder.finish_in_fault(Some(input), fault)
        };
        self.release();
        let closed = self.file.take()?.close();
        Some(ended.and(closed))
    }

    pub(super) fn is_full(&self) -> bool {
        self.full
    }

    /// From now on, there is a [`mark`](Self::mark) at least once in this many ticks.
    pub(super) fn mark_every(&mut self, ticks: usize) {
        self.encoder.shorten_chunks(ticks);
        self.flush();
    }

    /// The present place, if the recording can later be taken back to it.
    pub(super) fn mark(&mut self) -> Option<Mark> {
        if !self.encoder.is_between_chunks() {
            return None;
        }
        Some(self.encoder.mark())
    }

    pub(super) fn rewind(&mut self, mark: &Mark) {
        let length = self.encoder.rewind(mark);
        if let Some(file) = &mut self.file {
            file.appender.cut(length);
            file.length = length as usize;
        }
    }

    fn stop_at_limit(&mut self) {
        if self.full {
            return;
        }
        self.full = true;
        self.encoder.close_chunk();
        self.flush();
        if let Some(file) = &self.file {
            self.warning = Some(Error::new(ErrorKind::Limit, TOO_LONG).in_file(file.saving.path()));
        }
    }

    /// Hands over any whole chunks, to be written.
    fn flush(&mut self) {
        let ready = self.encoder.ready();
        if let Some(file) = &mut self.file
            && file.length < ready.len()
        {
            file.appender.append(&ready[file.length..]);
            file.length = ready.len();
        }
    }
}

impl OpenFile {
    /// Waits for the disk, and returns the file's path.
    fn close(mut self) -> Result<PathBuf> {
        drop(self.appender);
        self.saving.wait()?;
        match self.failure {
            Some(failure) => Err(failure),
            None => Ok(self.saving.path().to_owned()),
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        if let Some(destination) = self.held.take() {
            destination.abandon();
        }
        self.encoder.close_chunk();
        self.flush();
    }
}
