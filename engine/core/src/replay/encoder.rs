//! Turns a run into a replay's bytes, by looking at it after each tick. It never steps the run, and
//! knows of no file.

use super::chunks::{ChunkWriter, Position};
use super::fatal_tick::FatalTick;
use super::format::{ChunkKind, MAX_CHUNK_BYTES, MAX_CHUNK_TICKS, MAX_FILE_BYTES, MAX_TICKS};
use super::header::{Header, Summary, hash_text};
use super::label::Label;
use super::setup::{PackedSetup, too_large_to_record};
use super::ticks::OpenChunk;
use crate::fault::Fault;
use crate::input::{Input, Levels};
use crate::sim::{Outcome, Run, Simulation};
use crate::value::{FieldNames, StateHasher};
use serde::Serialize;
use tierce_pacing::{Error, ErrorKind, Result};

/// A slowdown is kept to one part in this many.
const SLOWDOWN_STEPS: f64 = 10_000.0;

pub(super) struct Encoder {
    writer: ChunkWriter,
    hasher: StateHasher,
    chunk: OpenChunk,
    /// A chunk is closed when it has this many ticks.
    chunk_ticks: usize,
    /// The ticks recorded so far.
    ticks: u32,
}

/// A place between two chunks, to which a recording can be taken back.
#[derive(Clone)]
pub(super) struct Mark {
    ticks: u32,
    position: Position,
}

/// A copy of a run, and the place that its recording had reached.
pub(super) struct Checkpoint<S: Simulation> {
    pub run: Run<S>,
    pub mark: Mark,
}

impl Encoder {
    /// Starts a replay of a fresh run, with the header that [`Header::new`] gave for it.
    pub fn new<S: Simulation>(run: &Run<S>, header: &Header) -> Result<Self> {
        if run.ticks() > 0 {
            return Err(Error::invalid(
                "a recording must start before the run's first tick",
            ));
        }
        let setup = PackedSetup::of(run)?;
        Self::start(header, &FieldNames::of(run.state()), &setup)
    }

    fn start(header: &Header, fields: &FieldNames, setup: &PackedSetup) -> Result<Self> {
        let mut writer = ChunkWriter::new();
        writer.put_chunk(ChunkKind::Header, &[&header_json(header, fields)?]);
        writer.put_chunk(ChunkKind::Setup, &[&[setup.encoding as u8], &setup.zlib]);

        // Half a second, which leaves the other half for the disk before a crash costs more.
        let half_a_second = header.tick_rate().hz() as usize / 2;
        let chunk_ticks = half_a_second.clamp(1, MAX_CHUNK_TICKS);
        writer.ready.reserve(OpenChunk::most_bytes(chunk_ticks));
        Ok(Self {
            writer,
            hasher: StateHasher::default(),
            chunk: OpenChunk::new(header.parts.len(), chunk_ticks),
            chunk_ticks,
            ticks: 0,
        })
    }

    /// Records the tick that the run has just taken.
    pub fn record<S: Simulation>(&mut self, run: &Run<S>) -> Result<()> {
        self.expect_ticks(run.ticks(), self.ticks + 1)?;
        run.hash_parts(&mut self.hasher)?;
        self.push_hashed_tick(run.input().levels());
        Ok(())
    }

    fn push_hashed_tick(&mut self, input: &Levels) {
        self.ticks += 1;
        self.chunk.push(input, self.hasher.parts());
        if self.chunk.ticks() >= self.chunk_ticks {
            self.close_chunk();
        }
    }

    /// A tick that was missed or came twice would make the file a lie.
    fn expect_ticks(&self, ticks: u32, expected: u32) -> Result<()> {
        if ticks == expected {
            return Ok(());
        }
        Err(Error::invalid(format_args!(
            "a recording must see every tick once, but it has {} and the run is at tick {ticks}",
            self.ticks
        )))
    }

    /// Whether another tick might take the file past a limit.
    pub fn is_full(&self) -> bool {
        // The open chunk and the ending must both still fit.
        let reserve = 2 * MAX_CHUNK_BYTES as u64;
        self.ticks >= MAX_TICKS || self.writer.position.offset + reserve > MAX_FILE_BYTES
    }

