//! Pastes into the text that is being typed.

use sdl2::sys;
use std::ffi::CStr;

/// More than any field of a menu holds.
const MOST_CHARACTERS: usize = 1024;

/// Adds the clipboard's first line to `typed`, if the game is asking for text.
pub(super) fn paste(typed: &mut String) {
    // SAFETY: SDL is running on this thread. It gives a text that ends with a zero and is ours to
    // free, or null if it is out of memory.
    unsafe {
        if sys::SDL_IsTextInputActive() == sys::SDL_bool::SDL_FALSE {
            return;
        }
        let clipboard = sys::SDL_GetClipboardText();
        if clipboard.is_null() {
            return;
        }
        push_first_line(&CStr::from_ptr(clipboard).to_string_lossy(), typed);
        sys::SDL_free(clipboard.cast());
    }
}

fn push_first_line(text: &str, typed: &mut String) {
    let line = text.trim().lines().next().unwrap_or_default();
    let printable = line.chars().filter(|character| !character.is_control());
    typed.extend(printable.take(MOST_CHARACTERS));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pasted(text: &str) -> String {
        let mut typed = String::new();
        push_first_line(text, &mut typed);
        typed
    }

    #[test]
    fn one_line_of_limited_length_is_pasted() {
        assert_eq!(pasted("\n [::1]:\t7373\r\nsee you"), "[::1]:7373");
        assert_eq!(pasted(""), "");
        assert_eq!(pasted(&"é".repeat(5000)), "é".repeat(MOST_CHARACTERS));
    }
}
