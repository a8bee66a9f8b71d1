//! The rows that a menu can list. Each takes this frame's input if it has the cursor.

use super::editor::{Editor, TextRules};
#[cfg(online)]
use super::listing::{Passage, PassageKind};
use super::listing::{Row, RowKind};
use super::menu::Menu;
use super::row_input::{RowEvent, RowInput};
use super::slider::{Number, Scale};
use super::theme::Cue;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// Text is anything that can be displayed. With `format_args!`, listing it allocates nothing.
impl Menu {
    /// Shows a title above the rows. It is not a row, and does not scroll.
    pub fn heading(&mut self, text: impl Display) {
        self.listing.heading = self.listing.keep(&text);
        if self.theme.has_capital_headings {
            self.listing.heading = self.listing.keep_in_capitals(self.listing.heading);
        }
    }

    /// Shows up to two lines below the rows, except while the chosen row has a [hint](Self::hint).
    pub fn footer(&mut self, text: impl Display) {
        self.listing.footer = self.listing.keep(&text);
        self.listing.has_hints = true;
    }

    /// Gives the next row up to two lines, which are shown below the rows while it is chosen.
    pub fn hint(&mut self, text: impl Display) -> &mut Self {
        self.next_row.hint = self.listing.keep(&text);
        self.listing.has_hints = true;
        self
    }

    /// With `false`, the next row is dim, and the cursor passes over it.
    pub fn enabled(&mut self, is_enabled: bool) -> &mut Self {
        self.next_row.is_disabled = !is_enabled;
        self
    }

    /// A line of text that the cursor passes over. An empty one makes a gap.
    pub fn label(&mut self, text: impl Display) {
        self.add(RowKind::Label, &text, &"");
    }

    /// Returns whether it was picked.
    pub fn button(&mut self, label: impl Display) -> bool {
        let input = self.take_input();
        self.add(RowKind::Button, &label, &"");
        input == Some(RowInput::Pick)
    }

    /// A button for each item. Returns the index of the one that was picked.
    pub fn list(&mut self, items: impl IntoIterator<Item: Display>) -> Option<usize> {
        let mut picked = None;
        for (index, item) in items.into_iter().enumerate() {
            if self.button(item) {
                picked = Some(index);
            }
        }
        picked
    }

    /// As [`list`](Self::list), for rows that the screen [draws itself](Self::draw_with).
    pub fn custom_list(&mut self, count: usize) -> Option<usize> {
        let mut picked = None;
        for index in 0..count {
            if self.take_input() == Some(RowInput::Pick) {
                picked = Some(index);
            }
            self.add(RowKind::Custom(index), &"", &"");
        }
        picked
    }

    /// On or off. Returns whether it changed.
    pub fn toggle(&mut self, label: impl Display, is_on: &mut bool) -> bool {
        let has_changed = self.take_input().is_some();
        *is_on ^= has_changed;
        let value = self.theme.word(if *is_on { "On" } else { "Off" });
        self.add(RowKind::Value, &label, &value);
        has_changed
    }

    /// One of several values, each with its name. Returns whether it changed.
    pub fn choice<T: Clone + PartialEq>(
        &mut self,
        label: impl Display,
        value: &mut T,
        choices: &[(T, impl Display)],
    ) -> bool {
        let old = choices.iter().position(|(choice, _)| choice == value);
        let mut new = old;
        if let Some(input) = self.take_input()
            && !choices.is_empty()
        {
            let index = old.map_or(0, |old| input.turn(old, choices.len()));
            let (choice, _) = &choices[index];
            value.clone_from(choice);
            new = Some(index);
        }
        match new.map(|index| &choices[index]) {
            Some((_, name)) => self.add(RowKind::Stepper, &label, name),
            None => self.add(RowKind::Stepper, &label, &"-"),
        }
        new != old
    }

