//! The error and the warning for a name that nothing has.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};
use tierce_core::Error;

/// More would bury the cause.
const MOST_LISTED: usize = 30;

/// A game that makes up names as it runs must fill neither the log nor the memory.
const MOST_WARNINGS: usize = 100;

/// Says that `owner` has no `thing` of this name, and which names there are. Only a default map or
/// project has no `file`.
pub(super) fn unknown_name<'a>(
    file: &str,
    owner: &str,
    thing: &str,
    wanted: &str,
    names: impl Iterator<Item = &'a str>,
) -> Error {
    let lack = format!("{owner} has no {thing} {wanted:?}");
    if file.is_empty() {
        return Error::invalid(format_args!(
            "{lack}, since it is the empty default, which was not loaded from a file; \
             use a setup that was loaded"
        ));
    }
    Error::invalid(format_args!("{lack}; it has {}", list_of(names))).in_file(file)
}

fn list_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names: BTreeSet<&str> = names.filter(|name| !name.is_empty()).collect();
    let mut listed = Vec::new();
    for name in names.iter().take(MOST_LISTED) {
        listed.push(format!("{name:?}"));
    }
    match names.len() {
        0 => "none".to_owned(),
        1..=MOST_LISTED => listed.join(", "),
        count => format!("{} and {} more", listed.join(", "), count - MOST_LISTED),
    }
}

/// Logs the error, unless this name has had its warning. It gives nothing back, so what it remembers
/// cannot reach a simulation.
pub(super) fn warn_once(name: &str, error: impl FnOnce() -> Error) {
    static WARNED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mut warned = WARNED.lock().unwrap_or_else(PoisonError::into_inner);
    if warned.len() < MOST_WARNINGS && !warned.contains(name) {
        warned.insert(name.to_owned());
        log::warn!("{}", error());
    }
}
