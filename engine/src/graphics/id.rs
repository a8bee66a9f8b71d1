//! Numbers that tell textures, pages, layers, fonts and shaders apart.

use std::sync::atomic::{AtomicU64, Ordering};

/// A number that no other texture, page, layer, font or shader has. Never zero.
pub(super) fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
