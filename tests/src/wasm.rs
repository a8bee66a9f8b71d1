//! For `verify.mjs`, which copies a replay into `buffer`, calls `verify`, and reads `buffer` again.

use crate::movement::{PINNED_MOVEMENT_HASH, movement_hash};
use refrain::rules::{v1, v2};
use std::cell::RefCell;
use tierce::replay::{Verdict, verify_bytes};

thread_local!(static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

/// Resizes the buffer, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the replay in the buffer with the text of its report, and returns that text's length.
#[unsafe(no_mangle)]
extern "C" fn verify() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let mut report = verify_bytes::<v2::game::Game>(buffer);
        if report.verdict == Verdict::Unsupported {
            report = verify_bytes::<v1::game::Game>(buffer);
        }
        *buffer = report.to_string().into_bytes();
        buffer.len()
    })
}

/// Whether bodies move here exactly as they do on other CPUs.
#[unsafe(no_mangle)]
extern "C" fn movement_is_as_pinned() -> bool {
    movement_hash() == PINNED_MOVEMENT_HASH
}
