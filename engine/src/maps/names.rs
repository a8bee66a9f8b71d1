//! The error for a name that nothing has.

use std::collections::BTreeSet;
use tierce_core::Error;

/// More would bury the cause.
const MOST_LISTED: usize = 30;

/// Says that `owner` has no `thing` of this name, and which names there are.
pub(super) fn unknown_name<'a>(
    owner: &str,
    thing: &str,
    wanted: &str,
    names: impl Iterator<Item = &'a str>,
) -> Error {
    let names: BTreeSet<&str> = names.filter(|name| !name.is_empty()).collect();
    let mut listed = Vec::new();
    for name in names.iter().take(MOST_LISTED) {
        listed.push(format!("{name:?}"));
    }
    let known = match names.len() {
        0 => "none".to_owned(),
        1..=MOST_LISTED => listed.join(", "),
        count => format!("{} and {} more", listed.join(", "), count - MOST_LISTED),
    };
    Error::invalid(format_args!(
        "{owner} has no {thing} {wanted:?}; it has {known}"
    ))
}
