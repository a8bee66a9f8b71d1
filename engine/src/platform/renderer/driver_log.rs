//! Finds the error, and its line, in what a driver says of a shader that it refuses.
//!
//! The specification leaves the form of that text to each driver.

use tierce_core::Error;

/// What a driver said when it refused a program.
pub(super) struct DriverLog(pub String);

impl DriverLog {
    /// The log's first error, at its line if the log gives one. Headings and warnings may come first.
    pub fn first_error(&self) -> Error {
        let mut first_unplaced = None;
        for line in self.0.lines() {
            let line = line.trim_matches([' ', '\t', '\0']);
            if is_heading(line) || is_warning(line) {
                continue;
            }
            let message = line.trim_start_matches("ERROR: ");
            if let Some(error) = placed_error(message) {
                return error;
            }
            first_unplaced.get_or_insert(message);
        }
        Error::invalid(first_unplaced.unwrap_or("it does not compile"))
    }
}

/// AMD starts with a sentence that ends in a colon, and NVIDIA's linker with an underlined title.
fn is_heading(line: &str) -> bool {
    let is_rule_or_blank = line.chars().all(|character| character == '-');
    is_rule_or_blank || line.ends_with(':') || line.ends_with(" info")
}

fn is_warning(line: &str) -> bool {
    let mut parts = line.splitn(3, ": ").take(2);
    parts.any(|part| {
        let part = part.trim_start_matches("preprocessor ");
        part.to_ascii_lowercase().starts_with("warning")
    })
}

/// Drivers write the place as `0:12(5): `, `0(12) : ` or `0:12: `. The numbers are the source's,
/// the line's and perhaps the column's.
fn placed_error(message: &str) -> Option<Error> {
    let (place, cause) = message.split_once(": ")?;
    let mut numbers = Vec::new();
    for digits in place.split([':', '(', ')', ' ']) {
        if !digits.is_empty() {
            numbers.push(digits.parse().ok()?);
        }
    }
    match numbers[..] {
        [_, line] => Some(Error::invalid(cause).at(line, 1)),
        [_, line, column] => Some(Error::invalid(cause).at(line, column)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message(lines: &[&str]) -> String {
        DriverLog(lines.join("\r\n")).first_error().to_string()
    }

    #[test]
    fn the_line_is_found_in_each_drivers_log() {
        let mesa = ["0:12(5): error: no", "0:13(1): error: more"];
        assert_eq!(message(&mesa), "line 12, column 5: error: no");

        let nvidia = ["Fragment info", "-------------", "0(12) : error C1: no"];
        assert_eq!(message(&nvidia), "line 12, column 1: error C1: no");

        let apple_intel_or_angle = ["ERROR: 0:12: 'x' : no\0"];
        assert_eq!(
            message(&apple_intel_or_angle),
            "line 12, column 1: 'x' : no"
        );

        let amd = [
            "Fragment shader failed to compile with the following errors:",
            "ERROR: 0:12: error(#143) no",
            "ERROR: error(#273) 1 compilation errors.  No code generated",
        ];
        assert_eq!(message(&amd), "line 12, column 1: error(#143) no");
    }

    #[test]
    fn a_warning_before_the_error_is_passed_over() {
        for warning in [
            "0:3(1): warning: hm",
            "0:3(1): preprocessor warning: hm",
            "0(3) : warning C7050: hm",
            "WARNING: 0:3: hm",
        ] {
            let log = [warning, "0:12(5): error: no"];
            assert_eq!(message(&log), "line 12, column 5: error: no", "{warning}");
        }
    }

    #[test]
    fn a_log_with_no_place_gives_its_first_message() {
        let heading = "Fragment shader failed to compile with the following errors:";
        assert_eq!(message(&[heading, "ERROR: no", "more"]), "no");
        assert_eq!(message(&["vec2 to vec4: no"]), "vec2 to vec4: no");
        assert_eq!(message(&[]), "it does not compile");
    }
}
