//! Printing text that comes from a stranger's file.

use std::fmt::{self, Write};

/// Prints text so that it cannot move the cursor, recolour a terminal, forge a line or reverse the
/// text around it.
pub struct Printable<T>(pub T);

impl<T: fmt::Display> fmt::Display for Printable<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_escaped(f, &self.0.to_string())
    }
}

fn write_escaped(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    for character in text.chars() {
        if changes_layout(character) {
            write!(f, "{}", character.escape_unicode())?;
        } else if character.is_control() {
            write!(f, "{}", character.escape_default())?;
        } else {
            f.write_char(character)?;
        }
    }
    Ok(())
}

/// Whether [`Printable`] escapes this character.
pub fn is_unprintable(character: char) -> bool {
    changes_layout(character) || character.is_control()
}

/// Whether it is one of Unicode's line separators, or changes the direction of writing.
fn changes_layout(character: char) -> bool {
    matches!(character, '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
