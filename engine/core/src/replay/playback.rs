//! Plays a replay, forwards and by seeking.

use super::Info;
use super::checks::TickCheck;
use super::reader::{Reader, Reading, Ticks, open};
use crate::input::Input;
use crate::sim::{Run, Simulation, Snapshot, StateHasher};
use crate::{Error, Result};
use std::io::Read;
use std::path::{Path, PathBuf};

/// Snapshots never take more memory than this. When they would, every other one is dropped.
const SNAPSHOT_BYTES: usize = 256 << 20;
/// Ticks between snapshots, until memory is short.
const SNAPSHOT_TICKS: u32 = 120;

/// The recorded ticks, still packed, with one chunk decoded.
#[derive(Clone)]
struct Track {
    payloads: Vec<u8>,
    /// For each chunk: the ticks before it, and where its payload starts.
    chunks: Vec<(u32, u32)>,
    parts: usize,
    decoded: Ticks,
    decoded_from: u32,
}

impl Track {
    /// Where in `decoded` the tick that follows `ticks` is, which must exist.
    fn find(&mut self, ticks: u32) -> usize {
        if ticks
            .checked_sub(self.decoded_from)
            .is_none_or(|index| index as usize >= self.decoded.inputs.len())
        {
            let chunk = self.chunks.partition_point(|chunk| chunk.0 <= ticks) - 1;
            let end = self
                .chunks
                .get(chunk + 1)
                .map_or(self.payloads.len(), |next| next.1 as usize);
            self.decoded.decode(
                &self.payloads[self.chunks[chunk].1 as usize..end],
                self.parts,
            );
            self.decoded_from = self.chunks[chunk].0;
        }
        (ticks - self.decoded_from) as usize
    }

    /// Runs the next tick, and returns what its state should check as.
    fn step<S: Simulation>(&mut self, run: &mut Run<S>) -> TickCheck {
        let index = self.find(run.ticks());
        run.step(Input::from_levels(self.decoded.inputs[index]));
        self.decoded.checks[index]
    }
}

/// A replay being played: a fresh simulation, fed from the file alone.
///
/// It keeps snapshots, up to 256 MiB, of wherever it has been, so that seeking there is quick.
/// Methods that run ticks fail if the game panics, or its state cannot be hashed or restored.
pub struct Playback<S: Simulation> {
    path: PathBuf,
    info: Info,
    track: Track,
    run: Run<S>,
    hasher: StateHasher,
    first_bad_tick: Option<u32>,
    /// One for every `spacing` ticks, from the first such tick on.
    snapshots: Vec<Snapshot>,
    spacing: u32,
    snapshot_bytes: usize,
    pub(super) snapshot_limit: usize,
    /// A second run that goes ahead to take snapshots.
    scout: Option<Run<S>>,
}

/// The copy is at the same tick, and has no snapshots yet.
impl<S: Simulation> Clone for Playback<S> {
    fn clone(&self) -> Self {
        let copy = Self::new(
            &self.path,
            self.info.clone(),
            self.track.clone(),
            self.run.clone(),
        );
        Self {
            first_bad_tick: self.first_bad_tick,
            ..copy
        }
    }
}

