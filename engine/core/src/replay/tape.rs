//! Runs a simulation and turns it into a replay's bytes, with no file involved.

use super::checks::{Digests, TickCheck};
use super::{Header, Label, Summary, format::*, inputs};
use crate::input::Input;
use crate::sim::{Run, Simulation, StateHasher};
use crate::{Error, ErrorKind, Result};
use std::env::consts::{ARCH, OS};

pub(crate) struct Tape<S: Simulation> {
    run: Run<S>,
    hasher: StateHasher,
    /// Whole chunks that nobody has taken yet.
    pub(super) ready: Vec<u8>,
    /// The size of the file, `ready` included.
    pub(super) length: u64,
    crc: crc32fast::Hasher,
    pub(super) chunk_ticks: usize,
    checks: Vec<TickCheck>,
    digests: Digests,
    inputs: inputs::Encoder,
}

impl<S: Simulation> Clone for Tape<S> {
    fn clone(&self) -> Self {
        Self {
            run: self.run.clone(),
            hasher: StateHasher::default(),
            ready: self.ready.clone(),
            crc: self.crc.clone(),
            checks: self.checks.clone(),
            digests: self.digests.clone(),
            inputs: self.inputs.clone(),
            ..*self
        }
    }
}

impl<S: Simulation> Tape<S> {
    pub fn new(run: Run<S>, label: Label) -> Result<Self> {
        if run.ticks() > 0 {
            return Err(Error::invalid(
                "a recording must start before the run's first tick",
            ));
        }
        let mut hasher = StateHasher::default();
        let start = hasher
            .hash(run.state())?
            .iter()
            .map(|&part| part as u32)
            .collect();
        let profile = if cfg!(debug_assertions) {
            "debug"
        } else {
            "release"
        };
        let game = format!("{} {}", S::ID, label.build);
        let header = Header {
            game: S::ID.into(),
            rules: S::RULES,
            seed: run.seed(),
            tick_rate: S::TICK_RATE.ratio(),
            parts: hasher.names().iter().map(|&name| name.into()).collect(),
            start,
            player: label.player,
            date: jiff::Timestamp::now().as_second(),
            build: format!(
                "{}, tierce {}, {profile}",
                game.trim_end(),
                env!("CARGO_PKG_VERSION")
            ),
            platform: format!("{ARCH} {OS}"),
            tags: label.tags,
        };
        let header = serde_json::to_vec(&header).map_err(Error::invalid)?;
        let setup = postcard::to_stdvec(run.setup()).map_err(|error| {
            Error::new(
                ErrorKind::State,
                format_args!("the setup cannot be stored: {error}"),
            )
        })?;
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&setup, 6);
        if header.len() > MAX_CHUNK_BYTES || setup.len().max(packed.len()) > MAX_SETUP_BYTES {
            return Err(Error::new(
                ErrorKind::Limit,
                "a replay's label can be 128 KiB and its setup 16 MiB at most",
            ));
        }

        let mut tape = Self {
            run,
            hasher,
            ready: Vec::new(),
            length: 0,
            crc: crc32fast::Hasher::new(),
            // Half a second, which leaves the other half for the disk before a crash costs more.
            chunk_ticks: (S::TICK_RATE.hz() as usize / 2).clamp(1, u8::MAX.into()),
            checks: Vec::new(),
            digests: Digests::default(),
            inputs: inputs::Encoder::default(),
        };
        tape.put(MAGIC);
        tape.put(&VERSION.to_le_bytes());
        tape.put_chunk(HEADER, &header);
        tape.put_chunk(SETUP, &packed);
        Ok(tape)
    }

    pub fn run(&self) -> &Run<S> {
        &self.run
    }

    /// Whether another tick might take the file past a limit.
    pub(super) fn is_full(&self) -> bool {
        self.run.ticks() >= MAX_TICKS || self.length + 2 * MAX_CHUNK_BYTES as u64 > MAX_FILE_BYTES
    }

    /// Runs a tick without recording it, which ends the recording's usefulness.
    pub(super) fn step_unrecorded(&mut self, input: Input<S::Action>) {
        self.run.step(input);
    }

    pub fn step(&mut self, input: Input<S::Action>) -> Result<()> {
        self.run
            .step(Input::from_levels(self.inputs.stage(input.levels())));
        let parts = self.hasher.hash(self.run.state())?;
        // Only now, so that a tick that panics leaves a whole chunk to be flushed.
        self.inputs.commit();
        self.checks.push(TickCheck::of(parts));
        self.digests.add(parts);
        if self.checks.len() >= self.chunk_ticks {
            self.end_chunk();
        }
        Ok(())
    }

    pub(super) fn end_chunk(&mut self) {
        if self.checks.is_empty() {
            return;
        }
        let mut payload = vec![self.checks.len() as u8];
        payload.extend(self.checks.drain(..).flat_map(TickCheck::to_bytes));
        payload.extend(self.digests.take().flat_map(u16::to_le_bytes));
        payload.extend(std::mem::take(&mut self.inputs).bytes);
        self.put_chunk(TICKS, &payload);
    }

    /// Ends the file, and returns the bytes that have not been taken.
    pub fn finish(&mut self, slowdown: f64) -> Result<Vec<u8>> {
        self.end_chunk();
        let summary = Summary {
            ticks: self.run.ticks(),
            hash: format!("{:016x}", self.run.hash()?),
            result: self.run.state().outcome(),
            slowdown: if slowdown > 0.0 {
                (slowdown.min(1.0) * 1e4).round() / 1e4
            } else {
                0.0
            },
        };
        self.put_chunk(END, &serde_json::to_vec(&summary).map_err(Error::invalid)?);
        Ok(std::mem::take(&mut self.ready))
    }

    fn put(&mut self, bytes: &[u8]) {
        self.crc.update(bytes);
        self.ready.extend(bytes);
        self.length += bytes.len() as u64;
    }

    fn put_chunk(&mut self, kind: u8, payload: &[u8]) {
        self.put(&[kind]);
        self.put(&(payload.len() as u32).to_le_bytes());
        self.put(payload);
        self.ready.extend(self.crc.clone().finalize().to_le_bytes());
        self.length += 4;
    }
}

/// Plays a fresh run for this many ticks, and returns the whole replay.
pub fn record_in_memory<S: Simulation>(
    run: Run<S>,
    ticks: u32,
    mut next_input: impl FnMut() -> Input<S::Action>,
) -> Result<Vec<u8>> {
    let mut tape = Tape::new(run, Label::default())?;
    for _ in 0..ticks {
        tape.step(next_input())?;
    }
    tape.finish(0.0)
}
