//! Snapshots of a run, which make seeking quick, and the trip through serde that tests a state.

use crate::input::Levels;
use crate::sim::{Run, Simulation};
use crate::value::{Difference, StateHasher, Tree, from_tokens, to_tokens, unhashable};
use std::fmt;
use tierce_pacing::{Error, ErrorKind, Result};

/// Snapshots never take more memory than this. When they would, every other one is dropped.
const MOST_BYTES: usize = 256 << 20;
/// Ticks between snapshots, until memory is short.
const FIRST_SPACING: u32 = 120;
/// A clone's memory cannot be measured, so it is taken to be this many times the size of its tokens.
const CLONE_BYTES_A_TOKEN_BYTE: usize = 2;

/// A state that postcard has written, and read back.
struct PostcardTrip<S> {
    bytes: Vec<u8>,
    copy: S,
    /// Whether the copy has the original's hash.
    is_exact: bool,
}

/// `None` for a state that postcard cannot read back: one with serde's `tag`, `untagged`, `flatten`
/// or `skip_serializing_if` in it. That can differ from one tick to the next.
fn postcard_trip<S: Simulation>(
    state: &S,
    hasher: &mut StateHasher,
) -> Result<Option<PostcardTrip<S>>> {
    let original = hasher.hash_plainly(state)?.to_vec();
    if hasher.saw_skipped_field() {
        return Ok(None);
    }
    let Ok(bytes) = postcard::to_stdvec(state) else {
        return Ok(None);
    };
    let Ok(copy) = postcard::from_bytes(&bytes) else {
        return Ok(None);
    };
    let is_exact = hasher.hash(&copy)? == original;
    Ok(Some(PostcardTrip {
        bytes,
        copy,
        is_exact,
    }))
}

/// Writes the run's state and reads it back, which loses whatever serde does not see. If the copy
/// even has another hash, returns the first place where it differs.
pub(super) fn pass_through_serde<S: Simulation>(
    run: &mut Run<S>,
    hasher: &mut StateHasher,
) -> Result<Option<Difference>> {
    let trip = postcard_trip(run.state(), hasher)?;
    let is_exact = trip.as_ref().is_some_and(|trip| trip.is_exact);
    let copy = match trip {
        Some(trip) if is_exact => trip.copy,
        // An inexact copy is better than an error, since comparing it shows what was lost.
        Some(trip) => token_trip(run.state()).unwrap_or(trip.copy),
        None => token_trip(run.state())?,
    };
    let mut misread = None;
    if !is_exact && hasher.hash(&copy)?.to_vec() != hasher.hash(run.state())? {
        let original = Tree::of(run.state())?;
        misread = original.differences(&Tree::of(&copy)?, 1).pop();
    }
    run.restore(copy, run.ticks(), *run.input().levels());
    Ok(misread)
}

fn token_trip<S: Simulation>(state: &S) -> Result<S> {
    let tokens = to_tokens(state).map_err(unhashable)?;
    from_tokens(&tokens).map_err(unrestorable)
}

pub(crate) fn unrestorable(cause: impl fmt::Display) -> Error {
    let cause = format!("the state does not survive a snapshot: {cause}");
    Error::new(ErrorKind::State, cause)
}

/// A run at one tick, without its setup.
pub(super) struct Snapshot<S> {
    pub ticks: u32,
    input: Levels,
    state: SavedState<S>,
    /// The memory that it takes.
    bytes: usize,
}

enum SavedState<S> {
    /// Postcard's bytes, which are few and can be counted.
    Packed(Box<[u8]>),
    /// For a state that postcard does not carry exactly.
    Cloned(Box<S>),
}

impl<S: Simulation> Snapshot<S> {
    fn of(run: &Run<S>, hasher: &mut StateHasher) -> Result<Self> {
        let state = match postcard_trip(run.state(), hasher)? {
            Some(trip) if trip.is_exact => SavedState::Packed(trip.bytes.into()),
            _ => SavedState::Cloned(Box::new(run.state().clone())),
        };
        let state_bytes = match &state {
            SavedState::Packed(bytes) => bytes.len(),
            SavedState::Cloned(_) => {
                let tokens = to_tokens(run.state()).map_err(unhashable)?;
                size_of::<S>() + CLONE_BYTES_A_TOKEN_BYTE * tokens.len()
            }
        };
        Ok(Self {
            ticks: run.ticks(),
            input: *run.input().levels(),
            state,
            bytes: size_of::<Self>() + state_bytes,
        })
    }

    pub fn restore(&self, run: &mut Run<S>) -> Result<()> {
        let state = match &self.state {
            SavedState::Packed(bytes) => postcard::from_bytes(bytes).map_err(unrestorable)?,
            SavedState::Cloned(state) => S::clone(state),
        };
        run.restore(state, self.ticks, self.input);
        Ok(())
    }
}

/// Evenly spaced snapshots of one run, within a limit on their memory.
pub(super) struct Snapshots<S> {
    /// One for every `spacing` ticks, from the first such tick on.
    kept: Vec<Snapshot<S>>,
    spacing: u32,
    pub bytes: usize,
    pub most_bytes: usize,
    hasher: StateHasher,
}

impl<S: Simulation> Snapshots<S> {
    pub fn new() -> Self {
        Self {
            kept: Vec::new(),
            spacing: FIRST_SPACING,
            bytes: 0,
            most_bytes: MOST_BYTES,
            hasher: StateHasher::default(),
        }
    }

    /// The latest snapshot from before this tick.
    pub fn before(&self, tick: u32) -> Option<&Snapshot<S>> {
        let earlier = self.kept.partition_point(|snapshot| snapshot.ticks < tick);
        self.kept[..earlier].last()
    }

    /// Takes a snapshot if the run is at a tick where one is due.
    pub fn offer(&mut self, run: &Run<S>) -> Result<()> {
        let is_new = self.kept.last().is_none_or(|last| last.ticks < run.ticks());
        if !is_new || !run.ticks().is_multiple_of(self.spacing) {
            return Ok(());
        }
        let snapshot = Snapshot::of(run, &mut self.hasher)?;
        self.bytes += snapshot.bytes;
        self.kept.push(snapshot);
        while self.bytes > self.most_bytes {
            self.drop_every_other();
        }
        Ok(())
    }

    fn drop_every_other(&mut self) {
        self.spacing *= 2;
        self.kept
            .retain(|snapshot| snapshot.ticks.is_multiple_of(self.spacing));
        self.bytes = self.kept.iter().map(|snapshot| snapshot.bytes).sum();
    }
}