impl<S: Simulation> Playback<S> {
    /// Opens a replay, before its first tick. One that is cut short plays as far as it goes.
    ///
    /// # Errors
    /// If it is unreadable, damaged, past a limit, or of another game or other rules.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        open(path)
            .and_then(|file| Self::read(path, file))
            .map_err(|fault| fault.in_file(path))
    }

    /// Opens a replay in memory, such as an embedded one. Errors call it `name`.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn from_bytes(name: &str, replay: &[u8]) -> Result<Self> {
        Self::read(name.as_ref(), replay).map_err(|fault| fault.in_file(name.as_ref()))
    }

    fn read(path: &Path, source: impl Read) -> Reading<Self> {
        let reader = Reader::new(source)?;
        let (run, parts) = (reader.start()?, reader.info.header.parts.len());
        let mut track = Track {
            payloads: vec![],
            chunks: vec![],
            parts,
            decoded: Ticks::default(),
            decoded_from: 0,
        };
        let mut ticks = 0;
        let info = reader.scan(|payload| {
            track.chunks.push((ticks, track.payloads.len() as u32));
            track.payloads.extend(payload);
            ticks += u32::from(payload[0]);
        })?;
        Ok(Self::new(path, info, track, run))
    }

    fn new(path: &Path, info: Info, track: Track, run: Run<S>) -> Self {
        Self {
            path: path.into(),
            info,
            track,
            run,
            hasher: StateHasher::default(),
            first_bad_tick: None,
            snapshots: Vec::new(),
            spacing: SNAPSHOT_TICKS,
            snapshot_bytes: 0,
            snapshot_limit: SNAPSHOT_BYTES,
            scout: None,
        }
    }

    /// What the file says of itself.
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// The run, at the present tick.
    pub fn run(&self) -> &Run<S> {
        &self.run
    }

    /// The earliest tick seen to differ from the recording.
    pub fn first_bad_tick(&self) -> Option<u32> {
        self.first_bad_tick
    }

    /// The input of the tick that follows this many, which must exist.
    #[doc(hidden)]
    pub fn input_after(&mut self, ticks: u32) -> Input<S::Action> {
        let index = self.track.find(ticks);
        Input::from_levels(self.track.decoded.inputs[index])
    }

    /// Runs the next tick. Returns false, and does nothing, at the end.
    pub fn step(&mut self) -> Result<bool> {
        let more = self.run.ticks() < self.info.ticks;
        self.seek(self.run.ticks() + 1).map(|()| more)
    }

    /// Goes to the state after this many ticks, or to the end if there are fewer.
    pub fn seek(&mut self, ticks: u32) -> Result<()> {
        let target = ticks.min(self.info.ticks);
        self.guarded(|this| {
            // A snapshot before the target, so that the last tick is run and has its events.
            let usable = this
                .snapshots
                .partition_point(|snapshot| snapshot.ticks < target);
            let here = this.run.ticks();
            match usable.checked_sub(1).map(|last| &this.snapshots[last]) {
                Some(snapshot) if target < here || snapshot.ticks > here => {
                    this.run.restore(snapshot)?
                }
                None if target < here => this.run = this.run.restart(this.run.seed())?,
                _ => {}
            }
            while this.run.ticks() < target {
                let recorded = this.track.step(&mut this.run);
                if this.run.ticks() == target
                    && TickCheck::of(this.hasher.hash(this.run.state())?) != recorded
                {
                    this.note_bad_tick(target);
                }
                if this.wants_snapshot(this.run.ticks()) {
                    this.keep(this.run.snapshot()?);
                }
            }
            Ok(())
        })
    }

    /// Looks up to this many ticks further ahead, checking them and taking snapshots, without moving.
    /// Returns how many ticks have been looked at; seeking among those is quick.
    pub fn index(&mut self, ticks: u32) -> Result<u32> {
        self.guarded(|this| {
            let mut scout = this
                .scout
                .take()
                .map_or_else(|| this.run.restart(this.run.seed()), Ok)?;
            for _ in 0..ticks.min(this.info.ticks - scout.ticks()) {
                if this.track.step(&mut scout) != TickCheck::of(this.hasher.hash(scout.state())?) {
                    this.note_bad_tick(scout.ticks());
                }
                if this.wants_snapshot(scout.ticks()) {
                    this.keep(scout.snapshot()?);
                }
            }
            Ok(this.scout.insert(scout).ticks())
        })
    }

    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        crate::panics::catch_panic(|| work(self)).map_err(|error| error.in_file(&self.path))
    }

    fn note_bad_tick(&mut self, tick: u32) {
        self.first_bad_tick = Some(self.first_bad_tick.map_or(tick, |first| first.min(tick)));
    }

    fn wants_snapshot(&self, ticks: u32) -> bool {
        ticks.is_multiple_of(self.spacing)
            && self.snapshots.last().is_none_or(|last| last.ticks < ticks)
    }

    fn keep(&mut self, snapshot: Snapshot) {
        self.snapshot_bytes += snapshot.bytes();
        self.snapshots.push(snapshot);
        while self.snapshot_bytes > self.snapshot_limit {
            self.spacing *= 2;
            self.snapshots
                .retain(|snapshot| snapshot.ticks.is_multiple_of(self.spacing));
            self.snapshot_bytes = self.snapshots.iter().map(Snapshot::bytes).sum();
        }
    }

    #[cfg(test)]
    pub(super) fn snapshot_bytes(&self) -> usize {
        self.snapshot_bytes
    }
}
