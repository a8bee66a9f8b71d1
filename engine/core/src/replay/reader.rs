//! Reads a replay from its header to its ending, one chunk of ticks at a time.

use super::chunks::ChunkReader;
use super::claims::{check_claims, tags_of};
use super::fatal_tick::FatalTick;
use super::format::{ChunkKind, FIRST_VERSION, MAX_FILE_BYTES, MAX_TICKS};
use super::header::{Header, Summary};
use super::setup::{PackedSetup, rejected};
use super::ticks::TickChunk;
use super::verdict::{Reading, Unreadable, Verdict};
use crate::host::{self, File};
use crate::panics::catch_panic;
use crate::sim::{Run, Simulation};
use crate::value::{FieldChanges, FieldNames, MAX_PARTS};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::io::{BufReader, Read};
use std::path::Path;
use tierce_pacing::TickRate;

pub(super) fn open_file(path: &Path) -> Reading<BufReader<File>> {
    // Asked before opening, which would wait for ever on a pipe.
    let file = host::metadata(path)?;
    if !file.is_file() {
        return Err(Unreadable::not_a_file());
    }
    if file.len() > MAX_FILE_BYTES {
        return Err(Unreadable::too_large());
    }
    Ok(BufReader::new(File::open(path)?))
}

/// What the header's chunk holds beside the [`Header`].
#[derive(Deserialize)]
struct HeaderExtras {
    #[serde(default)]
    fields: FieldNames,
}

pub(super) struct Reader<'a> {
    version: u16,
    chunks: ChunkReader<'a>,
    pub header: Header,
    /// The fields that the state had. It is empty if the file does not say.
    fields: FieldNames,
    pub setup: PackedSetup,
    /// The latest chunk of ticks.
    pub chunk: TickChunk,
    /// The ticks read so far, those of `chunk` included.
    pub ticks: u32,
    /// The ending, once it has been read.
    pub summary: Option<Summary>,
    /// The ending of a replay that shows a fault, once it has been read. `ticks` leaves it out.
    pub fatal_tick: Option<FatalTick>,
}

impl<'a> Reader<'a> {
    pub fn open(path: &Path) -> Reading<Self> {
        Self::new(Box::new(open_file(path)?))
    }

    /// Reads the header and the setup.
    pub fn new(source: Box<dyn Read + 'a>) -> Reading<Self> {
        let mut chunks = ChunkReader::new(source);
        let version = chunks.read_version()?;

        chunks.read_chunk(&[ChunkKind::Header])?;
        let header = parse_json(&chunks.payload, "header")?;
        check_header(&header)?;
        let HeaderExtras { fields } = parse_json(&chunks.payload, "header")?;

        chunks.read_chunk(&[ChunkKind::Setup])?;
        let setup = PackedSetup::from_chunk(std::mem::take(&mut chunks.payload), version)?;
        Ok(Self {
            chunks,
            version,
            header,
            fields,
            setup,
            chunk: TickChunk::default(),
            ticks: 0,
            summary: None,
            fatal_tick: None,
        })
    }

    /// Reads the next chunk of ticks. Returns false at the end, be it proper or cut short.
    pub fn next_chunk(&mut self) -> Reading<bool> {
        let kinds: &[ChunkKind] = match self.version {
            FIRST_VERSION => &[ChunkKind::Ticks, ChunkKind::End],
            _ => &[ChunkKind::Ticks, ChunkKind::End, ChunkKind::Fault],
        };
        match self.chunks.read_chunk(kinds) {
            Ok(ChunkKind::Fault) => {
                self.read_fatal_tick()?;
                Ok(false)
            }
            Ok(ChunkKind::End) => {
                self.read_summary()?;
                Ok(false)
            }
            Ok(_) => {
                self.decode_ticks()?;
                Ok(true)
            }
            Err(unreadable) if unreadable.verdict == Verdict::Truncated => Ok(false),
            Err(unreadable) => Err(unreadable),
        }
    }

    /// The latest chunk of ticks, as the file has it.
    pub fn payload(&self) -> &[u8] {
        &self.chunks.payload
    }

    fn decode_ticks(&mut self) -> Reading<()> {
        let parts = self.header.parts.len();
        if self.chunk.decode(&self.chunks.payload, parts).is_none() {
            let cause = format!("the ticks after {} make no sense", self.ticks);
            return Err(Unreadable::damaged(cause));
        }
        self.ticks += self.chunk.ticks();
        if self.ticks > MAX_TICKS {
            return Err(Unreadable::too_large());
        }
        Ok(())
    }

