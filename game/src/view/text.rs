//! Text that is put together on the stack, so that drawing it allocates nothing.

use std::fmt::{self, Display, Write};
use std::ops::Deref;

/// Enough for the longest name that a stage may have, in capitals and spaced out.
const CAPACITY: usize = 400;

/// As `format!`, but it makes a [`Text`].
macro_rules! text {
    ($($arguments:tt)*) => {
        $crate::view::text::Text::new(format_args!($($arguments)*))
    };
}
pub(crate) use text;

/// A short string. What does not fit is cut off.
pub struct Text {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl Text {
    pub fn new(arguments: fmt::Arguments) -> Self {
        let mut text = Self {
            bytes: [0; CAPACITY],
            length: 0,
        };
        // The only error is that it is full.
        let _ = text.write_fmt(arguments);
        text
    }
}

impl Write for Text {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let fitting = more.floor_char_boundary(CAPACITY - self.length);
        self.bytes[self.length..][..fitting].copy_from_slice(&more.as_bytes()[..fitting]);
        self.length += fitting;
        if fitting < more.len() {
            return Err(fmt::Error);
        }
        Ok(())
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).expect("only whole characters are written")
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

/// A number with commas between the thousands.
pub struct Grouped(pub i64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(number) = *self;
        if number < 1000 {
            write!(f, "{number}")
        } else {
            write!(f, "{},{:03}", Self(number / 1000), number % 1000)
        }
    }
}

/// Words in capitals.
pub struct Capitals<'a>(pub &'a str);

impl Display for Capitals<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for letter in self.0.chars() {
            letter.to_uppercase().fmt(f)?;
        }
        Ok(())
    }
}

/// Words with a space after every character but the last.
pub struct Spaced<'a>(pub &'a str);

impl Display for Spaced<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, letter) in self.0.chars().enumerate() {
            if index > 0 {
                f.write_char(' ')?;
            }
            f.write_char(letter)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_does_not_fit_is_cut_off_between_characters() {
        let long = "子".repeat(CAPACITY);
        assert_eq!(*text!("{long}!"), "子".repeat(CAPACITY / 3));
    }

    #[test]
    fn numbers_are_grouped_and_words_are_spaced() {
        assert_eq!(&*text!("{}", Grouped(999)), "999");
        assert_eq!(&*text!("{}", Grouped(12_003_040)), "12,003,040");
        assert_eq!(&*text!("{}", Capitals("Straße")), "STRASSE");
        assert_eq!(&*text!("{}", Spaced("ZOË")), "Z O Ë");
    }
}
