//! Runs a replay again and compares every tick with the recording, in constant memory.

use super::checks::{Digests, TickCheck};
use super::deep::{Lanes, Viewing};
use super::reader::{Fault, Reader, Reading, Ticks, open};
use super::{Header, Info, Report, Verdict};
use crate::input::Input;
use crate::sim::{Run, Simulation, StateHasher};
use crate::{Error, Result};
use std::io::{Cursor, Read, Seek};
use std::path::Path;

/// How hard to look.
pub enum Depth<'a, S: Simulation> {
    Plain,
    /// Hunts hidden state too, with this as the view.
    Deep(Viewing<'a, S>),
}

/// Runs the replay in this file and compares every tick with the recording. All that can go wrong,
/// a panic in the game included, is a verdict.
pub fn verify<S: Simulation>(path: impl AsRef<Path>) -> Report {
    verify_file::<S>(path.as_ref(), Depth::Plain, &mut |_| ())
}

/// As [`verify`], for a replay in memory.
pub fn verify_bytes<S: Simulation>(replay: &[u8]) -> Report {
    verify_source::<S>(Cursor::new(replay), Depth::Plain, &mut |_| ())
}

/// `progress` is told of each share of the work that gets done.
pub fn verify_file<S: Simulation>(
    path: &Path,
    depth: Depth<S>,
    progress: &mut dyn FnMut(f64),
) -> Report {
    open(path).map_or_else(
        |fault| refuse(fault, None),
        |file| verify_source(file, depth, progress),
    )
}

pub fn verify_source<S: Simulation>(
    mut source: impl Read + Seek,
    depth: Depth<S>,
    progress: &mut dyn FnMut(f64),
) -> Report {
    // A first pass, without simulating, refuses a damaged or oversized file at once.
    let info = match Reader::new(&mut source).and_then(|reader| reader.scan(|_| ())) {
        Ok(info) => info,
        Err(fault) => return refuse(fault, None),
    };
    let simulate = || -> Reading<Report> {
        source.rewind()?;
        let mut reader = Reader::new(source)?;
        let mut verifier = Verifier::new(reader.start::<S>()?, info.clone(), depth);
        // The file may be growing as it is read.
        while reader.info.ticks < info.ticks
            && reader.next()?
            && verifier.attempt(|v| v.check_chunk(&reader.ticks))
        {
            progress(reader.ticks.inputs.len() as f64 / f64::from(info.ticks));
        }
        verifier.attempt(Verifier::check_end);
        Ok(verifier.report)
    };
    simulate().unwrap_or_else(|fault| refuse(fault, Some(info)))
}

fn refuse(fault: Fault, info: Option<Info>) -> Report {
    Report::new(fault.verdict, Some(fault.cause), info)
}

struct Verifier<'a, S: Simulation> {
    run: Run<S>,
    info: Info,
    hasher: StateHasher,
    digests: Digests,
    lanes: Option<Lanes<'a, S>>,
    report: Report,
    failed: bool,
}

impl<'a, S: Simulation> Verifier<'a, S> {
    fn new(run: Run<S>, info: Info, depth: Depth<'a, S>) -> Self {
        let verdict = if info.summary.is_some() {
            Verdict::Ok
        } else {
            Verdict::Truncated
        };
        let (report, hasher) = (
            Report::new(verdict, None, Some(info.clone())),
            StateHasher::default(),
        );
        let mut verifier = Self {
            run,
            info,
            hasher,
            digests: Digests::default(),
            lanes: None,
            report,
            failed: false,
        };
        verifier.attempt(|verifier| verifier.check_start(depth));
        verifier
    }

