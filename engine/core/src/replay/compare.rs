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
        if inputs_differ || differing_checks(&first, &second).is_some() {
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

/// Both checks, if both ticks have one and they differ.
fn differing_checks(first: &TickCursor, second: &TickCursor) -> Option<[TickCheck; 2]> {
    let checks = [first.check()?, second.check()?];
    (checks[0] != checks[1]).then_some(checks)
}

fn differing_parts(first: &TickCursor, second: &TickCursor) -> Vec<usize> {
    let Some([first_check, second_check]) = differing_checks(first, second) else {
        return Vec::new();
    };
    let first_chunk = &first.reader.chunk;
    let second_chunk = &second.reader.chunk;
    // Digests can be compared only if they cover the same ticks.
    if first.passed == second.passed && first_chunk.ticks() == second_chunk.ticks() {
        let suspects = differing_digests(&first_chunk.digests, &second_chunk.digests);
        return narrow_down(suspects, first_check, second_check);
    }
    let all_parts = Vec::from_iter(0..first.reader.header.parts.len());
    Vec::from_iter(first_check.culprit(second_check, &all_parts))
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
        if self.reader.fatal_tick.is_some() {
            return Ok(false);
        }
        if self.passed == self.reader.chunk.inputs.len() {
            let has_more = self.reader.next_chunk();
            if !has_more.map_err(|fault| fault.in_file(self.path))? {
                return Ok(self.fatal_input().is_some());
            }
            self.passed = 0;
        }
        self.passed += 1;
        Ok(true)
    }

    /// There is one while the cursor is at a fatal tick.
    fn fatal_input(&self) -> Option<&Levels> {
        self.reader.fatal_tick.as_ref()?.input()
    }

    fn input(&self) -> &Levels {
        match self.fatal_input() {
            Some(input) => input,
            None => &self.reader.chunk.inputs[self.passed - 1],
        }
    }

    /// A fatal tick has none.
    fn check(&self) -> Option<TickCheck> {
        if self.fatal_input().is_some() {
            return None;
        }
        Some(self.reader.chunk.checks[self.passed - 1])
    }
}
