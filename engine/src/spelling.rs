//! Matches a name as a person has written it to the names that the program knows.

/// Whether two names differ only in their capitals, hyphens, underscores and spaces.
pub(crate) fn are_alike(first: &str, second: &str) -> bool {
    letters(first).eq(letters(second))
}

/// Which of the known names is meant: the very one, or else the only one that is alike.
pub(crate) fn meant_name(written: &str, known: &[&'static str]) -> Option<&'static str> {
    if let Some(exact) = known.iter().find(|name| **name == written) {
        return Some(exact);
    }
    let mut alike = known.iter().filter(|name| are_alike(name, written));
    match (alike.next(), alike.next()) {
        (Some(name), None) => Some(name),
        _ => None,
    }
}

/// What is left of a name when its ways of being written are set aside.
pub(crate) fn letters(name: &str) -> impl Iterator<Item = char> {
    let kept = name.chars().filter(|letter| !"-_ ".contains(*letter));
    kept.flat_map(char::to_lowercase)
}