    /// Runs the game's code. The recording got past this point, so a failure here is a desync.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> bool {
        if !self.failed
            && let Err(error) = crate::panics::catch_panic(|| work(self))
        {
            self.desync(self.run.ticks(), vec![]);
            (self.report.cause, self.failed) = (Some(error.to_string()), true);
        }
        !self.failed
    }

    fn desync(&mut self, tick: u32, parts: Vec<String>) {
        if self.report.first_bad_tick.is_none_or(|first| tick <= first) {
            (self.report.verdict, self.report.first_bad_tick) = (Verdict::Desync, Some(tick));
            self.report.parts = parts;
        }
    }

    fn check_start(&mut self, depth: Depth<'a, S>) -> Result<()> {
        let Header {
            start,
            parts: names,
            ..
        } = &self.info.header;
        let parts = self.hasher.hash(self.run.state())?;
        if parts.len() != start.len() {
            return Err(Error::invalid(
                "the state has other fields than it had, but the rules' version is the same",
            ));
        }
        let differing = (0..parts.len()).filter(|&part| parts[part] as u32 != start[part]);
        let differing: Vec<_> = differing.map(|part| names[part].clone()).collect();
        if !differing.is_empty() {
            self.desync(0, differing);
        }
        if let Depth::Deep(view) = depth {
            self.lanes = Some(Lanes::new(&self.run, view)?);
            self.check_lanes(None)?;
        }
        Ok(())
    }

    fn check_lanes(&mut self, input: Option<Input<S::Action>>) -> Result<()> {
        if let Some(lanes) = &mut self.lanes
            && let Some(finding) = lanes.check(&self.run, input)?
        {
            if self.report.first_bad_tick.is_none() {
                self.desync(finding.tick, vec![]);
            }
            (self.report.finding, self.lanes) = (Some(finding), None);
        }
        Ok(())
    }

    fn check_chunk(&mut self, ticks: &Ticks) -> Result<()> {
        let in_sync = self.report.first_bad_tick.is_none();
        let mut first_bad = None;
        for (&levels, &recorded) in ticks.inputs.iter().zip(&ticks.checks) {
            let input = Input::from_levels(levels);
            self.run.step(input);
            if in_sync {
                let parts = self.hasher.hash(self.run.state())?;
                let found = TickCheck::of(parts);
                self.digests.add(parts);
                if found != recorded && first_bad.is_none() {
                    first_bad = Some((self.run.ticks(), found, recorded));
                    // Noted at once, in case the rest of the chunk panics.
                    self.desync(self.run.ticks(), vec![]);
                }
            }
            self.check_lanes(Some(input))?;
        }

        let digests: Vec<_> = self.digests.take().collect();
        if let Some((tick, found, recorded)) = first_bad {
            self.desync(
                tick,
                differing_parts(
                    &self.info.header,
                    [found, recorded],
                    [&digests, &ticks.digests],
                ),
            );
        }
        Ok(())
    }

    fn check_end(&mut self) -> Result<()> {
        let (hash, result) = (
            format!("{:016x}", self.run.hash()?),
            self.run.state().outcome(),
        );
        if let Some(summary) = self
            .info
            .summary
            .as_ref()
            .filter(|_| self.report.verdict == Verdict::Ok)
            && (&summary.hash, summary.result) != (&hash, result)
        {
            let claim = format!("the file claims: {}, hash {}", summary.result, summary.hash);
            self.report.cause = Some(format!("{claim}; its inputs give: {result}, hash {hash}"));
            self.desync(self.run.ticks(), vec![]);
        }
        (self.report.hash, self.report.result) = (Some(hash), Some(result));
        Ok(())
    }
}

/// Names the parts that differ, from two sides' checks at the first bad tick and digests of its chunk.
pub(super) fn differing_parts(
    header: &Header,
    checks: [TickCheck; 2],
    digests: [&[u16]; 2],
) -> Vec<String> {
    let all = 0..header.parts.len();
    let mut parts: Vec<_> = all
        .filter(|&part| digests[0].get(part) != digests[1].get(part))
        .collect();
    if let Some(part) = checks[0].culprit(checks[1], &parts) {
        parts = vec![part];
    }
    parts
        .into_iter()
        .map(|part| header.parts[part].clone())
        .collect()
}
