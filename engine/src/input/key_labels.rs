//! What the player's keyboard layout prints on the keys that type, and the names that controls are
//! shown by.
//!
//! A key's *label* is the character that it types with no modifier.

use std::fmt::{self, Write};
use tierce_core::input::{Control, Key};

/// The labels of a US keyboard, in the order of `Key`'s variants. A space stands for a key that
/// types nothing that could be printed on it.
const US_LABELS: &[u8] = br"abcdefghijklmnopqrstuvwxyz1234567890     -=[]\;'`,./";

/// Room for every `Key`.
const KEY_SLOTS: usize = 128;

/// The labels that are known. A browser may tell each only when its key is first pressed.
#[derive(Clone, Debug)]
pub(crate) struct KeyLabels {
    /// By the key's place among `Key`'s variants.
    labels: [Option<char>; KEY_SLOTS],
}

impl Default for KeyLabels {
    fn default() -> Self {
        Self {
            labels: [None; KEY_SLOTS],
        }
    }
}

/// Whether it is one of the keys that differ from one language to the next.
pub(crate) fn has_label(key: Key) -> bool {
    us_label(key).is_some() || key == Key::IsoBackslash
}

fn us_label(key: Key) -> Option<char> {
    match US_LABELS.get(key as usize) {
        None | Some(b' ') => None,
        Some(&label) => Some(char::from(label)),
    }
}

impl KeyLabels {
    /// Notes what a key types. With `None`, or with what cannot be printed, that is unknown.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn set(&mut self, key: Key, label: Option<char>) {
        if has_label(key) {
            self.labels[key as usize] = label.filter(|&label| label > ' ' && !label.is_control());
        }
    }

    /// Whether a player who is told to press `label` would press this key.
    pub fn is_labelled(&self, key: Key, label: char) -> bool {
        let label = Some(label.to_ascii_lowercase());
        let own = self.labels[key as usize];
        if self.labels.contains(&label) {
            return own == label;
        }
        // A keyboard for another script has the US letters printed beside its own.
        let is_taken = own.is_some_and(|own| own.is_ascii_alphanumeric());
        us_label(key) == label && !is_taken
    }

    pub fn name_of(&self, control: Control) -> ControlName {
        let Control::Key(key) = control else {
            return ControlName::Words(control);
        };
        // The top row is known by its digits, even where they need Shift.
        let digit = us_label(key).filter(char::is_ascii_digit);
        match digit.or(self.labels[key as usize]).or(us_label(key)) {
            Some(label) => ControlName::Label(label),
            None => ControlName::Words(control),
        }
    }
}

/// A control's name, which is shown with no allocation.
pub(crate) enum ControlName {
    Label(char),
    Words(Control),
}

impl fmt::Display for ControlName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Label(label) => f.write_char(capital_of(label)),
            Self::Words(Control::Key(key)) => write_words(f, key.variant_name()),
            Self::Words(Control::Mouse(button)) => {
                f.write_str("Mouse ")?;
                write_words(f, button.variant_name())
            }
            Self::Words(Control::Pad(button)) => {
                f.write_str("Pad ")?;
                write_words(f, button.variant_name())
            }
            Self::Words(other) => other.fmt(f),
        }
    }
}

/// A letter such as `ß` or `ı`, whose capital would read as another key's, stays small.
fn capital_of(label: char) -> char {
    let capital = label.to_uppercase().next().unwrap_or(label);
    if capital.to_lowercase().eq([label]) {
        capital
    } else {
        label
    }
}

/// Writes `LeftShift` as `Left Shift` and `Keypad1` as `Keypad 1`, and leaves `F12` whole.
fn write_words(f: &mut fmt::Formatter<'_>, name: &str) -> fmt::Result {
    let mut follows_small_letter = false;
    for character in name.chars() {
        if follows_small_letter && !character.is_ascii_lowercase() {
            f.write_char(' ')?;
        }
        f.write_char(character)?;
        follows_small_letter = character.is_ascii_lowercase();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use tierce_core::input::{Mouse, Pad};

    fn layout(labels: &[(Key, char)]) -> KeyLabels {
        let mut layout = KeyLabels::default();
        for &(key, label) in labels {
            layout.set(key, Some(label));
        }
        layout
    }

    fn name(layout: &KeyLabels, control: impl Into<Control>) -> String {
        layout.name_of(control.into()).to_string()
    }

    #[test]
    fn with_no_layout_known_names_are_those_of_a_us_keyboard() {
        let us = KeyLabels::default();
        for (key, expected) in [
            (Key::A, "A"),
            (Key::Z, "Z"),
            (Key::Digit0, "0"),
            (Key::Minus, "-"),
            (Key::Slash, "/"),
            (Key::Space, "Space"),
            (Key::LeftShift, "Left Shift"),
            (Key::F12, "F12"),
            (Key::Keypad1, "Keypad 1"),
            (Key::RightMeta, "Right Meta"),
        ] {
            assert_eq!(name(&us, key), expected);
        }
        assert_eq!(name(&us, Mouse::WheelUp), "Mouse Wheel Up");
        assert_eq!(name(&us, Pad::A), "Pad A");
    }

    #[test]
    fn names_follow_the_layout() {
        let labels = [
            (Key::Z, 'w'),
            (Key::X, 'ч'),
            (Key::Minus, 'ß'),
            (Key::I, 'ı'),
            (Key::Digit1, '&'),
            (Key::Comma, '\0'),
            (Key::Enter, 'x'),
        ];
        let layout = layout(&labels);
        let names = labels.map(|(key, _)| name(&layout, key));
        assert_eq!(names, ["W", "Ч", "ß", "ı", "1", ",", "Enter"]);
    }

    #[test]
    fn a_letter_is_where_the_layout_has_it() {
        // A browser may know only the key that has been pressed.
        let french = layout(&[(Key::A, 'q')]);
        assert!(french.is_labelled(Key::A, 'q'));
        assert!(french.is_labelled(Key::A, 'Q'));
        assert!(!french.is_labelled(Key::Q, 'q'));
        assert!(!french.is_labelled(Key::A, 'a'));
        assert!(french.is_labelled(Key::R, 'r'));
    }

    #[test]
    fn a_letter_that_the_layout_lacks_is_in_its_us_place() {
        let russian = layout(&[(Key::Q, 'й'), (Key::R, 'к')]);
        assert!(russian.is_labelled(Key::Q, 'q'));
        assert!(!russian.is_labelled(Key::R, 'q'));
        assert!(russian.is_labelled(Key::Q, 'й'));

        let hebrew = layout(&[(Key::Q, '/')]);
        assert!(hebrew.is_labelled(Key::Q, 'q'));
    }
}
