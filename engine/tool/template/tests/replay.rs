//! Checks that the game repeats exactly. None of this needs a window.

// What only the view uses is unused here.
#[allow(dead_code)]
#[path = "../src/rules.rs"]
mod rules;

use rules::Game;
use tierce::replay::{Verdict, verify_bytes};

/// Plays random input in several ways at once, to find state that a replay would miss.
#[test]
fn the_game_has_no_hidden_state() {
    tierce::testing::check::<Game>();
}

#[test]
fn a_stored_run_still_plays_the_same() {
    let report = verify_bytes::<Game>(include_bytes!("first.replay"));
    assert!(
        report.verdict == Verdict::Ok,
        "{report}\nIf you meant to change the rules, record a new run:\n\
         cargo run -- play --record tests/first.replay --overwrite"
    );
}
