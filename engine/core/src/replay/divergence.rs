//! Finds when each part of today's state first differs from a recording of an older game.
//!
//! Parts are matched by name. A part that is gone, or differs already, is unknown: nothing says what
//! its old hash was. A tick's check still gives the exact tick while at most one part is unknown.
//! After that only the chunks' digests tell, to within half a second.

use super::checks::{Digests, TickCheck, differing_digests, narrow_down};
use super::header::Header;
use super::ticks::TickChunk;
use crate::sim::{Run, Simulation};
use crate::value::StateHasher;
use serde::Serialize;
use std::fmt;
use tierce_pacing::Result;

/// Parts of the state that first differ from an old recording at about the same time. It prints as
/// `at tick 298 in enemies`, or as `between ticks 271 and 300 in enemies, rng`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Divergence {
    /// They agree before this tick. 0 is the starting state.
    pub earliest_tick: u32,
    /// They have differed by this tick. It is `earliest_tick` where the old file tells the very tick.
    pub latest_tick: u32,
    /// The top-level parts. Where there are several, some may follow up to half a second later.
    pub parts: Vec<String>,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.earliest_tick == self.latest_tick {
            write!(f, "at tick {}", self.earliest_tick)?;
        } else {
            write!(
                f,
                "between ticks {} and {}",
                self.earliest_tick, self.latest_tick
            )?;
        }
        write!(f, " in {}", self.parts.join(", "))
    }
}

pub(super) struct DivergenceFinder {
    old: Header,
    hasher: StateHasher,
    /// Whether today's first state has the parts that the old one had. Then no names are matched, so
    /// that a state whose parts change during a run can be compared too.
    same_parts: bool,
    /// The old parts that are gone, or have differed.
    unknown: Vec<usize>,
    /// For each tick of the present chunk, today's hashes in the order of the old parts.
    chunk: Vec<Vec<u64>>,
    /// The ticks before the present chunk.
    ticks_before: u32,
    pub found: Vec<Divergence>,
}

impl DivergenceFinder {
    /// Compares the starting states. `today` is the header of today's run.
    pub fn new<S: Simulation>(old: &Header, today: &Header, run: &Run<S>) -> Result<Self> {
        let mut finder = Self::for_parts(old, &today.parts);
        run.hash_parts(&mut finder.hasher)?;
        finder.compare_start();
        Ok(finder)
    }

    fn for_parts(old: &Header, parts: &[String]) -> Self {
        let same_parts = old.parts == parts;
        let hasher = if same_parts {
            StateHasher::default()
        } else {
            StateHasher::with_former_order(&old.parts)
        };
        let mut gone = Vec::from_iter(0..old.parts.len());
        gone.retain(|&part| !parts.contains(&old.parts[part]));
        Self {
            old: old.clone(),
            hasher,
            same_parts,
            unknown: gone,
            chunk: Vec::new(),
            ticks_before: 0,
            found: Vec::new(),
        }
    }

    fn compare_start(&mut self) {
        let hashes = self.hashes_in_old_order();
        let mut differing = Vec::from_iter(0..self.old.parts.len());
        differing.retain(|&part| hashes[part] as u32 != self.old.start[part]);
        differing.retain(|part| !self.unknown.contains(part));
        if !differing.is_empty() {
            self.note(0, 0, &differing);
        }
    }

    /// Looks at today's run after a tick.
    pub fn observe<S: Simulation>(&mut self, run: &Run<S>) -> Result<()> {
        run.hash_parts(&mut self.hasher)?;
        self.chunk.push(self.hashes_in_old_order());
        Ok(())
    }

    /// The latest hashes, with 0 for a part that is gone.
    fn hashes_in_old_order(&self) -> Vec<u64> {
        if self.same_parts {
            return self.hasher.parts().to_vec();
        }
        let mut hashes = vec![0; self.old.parts.len()];
        for (name, &hash) in self.hasher.names().iter().zip(self.hasher.parts()) {
            if let Some(part) = self.old.parts.iter().position(|old| old == name) {
                hashes[part] = hash;
            }
        }
        hashes
    }

    /// Compares the ticks observed since the last call with the old chunk that they belong to.
    pub fn end_chunk(&mut self, recorded: &TickChunk) {
        let mut suspects = self.suspects(recorded);
        while !suspects.is_empty() {
            self.find_first_among(&suspects, recorded);
            suspects.retain(|part| !self.unknown.contains(part));
        }
        self.ticks_before += self.chunk.len() as u32;
        self.chunk.clear();
    }

    /// The parts that agreed until this chunk, and may differ somewhere in it.
    fn suspects(&self, recorded: &TickChunk) -> Vec<usize> {
        let mut digests = Digests::new(self.old.parts.len());
        for hashes in &self.chunk {
            digests.add(hashes);
        }
        let digests = Vec::from_iter(digests.values());
        let mut suspects = differing_digests(&digests, &recorded.digests);
        suspects.retain(|part| !self.unknown.contains(part));
        suspects
    }

    /// Notes at least one of the suspects.
    fn find_first_among(&mut self, suspects: &[usize], recorded: &TickChunk) {
        let first_tick = self.ticks_before + 1;
        for (index, hashes) in self.chunk.iter().enumerate() {
            let found = TickCheck::of(hashes);
            let old = recorded.checks[index];
            let parts = match self.unknown[..] {
                [] if found != old => narrow_down(suspects.to_vec(), found, old),
                [unknown] if !found.agrees_apart_from(old, unknown) => suspects.to_vec(),
                _ => continue,
            };
            let tick = first_tick + index as u32;
            self.note(tick, tick, &parts);
            return;
        }
        let last_tick = self.ticks_before + self.chunk.len() as u32;
        self.note(first_tick, last_tick, suspects);
    }

    fn note(&mut self, earliest_tick: u32, latest_tick: u32, parts: &[usize]) {
        self.unknown.extend(parts);
        let parts = self.old.part_names(parts);
        self.found.push(Divergence {
            earliest_tick,
            latest_tick,
            parts,
        });
    }
}
