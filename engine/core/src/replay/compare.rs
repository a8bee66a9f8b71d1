//! Finds where two recordings part, without running either.

use super::checks::{TickCheck, differing_digests, narrow_down};
use super::reader::Reader;
use crate::input::Levels;
use std::path::Path;
use tierce_pacing::Result;

/// Where two replays first differ.
#[derive(Debug, PartialEq)]
pub struct Parting {
    /// The first tick after which they do. 0 is the starting state.
    pub tick: u32,
    /// Whether that tick's inputs differ.
    pub inputs_differ: bool,
    /// The parts of the state that differ, where the files tell.
    pub parts: Vec<String>,
}

/// `None` if they agree for as long as both last.
pub fn first_parting(first: &Path, second: &Path) -> Result<Option<Parting>> {
    let mut first = TickCursor::open(first)?;
    let mut second = TickCursor::open(second)?;
    if first.reader.header.start != second.reader.header.start {
        return Ok(Some(parting_at_start(&first, &second)));
    }
    let mut tick = 0;
    while first.advance()? && second.advance()? {
        tick += 1;
        let inputs_differ = first.input() != second.input();
        if inputs_differ || first.check() != second.check() {
            let parts = first
                .reader
                .header
                .part_names(&differing_parts(&first, &second));
            return Ok(Some(Parting {
                tick,
                inputs_differ,
                parts,
            }));
        }
    }
    Ok(None)
}

fn parting_at_start(first: &TickCursor, second: &TickCursor) -> Parting {
    let header = &first.reader.header;
    let other_start = &second.reader.header.start;
    let mut parts = Vec::from_iter(0..header.parts.len());
    parts.retain(|&part| header.start.get(part) != other_start.get(part));
    Parting {
        tick: 0,
        inputs_differ: false,
        parts: header.part_names(&parts),
    }
}

fn differing_parts(first: &TickCursor, second: &TickCursor) -> Vec<usize> {
    if first.check() == second.check() {
        return Vec::new();
    }
    let first_chunk = &first.reader.chunk;
    let second_chunk = &second.reader.chunk;
    // Digests can be compared only if they cover the same ticks.
    if first.passed == second.passed && first_chunk.ticks() == second_chunk.ticks() {
        let suspects = differing_digests(&first_chunk.digests, &second_chunk.digests);
        return narrow_down(suspects, first.check(), second.check());
    }
    let all_parts = Vec::from_iter(0..first.reader.header.parts.len());
    Vec::from_iter(first.check().culprit(second.check(), &all_parts))
}

/// Goes through a replay one tick at a time.
struct TickCursor<'a> {
    path: &'a Path,
    reader: Reader<'a>,
    /// How many ticks of the reader's chunk have been passed, the present one included.
    passed: usize,
}

impl<'a> TickCursor<'a> {
    fn open(path: &'a Path) -> Result<Self> {
        let reader = Reader::open(path).map_err(|fault| fault.in_file(path))?;
        Ok(Self {
            path,
            reader,
            passed: 0,
        })
    }

    /// Moves to the next tick, and returns whether there is one.
    fn advance(&mut self) -> Result<bool> {
        if self.passed == self.reader.chunk.inputs.len() {
            let has_more = self.reader.next_chunk();
            if !has_more.map_err(|fault| fault.in_file(self.path))? {
                return Ok(false);
            }
            self.passed = 0;
        }
        self.passed += 1;
        Ok(true)
    }

    fn input(&self) -> &Levels {
        &self.reader.chunk.inputs[self.passed - 1]
    }

    fn check(&self) -> TickCheck {
        self.reader.chunk.checks[self.passed - 1]
    }
}