    pub fn expect_room(&self) -> Result<()> {
        if self.is_full() {
            let cause = "the new replay would be longer than a replay can be";
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        Ok(())
    }

    /// Makes the ticks so far [`ready`](Self::ready).
    pub fn close_chunk(&mut self) {
        self.chunk.close(&mut self.writer);
    }

    /// From now on, no chunk has more than this many ticks.
    pub fn shorten_chunks(&mut self, ticks: usize) {
        self.chunk_ticks = self.chunk_ticks.min(ticks);
        self.close_chunk();
    }

    /// Ends the replay, with the share by which the run was slow.
    pub fn finish<S: Simulation>(&mut self, run: &Run<S>, slowdown: f64) -> Result<()> {
        self.expect_ticks(run.ticks(), self.ticks)?;
        self.put_ending(run.hash()?, run.state().outcome(), slowdown)
    }

    fn put_ending(&mut self, hash: u64, result: Outcome, slowdown: f64) -> Result<()> {
        let json = self.summary_json(hash, result, slowdown)?;
        self.close_chunk();
        self.writer.put_chunk(ChunkKind::End, &[&json]);
        Ok(())
    }

    /// The whole replay as it would be if it ended now. The recording goes on.
    pub fn finished_copy<S: Simulation>(&mut self, run: &Run<S>, slowdown: f64) -> Result<Vec<u8>> {
        self.expect_ticks(run.ticks(), self.ticks)?;
        let json = self.summary_json(run.hash()?, run.state().outcome(), slowdown)?;
        self.close_chunk();
        let mut copy = self.writer.clone();
        copy.put_chunk(ChunkKind::End, &[&json]);
        Ok(copy.ready)
    }

    fn summary_json(&self, hash: u64, result: Outcome, slowdown: f64) -> Result<Vec<u8>> {
        let summary = Summary {
            ticks: self.ticks,
            hash: hash_text(hash),
            result,
            slowdown: rounded_slowdown(slowdown),
        };
        serde_json::to_vec(&summary).map_err(Error::invalid)
    }

    /// Ends the replay with a fault in the next tick, which has this input. With no input the fault
    /// is in the starting state, and no tick may have been recorded.
    pub fn finish_in_fault(&mut self, input: Option<&Levels>, fault: &Fault) -> Result<()> {
        let fatal = match input {
            Some(&input) => FatalTick::new(self.ticks + 1, input, fault),
            None => FatalTick::new(0, Levels::default(), fault),
        };
        self.expect_ticks(fatal.ticks_before(), self.ticks)?;
        let payload = fatal.to_payload()?;
        self.close_chunk();
        self.writer.put_chunk(ChunkKind::Fault, &[&payload]);
        Ok(())
    }

    /// The file so far, without the ticks of the open chunk.
    pub fn ready(&self) -> &[u8] {
        &self.writer.ready
    }

    /// Makes room for this many more bytes to be ready.
    pub fn reserve(&mut self, bytes: usize) {
        self.writer.ready.reserve(bytes);
    }

    pub fn into_ready(self) -> Vec<u8> {
        self.writer.ready
    }

    pub fn is_between_chunks(&self) -> bool {
        self.chunk.ticks() == 0
    }

    /// The present place. It closes the open chunk, since a mark lies between two.
    pub fn mark(&mut self) -> Mark {
        self.close_chunk();
        Mark {
            ticks: self.ticks,
            position: self.writer.position.clone(),
        }
    }

    /// Forgets all that came after an earlier mark, and returns the file's length there.
    pub fn rewind(&mut self, mark: &Mark) -> u64 {
        self.writer.ready.truncate(mark.position.offset as usize);
        self.writer.position = mark.position.clone();
        self.chunk.discard();
        self.ticks = mark.ticks;
        mark.position.offset
    }
}

fn header_json(header: &Header, fields: &FieldNames) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct WithFields<'a> {
        #[serde(flatten)]
        header: &'a Header,
        fields: &'a FieldNames,
    }

    let mut json = serde_json::to_vec(&WithFields { header, fields }).map_err(Error::invalid)?;
    if json.len() > MAX_CHUNK_BYTES {
        // The fields only improve reports, so they are left out rather than the run refused.
        json = serde_json::to_vec(header).map_err(Error::invalid)?;
    }
    if json.len() > MAX_CHUNK_BYTES {
        return Err(too_large_to_record());
    }
    Ok(json)
}

fn rounded_slowdown(slowdown: f64) -> f64 {
    if slowdown.is_nan() || slowdown <= 0.0 {
        return 0.0;
    }
    if slowdown >= 1.0 {
        return 1.0;
    }
    (slowdown * SLOWDOWN_STEPS).round() / SLOWDOWN_STEPS
}

/// Plays a fresh run for this many ticks, and returns the whole replay.
pub fn record_in_memory<S: Simulation>(
    mut run: Run<S>,
    ticks: u32,
    mut next_input: impl FnMut() -> Input<S::Action>,
) -> Result<Vec<u8>> {
    let header = Header::new(&run, Label::default())?;
    let mut encoder = Encoder::new(&run, &header)?;
    for _ in 0..ticks {
        run.step(next_input());
        encoder.record(&run)?;
    }
    encoder.finish(&run, 0.0)?;
    Ok(encoder.into_ready())
}
