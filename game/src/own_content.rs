//! Tells the game's own stages, puzzles and patterns from changed ones, by the setup itself.

use crate::content::Content;
use crate::rules::{Setup, v1};
use sha2::{Digest, Sha256};
use tierce::Error;
use tierce::prelude::*;

/// The SHA-256 of the first release's stages, names and patterns, as postcard writes them. The game
/// no longer has those files, so there is nothing to compare them with.
const FIRST_RELEASE_DIGEST: &str =
    "01994edaef6eddcbe2c9f03ed211c8c7612ebe294ecbacb6d564082a3826205f";

/// Whether it is exactly the setup that `own` gives for the same plan.
pub fn is_made_from(setup: &Setup, own: &Content) -> Result<bool> {
    let expected = own.setup(setup.plan);
    Ok(to_bytes(setup)? == to_bytes(&expected)?)
}

/// Whether a setup of rules 1 has the content of the one release that played under them.
pub fn is_of_first_release(setup: &v1::setup::Setup) -> Result<bool> {
    let content = to_bytes(&(&setup.stages, &setup.names, &setup.patterns))?;
    let mut digest = String::new();
    for byte in Sha256::digest(content) {
        digest += &format!("{byte:02x}");
    }
    Ok(digest == FIRST_RELEASE_DIGEST)
}

fn to_bytes(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    postcard::to_stdvec(value).map_err(Error::invalid)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tierce::replay::read_setup;

    #[test]
    fn a_setup_of_rules_1_is_the_first_releases_until_anything_but_its_plan_changes() {
        let replay = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../tests/releases/f1b47aa/data/refrain/replays/run-01798365534497.replay"
        );
        let mut setup: v1::setup::Setup = read_setup(replay).unwrap();
        setup.plan = v1::plan::Plan::default();
        assert!(is_of_first_release(&setup).unwrap());

        let mut disarmed = setup.clone();
        disarmed.patterns.swap(0, 1);
        assert!(!is_of_first_release(&disarmed).unwrap());
        setup.stages.pop();
        assert!(!is_of_first_release(&setup).unwrap());
    }
}
