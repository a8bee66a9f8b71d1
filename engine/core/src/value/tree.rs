//! A value as a tree that can be printed as JSON and read back.

use super::hash::unhashable;
use super::tokens::walk_tokens;
use super::walk::{Group, Scalar, Sink, walk};
use std::fmt::{self, Write};
use tierce_pacing::Result;

/// The spaces by which each level of a tall dump is indented.
const INDENT: usize = 2;

/// Unlike JSON values, it keeps the order of a map, keys of any type, NaN, and the shortest digits
/// that name an `f32`.
#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    /// A number, string, boolean or null, as JSON text.
    Leaf(String),
    /// A list or a tuple.
    List(Vec<Tree>),
    /// A map, a struct, or an enum's variant with its contents.
    Map(Vec<(String, Tree)>),
}

impl Tree {
    /// The tree of a state.
    pub fn of(value: &impl serde::Serialize) -> Result<Self> {
        let mut builder = Builder::default();
        walk(value, &mut builder).map_err(unhashable)?;
        Ok(builder.finish())
    }

    /// The tree of a value that is stored as tokens, which have been checked.
    pub(crate) fn of_tokens(tokens: &[u8]) -> Self {
        let mut builder = Builder::default();
        walk_tokens(tokens, &mut builder);
        builder.finish()
    }

    pub(super) fn leaf(json: impl fmt::Display) -> Self {
        Self::Leaf(json.to_string())
    }

    pub(super) fn null() -> Self {
        Self::leaf("null")
    }

    pub(super) fn text(text: &str) -> Self {
        Self::Leaf(quoted(text))
    }

    /// JSON has no number for NaN or infinity, so those become text.
    pub(super) fn float(value: impl fmt::Debug, is_finite: bool) -> Self {
        let digits = format!("{value:?}");
        if is_finite {
            Self::Leaf(digits)
        } else {
            Self::text(&digits)
        }
    }

    /// Text is its own key, and any other value has its JSON as its key.
    fn into_key(self) -> String {
        let json = self.to_string();
        serde_json::from_str(&json).unwrap_or(json)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        match self {
            Self::Leaf(json) => f.write_str(json),
            Self::List(items) => {
                let children = items.iter().map(|value| Child { key: None, value });
                f.write_char('[')?;
                write_children(f, children.collect(), depth)?;
                f.write_char(']')
            }
            Self::Map(entries) => {
                let children = entries.iter().map(|(key, value)| Child {
                    key: Some(key),
                    value,
                });
                f.write_char('{')?;
                write_children(f, children.collect(), depth)?;
                f.write_char('}')
            }
        }
    }
}

/// JSON: on one line, or indented with `{:#}`.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}

/// An item of a list or an entry of a map, as it is printed.
struct Child<'a> {
    key: Option<&'a str>,
    value: &'a Tree,
}

fn write_children(f: &mut fmt::Formatter<'_>, children: Vec<Child>, depth: usize) -> fmt::Result {
    let only_leaves = children
        .iter()
        .all(|child| matches!(child.value, Tree::Leaf(_)));
    let one_a_line = f.alternate() && !only_leaves;
    for (index, child) in children.iter().enumerate() {
        if index > 0 {
            f.write_char(',')?;
        }
        if one_a_line {
            start_line(f, depth + 1)?;
        } else if index > 0 {
            f.write_char(' ')?;
        }
        if let Some(key) = child.key {
            write!(f, "{}: ", quoted(key))?;
        }
        child.value.write(f, depth + 1)?;
    }
    if one_a_line {
        start_line(f, depth)?;
    }
    Ok(())
}

fn start_line(f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
    write!(f, "\n{:width$}", "", width = INDENT * depth)
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

#[derive(Default)]
struct Builder {
    /// The groups that are being filled, outermost first.
    open: Vec<OpenGroup>,
    root: Option<Tree>,
}

struct OpenGroup {
    group: Group,
    /// The keys of a map or a struct lie between its values.
    children: Vec<Tree>,
}

impl Builder {
    fn add(&mut self, tree: Tree) {
        match self.open.last_mut() {
            Some(parent) => parent.children.push(tree),
            None => self.root = Some(tree),
        }
    }

    fn finish(self) -> Tree {
        self.root.unwrap_or(Tree::List(Vec::new()))
    }
}

impl Sink for Builder {
    fn readable(&self) -> bool {
        true
    }

    fn scalar(&mut self, scalar: Scalar<'_>) {
        let tree = match scalar {
            Scalar::Bool(value) => Tree::leaf(value),
            Scalar::Signed(value, _) => Tree::leaf(value),
            Scalar::Unsigned(value, _) => Tree::leaf(value),
            Scalar::F32(value) => Tree::float(value, value.is_finite()),
            Scalar::F64(value) => Tree::float(value, value.is_finite()),
            Scalar::Text(text) | Scalar::Variant(_, text) => Tree::text(text),
            Scalar::Bytes(bytes) => Tree::List(bytes.iter().map(Tree::leaf).collect()),
            Scalar::Unit | Scalar::None => Tree::null(),
            Scalar::Some => return,
        };
        self.add(tree);
    }

    fn open(&mut self, group: Group) {
        self.open.push(OpenGroup {
            group,
            children: Vec::new(),
        });
        if let Group::Variant(_, name) = group {
            self.field(name);
        }
    }

    fn field(&mut self, name: &'static str) {
        self.add(Tree::text(name));
    }

    fn close(&mut self) {
        let Some(OpenGroup { group, children }) = self.open.pop() else {
            return;
        };
        let tree = match group {
            Group::List(_) | Group::Tuple => Tree::List(children),
            Group::Map(_) | Group::Struct | Group::Variant(..) => pair_up(children),
        };
        self.add(tree);
    }
}

/// Makes a map of keys and values that come in turn.
fn pair_up(children: Vec<Tree>) -> Tree {
    let mut children = children.into_iter();
    let mut entries = Vec::new();
    while let Some(key) = children.next()
        && let Some(value) = children.next()
    {
        entries.push((key.into_key(), value));
    }
    Tree::Map(entries)
}

#[cfg(test)]
pub(super) mod tests {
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

    pub fn state(xs: &[f32], shots: Option<u64>) -> Tree {
        let state = State {
            xs: xs.to_vec(),
            kinds: [((0, 1), Kind::Plain), ((2, 3), Kind::Armed { shots })].into(),
        };
        Tree::of(&state).unwrap()
    }

    #[test]
    fn a_dump_is_json_that_reads_back_the_same() {
        let tree = state(&[12.500001, -0.0, f32::NAN, 1e-20], Some(u64::MAX));
        let line = concat!(
            r#"{"xs": [12.500001, -0.0, "NaN", 1e-20], "#,
            r#""kinds": {"[0, 1]": "Plain", "[2, 3]": {"Armed": {"shots": 18446744073709551615}}}}"#
        );
        assert_eq!(tree.to_string(), line);
        let read_back: Tree = serde_json::from_str(&format!("{tree:#}")).unwrap();
        assert_eq!(read_back, tree);
    }

    #[test]
    fn an_indented_dump_keeps_a_group_of_leaves_on_one_line() {
        let tree = Tree::of(&(1, [2, 3])).unwrap();
        assert_eq!(format!("{tree:#}"), "[\n  1,\n  [2, 3]\n]");
    }
}
