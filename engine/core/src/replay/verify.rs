//! Runs a replay again and compares every tick with the recording, in constant memory.

use super::checks::{Digests, TickCheck, differing_digests, narrow_down};
use super::deep::{Lanes, Viewing};
use super::fault_finder::FaultFinder;
use super::header::{action_names, hash_text};
use super::info::Info;
use super::proved::Proved;
use super::reader::{Reader, open_file};
use super::report::{Finding, Report};
use super::ticks::TickChunk;
use super::verdict::{Reading, Verdict};
use crate::fault::{Fault, FaultKind};
use crate::input::{Input, Levels};
use crate::panics::{catch_fault_aloud, catch_panic};
use crate::sim::{Outcome, Run, Simulation};
use crate::value::{FieldNames, StateHasher};
use std::io::{Cursor, Read, Seek};
use std::path::Path;
use tierce_pacing::{Error, Result};

/// On the web a tick cannot be stopped, and a panic that aborts cannot be caught, so such builds
/// look for no fault.
const SURVIVES_FAULTS: bool = cfg!(all(panic = "unwind", not(target_family = "wasm")));

/// How hard to look.
pub enum Depth<'a, S: Simulation> {
    /// Compares each tick with the recording.
    Plain,
    /// Checks every tick for faults too, and hunts hidden state with this as the view.
    Deep(Viewing<'a, S>),
}

/// Runs the replay in this file and compares every tick with the recording. All that can go wrong,
/// a panic in the game included, is a verdict.
///
/// A replay that ends in a fault has its fatal tick run too. The verdict is [`Verdict::Fault`] if a
/// fault shows there, and [`Verdict::Ok`] once the bug is fixed. One that names a tick that never
/// ends is first played in a child process, or where there is no `fork`, on a thread.
pub fn verify<S: Simulation>(path: impl AsRef<Path>) -> Report {
    verify_file::<S>(path.as_ref(), Depth::Plain, &mut |_| (), &mut |_| ())
}

/// As [`verify()`], for a replay in memory.
pub fn verify_bytes<S: Simulation>(replay: &[u8]) -> Report {
    verify_source::<S>(Cursor::new(replay), Depth::Plain, &mut |_| ())
}

/// Verifies a file. `see_setup` is shown the very setup that is played, if there is one, and
/// `progress` is told of each share of the work that gets done.
pub fn verify_file<S: Simulation>(
    path: &Path,
    depth: Depth<S>,
    see_setup: &mut dyn FnMut(&S::Setup),
    progress: &mut dyn FnMut(f64),
) -> Report {
    let file = match open_file(path) {
        Ok(file) => file,
        Err(fault) => return Report::refusal(fault, None),
    };
    match Verifier::start(file, depth) {
        Ok(verifier) => {
            see_setup(verifier.run.setup());
            verifier.finish(progress)
        }
        Err(refusal) => *refusal,
    }
}

/// As [`verify_file`], for anything that can be read twice.
pub fn verify_source<S: Simulation>(
    source: impl Read + Seek,
    depth: Depth<S>,
    progress: &mut dyn FnMut(f64),
) -> Report {
    match Verifier::start(source, depth) {
        Ok(verifier) => verifier.finish(progress),
        Err(refusal) => *refusal,
    }
}

fn read_again<'a>(mut source: impl Read + Seek + 'a) -> Reading<Reader<'a>> {
    source.rewind()?;
    Reader::new(Box::new(source))
}

/// [`Lanes::check`]. Behind a pointer, its code is left out of a program that never verifies deeply.
type CheckLanes<'view, S> =
    Box<dyn FnMut(&Run<S>, Option<&Levels>) -> Result<Option<Finding>> + 'view>;

/// Runs the game, and tells the judge what it did.
pub(super) struct Verifier<'source, 'view, S: Simulation> {
    reader: Reader<'source>,
    run: Run<S>,
    hasher: StateHasher,
    lanes: Option<CheckLanes<'view, S>>,
    /// There is one in a deep verification, and for a replay that ends in a fault.
    finder: Option<FaultFinder<S>>,
    judge: Judge,
    /// The run as it stood when the game ended, if it has.
    at_ending: Option<Proved>,
    /// Whether the game's code has failed, after which it is run no further.
    failed: bool,
}

