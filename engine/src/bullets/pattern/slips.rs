//! A slip is a part of a pattern that is ignored or overridden, or does not do what it says. The
//! pattern still loads, and each slip becomes a warning.

use crate::text::line_and_column;
use roxmltree::Node;
use std::collections::BTreeSet;
use tierce_core::Error;

/// The most slips that are named. More would not be read, and each costs a search for its line.
const MAX_NAMED: usize = 100;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Slip {
    /// Where it is in the source, in bytes.
    offset: usize,
    cause: String,
}

/// The slips of one pattern, in the order of their places. One that is found twice is kept once.
#[derive(Default)]
pub(super) struct Slips(BTreeSet<Slip>);

impl Slips {
    /// Adds a slip at the place where a node starts.
    pub fn add(&mut self, node: Node, cause: String) {
        self.add_at(node.range().start, cause);
    }

    pub fn add_at(&mut self, offset: usize, cause: String) {
        self.0.insert(Slip { offset, cause });
    }

    /// A warning for each slip, with its line and column in `source`.
    pub fn into_warnings(self, source: &str) -> Vec<Error> {
        let unnamed = self.0.len().saturating_sub(MAX_NAMED);
        let mut warnings = Vec::new();
        for (index, slip) in self.0.into_iter().take(MAX_NAMED + 1).enumerate() {
            let cause = if index < MAX_NAMED {
                slip.cause
            } else {
                format!("more warnings from here on are not shown: {unnamed} in all")
            };
            let (line, column) = line_and_column(source, slip.offset);
            warnings.push(Error::invalid(cause).at(line, column));
        }
        warnings
    }
}

/// A file's own words, in quotes and cut short, for a warning to show.
pub(super) fn quoted(words: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    match words.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{:?}…", &words[..end]),
        None => format!("{words:?}"),
    }
}
