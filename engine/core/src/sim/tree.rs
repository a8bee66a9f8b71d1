//! A state as a tree that can be printed as JSON, read back and compared.

use super::walk::{Group, Scalar, Sink, walk};
use crate::Result;
use serde::de::{self, Deserialize, MapAccess, SeqAccess};
use std::fmt::{self, Write};

/// Unlike JSON values, it keeps the order of a map, keys of any type, NaN, and the shortest digits
/// that name an `f32`.
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    /// A number, string, boolean or null, as JSON text.
    Leaf(String),
    List(Vec<Tree>),
    Map(Vec<(String, Tree)>),
}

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
    pub fn of(value: &impl serde::Serialize) -> Result<Self> {
        let mut builder = Builder {
            open: vec![(Group::Tuple, vec![])],
        };
        walk(value, &mut builder)?;
        Ok(builder
            .open
            .pop()
            .and_then(|(_, mut items)| items.pop())
            .unwrap_or(Self::List(vec![])))
    }

    fn text(text: &str) -> Self {
        Self::Leaf(quoted(text))
    }

    fn float(digits: String, finite: bool) -> Self {
        if finite {
            Self::Leaf(digits)
        } else {
            Self::text(&digits)
        }
    }

    fn into_key(self) -> String {
        let json = self.to_string();
        serde_json::from_str(&json).unwrap_or(json)
    }

    /// The first `limit` differences, in the order of the state's fields.
    pub fn differences(&self, other: &Self, limit: usize) -> Vec<Difference> {
        let mut found = Vec::new();
        self.compare(other, "", &mut |path, first, second| {
            if found.len() < limit {
                let path = if path.is_empty() {
                    "state"
                } else {
                    path.trim_start_matches('.')
                };
                found.push(Difference {
                    path: path.into(),
                    first,
                    second,
                });
            }
        });
        found
    }

    fn compare(&self, other: &Self, path: &str, report: &mut impl FnMut(&str, String, String)) {
        match (self, other) {
            _ if self == other => {}
            (Self::List(a), Self::List(b)) => {
                if a.len() != b.len() {
                    report(
                        path,
                        format!("{} items", a.len()),
                        format!("{} items", b.len()),
                    );
                }
                for (index, (a, b)) in a.iter().zip(b).enumerate() {
                    a.compare(b, &format!("{path}[{index}]"), report);
                }
            }
            (Self::Map(a), Self::Map(b)) if a.iter().map(|a| &a.0).eq(b.iter().map(|b| &b.0)) => {
                a.iter()
                    .zip(b)
                    .for_each(|((key, a), (_, b))| a.compare(b, &format!("{path}.{key}"), report));
            }
            (Self::Map(a), Self::Map(b)) => {
                let keys = |map: &[(String, Tree)]| {
                    map.iter().map(|entry| entry.0.clone()).collect::<Vec<_>>()
                };
                let (mut a, mut b) = (keys(a), keys(b));
                let (first, mut second) =
                    (brief(format!("keys {a:?}")), brief(format!("keys {b:?}")));
                a.sort();
                b.sort();
                if a == b {
                    second += " (the same keys in another order, as from a HashMap)";
                }
                report(path, first, second);
            }
            _ => report(path, brief(self.to_string()), brief(other.to_string())),
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        let (brackets, entries): (_, Vec<_>) = match self {
            Self::Leaf(json) => return f.write_str(json),
            Self::List(items) => (['[', ']'], items.iter().map(|item| (None, item)).collect()),
            Self::Map(entries) => (
                ['{', '}'],
                entries
                    .iter()
                    .map(|(key, item)| (Some(key), item))
                    .collect(),
            ),
        };
        let tall = f.alternate()
            && entries
                .iter()
                .any(|entry| !matches!(entry.1, Self::Leaf(_)));
        f.write_char(brackets[0])?;
        for (index, (key, item)) in entries.into_iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            match tall {
                true => write!(f, "\n{:1$}", "", 2 * depth + 2)?,
                false => f.write_str(if index == 0 { "" } else { " " })?,
            }
            key.map_or(Ok(()), |key| write!(f, "{}: ", quoted(key)))?;
            item.write(f, depth + 1)?;
        }
        if tall {
            write!(f, "\n{:1$}", "", 2 * depth)?;
        }
        f.write_char(brackets[1])
    }
}