impl<'source, 'view, S: Simulation> Verifier<'source, 'view, S> {
    /// The error is the report on a replay that cannot be run, or not safely.
    pub fn start(
        mut source: impl Read + Seek + 'source,
        depth: Depth<'view, S>,
    ) -> Result<Self, Box<Report>> {
        // A first pass, without simulating, refuses a damaged or oversized file at once.
        let info = match Reader::new(Box::new(&mut source)).and_then(Info::read_to_end) {
            Ok(info) => info,
            Err(fault) => return Err(Box::new(Report::refusal(fault, None))),
        };
        #[cfg(not(target_family = "wasm"))]
        if SURVIVES_FAULTS {
            match super::runaway::report_runaway::<S>(&mut source, &info) {
                Ok(None) => {}
                Ok(Some(report)) => return Err(Box::new(report)),
                Err(refusal) => return Err(Box::new(Report::refusal(refusal, Some(info)))),
            }
        }
        let verifier = read_again(source).and_then(|reader| Self::new(reader, &info, depth));
        verifier.map_err(|fault| Box::new(Report::refusal(fault, Some(info))))
    }

    fn new(reader: Reader<'source>, info: &Info, depth: Depth<'view, S>) -> Reading<Self> {
        let mut verifier = Self {
            run: reader.start()?,
            reader,
            hasher: StateHasher::default(),
            lanes: None,
            finder: None,
            judge: Judge::new(info.clone()),
            at_ending: None,
            failed: false,
        };
        verifier.attempt(|verifier| verifier.check_start(depth));
        Ok(verifier)
    }

    fn finish(mut self, progress: &mut dyn FnMut(f64)) -> Report {
        loop {
            if let Some(report) = self.step() {
                return report;
            }
            progress(f64::from(self.reader.chunk.ticks()) / f64::from(self.judge.info.ticks));
        }
    }

    /// Checks the next chunk of ticks. When none is left it returns the report, and is used up.
    pub fn step(&mut self) -> Option<Report> {
        // The file may be growing as it is read, so this stops where the first pass did.
        if !self.failed && self.reader.ticks < self.judge.info.playable_ticks() {
            match self.reader.next_chunk() {
                Ok(true) => {
                    self.attempt(Self::check_chunk);
                    return None;
                }
                Ok(false) => {}
                Err(fault) => return Some(Report::refusal(fault, Some(self.judge.info.clone()))),
            }
        }
        self.attempt(Self::check_fatal_tick);
        self.attempt(Self::check_end);
        self.explain_desync();
        if SURVIVES_FAULTS && let Some(finder) = &mut self.finder {
            self.judge.report.warning = finder.growth.take();
        }
        Some(self.judge.report.clone())
    }

