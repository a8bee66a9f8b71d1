//! Plays a replay, forwards and by seeking.

use super::checks::TickCheck;
use super::info::Info;
use super::reader::Reader;
use super::snapshots::Snapshots;
use super::ticks::TickChunk;
use super::verdict::Reading;
use crate::input::{Input, Levels};
use crate::panics::catch_panic;
use crate::sim::{Run, Simulation};
use crate::value::StateHasher;
use std::path::{Path, PathBuf};
use tierce_pacing::Result;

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
    pub(super) snapshots: Snapshots<S>,
    /// A second run that goes ahead to take snapshots.
    scout: Option<Run<S>>,
}

/// The copy is at the same tick, and has no snapshots yet.
impl<S: Simulation> Clone for Playback<S> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(
            &self.path,
            self.info.clone(),
            self.track.clone(),
            self.run.clone(),
        );
        copy.first_bad_tick = self.first_bad_tick;
        copy
    }
}

impl<S: Simulation> Playback<S> {
    /// Opens a replay, before its first tick. One that is cut short plays as far as it goes,
    /// and one that ends in a fault plays up to the tick before.
    ///
    /// # Errors
    /// If it is unreadable, damaged, past a limit, or of another game or other rules, or if its setup
    /// no longer fits the game.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let playback = Reader::open(path).and_then(|reader| Self::read(path, reader));
        playback.map_err(|fault| fault.in_file(path))
    }

    /// Opens a replay in memory, such as an embedded one. Errors call it `name`.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn from_bytes(name: &str, replay: &[u8]) -> Result<Self> {
        let path = Path::new(name);
        let playback = Reader::new(Box::new(replay)).and_then(|reader| Self::read(path, reader));
        playback.map_err(|fault| fault.in_file(path))
    }

    fn read(path: &Path, mut reader: Reader<'_>) -> Reading<Self> {
        let run = reader.start()?;
        let track = Track::read(&mut reader)?;
        Ok(Self::new(path, Info::of(reader), track, run))
    }

    fn new(path: &Path, info: Info, track: Track, run: Run<S>) -> Self {
        Self {
            path: path.into(),
            info,
            track,
            run,
            hasher: StateHasher::default(),
            first_bad_tick: None,
            snapshots: Snapshots::new(),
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
        Input::from_levels(*self.track.tick_after(ticks).input)
    }

    /// Runs the next tick. Returns false, and does nothing, at the end.
    pub fn step(&mut self) -> Result<bool> {
        if self.run.ticks() >= self.info.playable_ticks() {
            return Ok(false);
        }
        self.seek(self.run.ticks() + 1)?;
        Ok(true)
    }

    /// Goes to the state after this many ticks, or to the end if there are fewer.
    pub fn seek(&mut self, ticks: u32) -> Result<()> {
        let target = ticks.min(self.info.playable_ticks());
        let sought = catch_panic(|| {
            self.jump_towards(target)?;
            self.play_to(target)
        });
        sought.map_err(|error| error.in_file(&self.path))
    }

    /// Looks up to this many ticks further ahead, checking them and taking snapshots, without moving.
    /// Returns how many ticks have been looked at; seeking among those is quick.
    pub fn index(&mut self, ticks: u32) -> Result<u32> {
        let indexed = catch_panic(|| self.advance_scout(ticks));
        indexed.map_err(|error| error.in_file(&self.path))
    }

    /// Moves to the nearest known state from which playing leads to the target.
    fn jump_towards(&mut self, target: u32) -> Result<()> {
        let here = self.run.ticks();
        let must_go_back = target < here;
        // A snapshot before the target, so that the last tick is run and has its events.
        if let Some(snapshot) = self.snapshots.before(target) {
            if must_go_back || snapshot.ticks > here {
                snapshot.restore(&mut self.run)?;
            }
        } else if must_go_back {
            self.run = self.run.restart(self.run.seed())?;
        }
        Ok(())
    }

    /// Only the last tick is checked, since hashing the others would slow every seek.
    fn play_to(&mut self, target: u32) -> Result<()> {
        while self.run.ticks() < target {
            let recorded = self.track.step(&mut self.run);
            if self.run.ticks() == target {
                let parts = self.run.hash_parts(&mut self.hasher)?;
                if TickCheck::of(parts) != recorded {
                    self.note_bad_tick(target);
                }
            }
            self.snapshots.offer(&self.run)?;
        }
        Ok(())
    }

    fn advance_scout(&mut self, ticks: u32) -> Result<u32> {
        // It is taken out, so that a scout that has failed is not used again.
        let mut scout = match self.scout.take() {
            Some(scout) => scout,
            None => self.run.restart(self.run.seed())?,
        };
        let target = scout
            .ticks()
            .saturating_add(ticks)
            .min(self.info.playable_ticks());
        while scout.ticks() < target {
            let recorded = self.track.step(&mut scout);
            let parts = scout.hash_parts(&mut self.hasher)?;
            if TickCheck::of(parts) != recorded {
                self.note_bad_tick(scout.ticks());
            }
            self.snapshots.offer(&scout)?;
        }
        self.scout = Some(scout);
        Ok(target)
    }

    fn note_bad_tick(&mut self, tick: u32) {
        if self.first_bad_tick.is_none_or(|first| tick < first) {
            self.first_bad_tick = Some(tick);
        }
    }
}

/// The recorded ticks, still packed, with one chunk decoded.
#[derive(Clone, Default)]
struct Track {
    payloads: Vec<u8>,
    chunks: Vec<ChunkStart>,
    /// How many parts the state has.
    parts: usize,
    decoded: TickChunk,
    /// The ticks before the decoded chunk.
    decoded_from: u32,
}

#[derive(Clone, Copy)]
struct ChunkStart {
    ticks_before: u32,
    /// Where its payload starts among the track's.
    offset: u32,
}

struct RecordedTick<'a> {
    input: &'a Levels,
    check: TickCheck,
}

impl Track {
    fn read(reader: &mut Reader<'_>) -> Reading<Self> {
        let mut track = Self {
            parts: reader.header.parts.len(),
            ..Self::default()
        };
        while reader.next_chunk()? {
            track.chunks.push(ChunkStart {
                ticks_before: reader.ticks - reader.chunk.ticks(),
                offset: track.payloads.len() as u32,
            });
            track.payloads.extend(reader.payload());
        }
        Ok(track)
    }

    /// The tick that follows this many, which must exist.
    fn tick_after(&mut self, ticks: u32) -> RecordedTick<'_> {
        let decoded = self.decoded_from..self.decoded_from + self.decoded.ticks();
        if !decoded.contains(&ticks) {
            self.decode_chunk_at(ticks);
        }
        let index = (ticks - self.decoded_from) as usize;
        RecordedTick {
            input: &self.decoded.inputs[index],
            check: self.decoded.checks[index],
        }
    }

    fn decode_chunk_at(&mut self, ticks: u32) {
        let next = self
            .chunks
            .partition_point(|chunk| chunk.ticks_before <= ticks);
        let chunk = self.chunks[next - 1];
        let end = match self.chunks.get(next) {
            Some(next) => next.offset as usize,
            None => self.payloads.len(),
        };
        // The reader has decoded it once already, so this cannot fail.
        self.decoded
            .decode(&self.payloads[chunk.offset as usize..end], self.parts);
        self.decoded_from = chunk.ticks_before;
    }

    /// Runs the next tick, and returns what its state should check as.
    fn step<S: Simulation>(&mut self, run: &mut Run<S>) -> TickCheck {
        let tick = self.tick_after(run.ticks());
        run.step(Input::from_levels(*tick.input));
        tick.check
    }
}
