//! What must hold for any file. The fuzzer checks it, and so does `cargo test` for a moment.

use super::game::Square;
use tierce_core::ErrorKind;
use tierce_core::replay::{Playback, Verdict, verify_bytes};

/// Checks a file that may be anything, and returns its verdict.
pub fn check_file(file: &[u8]) -> Verdict {
    let report = verify_bytes::<Square>(file);
    let has_escape = report.to_string().contains('\x1b');
    assert!(!has_escape, "a stranger's text could steer the terminal");

    match Playback::<Square>::from_bytes("fuzz", file) {
        Ok(mut playback) => {
            // These work on a stranger's numbers, and must not overflow.
            std::hint::black_box(playback.info().duration());
            std::hint::black_box(playback.info().header.date_text());
            playback.seek(u32::MAX).unwrap();
            playback.seek(report.ticks / 2).unwrap();
        }
        Err(error) => {
            assert_ne!(report.verdict, Verdict::Ok, "it verifies, but: {error}");
            assert_ne!(error.kind(), ErrorKind::Panicked, "{error}");
        }
    }
    report.verdict
}
