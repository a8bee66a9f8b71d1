//! Sums up what the search has seen: the range of each field, and the places visited.
//!
//! Each thread keeps a tally of its own. They add up to the same whichever thread did which job.

use super::grids::Map;
use super::interface::{Coverage, FieldCoverage, Seen, Visits};
use super::model::Model;
use super::reading::square;
use super::tables::KeyMap;
use crate::value::{Enums, FieldPath, Leaf, LeafKind, mix};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(super) struct Tally {
    /// By the fields' shapes.
    fields: KeyMap<FieldTally>,
    /// The top-level fields of the first state, in order.
    top_level: Vec<String>,
    places: BTreeMap<Map, KeyMap<SquareTally>>,
}

#[derive(Clone)]
struct FieldTally {
    path: FieldPath,
    kind: LeafKind,
    /// The least and the greatest of each coordinate.
    extent: [[f64; 2]; 2],
    was_always_finite: bool,
    variants: BTreeSet<&'static str>,
    /// The value at the last look, which spares most of the work.
    last_bits: Option<u64>,
}

struct SquareTally {
    column: i64,
    row: i64,
    count: u32,
}

impl Tally {
    /// Gives false if a field is new to it. The leaves must then be [introduced](Self::introduce).
    pub fn note(&mut self, leaves: &[Leaf]) -> bool {
        for leaf in leaves {
            match self.fields.get_mut(&leaf.shape) {
                Some(field) => field.note(leaf),
                None => return false,
            }
        }
        true
    }

    pub fn introduce(&mut self, leaves: &[Leaf], mut paths: BTreeMap<u64, FieldPath>) {
        let is_first_state = self.fields.is_empty();
        for leaf in leaves {
            let field = self.fields.entry(leaf.shape).or_insert_with(|| FieldTally {
                path: paths.remove(&leaf.shape).unwrap_or_default(),
                kind: leaf.kind,
                extent: [[f64::INFINITY, f64::NEG_INFINITY]; 2],
                was_always_finite: true,
                variants: BTreeSet::new(),
                last_bits: None,
            });
            field.note(leaf);
            let top = top_level(&field.path.general);
            if is_first_state && self.top_level.last().is_none_or(|last| last != top) {
                self.top_level.push(top.into());
            }
        }
    }

    pub fn note_places(&mut self, leaves: &[Leaf], maps: &[Map]) {
        for map in maps {
            let find = |shape: u64| leaves.iter().find(|leaf| leaf.shape == shape);
            let (Some(across), Some(down)) = (find(map.shapes[0]), find(map.shapes[1])) else {
                continue;
            };
            let column = square(across.numbers[0], map.exponents[0]);
            let row = square(
                down.numbers[usize::from(down.kind.is_point())],
                map.exponents[1],
            );
            let squares = self.places.entry(*map).or_default();
            add_visits(
                squares,
                SquareTally {
                    column,
                    row,
                    count: 1,
                },
            );
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (shape, theirs) in other.fields {
            let ours = self.fields.entry(shape).or_insert_with(|| theirs.clone());
            ours.merge(&theirs);
        }
        for (map, theirs) in other.places {
            let ours = self.places.entry(map).or_default();
            for square in theirs.into_values() {
                add_visits(ours, square);
            }
        }
    }

    pub fn coverage(&self, model: &Model, enums: &Enums) -> Coverage {
        Coverage {
            fields: self.field_coverage(model, enums),
            places: model
                .maps
                .iter()
                .filter_map(|map| self.visits(map))
                .collect(),
        }
    }

    /// Fields that differ only in their indices are joined.
    fn field_coverage(&self, model: &Model, enums: &Enums) -> Vec<FieldCoverage> {
        let mut joined = BTreeMap::new();
        for (&shape, field) in &self.fields {
            let path = &field.path.general;
            let is_top = |name: &String| name == top_level(path);
            let order = self.top_level.iter().position(is_top).unwrap_or(usize::MAX);
            let entry = joined.entry((order, path, field.kind as u8));
            let (sum, is_ignored) = entry.or_insert_with(|| (field.clone(), true));
            sum.merge(field);
            *is_ignored &= model.is_churn(shape);
        }
        let mut fields = Vec::new();
        for (field, is_ignored) in joined.into_values() {
            if self.is_skipped_value(&field) {
                continue;
            }
            if let Some(seen) = field.seen(enums) {
                fields.push(FieldCoverage {
                    path: field.path.general,
                    seen,
                    is_ignored,
                    was_always_finite: field.was_always_finite,
                });
            }
        }
        fields
    }

    /// A field that serde skips when it is empty or zero looks like an option that is never `Some`.
    fn is_skipped_value(&self, field: &FieldTally) -> bool {
        let is_its_value = |other: &FieldTally| {
            other.path.general == field.path.general && other.kind != LeafKind::Variant
        };
        field.variants == BTreeSet::from(["None"]) && self.fields.values().any(is_its_value)
    }

    /// Squares grow as the search spreads, so those of earlier models are joined into this one's.
    fn visits(&self, map: &Map) -> Option<Visits> {
        let mut counts = BTreeMap::new();
        for (earlier, squares) in &self.places {
            let [across, down] = [0, 1].map(|axis| map.exponents[axis] - earlier.exponents[axis]);
            if earlier.shapes != map.shapes || across < 0 || down < 0 {
                continue;
            }
            for square in squares.values() {
                let column = i32::try_from(square.column >> across.min(63));
                let row = i32::try_from(square.row >> down.min(63));
                if let (Ok(column), Ok(row)) = (column, row) {
                    let count: &mut u32 = counts.entry((column, row)).or_default();
                    *count = count.saturating_add(square.count);
                }
            }
        }
        if counts.is_empty() {
            return None;
        }
        let mut path = self.fields.get(&map.shapes[0])?.path.exact.clone();
        if map.shapes[1] != map.shapes[0] {
            path = format!("{path}, {}", self.fields.get(&map.shapes[1])?.path.exact);
        }
        let counts = counts.into_iter();
        Some(Visits {
            path,
            square: map.exponents.map(|exponent| libm::scalbn(1.0, exponent)),
            counts: Vec::from_iter(counts.map(|((column, row), count)| (column, row, count))),
        })
    }
}

impl FieldTally {
    #[inline]
    fn note(&mut self, leaf: &Leaf) {
        if self.last_bits == Some(leaf.bits) {
            return;
        }
        self.last_bits = Some(leaf.bits);
        if leaf.is_finite {
            self.widen(leaf.numbers);
        } else {
            self.was_always_finite = false;
        }
        if leaf.kind == LeafKind::Variant {
            self.variants.insert(leaf.variant);
        }
    }

