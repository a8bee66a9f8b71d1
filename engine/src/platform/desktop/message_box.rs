//! Shows a fatal error to someone who has no terminal.

use super::startup::may_open_windows;
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

/// On X11, SDL's box is as wide as its longest line. This many characters fit a small screen.
const COLUMNS: usize = 80;

/// Shows a fatal error in a message box, if there is a display.
pub(crate) fn show_error(title: &str, message: &str) {
    if may_open_windows() {
        let _ = show_simple_message_box(MessageBoxFlag::ERROR, title, &wrap(message), None);
    }
}

/// Breaks lines between words.
fn wrap(message: &str) -> String {
    let mut wrapped = String::new();
    for line in message.lines() {
        let mut column = 0;
        for word in line.split_inclusive(' ') {
            let width = word.chars().count();
            if column > 0 && column + width > COLUMNS {
                wrapped.push('\n');
                column = 0;
            }
            wrapped.push_str(word);
            column += width;
        }
        wrapped.push('\n');
    }
    wrapped.trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_is_broken_between_words_and_keeps_its_own_breaks() {
        let full_line = "four ".repeat(COLUMNS / 5);
        let message = format!("{full_line}more\nlast");
        assert_eq!(wrap(&message), format!("{full_line}\nmore\nlast"));
    }
}
