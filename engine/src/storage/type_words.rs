//! Says what one of serde's names for a type allows, since whoever edits a file may know no Rust.

pub(super) fn in_plain_words(expected: &str) -> Option<String> {
    let words = match expected {
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a string" => "text in quotes",
        "a sequence" => "a list in [ ]",
        _ if expected == "a map" || expected.starts_with("struct ") => "a table in { }",
        _ => return allowed_integers(expected),
    };
    Some(words.to_owned())
}

/// `expected` is a type such as "u8" or "a nonzero i32".
fn allowed_integers(expected: &str) -> Option<String> {
    let type_name = expected.trim_start_matches("a nonzero ");
    let refuses_zero = type_name != expected;
    let (sign, size) = type_name.split_at_checked(1)?;
    let bits = match size {
        "size" => usize::BITS,
        "8" | "16" | "32" | "64" | "128" => size.parse().ok()?,
        _ => return None,
    };
    let unused_bits = u128::BITS - bits;
    match sign {
        "u" => {
            let least = u8::from(refuses_zero);
            let most = u128::MAX >> unused_bits;
            Some(format!("a whole number from {least} to {most}"))
        }
        "i" => {
            let least = i128::MIN >> unused_bits;
            let most = i128::MAX >> unused_bits;
            let exception = if refuses_zero { " other than 0" } else { "" };
            Some(format!("a whole number from {least} to {most}{exception}"))
        }
        _ => None,
    }
}