    fn widen(&mut self, numbers: [f64; 2]) {
        for ([least, greatest], number) in self.extent.iter_mut().zip(numbers) {
            // Adding zero turns -0 into 0, so that it does not matter which came first.
            if number < *least {
                *least = number + 0.0;
            }
            if number > *greatest {
                *greatest = number + 0.0;
            }
        }
    }

    fn merge(&mut self, other: &Self) {
        let [across, down] = other.extent;
        let has_numbers = across[0] <= across[1];
        if has_numbers {
            self.widen([across[0], down[0]]);
            self.widen([across[1], down[1]]);
        }
        self.was_always_finite &= other.was_always_finite;
        self.variants.extend(&other.variants);
    }

    fn seen(&self, enums: &Enums) -> Option<Seen> {
        Some(match self.kind {
            LeafKind::Integer | LeafKind::Float => Seen::Numbers(self.extent[0]),
            LeafKind::IntegerPoint | LeafKind::FloatPoint => Seen::Points(self.extent),
            LeafKind::Length => Seen::Lengths(self.extent[0].map(|length| length as u64)),
            LeafKind::Variant => self.variants_seen(enums),
            LeafKind::Label | LeafKind::Changes => return None,
        })
    }

    /// An option of an enum has the variants of both.
    fn variants_seen(&self, enums: &Enums) -> Seen {
        let mut all = Vec::new();
        for pair in [["None", "Some"], ["false", "true"]] {
            if pair.iter().any(|name| self.variants.contains(name)) {
                all.extend(pair);
            }
        }
        for &name in enums
            .variants_at(&self.path.general)
            .iter()
            .chain(&self.variants)
        {
            if !all.contains(&name) {
                all.push(name);
            }
        }
        if all.len() > 2 {
            // The variants inside the option say as much.
            all.retain(|&name| name != "Some");
        }
        let names = all.into_iter().map(String::from);
        let (met, never_met) = names.partition(|name| self.variants.contains(name.as_str()));
        Seen::Variants { met, never_met }
    }
}

fn add_visits(squares: &mut KeyMap<SquareTally>, visits: SquareTally) {
    let key = mix(visits.column as u64, visits.row as u64);
    let square = squares
        .entry(key)
        .or_insert(SquareTally { count: 0, ..visits });
    square.count = square.count.saturating_add(visits.count);
}

fn top_level(path: &str) -> &str {
    path.split(['.', '[', ',']).next().unwrap_or(path)
}
