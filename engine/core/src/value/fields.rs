//! Lists the fields of a state at every depth, and says which of them came or went.
//!
//! A replay stores the list once, in its header, so it costs a tick nothing.

use super::hash::{REMAINING_FIELDS, WHOLE_STATE};
use super::probe::{ANY_ITEM, Found, structs_in};
use super::walk::{Group, Scalar, Sink, walk};
use crate::printable::Printable;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// The path of the state itself.
const TOP: &str = "";
/// What a report calls that path. With its space, it cannot be taken for a field.
const TOP_IN_WORDS: &str = "the state";

/// The fields of each struct in a state, by the struct's path, such as `player` or `enemies[]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct FieldNames(BTreeMap<String, Vec<String>>);

impl FieldNames {
    /// The fields that this state has, and those that its type has room for.
    pub fn of<T: Serialize + DeserializeOwned>(state: &T) -> Self {
        let mut collector = Collector::default();
        // Hashing reports a state that cannot be walked. The names seen until then are still right.
        let _ = walk(state, &mut collector);
        collector.finish(structs_in::<T>())
    }

    /// All that a replay of version 1 tells: the names of its parts.
    pub fn of_parts(parts: &[impl AsRef<str>]) -> Self {
        let mut names = Self::default();
        if let [only] = parts
            && only.as_ref() == WHOLE_STATE
        {
            return names;
        }
        for part in parts {
            names.add(TOP, part.as_ref());
        }
        names
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn add(&mut self, owner: &str, name: &str) {
        let fields = self.0.entry(owner.into()).or_default();
        if !fields.iter().any(|field| field == name) {
            fields.push(name.into());
        }
    }

    /// What changed from these fields to `today`'s, in the structs that both know.
    pub fn changes_to(&self, today: &Self) -> FieldChanges {
        let mut changes = FieldChanges::default();
        for (owner, old) in &self.0 {
            if let Some(new) = today.0.get(owner) {
                changes.compare_struct(owner, old, new);
            }
        }
        changes
    }
}

/// The fields of a state that differ from those in a replay. It prints as one line, such as
/// `new in the state: player.dash, enemies[].armour; gone from the state: lives`.
///
/// A replay of version 1 of the file format knows only the top-level fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FieldChanges {
    /// The fields that the state has now, and did not have then.
    pub added: Vec<String>,
    /// The fields that it had then, and no longer has.
    pub removed: Vec<String>,
    /// The structs whose fields are in another order. The state's own is called `the state`.
    pub reordered: Vec<String>,
}

impl FieldChanges {
    /// Whether no change is known.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty() && self.reordered.is_empty()
    }

    /// Those of a state's parts inside which something changed, which by itself alters their hashes.
    pub(crate) fn reshaped_among(&self, parts: &[String]) -> Vec<String> {
        let is_one_part = parts == [WHOLE_STATE];
        if is_one_part && !self.is_empty() {
            return parts.to_vec();
        }
        let mut reshaped = parts.to_vec();
        reshaped.retain(|part| self.reshapes(part));
        reshaped
    }

    fn reshapes(&self, part: &str) -> bool {
        if self.reordered.iter().any(|path| path == part) {
            return true;
        }
        let mut paths = self
            .added
            .iter()
            .chain(&self.removed)
            .chain(&self.reordered);
        paths.any(|path| is_inside(path, part))
    }

    fn compare_struct(&mut self, owner: &str, old: &[String], new: &[String]) {
        let mut old_order = Vec::new();
        for name in old {
            if new.contains(name) {
                old_order.push(name);
            } else if name != REMAINING_FIELDS {
                self.removed.push(field_path(owner, name));
            }
        }
        // After the last part that an old replay names, a field may be one that it did not name.
        let has_unnamed_fields = old.iter().any(|name| name == REMAINING_FIELDS);
        let mut new_order = Vec::new();
        for name in new {
            if old.contains(name) {
                new_order.push(name);
            } else if !has_unnamed_fields || new_order.len() < old_order.len() {
                self.added.push(field_path(owner, name));
            }
        }
        if old_order != new_order {
            let owner = if owner == TOP { TOP_IN_WORDS } else { owner };
            self.reordered.push(owner.into());
        }
    }
}

impl fmt::Display for FieldChanges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lists = [
            ("new in the state", &self.added),
            ("gone from the state", &self.removed),
            ("fields are in another order in", &self.reordered),
        ];
        let mut clauses = Vec::new();
        for (heading, paths) in lists {
            if !paths.is_empty() {
                clauses.push(format!("{heading}: {}", paths.join(", ")));
            }
        }
        write!(f, "{}", Printable(clauses.join("; ")))
    }
}

fn is_inside(path: &str, part: &str) -> bool {
    let rest = path.strip_prefix(part);
    rest.is_some_and(|rest| rest.starts_with(['.', '[']))
}

fn field_path(owner: &str, name: &str) -> String {
    let mut path = owner.to_owned();
    push_step(&mut path, name);
    path
}

fn push_step(path: &mut String, step: &str) {
    if !path.is_empty() && step != ANY_ITEM {
        path.push('.');
    }
    path.push_str(step);
}

