//! The rows that a screen has listed in one frame. Its buffers are kept, so listing allocates nothing.

use std::fmt::{Display, Write};

/// Room for the text of a usual menu, so that a value that gets longer allocates nothing.
const USUAL_TEXT_BYTES: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RowKind {
    /// Centred text that the cursor passes over.
    Label,
    /// Centred text that can be picked.
    Button,
    /// A label at the left and a value at the right.
    Value,
    /// As `Value`, with an arrow at each end of the value.
    Stepper,
    Slider {
        /// How much of the track is filled, from 0 to 1.
        share: f32,
        steps: u32,
    },
    /// One that the screen draws itself, and knows by this index.
    Custom(usize),
}

/// A part of a listing's text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    start: usize,
    end: usize,
}

impl Span {
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub kind: RowKind,
    pub label: Span,
    pub value: Span,
    pub hint: Span,
    pub is_enabled: bool,
}

impl Row {
    pub fn takes_cursor(&self) -> bool {
        self.is_enabled && self.kind != RowKind::Label
    }
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    not(online),
    allow(dead_code, reason = "only online play has passages")
)]
pub(crate) enum PassageKind {
    /// The name of the value below it.
    Caption,
    /// Something to be read out or copied, as large as fits.
    Value,
    /// Whole sentences.
    Prose,
}

/// Text of any length, above the rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Passage {
    pub kind: PassageKind,
    pub text: Span,
}

#[derive(Debug)]
pub(super) struct Listing {
    text: String,
    pub passages: Vec<Passage>,
    pub rows: Vec<Row>,
    pub heading: Span,
    /// The hint of the rows that have none of their own.
    pub footer: Span,
    /// Whether a hint may be shown, so that room is kept for one.
    pub has_hints: bool,
}

impl Listing {
    pub fn new() -> Self {
        Self {
            text: String::with_capacity(USUAL_TEXT_BYTES),
            passages: Vec::new(),
            rows: Vec::new(),
            heading: Span::default(),
            footer: Span::default(),
            has_hints: false,
        }
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.passages.clear();
        self.rows.clear();
        self.heading = Span::default();
        self.footer = Span::default();
        self.has_hints = false;
    }

    pub fn keep(&mut self, text: &dyn Display) -> Span {
        let start = self.text.len();
        // Only `text` itself can fail, and what it wrote until then is shown.
        let _ = write!(self.text, "{text}");
        let end = self.text.len();
        Span { start, end }
    }

    pub fn keep_in_capitals(&mut self, original: Span) -> Span {
        let start = self.text.len();
        let mut offset = original.start;
        while let Some(letter) = self.text[offset..original.end].chars().next() {
            offset += letter.len_utf8();
            self.text.extend(letter.to_uppercase());
        }
        let end = self.text.len();
        Span { start, end }
    }

    pub fn text(&self, span: Span) -> &str {
        &self.text[span.start..span.end]
    }

    /// False past the last row.
    pub fn takes_cursor(&self, index: usize) -> bool {
        self.rows.get(index).is_some_and(Row::takes_cursor)
    }

    /// The row that has the same label as a row of an earlier listing.
    pub fn find_again(&self, earlier: &Self, index: usize) -> Option<usize> {
        let label = earlier.text(earlier.rows.get(index)?.label);
        let has_label = |row: &Row| self.text(row.label) == label;
        if self.rows.get(index).is_some_and(has_label) {
            return Some(index);
        }
        if label.is_empty() {
            return None;
        }
        self.rows.iter().position(has_label)
    }
}
