//! Plays an old replay's inputs under today's rules and setup, and records that anew.

use super::destination::Destination;
use super::divergence::{Divergence, DivergenceFinder};
use super::encoder::{Checkpoint, Encoder};
use super::header::{Header, Origin};
use super::info::Info;
use super::label::Label;
use super::reader::Reader;
use super::rerecord_report::{MOST_SETUP_DIFFERENCES, RerecordReport};
use super::saving::Saving;
use super::setup::{Encoding, StoredSetup};
use super::ticks::TickChunk;
use super::verdict::Unreadable;
use crate::input::{Input, Levels, MAX_ACTIONS, MAX_PLAYERS, RELEASED};
use crate::panics::catch_panic;
use crate::sim::{Run, Simulation};
use crate::value::{Difference, FieldChanges, FieldNames, Tree};
use std::path::Path;
use std::sync::Arc;
use tierce_pacing::Result;

/// Larger setups are not compared field by field, which takes about fifty times their size in memory.
const LARGEST_COMPARED_SETUP: usize = 4 << 20;

/// Plays the inputs of the replay in `file` under the rules `S` and this setup, records that to
/// `destination`, and reports where and how the run changed.
///
/// The replay may be of any version of the game's rules, and the old types are not needed. The new
/// file keeps its seed, player, tags, options and slowdown, but for those that `label` sets, and its
/// header says that it is [rerecorded](Header::rerecorded). Actions are matched by name where the
/// old file has names. If the game now ends sooner, so does the new file. An old file that is cut
/// short gives a complete one of the ticks that it has. One that ends in a fault keeps its fatal
/// input and the fault's name. That tick is not run, so verify the new file to learn whether the
/// fault still shows.
///
/// Nothing is written until the whole run has been played.
///
/// # Errors
/// If the file is unreadable, damaged or of another game, if the game rejects the setup or panics,
/// or if the run cannot be recorded or the new file written.
pub fn rerecord<S: Simulation>(
    file: impl AsRef<Path>,
    setup: impl Into<Arc<S::Setup>>,
    label: Label,
    destination: Destination,
) -> Result<RerecordReport> {
    let (replay, report) = match rerecord_in_memory::<S>(file.as_ref(), setup.into(), label) {
        Ok(played) => played,
        Err(error) => {
            destination.abandon();
            return Err(error);
        }
    };
    let (mut appender, mut saving) = Saving::start(destination);
    appender.append(&replay);
    drop(appender);
    saving.wait()?;
    Ok(report)
}

/// As [`rerecord`], but it returns the new replay with the report.
pub fn rerecord_in_memory<S: Simulation>(
    file: &Path,
    setup: Arc<S::Setup>,
    label: Label,
) -> Result<(Vec<u8>, RerecordReport)> {
    catch_panic(|| play_again::<S>(file, setup, label))
}

fn play_again<S: Simulation>(
    file: &Path,
    setup: Arc<S::Setup>,
    label: Label,
) -> Result<(Vec<u8>, RerecordReport)> {
    let in_file = |unreadable: Unreadable| unreadable.in_file(file);
    // A first pass refuses a damaged file at once, and learns how the old run ended.
    let old = Info::read(file)?;
    let mut reader = Reader::open(file).map_err(in_file)?;
    reader.check_game(S::ID).map_err(in_file)?;
    let old_setup = reader.setup.unpack().map_err(in_file)?;

    let run = Run::<S>::new(setup, old.header.seed)?;
    let fields = reader.field_changes(&FieldNames::of(run.state()));
    let setup_differences = compare_setups::<S>(&old_setup, run.setup())?;
    let mut rerun = Rerun::new(run, &old, label, fields)?;
    while !rerun.has_ended_sooner()
        && reader.ticks < old.playable_ticks()
        && reader.next_chunk().map_err(in_file)?
    {
        rerun.play_chunk(&reader.chunk)?;
    }
    rerun.finish(setup_differences)
}

/// Today's run, as it is fed the old inputs.
struct Rerun<'a, S: Simulation> {
    old: &'a Info,
    run: Run<S>,
    encoder: Encoder,
    actions: ActionMap,
    finder: DivergenceFinder,
    fields: FieldChanges,
    /// The old parts whose own fields have changed.
    reshaped_parts: Vec<String>,
    /// The run and its recording at the tick at which the game ended, if it has. The run goes on from
    /// there, since the old one may have too, and only a comparison tells.
    at_ending: Option<Checkpoint<S>>,
}

impl<'a, S: Simulation> Rerun<'a, S> {
    fn new(run: Run<S>, old: &'a Info, label: Label, fields: FieldChanges) -> Result<Self> {
        let mut header = Header::new(&run, old.header.fill_label(label))?;
        header.rerecorded = Some(origin_of(&old.header));
        Ok(Self {
            old,
            encoder: Encoder::new(&run, &header)?,
            actions: ActionMap::new(&old.header.actions, &header.actions),
            finder: DivergenceFinder::new(&old.header, &header, &run)?,
            reshaped_parts: fields.reshaped_among(&old.header.parts),
            fields,
            at_ending: None,
            run,
        })
    }

    fn play_chunk(&mut self, chunk: &TickChunk) -> Result<()> {
        for input in &chunk.inputs {
            self.encoder.expect_room()?;
            self.run
                .step(Input::from_levels(self.actions.translate(input)));
            self.encoder.record(&self.run)?;
            self.finder.observe(&self.run)?;
            if self.at_ending.is_none() && self.run.state().outcome().ending.is_some() {
                let mark = self.encoder.mark();
                self.at_ending = Some(Checkpoint {
                    run: self.run.clone(),
                    mark,
                });
            }
        }
        self.finder.end_chunk(chunk);
        Ok(())
    }

