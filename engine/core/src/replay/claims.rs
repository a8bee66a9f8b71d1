//! Holds the tags that a replay claims against those that follow from its setup.

use super::setup::rejected;
use super::verdict::{Reading, Unreadable};
use crate::panics::catch_panic;
use crate::sim::{Simulation, Tags};
use std::collections::BTreeMap;

/// The tags of a setup that may be a stranger's.
pub(super) fn tags_of<S: Simulation>(setup: &S::Setup) -> Reading<Tags> {
    catch_panic(|| Ok(S::tags(setup))).map_err(rejected)
}

/// Refuses claims that the setup contradicts.
///
/// A tag that is left out is no fault, since a game may have gained it after the recording. It hides
/// nothing, because whatever shows a run's tags takes them from the setup.
pub(super) fn check_claims(claims: &BTreeMap<String, String>, truth: &Tags) -> Reading<()> {
    let mut contradictions = Vec::new();
    for (name, claim) in claims {
        if !truth.contradicts(name, claim) {
            continue;
        }
        let real_value = match truth.get(name) {
            Some(value) => format!("{value:?}"),
            None => "none".into(),
        };
        contradictions.push(format!(
            "its tag {name} says {claim:?}, but its setup gives {real_value}"
        ));
    }
    if contradictions.is_empty() {
        return Ok(());
    }
    let refusal = Unreadable::mislabelled(contradictions.join("; "));
    Err(refusal.with_advice(format!("it is really a run with {truth}")))
}