/// Notes the fields that a walk meets.
#[derive(Default)]
struct Collector {
    names: FieldNames,
    /// The path of the value that is being walked.
    path: String,
    open: Vec<OpenGroup>,
}

struct OpenGroup {
    /// How much of the collector's path is this group's own.
    path_length: usize,
    /// Whether it is a struct with a flattened field, which serde writes as a map from names.
    is_flattened: bool,
    /// How many keys and values it has had.
    children: usize,
}

impl Collector {
    fn enter_field(&mut self, name: &str) {
        if let Some(group) = self.open.last() {
            self.path.truncate(group.path_length);
        }
        self.names.add(&self.path, name);
        push_step(&mut self.path, name);
    }

    fn expects_field_name(&self) -> bool {
        let group = self.open.last();
        group.is_some_and(|group| group.is_flattened && group.children.is_multiple_of(2))
    }

    fn count_child(&mut self) {
        if let Some(group) = self.open.last_mut() {
            group.children += 1;
        }
    }

    /// Adds the structs that the walk did not meet. Where it did, it knows better than a probe,
    /// which takes a field's aliases for fields.
    fn finish(mut self, probed: Vec<Found>) -> FieldNames {
        for found in probed {
            let mut owner = String::new();
            for step in found.path {
                push_step(&mut owner, step);
            }
            let fields = found.names.iter().map(|&name| name.into()).collect();
            self.names.0.entry(owner).or_insert(fields);
        }
        self.names
    }
}

impl Sink for Collector {
    /// A probe sees the readable form too.
    fn readable(&self) -> bool {
        true
    }

    fn scalar(&mut self, scalar: Scalar<'_>) {
        match scalar {
            Scalar::Some => return,
            Scalar::Text(name) if self.expects_field_name() => self.enter_field(name),
            _ => {}
        }
        self.count_child();
    }

    fn open(&mut self, group: Group) {
        let is_flattened = matches!(group, Group::Map(None));
        self.open.push(OpenGroup {
            path_length: self.path.len(),
            is_flattened,
            children: 0,
        });
        match group {
            Group::Struct | Group::Map(None) => {}
            Group::List(_) | Group::Tuple | Group::Map(_) => push_step(&mut self.path, ANY_ITEM),
            Group::Variant(_, name) => push_step(&mut self.path, name),
        }
    }

    fn field(&mut self, name: &'static str) {
        self.enter_field(name);
    }

    fn close(&mut self) {
        if let Some(group) = self.open.pop() {
            self.path.truncate(group.path_length);
        }
        self.count_child();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default, Serialize, Deserialize)]
    struct State {
        enemies: Vec<Enemy>,
        by_cell: BTreeMap<(i8, i8), Loot>,
        by_kind: BTreeMap<Rarity, Loot>,
        timed: Option<(u32, Loot)>,
        options: Options,
    }

    #[derive(Serialize, Deserialize)]
    struct Enemy {
        kind: Kind,
        escorts: Vec<Enemy>,
    }

    #[derive(Serialize, Deserialize)]
    enum Kind {
        Plain,
        Armed { shots: u8 },
    }

    #[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    enum Rarity {
        Common,
    }

    #[derive(Default, Serialize, Deserialize)]
    struct Loot {
        gold: u8,
    }

    #[derive(Default, Serialize, Deserialize)]
    struct Options {
        first: Loot,
        #[serde(flatten)]
        flattened: Loot,
    }

    #[test]
    fn fields_are_found_in_empty_lists_maps_options_and_variants() {
        let expected = serde_json::json!({
            "": ["enemies", "by_cell", "by_kind", "timed", "options"],
            "enemies[]": ["kind", "escorts"],
            "enemies[].kind.Armed": ["shots"],
            "by_cell[]": ["gold"],
            "by_kind[]": ["gold"],
            "timed[]": ["gold"],
            "options": ["first", "gold"],
            "options.first": ["gold"],
        });
        let empty = FieldNames::of(&State::default());
        assert_eq!(serde_json::to_value(&empty).unwrap(), expected);

        let enemy = Enemy {
            kind: Kind::Armed { shots: 1 },
            escorts: Vec::new(),
        };
        let full = State {
            enemies: vec![enemy],
            by_cell: [((0, 0), Loot::default())].into(),
            timed: Some(Default::default()),
            ..State::default()
        };
        assert_eq!(FieldNames::of(&full), empty);
    }

    #[test]
    fn a_change_reshapes_only_the_part_that_it_is_in() {
        let changes = FieldChanges {
            added: vec!["combo".into(), "ships[].hull".into()],
            reordered: vec![TOP_IN_WORDS.into(), "boss".into()],
            ..FieldChanges::default()
        };
        let parts = ["state", "ship", "ships", "boss"].map(String::from);
        assert_eq!(changes.reshaped_among(&parts), ["ships", "boss"]);
        assert_eq!(changes.reshaped_among(&[WHOLE_STATE.into()]), [WHOLE_STATE]);
    }

    #[test]
    fn fields_that_shared_an_old_replays_last_part_are_not_called_new() {
        let old = FieldNames::of_parts(&["a", "b", REMAINING_FIELDS]);
        let today = FieldNames::of_parts(&["a", "new", "b", "c", "d"]);
        assert_eq!(old.changes_to(&today).to_string(), "new in the state: new");
    }
}