    /// A number within a range, which moves by `step`. Returns whether it changed.
    ///
    /// With an empty range, or a step that is not above zero, it never changes.
    pub fn slider<T: Number>(
        &mut self,
        label: impl Display,
        value: &mut T,
        range: RangeInclusive<T>,
        step: T,
    ) -> bool {
        let scale = Scale::new(range.start().to_f64(), range.end().to_f64(), step.to_f64());
        let steps = scale.steps;
        let old = *value;
        let mut stop = scale.nearest_stop(old.to_f64());
        let event = self.take_event().filter(|_| steps > 0);
        if let Some(event) = event {
            stop = match event {
                RowEvent::Input(RowInput::Previous) => stop.saturating_sub(1),
                RowEvent::Input(RowInput::Next | RowInput::Pick) => stop.saturating_add(1),
                RowEvent::Slide(share) => (share * steps as f32).round() as u32,
            };
            stop = stop.min(steps);
            *value = T::from_f64(scale.value_at(stop));
        }
        let has_changed = event.is_some() && *value != old;
        if has_changed && matches!(event, Some(RowEvent::Slide(_))) {
            self.late_cue = Some(Cue::Move);
        }
        let share = stop as f32 / steps.max(1) as f32;
        let kind = RowKind::Slider { share, steps };
        self.add(kind, &label, &scale.text(value.to_f64()));
        has_changed
    }

    /// A line of text, which is entered once the row is picked. Returns whether it changed.
    ///
    /// The player types, or changes the character after the caret with up and down. `text` changes
    /// only when they confirm, and has no spaces at its ends then. Going back leaves it as it was.
    pub fn text_entry(&mut self, label: impl Display, text: &mut String, rules: TextRules) -> bool {
        let mut has_changed = false;
        if self.is_next_chosen()
            && let Some(entered) = self.entered.take()
        {
            has_changed = entered != *text;
            *text = entered;
        }
        // Room is kept for the hint that is shown while the text is entered.
        self.listing.has_hints = true;
        if self.row(label, &*text) == Some(RowInput::Pick) {
            self.start_entry(text, rules);
        }
        has_changed
    }

    /// A label and a value, for a row whose meaning is the screen's own.
    pub fn row(&mut self, label: impl Display, value: impl Display) -> Option<RowInput> {
        let input = self.take_input();
        self.add(RowKind::Value, &label, &value);
        input
    }

    /// As [`row`](Self::row), with arrows around the value, which can be clicked.
    pub fn stepper(&mut self, label: impl Display, value: impl Display) -> Option<RowInput> {
        let input = self.take_input();
        self.add(RowKind::Stepper, &label, &value);
        input
    }

    /// Has the player enter text in place of the chosen row's value, as in a
    /// [text entry](Self::text_entry). The result comes from [`entered`](Self::entered).
    pub fn start_entry(&mut self, text: &str, rules: TextRules) {
        self.editor = Some(Editor::new(text, rules));
    }

    /// The text that the player confirmed in this frame, after [`start_entry`](Self::start_entry).
    pub fn entered(&self) -> Option<&str> {
        self.entered.as_deref()
    }

    /// Shows text of any length between the heading and the rows. It does not scroll.
    #[cfg(online)]
    pub(crate) fn passage(&mut self, kind: PassageKind, text: impl Display) {
        let text = self.listing.keep(&text);
        self.listing.passages.push(Passage { kind, text });
    }

    /// The text so far, while some is being entered.
    #[cfg(online)]
    pub(crate) fn unconfirmed_text(&self) -> Option<&str> {
        Some(&self.editor.as_ref()?.text)
    }

    fn is_next_chosen(&self) -> bool {
        self.listing.rows.len() == self.cursor.row && !self.next_row.is_disabled
    }

    fn take_event(&mut self) -> Option<RowEvent> {
        if !self.is_next_chosen() {
            return None;
        }
        self.event.take()
    }

    fn take_input(&mut self) -> Option<RowInput> {
        match self.take_event()? {
            RowEvent::Input(input) => Some(input),
            RowEvent::Slide(_) => None,
        }
    }

    fn add(&mut self, kind: RowKind, label: &dyn Display, value: &dyn Display) {
        let next = std::mem::take(&mut self.next_row);
        let row = Row {
            kind,
            label: self.listing.keep(label),
            value: self.listing.keep(value),
            hint: next.hint,
            is_enabled: !next.is_disabled,
        };
        // A new menu's cursor finds its first row now, so that a press in this frame reaches it.
        let has_cursor = self.listing.rows.len() == self.cursor.row;
        if has_cursor && !row.takes_cursor() && self.shown.rows.is_empty() {
            self.cursor.row += 1;
        }
        self.listing.rows.push(row);
    }
}