    fn read_summary(&mut self) -> Reading<()> {
        let summary: Summary = parse_json(&self.chunks.payload, "ending")?;
        self.check_ending(summary.ticks == self.ticks && (0.0..=1.0).contains(&summary.slowdown))?;
        self.summary = Some(summary);
        Ok(())
    }

    fn read_fatal_tick(&mut self) -> Reading<()> {
        let Some(fatal) = FatalTick::from_payload(&self.chunks.payload) else {
            return Err(Unreadable::damaged("its fatal tick makes no sense"));
        };
        self.check_ending(fatal.ticks_before() == self.ticks)?;
        self.fatal_tick = Some(fatal);
        Ok(())
    }

    fn check_ending(&mut self, fits_the_ticks: bool) -> Reading<()> {
        if !fits_the_ticks {
            return Err(Unreadable::damaged("its ending does not fit its ticks"));
        }
        if !self.chunks.is_at_end()? {
            return Err(Unreadable::damaged("something follows its ending"));
        }
        Ok(())
    }

    /// The recorded run before its first tick. All that plays a replay under its own setup starts
    /// here, so nothing plays one that is mislabelled.
    pub fn start<S: Simulation>(&self) -> Reading<Run<S>> {
        let setup = self.read_setup::<S>()?;
        let run = catch_panic(|| Run::<S>::new(setup, self.header.seed))
            .map_err(rejected)
            .map_err(or_rerecord)?;
        check_claims(&self.header.tags, &tags_of::<S>(run.setup())?)?;
        Ok(run)
    }

    /// The setup, if the replay is of these rules. The game has not been asked whether it is valid.
    pub fn read_setup<S: Simulation>(&self) -> Reading<S::Setup> {
        self.check_game(S::ID)?;
        self.check_rules(S::RULES, S::TICK_RATE)?;
        let setup = self.setup.unpack()?;
        setup.read().map_err(or_rerecord)
    }

    pub fn check_game(&self, ours: &str) -> Reading<()> {
        let theirs = &self.header.game;
        if theirs != ours {
            let cause = format!("it is a replay of {theirs:?}, not of {ours:?}");
            return Err(Unreadable::unsupported(cause));
        }
        Ok(())
    }

    fn check_rules(&self, ours: u32, tick_rate: TickRate) -> Reading<()> {
        let theirs = self.header.rules;
        if theirs != ours {
            let cause = format!("it needs version {theirs} of the rules, not {ours}");
            return Err(Unreadable::unsupported(cause).with_advice(advice_on_rules(theirs, ours)));
        }
        if self.header.tick_rate() != tick_rate {
            let advice = "if `TICK_RATE` changed on purpose, raise `RULES` and keep the old rules, \
                          or run `rerecord`";
            return Err(
                Unreadable::unsupported("its tick rate is not the game's").with_advice(advice)
            );
        }
        Ok(())
    }

    /// The fields that came or went between the recorded state and today's.
    pub fn field_changes(&self, today: &FieldNames) -> FieldChanges {
        if self.fields.is_empty() {
            return FieldNames::of_parts(&self.header.parts).changes_to(today);
        }
        self.fields.changes_to(today)
    }
}

/// Adds the remedy that any setup has which today's game cannot use.
fn or_rerecord(unreadable: Unreadable) -> Unreadable {
    let rerecord = "run `rerecord` to play the same inputs with today's setup";
    let advice = match &unreadable.advice {
        Some(remedy) => format!("{remedy}, or {rerecord}"),
        None => format!("if the game has changed since the recording, {rerecord}"),
    };
    unreadable.with_advice(advice)
}

fn advice_on_rules(theirs: u32, ours: u32) -> String {
    let remedy = if theirs < ours {
        format!("keep version {theirs} in the game, through `Versions` or `App::older_rules`")
    } else {
        "use a newer version of the game".into()
    };
    format!("{remedy}, or run `rerecord` to play the same inputs under version {ours}")
}

fn check_header(header: &Header) -> Reading<()> {
    let (ticks, seconds) = header.tick_rate;
    TickRate::new(ticks, seconds).map_err(Unreadable::damaged)?;
    let parts = header.parts.len();
    if !(1..=MAX_PARTS).contains(&parts) || header.start.len() != parts {
        return Err(Unreadable::damaged("its header has a bad list of parts"));
    }
    Ok(())
}

fn parse_json<T: DeserializeOwned>(payload: &[u8], what: &str) -> Reading<T> {
    serde_json::from_slice(payload)
        .map_err(|error| Unreadable::damaged(format_args!("its {what} is bad: {error}")))
}