/// JSON: on one line, or indented with `{:#}`.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn brief(text: String) -> String {
    text.char_indices()
        .nth(70)
        .map_or_else(|| text.clone(), |(end, _)| format!("{}...", &text[..end]))
}

struct Builder {
    /// The groups being filled. A map's or struct's keys lie between its values.
    open: Vec<(Group, Vec<Tree>)>,
}

impl Builder {
    fn add(&mut self, tree: Tree) {
        if let Some((_, items)) = self.open.last_mut() {
            items.push(tree);
        }
    }
}

impl Sink for Builder {
    const READABLE: bool = true;

    fn scalar(&mut self, scalar: Scalar<'_>) {
        self.add(match scalar {
            Scalar::Bool(value) => Tree::Leaf(value.to_string()),
            Scalar::Signed(value, _) => Tree::Leaf(value.to_string()),
            Scalar::Unsigned(value, _) => Tree::Leaf(value.to_string()),
            Scalar::F32(value) => Tree::float(format!("{value:?}"), value.is_finite()),
            Scalar::F64(value) => Tree::float(format!("{value:?}"), value.is_finite()),
            Scalar::Text(text) | Scalar::Variant(_, text) => Tree::text(text),
            Scalar::Bytes(bytes) => Tree::List(
                bytes
                    .iter()
                    .map(|byte| Tree::Leaf(byte.to_string()))
                    .collect(),
            ),
            Scalar::Unit | Scalar::None => Tree::Leaf("null".into()),
            Scalar::Some => return,
        });
    }

    fn open(&mut self, group: Group) {
        self.open.push((group, vec![]));
        if let Group::Variant(_, name) = group {
            self.field(name);
        }
    }

    fn field(&mut self, name: &'static str) {
        self.add(Tree::text(name));
    }

    fn close(&mut self) {
        match self.open.pop() {
            Some((Group::List(_) | Group::Tuple, items)) => self.add(Tree::List(items)),
            Some((_, items)) => {
                let mut items = items.into_iter();
                let entries =
                    std::iter::from_fn(|| Some((items.next()?.into_key(), items.next()?)));
                self.add(Tree::Map(entries.collect()));
            }
            None => {}
        }
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TreeVisitor)
    }
}

struct TreeVisitor;

macro_rules! leaves {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E>(self, value: $type) -> Result<Tree, E> {
            Ok(Tree::Leaf(format!("{value:?}")))
        }
    )*};
}

impl<'de> de::Visitor<'de> for TreeVisitor {
    type Value = Tree;

    leaves!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a dump of a state")
    }

    fn visit_str<E>(self, text: &str) -> Result<Tree, E> {
        Ok(Tree::text(text))
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::Leaf("null".into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Tree, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Tree::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Tree, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Tree::Map)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[derive(serde::Serialize)]
    enum Kind {
        Plain,
        Armed { shots: Option<u64> },
    }

    #[derive(serde::Serialize)]
    struct State {
        xs: Vec<f32>,
        kinds: BTreeMap<(i8, i8), Kind>,
    }

    fn state(xs: &[f32], shots: Option<u64>) -> Tree {
        let kinds = [((0, 1), Kind::Plain), ((2, 3), Kind::Armed { shots })].into();
        Tree::of(&State {
            xs: xs.to_vec(),
            kinds,
        })
        .unwrap()
    }

    #[test]
    fn a_dump_is_json_that_reads_back_the_same() {
        let tree = state(&[12.500001, -0.0, f32::NAN, 1e-20], Some(u64::MAX));
        let line = r#"{"xs": [12.500001, -0.0, "NaN", 1e-20], "kinds": {"[0, 1]": "Plain", "[2, 3]": {"Armed": {"shots": 18446744073709551615}}}}"#;
        assert_eq!(tree.to_string(), line);
        assert_eq!(
            serde_json::from_str::<Tree>(&format!("{tree:#}")).unwrap(),
            tree
        );
    }

    #[test]
    fn differences_give_the_path_and_both_values() {
        let found =
            state(&[1.0, 12.5], None).differences(&state(&[1.0, 12.500001, 3.0], Some(2)), 9);
        let lines: Vec<_> = found.iter().map(Difference::to_string).collect();
        assert_eq!(
            lines,
            [
                "xs: 2 items and 3 items",
                "xs[1]: 12.5 and 12.500001",
                "kinds.[2, 3].Armed.shots: null and 2"
            ]
        );
    }
}
