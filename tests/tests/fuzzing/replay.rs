//! The fuzz target `replay`.

#[path = "../../../fuzz/replay/damage.rs"]
mod damage;
#[path = "../../../fuzz/replay/game.rs"]
mod game;
#[path = "../../../fuzz/replay/properties.rs"]
mod properties;

use crate::random::random_bytes;
use damage::damaged_replay;
use properties::check_file;
use tierce::prelude::Rng;
use tierce::replay::Verdict;

#[test]
fn without_damage_every_format_verifies() {
    for format in 0..3 {
        let file = damaged_replay(&[format, 0, 0, 0, 0]);
        assert_eq!(check_file(&file), Verdict::Ok, "{format}");
    }
}

#[test]
fn damage_gets_past_the_checksums() {
    let mut rng = Rng::new(3);
    let mut verdicts = Vec::new();
    for _ in 0..200 {
        let mut bytes = random_bytes(&mut rng, 6);
        // This cuts nothing from the chunk, so only one of its bytes is changed.
        bytes[2] = 0;
        verdicts.push(check_file(&damaged_replay(&bytes)));
    }
    for verdict in [Verdict::Desync, Verdict::Damaged, Verdict::Unsupported] {
        assert!(verdicts.contains(&verdict), "none was {verdict}");
    }
}
