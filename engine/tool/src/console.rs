//! All that the tool prints. A failure to print is never a panic, and no file's name can steer the
//! terminal.

use anyhow::{Context, Result};
use std::io::{self, Write};

/// Prints a line on standard output.
pub fn say(line: &str) -> Result<()> {
    check_printed(writeln!(io::stdout(), "{}", escape(line)))
}

/// Takes the result of writing to standard output. A reader such as `head` may leave early.
pub fn check_printed(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("standard output"),
    }
}

/// Prints one or more lines on standard error.
pub fn report(lines: &str) {
    for line in lines.split('\n') {
        // There is nowhere left to tell of a failure.
        writeln!(io::stderr(), "{}", escape(line)).ok();
    }
}

pub fn warn(message: &str) {
    report(&format!("warning: {message}"));
}

fn escape(line: &str) -> String {
    let mut escaped = String::new();
    for character in line.chars() {
        if character.is_control() || moves_text(character) {
            escaped.extend(character.escape_unicode());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Unicode's separators of lines and paragraphs, and the marks that change the direction of text.
/// The tool is built without the engine, whose `Printable` escapes the same.
fn moves_text(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}
