//! Parses a pattern's XML, checks that its elements nest as BulletML allows, and finds things in it.

use super::grammar::Rule;
use roxmltree::{Document, Node, ParsingOptions};
use std::collections::BTreeMap;
use std::fmt::Display;
use tierce_core::{Error, ErrorKind, Result};

/// The deepest nesting of elements. It bounds every recursion over a document.
const MAX_DEPTH: usize = 100;

/// The most elements and pieces of text. It bounds what a file's own entities can expand to.
const MAX_NODES: u32 = 200_000;

/// Parses a document whose root is `<bulletml>` and whose elements are all in their places.
pub(super) fn parse(source: &str) -> Result<Document<'_>> {
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MAX_NODES,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(source, options).map_err(malformed)?;
    let root = document.root_element();
    if name(root) != "bulletml" {
        let cause = format!("it starts with <{}>, not <bulletml>", name(root));
        return Err(invalid(root, cause));
    }
    check_nesting(root, 1)?;
    Ok(document)
}

fn malformed(error: roxmltree::Error) -> Error {
    let place = error.pos();
    // The place goes in front of our errors, so the parser's own mention of it is dropped.
    let detail = error.to_string().replace(&format!(" at {place}"), "");
    let cause = format!("it is not well-formed XML: {detail}");
    Error::invalid(cause).at(place.row, place.col)
}

fn check_nesting(parent: Node, depth: usize) -> Result<()> {
    let outer = name(parent);
    let rule = Rule::of(outer);
    for child in elements(parent) {
        let inner = name(child);
        if Rule::of(inner).is_none() {
            let cause = format!("<{inner}> is not an element of BulletML");
            return Err(invalid(child, cause));
        }
        if !rule.as_ref().is_some_and(|rule| rule.allows_child(inner)) {
            let cause = format!("<{inner}> cannot be inside <{outer}>");
            return Err(invalid(child, cause));
        }
        if depth >= MAX_DEPTH {
            let cause = format!("elements are nested more than {MAX_DEPTH} deep");
            return Err(over_limit(child, cause));
        }
        check_nesting(child, depth + 1)?;
    }
    Ok(())
}

/// An element's name. For any other node it is empty.
pub(super) fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

/// The children that are elements.
pub(super) fn elements<'a, 'i>(parent: Node<'a, 'i>) -> impl Iterator<Item = Node<'a, 'i>> {
    parent.children().filter(Node::is_element)
}

/// The first child with this name.
pub(super) fn child<'a, 'i>(parent: Node<'a, 'i>, wanted: &str) -> Option<Node<'a, 'i>> {
    parent.children().find(|&child| name(child) == wanted)
}

/// An element's text, without any comments that interrupt it.
pub(super) fn text(element: Node) -> String {
    let pieces = element.children().filter(Node::is_text);
    pieces.filter_map(|piece| piece.text()).collect()
}

/// Whether an element is an action that an emitter runs.
pub(super) fn is_top(node: Node) -> bool {
    let label = node.attribute("label").unwrap_or("");
    name(node) == "action" && label.starts_with("top")
}

/// If the element is a reference, the name of what it refers to: `fire` for a `<fireRef>`.
pub(super) fn referred_name<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    name(node).strip_suffix("Ref")
}

/// An error of the kind [`ErrorKind::Invalid`], at the place where a node starts.
pub(super) fn invalid(node: Node, cause: impl Display) -> Error {
    located(node, Error::invalid(cause))
}

/// An error of the kind [`ErrorKind::Limit`], at the place where a node starts.
pub(super) fn over_limit(node: Node, cause: impl Display) -> Error {
    located(node, Error::new(ErrorKind::Limit, cause))
}

fn located(node: Node, error: Error) -> Error {
    let place = node.document().text_pos_at(node.range().start);
    error.at(place.row, place.col)
}

/// A document's labelled elements, by their name and their label. Of two alike, the last wins.
pub(super) struct Definitions<'a, 'i>(BTreeMap<(&'a str, &'a str), Node<'a, 'i>>);

impl<'a, 'i> Definitions<'a, 'i> {
    pub fn new(root: Node<'a, 'i>) -> Self {
        let mut definitions = BTreeMap::new();
        for node in root.descendants() {
            if let Some(label) = node.attribute("label") {
                definitions.insert((name(node), label), node);
            }
        }
        Self(definitions)
    }

    pub fn find(&self, element: &'a str, label: &'a str) -> Option<Node<'a, 'i>> {
        self.0.get(&(element, label)).copied()
    }

    /// What a node refers to, if it is a reference to something that exists.
    pub fn target_of(&self, node: Node<'a, 'i>) -> Option<Node<'a, 'i>> {
        self.find(referred_name(node)?, node.attribute("label")?)
    }
}
