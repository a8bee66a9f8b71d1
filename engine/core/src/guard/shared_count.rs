//! A counter in a page of memory that a forked child shares with its parent.

use std::alloc::{Layout, handle_alloc_error};
use std::ops::Deref;
use std::ptr;
use std::sync::atomic::AtomicU64;

const LAYOUT: Layout = Layout::new::<AtomicU64>();

/// It starts at zero.
#[derive(Debug)]
pub(super) struct SharedCount(*mut AtomicU64);

// SAFETY: it owns the page, and gives only shared references to an atomic.
unsafe impl Send for SharedCount {}
// SAFETY: as above.
unsafe impl Sync for SharedCount {}

impl Default for SharedCount {
    fn default() -> Self {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let sharing = libc::MAP_SHARED | libc::MAP_ANON;
        // SAFETY: a new mapping at an address of the system's choice touches no memory in use.
        let page = unsafe { libc::mmap(ptr::null_mut(), LAYOUT.size(), access, sharing, -1, 0) };
        if page == libc::MAP_FAILED {
            handle_alloc_error(LAYOUT);
        }
        Self(page.cast())
    }
}

impl Deref for SharedCount {
    type Target = AtomicU64;

    #[inline]
    fn deref(&self) -> &AtomicU64 {
        // SAFETY: the page is aligned, started as zeros, and is mapped for as long as `self` lives.
        unsafe { &*self.0 }
    }
}

impl Drop for SharedCount {
    fn drop(&mut self) {
        // SAFETY: this is the mapping that `default` made, and no reference to it outlives `self`.
        unsafe { libc::munmap(self.0.cast(), LAYOUT.size()) };
    }
}
