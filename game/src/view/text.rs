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

/// A short string. What does not fit in `BYTES` is cut off.
pub struct Text<const BYTES: usize = CAPACITY> {
    bytes: [u8; BYTES],
    length: usize,
}

impl<const BYTES: usize> Default for Text<BYTES> {
    fn default() -> Self {
        Self {
            bytes: [0; BYTES],
            length: 0,
        }
    }
}

impl Text {
    pub fn new(arguments: fmt::Arguments) -> Self {
        let mut text = Self::default();
        // The only error is that it is full.
        let _ = text.write_fmt(arguments);
        text
    }
}

impl<const BYTES: usize> Write for Text<BYTES> {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let fitting = more.floor_char_boundary(BYTES - self.length);
        self.bytes[self.length..][..fitting].copy_from_slice(&more.as_bytes()[..fitting]);
        self.length += fitting;
        if fitting < more.len() {
            return Err(fmt::Error);
        }
        Ok(())
    }
}

impl<const BYTES: usize> Deref for Text<BYTES> {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).expect("only whole characters are written")
    }
}

impl<const BYTES: usize> Display for Text<BYTES> {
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

/// A number in three figures at most, rounded down: 12,345 is "12.3K".
pub struct Abridged(pub i64);

impl Display for Abridged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(number) = *self;
        if number < 1000 {
            return write!(f, "{number}");
        }
        let thousands = number.ilog10() / 3;
        let letter = ['K', 'M', 'G', 'T', 'P', 'E'][thousands as usize - 1];
        let unit = 1000_i64.pow(thousands);
        let whole = number / unit;
        let hundredths = number % unit / (unit / 100);
        match whole {
            ..10 => write!(f, "{whole}.{hundredths:02}{letter}"),
            10..100 => write!(f, "{whole}.{}{letter}", hundredths / 10),
            _ => write!(f, "{whole}{letter}"),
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
    fn an_abridged_number_keeps_three_figures() {
        let cases = [
            (999, "999"),
            (1050, "1.05K"),
            (12_399, "12.3K"),
            (999_999_999, "999M"),
            (i64::MAX, "9.22E"),
        ];
        for (number, expected) in cases {
            assert_eq!(&*text!("{}", Abridged(number)), expected);
        }
    }

    #[test]
    fn numbers_are_grouped_and_words_are_spaced() {
        assert_eq!(&*text!("{}", Grouped(999)), "999");
        assert_eq!(&*text!("{}", Grouped(12_003_040)), "12,003,040");
        assert_eq!(&*text!("{}", Capitals("Straße")), "STRASSE");
        assert_eq!(&*text!("{}", Spaced("ZOË")), "Z O Ë");
    }
}