    /// Runs the game's code. The recording got past this point, so a failure here is a desync.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        if self.failed {
            return;
        }
        let cause = match catch_fault_aloud(|| work(self)) {
            Ok(Ok(())) => return,
            Ok(Err(error)) => error.to_string(),
            Err(panic) => {
                self.judge.report.fault_tick = Some(self.run.ticks());
                self.judge.report.fault.insert(panic).message.clone()
            }
        };
        self.judge.desync(self.run.ticks(), &[]);
        self.judge.report.cause = Some(cause);
        self.failed = true;
    }

    fn check_start(&mut self, depth: Depth<'view, S>) -> Result<()> {
        let parts = self.run.hash_parts(&mut self.hasher)?;
        self.judge.compare_start(parts)?;
        if let Depth::Deep(view) = depth {
            let mut lanes = Lanes::new(&self.run, view)?;
            self.lanes = Some(Box::new(move |run, input| {
                lanes.check(run, input.copied().map(Input::from_levels))
            }));
        }
        let fatal_tick = self.judge.info.fatal_tick.as_ref();
        let expected = fatal_tick.map(|fatal| fatal.fault.kind);
        if SURVIVES_FAULTS && (expected.is_some() || self.lanes.is_some()) {
            let finder = self.finder.insert(FaultFinder::new(&self.run, expected));
            if expected == Some(FaultKind::HiddenState) {
                finder.start_hunting(&self.run)?;
            }
        }
        self.look_deeper(None)
    }

    fn check_chunk(&mut self) -> Result<()> {
        // It is taken out while the verifier changes, and put back so that its memory is used again.
        let chunk = std::mem::take(&mut self.reader.chunk);
        let checked = self.check_ticks(&chunk);
        self.reader.chunk = chunk;
        checked
    }

    fn check_ticks(&mut self, chunk: &TickChunk) -> Result<()> {
        // After a desync the run goes on for its result, but there is nothing left to compare.
        let was_in_sync = self.judge.is_in_sync();
        for (levels, &recorded) in chunk.inputs.iter().zip(&chunk.checks) {
            self.run.step_levels(levels);
            if self.at_ending.is_none() && self.run.state().outcome().ending.is_some() {
                self.at_ending = Some(Proved::of(&self.run));
            }
            if was_in_sync {
                let parts = self.run.hash_parts(&mut self.hasher)?;
                self.judge.compare_tick(self.run.ticks(), parts, recorded);
            }
            if self.lanes.is_some() || self.finder.is_some() {
                self.look_deeper(Some(levels))?;
                if self.failed {
                    return Ok(());
                }
            }
        }
        self.judge.end_chunk(&chunk.digests);
        Ok(())
    }

    /// Looks for faults in a run that has just had this input, or that has not begun.
    fn look_deeper(&mut self, input: Option<&Levels>) -> Result<()> {
        let is_deep_and_in_sync = self.lanes.is_some() && self.judge.is_in_sync();
        if SURVIVES_FAULTS
            && let Some(finder) = &mut self.finder
            && (is_deep_and_in_sync || finder.is_hunting())
            && let Some(fault) = finder.check(&self.run, input)
        {
            self.stop_at_fault(self.run.ticks(), fault);
            return Ok(());
        }
        self.check_lanes(input)
    }

    fn check_fatal_tick(&mut self) -> Result<()> {
        let Some(fatal) = self.judge.info.fatal_tick.clone() else {
            return Ok(());
        };
        if !SURVIVES_FAULTS {
            let cause = "that tick is not played, since this build would not survive it";
            self.judge.report.cause = Some(cause.into());
            self.stop_at_fault(fatal.tick, fatal.fault);
            return Ok(());
        }
        if let Some(finder) = &mut self.finder
            && let Some(fault) = finder.try_tick(&mut self.run, fatal.input())
        {
            self.stop_at_fault(fatal.tick, fault);
        }
        Ok(())
    }

    fn stop_at_fault(&mut self, tick: u32, fault: Fault) {
        self.judge.report.set_fault(tick, fault);
        self.failed = true;
    }

    fn check_lanes(&mut self, input: Option<&Levels>) -> Result<()> {
        let Some(check_lanes) = &mut self.lanes else {
            return Ok(());
        };
        let Some(finding) = check_lanes(&self.run, input)? else {
            return Ok(());
        };
        if self.judge.is_in_sync() {
            self.judge.desync(finding.tick, &[]);
        }
        self.judge.report.finding = Some(finding);
        self.lanes = None;
        Ok(())
    }

    fn check_end(&mut self) -> Result<()> {
        let hash = hash_text(self.run.hash()?);
        let result = self.run.state().outcome();
        self.judge.compare_end(self.run.ticks(), hash, result);
        if self.judge.report.verdict == Verdict::Ok {
            let at_ending = self.at_ending.take();
            self.judge.report.proved = Some(at_ending.unwrap_or_else(|| Proved::of(&self.run)));
        }
        Ok(())
    }

    /// Adds what has changed in the game since the recording, and what its author can do.
    fn explain_desync(&mut self) {
        let reader = &self.reader;
        let report = &mut self.judge.report;
        if report.verdict != Verdict::Desync {
            return;
        }
        // The recording took its fields from the first state, so this does too.
        let fields = catch_panic(|| {
            let start = self.run.restart(self.run.seed())?;
            Ok(FieldNames::of(start.state()))
        });
        if let Ok(fields) = fields {
            report.fields = reader.field_changes(&fields);
        }
        // Hidden state that has been found is the cause, and no new version of the rules cures it.
        if report.finding.is_none() {
            let actions = action_names::<S::Action>();
            report.advice = Some(advice_on_desync(&self.judge.info, &actions));
        }
    }
}

