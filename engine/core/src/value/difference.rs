//! Finds the places where two trees differ.

use super::tree::Tree;
use std::collections::BTreeMap;
use std::fmt;

/// A value is cut after this many characters, so that a difference fits in two lines of a terminal.
const LONGEST_VALUE: usize = 70;
/// How many characters before their first difference two long values are shown from.
const CONTEXT: usize = 20;
/// Stands for the value of a key that only the other side has.
const ABSENT: &str = "absent";

/// One place where two states differ. It prints as `enemies[3].position.x: 12.5 and 12.500001`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The way from the top of the state to the value.
    pub path: String,
    /// The value in the first state.
    pub first: String,
    /// The value in the second.
    pub second: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} and {}", self.path, self.first, self.second)
    }
}

impl Tree {
    /// The first `limit` differences, in the order of the state's fields. Two maps whose keys
    /// differ, if only in their order, are one difference.
    pub fn differences(&self, other: &Self, limit: usize) -> Vec<Difference> {
        let mut search = Search::new(Pairing::ByPosition, "state", limit);
        search.compare(self, other, "");
        search.found
    }

    /// As [`differences`](Self::differences), for trees of two versions of a type: fields and keys
    /// are matched by name. `root` is what the whole value is called.
    pub fn differences_by_name(&self, other: &Self, root: &str, limit: usize) -> Vec<Difference> {
        let mut search = Search::new(Pairing::ByName, root, limit);
        search.compare(self, other, "");
        search.found
    }
}

/// How the entries of two maps are paired.
#[derive(Clone, Copy, PartialEq)]
enum Pairing {
    ByPosition,
    ByName,
}

type Entries = [(String, Tree)];

struct Search<'a> {
    pairing: Pairing,
    root: &'a str,
    limit: usize,
    found: Vec<Difference>,
}

impl<'a> Search<'a> {
    fn new(pairing: Pairing, root: &'a str, limit: usize) -> Self {
        Self {
            pairing,
            root,
            limit,
            found: Vec::new(),
        }
    }

    fn compare(&mut self, first: &Tree, second: &Tree, path: &str) {
        if self.found.len() >= self.limit || first == second {
            return;
        }
        match (first, second) {
            (Tree::List(first), Tree::List(second)) => self.compare_lists(first, second, path),
            (Tree::Map(first), Tree::Map(second)) => match self.pairing {
                Pairing::ByPosition => self.compare_by_position(first, second, path),
                Pairing::ByName => self.compare_by_name(first, second, path),
            },
            _ => self.report_values(path, &first.to_string(), &second.to_string()),
        }
    }

    fn compare_lists(&mut self, first: &[Tree], second: &[Tree], path: &str) {
        if first.len() != second.len() {
            let first_length = format!("{} items", first.len());
            let second_length = format!("{} items", second.len());
            self.report(path, first_length, second_length);
        }
        for (index, (first, second)) in first.iter().zip(second).enumerate() {
            self.compare(first, second, &format!("{path}[{index}]"));
        }
    }

    fn compare_by_position(&mut self, first: &Entries, second: &Entries, path: &str) {
        let mut first_keys = keys(first);
        let mut second_keys = keys(second);
        if first_keys == second_keys {
            for ((key, first), (_, second)) in first.iter().zip(second) {
                self.compare(first, second, &format!("{path}.{key}"));
            }
            return;
        }
        let first_text = shortened(&format!("keys {first_keys:?}"));
        let mut second_text = shortened(&format!("keys {second_keys:?}"));
        first_keys.sort();
        second_keys.sort();
        if first_keys == second_keys {
            second_text += " (the same keys in another order, as from a HashMap)";
        }
        self.report(path, first_text, second_text);
    }

    fn compare_by_name(&mut self, first: &Entries, second: &Entries, path: &str) {
        let mut unpaired = BTreeMap::new();
        for (key, value) in second {
            unpaired.insert(key, value);
        }
        for (key, first) in first {
            let path = format!("{path}.{key}");
            match unpaired.remove(key) {
                Some(second) => self.compare(first, second, &path),
                None => self.report_values(&path, &first.to_string(), ABSENT),
            }
        }
        for (key, second) in unpaired {
            self.report_values(&format!("{path}.{key}"), ABSENT, &second.to_string());
        }
    }

    /// Reports two values, cut short so that the place where they differ stays in sight.
    fn report_values(&mut self, path: &str, first: &str, second: &str) {
        let pairs = first.chars().zip(second.chars());
        let shared = pairs.take_while(|(first, second)| first == second).count();
        if shared < LONGEST_VALUE {
            self.report(path, shortened(first), shortened(second));
        } else {
            let start = shared - CONTEXT;
            self.report(path, excerpt(first, start), excerpt(second, start));
        }
    }

    fn report(&mut self, path: &str, first: String, second: String) {
        if self.found.len() >= self.limit {
            return;
        }
        let path = match path {
            "" => self.root,
            _ => path.trim_start_matches('.'),
        };
        self.found.push(Difference {
            path: path.into(),
            first,
            second,
        });
    }
}

fn keys(entries: &Entries) -> Vec<&str> {
    entries.iter().map(|(key, _)| key.as_str()).collect()
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// The text from its character number `start` on, shortened.
fn excerpt(text: &str, start: usize) -> String {
    let rest: String = text.chars().skip(start).collect();
    format!("...{}", shortened(&rest))
}

#[cfg(test)]
mod tests {
    use super::super::tree::tests::state;
    use super::*;

    fn lines(differences: Vec<Difference>) -> Vec<String> {
        differences.iter().map(Difference::to_string).collect()
    }

    #[test]
    fn differences_give_the_path_and_both_values() {
        let first = state(&[1.0, 12.5], None);
        let second = state(&[1.0, 12.500001, 3.0], Some(2));
        let expected = [
            "xs: 2 items and 3 items",
            "xs[1]: 12.5 and 12.500001",
            "kinds.[2, 3].Armed.shots: null and 2",
        ];
        assert_eq!(lines(first.differences(&second, 9)), expected);
        assert_eq!(lines(first.differences(&second, 2)), expected[..2]);
    }

    #[test]
    fn matching_by_name_looks_past_fields_that_came_went_or_moved() {
        let first: Tree = serde_json::from_str(r#"{"a": 1, "b": 2, "c": 3}"#).unwrap();
        let second: Tree = serde_json::from_str(r#"{"d": 4, "c": 3, "b": 5}"#).unwrap();
        let found = first.differences_by_name(&second, "setup", 9);
        assert_eq!(
            lines(found),
            ["a: 1 and absent", "b: 2 and 5", "d: absent and 4"]
        );
    }

    #[test]
    fn long_texts_are_shown_where_they_differ() {
        let padding = "é".repeat(200);
        let first = Tree::of(&format!("{padding}slow")).unwrap();
        let second = Tree::of(&format!("{padding}fast")).unwrap();
        let found = first.differences(&second, 1);
        assert!(found[0].first.ends_with("éslow\""));
        assert!(found[0].second.ends_with("éfast\""));
    }
}
