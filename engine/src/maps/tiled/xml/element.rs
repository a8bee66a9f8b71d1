//! Parses XML, and reads an element's attributes with errors that say where it is.

use roxmltree::{Document, Node, ParsingOptions};
use std::fmt::Display;
use std::str::FromStr;
use tierce_core::{Error, ErrorKind, Result};

/// The deepest nesting of elements. It bounds every recursion over a document, and keeps properties
/// shallow enough to be stored in a replay.
const MOST_DEPTH: usize = 64;

/// Enough for the most tiles, each as an element on a line of its own.
const MOST_NODES: u32 = 1 << 24;

/// Parses a document, and reads its root, which must have this name.
pub fn parse<T>(text: &str, root_name: &str, read: fn(Element) -> Result<T>) -> Result<T> {
    // Old maps name a DTD, but none has entities, with which a small file could fill the memory.
    if text.contains("<!ENTITY") {
        return Err(Error::invalid("it declares XML entities, as no map does"));
    }
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_NODES,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(text, options).map_err(malformed)?;
    let root = Element(document.root_element());
    if root.name() != root_name {
        return Err(root.invalid(format_args!(
            "it starts with <{}>, not <{root_name}>",
            root.name()
        )));
    }
    root.check_depth(1)?;
    read(root)
}

fn malformed(error: roxmltree::Error) -> Error {
    let place = error.pos();
    let detail = error.to_string().replace(&format!(" at {place}"), "");
    Error::invalid(format_args!("it is not well-formed XML: {detail}")).at(place.row, place.col)
}

#[derive(Clone, Copy)]
pub struct Element<'a>(Node<'a, 'a>);

impl<'a> Element<'a> {
    pub fn name(self) -> &'a str {
        self.0.tag_name().name()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.0.children().filter(Node::is_element).map(Self)
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.name() == name)
    }

    /// Reads each child of this name.
    pub fn read_all<T>(self, name: &str, read: impl Fn(Self) -> Result<T>) -> Result<Vec<T>> {
        let named = self.children().filter(|child| child.name() == name);
        named.map(read).collect()
    }

    /// Its text, without any comments that interrupt it.
    pub fn content(self) -> String {
        let pieces = self.0.children().filter(Node::is_text);
        pieces.filter_map(|piece| piece.text()).collect()
    }

    pub fn optional_text(self, attribute: &str) -> Option<String> {
        self.0.attribute(attribute).map(str::to_owned)
    }

    /// Empty if the attribute is missing.
    pub fn text(self, attribute: &str) -> String {
        self.optional_text(attribute).unwrap_or_default()
    }

    pub fn optional<T: FromStr>(self, attribute: &str) -> Result<Option<T>> {
        match self.0.attribute(attribute) {
            Some(text) => self.parse(attribute, text).map(Some),
            None => Ok(None),
        }
    }

    /// Zero if the attribute is missing.
    pub fn number<T: FromStr + Default>(self, attribute: &str) -> Result<T> {
        Ok(self.optional(attribute)?.unwrap_or_default())
    }

    pub fn required<T: FromStr>(self, attribute: &str) -> Result<T> {
        let missing = || self.invalid(format_args!("<{}> has no {attribute}", self.name()));
        self.optional(attribute)?.ok_or_else(missing)
    }

    pub fn flag(self, attribute: &str) -> Result<Option<bool>> {
        match self.0.attribute(attribute).map(str::trim) {
            None => Ok(None),
            Some("1" | "true") => Ok(Some(true)),
            Some("0" | "false") => Ok(Some(false)),
            Some(other) => Err(self.bad_value(attribute, other)),
        }
    }

    /// Reads a value that is part of this element. `what` names it in an error.
    pub fn parse<T: FromStr>(self, what: &str, text: &str) -> Result<T> {
        text.trim().parse().map_err(|_| self.bad_value(what, text))
    }

    pub fn bad_value(self, what: &str, text: &str) -> Error {
        let name = self.name();
        let text = text.trim();
        self.invalid(format_args!(
            "the {what} of <{name}> cannot be \"{text:.40}\""
        ))
    }

    pub fn invalid(self, cause: impl Display) -> Error {
        self.locate(Error::invalid(cause))
    }

    pub fn locate(self, error: Error) -> Error {
        let place = self.0.document().text_pos_at(self.0.range().start);
        error.at(place.row, place.col)
    }

    fn check_depth(self, depth: usize) -> Result<()> {
        if depth > MOST_DEPTH {
            let cause = format!("elements are nested more than {MOST_DEPTH} deep");
            return Err(self.locate(Error::new(ErrorKind::Limit, cause)));
        }
        for child in self.children() {
            child.check_depth(depth + 1)?;
        }
        Ok(())
    }
}