fn advice_on_desync(info: &Info, actions: &[String]) -> String {
    let advice = if info.fatal_tick.is_some() {
        "the run goes another way before its fault, so this does not prove the bug fixed; if the fix \
         had to change earlier ticks, run `rerecord`, which keeps the fatal input, and run `explore` again"
    } else {
        "if the rules changed on purpose, raise `RULES` and keep the old rules, or run `rerecord`"
    };
    let recorded_actions = &info.header.actions;
    if actions.starts_with(recorded_actions) {
        return advice.into();
    }
    format!("the actions were {}; {advice}", recorded_actions.join(", "))
}

/// Compares hashes with the recording's, and keeps the report.
struct Judge {
    info: Info,
    digests: Digests,
    /// The first bad tick, until the end of its chunk tells which parts differ.
    bad_tick: Option<BadTick>,
    report: Report,
}

struct BadTick {
    tick: u32,
    found: TickCheck,
    recorded: TickCheck,
}

impl Judge {
    fn new(info: Info) -> Self {
        let verdict = if info.is_cut_short() {
            Verdict::Truncated
        } else {
            Verdict::Ok
        };
        Self {
            digests: Digests::new(info.header.parts.len()),
            bad_tick: None,
            report: Report::new(verdict, Some(info.clone())),
            info,
        }
    }

    fn is_in_sync(&self) -> bool {
        self.report.first_bad_tick.is_none()
    }

    /// Notes a desync in these parts, unless an earlier one is known.
    fn desync(&mut self, tick: u32, parts: &[usize]) {
        if self.report.first_bad_tick.is_none_or(|first| tick <= first) {
            self.report.verdict = Verdict::Desync;
            self.report.first_bad_tick = Some(tick);
            self.report.parts = self.info.header.part_names(parts);
        }
    }

    fn compare_start(&mut self, parts: &[u64]) -> Result<()> {
        let recorded = &self.info.header.start;
        if parts.len() != recorded.len() {
            let cause =
                "the state has other fields than it had, but the rules' version is the same";
            return Err(Error::invalid(cause));
        }
        let mut differing = Vec::from_iter(0..parts.len());
        differing.retain(|&part| parts[part] as u32 != recorded[part]);
        if !differing.is_empty() {
            self.desync(0, &differing);
        }
        Ok(())
    }

    #[inline]
    fn compare_tick(&mut self, tick: u32, parts: &[u64], recorded: TickCheck) {
        let found = TickCheck::of(parts);
        self.digests.add(parts);
        if found != recorded && self.bad_tick.is_none() {
            self.bad_tick = Some(BadTick {
                tick,
                found,
                recorded,
            });
            // Noted at once, in case the rest of the chunk panics.
            self.desync(tick, &[]);
        }
    }

    fn end_chunk(&mut self, recorded_digests: &[u16]) {
        if let Some(bad) = self.bad_tick.take() {
            let digests = Vec::from_iter(self.digests.values());
            let suspects = differing_digests(&digests, recorded_digests);
            self.desync(bad.tick, &narrow_down(suspects, bad.found, bad.recorded));
        }
        self.digests.reset();
    }

    fn compare_end(&mut self, ticks: u32, hash: String, result: Outcome) {
        if self.report.verdict == Verdict::Ok
            && let Some(summary) = &self.info.summary
            && (summary.hash != hash || summary.result != result)
        {
            let claim = format!("the file claims: {}, hash {}", summary.result, summary.hash);
            self.report.cause = Some(format!("{claim}; its inputs give: {result}, hash {hash}"));
            self.desync(ticks, &[]);
        }
        self.report.hash = Some(hash);
        self.report.result = Some(result);
    }
}
