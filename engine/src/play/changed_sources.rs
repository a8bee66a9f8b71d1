//! Says that a replay's map, or another file that its setup was loaded from, has changed.

use crate::storage::Assets;
use tierce_core::replay::Header;

/// A sentence about the files that have changed, if any has.
pub(crate) fn describe_changes(changed: &[&str]) -> Option<String> {
    let verb = match changed {
        [] => return None,
        [_] => "has",
        _ => "have",
    };
    let files = changed.join(", ");
    Some(format!(
        "{files} {verb} changed since this run was recorded; it keeps the copy that it was played with"
    ))
}

pub(crate) fn warn_of_changed_sources(assets: &Assets, header: &Header) {
    if let Some(sentence) = describe_changes(&assets.changed_sources(&header.sources)) {
        log::warn!("{sentence}");
    }
}