    /// Whether the game has ended in a run that is known not to be the old one.
    fn has_ended_sooner(&self) -> bool {
        self.at_ending.is_some() && !self.divergences().is_empty()
    }

    /// Those of parts whose fields are unchanged. Any other part differs whatever the rules do.
    fn divergences(&self) -> Vec<Divergence> {
        let mut divergences = self.finder.found.clone();
        for divergence in &mut divergences {
            divergence
                .parts
                .retain(|part| !self.reshaped_parts.contains(part));
        }
        divergences.retain(|divergence| !divergence.parts.is_empty());
        divergences
    }

    fn finish(mut self, setup_differences: Vec<Difference>) -> Result<(Vec<u8>, RerecordReport)> {
        let summary = self.old.summary.as_ref();
        let old_result = summary.map(|summary| summary.result);
        let mut divergences = self.divergences();
        let same_result = old_result.is_none_or(|old| old == self.run.state().outcome());
        let plays_the_same = same_result && divergences.is_empty();
        let mut fatal_tick = self.old.fatal_tick.as_ref();
        if !plays_the_same && let Some(ending) = self.at_ending {
            fatal_tick = None;
            self.encoder.rewind(&ending.mark);
            self.run = ending.run;
            divergences.retain(|divergence| divergence.earliest_tick <= self.run.ticks());
        }
        if let Some(fatal) = fatal_tick {
            let input = fatal.input().map(|input| self.actions.translate(input));
            self.encoder.finish_in_fault(input.as_ref(), &fatal.fault)?;
        } else {
            let slowdown = summary.map_or(0.0, |summary| summary.slowdown);
            self.encoder.finish(&self.run, slowdown)?;
        }

        let report = RerecordReport {
            old_rules: self.old.header.rules,
            rules: S::RULES,
            old_ticks: self.old.ticks,
            ticks: fatal_tick.map_or(self.run.ticks(), |fatal| fatal.tick),
            old_result,
            old_fault: self.old.fatal_tick.clone().map(|fatal| fatal.fault),
            result: self.run.state().outcome(),
            fields: self.fields,
            divergences,
            reshaped_parts: self.reshaped_parts,
            setup_differences,
            dropped_actions: self.actions.dropped,
        };
        Ok((self.encoder.into_ready(), report))
    }
}

fn origin_of(old: &Header) -> Origin {
    match &old.rerecorded {
        Some(origin) => origin.clone(),
        None => Origin {
            rules: old.rules,
            date: old.date,
            build: old.build.clone(),
        },
    }
}

fn compare_setups<S: Simulation>(old: &StoredSetup, setup: &S::Setup) -> Result<Vec<Difference>> {
    let today = StoredSetup::write(setup, old.encoding).ok();
    if today.as_ref() == Some(old) {
        return Ok(Vec::new());
    }
    if old.bytes.len() > LARGEST_COMPARED_SETUP {
        return Ok(vec![opaque_difference("one too large to compare")]);
    }
    let (old_tree, tree) = match (old.encoding, today) {
        (Encoding::Named, Some(today)) => {
            (Tree::of_tokens(&old.bytes), Tree::of_tokens(&today.bytes))
        }
        _ => match old.read::<S::Setup>() {
            Ok(old_setup) => (Tree::of(&old_setup)?, Tree::of(setup)?),
            Err(_) => return Ok(vec![opaque_difference("one that today's type cannot read")]),
        },
    };
    Ok(old_tree.differences_by_name(&tree, "setup", MOST_SETUP_DIFFERENCES))
}

/// Says that the setups differ, when the old one cannot be looked into.
fn opaque_difference(old: &str) -> Difference {
    Difference {
        path: "setup".into(),
        first: old.into(),
        second: "today's".into(),
    }
}

/// Moves input from the old file's actions to today's of the same names.
struct ActionMap {
    /// Each old action's name, and its place among today's if it has one.
    moves: Vec<ActionMove>,
    /// The actions that are gone and have been held.
    dropped: Vec<String>,
}

struct ActionMove {
    name: String,
    new_index: Option<usize>,
}

impl ActionMap {
    fn new(old_names: &[String], names: &[String]) -> Self {
        // A file without names is taken to have today's actions.
        let old_names = if old_names.is_empty() {
            names
        } else {
            old_names
        };
        let mut moves = Vec::new();
        for name in old_names.iter().take(MAX_ACTIONS) {
            let new_index = names.iter().take(MAX_ACTIONS).position(|new| new == name);
            moves.push(ActionMove {
                name: name.clone(),
                new_index,
            });
        }
        Self {
            moves,
            dropped: Vec::new(),
        }
    }

    fn translate(&mut self, old: &Levels) -> Levels {
        let mut new = Levels {
            pointer: old.pointer,
            ..Levels::default()
        };
        for player in 0..MAX_PLAYERS {
            let first_channel = player * MAX_ACTIONS;
            for (old_index, action) in self.moves.iter().enumerate() {
                let level = old.channels[first_channel + old_index];
                if let Some(new_index) = action.new_index {
                    new.channels[first_channel + new_index] = level;
                } else if level != RELEASED && !self.dropped.contains(&action.name) {
                    self.dropped.push(action.name.clone());
                }
            }
        }
        new
    }
}
