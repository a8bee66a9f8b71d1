//! Finds where two recordings part, without running either.

use super::reader::{Reader, open};
use super::verify::differing_parts;
use crate::Result;
use std::{fs::File, io::BufReader, path::Path};

/// Where two replays first differ.
#[derive(Debug, PartialEq)]
pub struct Parting {
    pub tick: u32,
    pub inputs_differ: bool,
    /// The parts of the state that differ, where the files tell.
    pub parts: Vec<String>,
}

struct Side<'a> {
    path: &'a Path,
    reader: Reader<BufReader<File>>,
    /// The index in the reader's chunk of the tick after the present one.
    next: usize,
}

impl<'a> Side<'a> {
    fn open(path: &'a Path) -> Result<Self> {
        Ok(Self {
            path,
            reader: open(path)
                .and_then(Reader::new)
                .map_err(|fault| fault.in_file(path))?,
            next: 0,
        })
    }

    fn advance(&mut self) -> Result<bool> {
        if self.next == self.reader.ticks.inputs.len() {
            self.next = 0;
            if !self
                .reader
                .next()
                .map_err(|fault| fault.in_file(self.path))?
            {
                return Ok(false);
            }
        }
        self.next += 1;
        Ok(true)
    }
}

/// `None` if they agree for as long as both last.
pub fn first_parting(first: &Path, second: &Path) -> Result<Option<Parting>> {
    let (mut a, mut b) = (Side::open(first)?, Side::open(second)?);
    let (header, other) = (a.reader.info.header.clone(), &b.reader.info.header);
    if header.start != other.start {
        let parts = header
            .parts
            .iter()
            .enumerate()
            .filter(|&(i, _)| header.start.get(i) != other.start.get(i));
        return Ok(Some(Parting {
            tick: 0,
            inputs_differ: false,
            parts: parts.map(|part| part.1.clone()).collect(),
        }));
    }
    let mut tick = 0;
    while a.advance()? && b.advance()? {
        tick += 1;
        let (ours, theirs) = (&a.reader.ticks, &b.reader.ticks);
        let checks = [ours.checks[a.next - 1], theirs.checks[b.next - 1]];
        let inputs_differ = ours.inputs[a.next - 1] != theirs.inputs[b.next - 1];
        if inputs_differ || checks[0] != checks[1] {
            // Digests can be compared only if they cover the same ticks.
            let aligned = (a.next, ours.inputs.len()) == (b.next, theirs.inputs.len());
            let parts = match checks[0].culprit(checks[1], &Vec::from_iter(0..header.parts.len())) {
                _ if checks[0] == checks[1] => vec![],
                _ if aligned => differing_parts(&header, checks, [&ours.digests, &theirs.digests]),
                culprit => culprit
                    .map(|part| header.parts[part].clone())
                    .into_iter()
                    .collect(),
            };
            return Ok(Some(Parting {
                tick,
                inputs_differ,
                parts,
            }));
        }
    }
    Ok(None)
}
