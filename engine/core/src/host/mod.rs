//! The seam for files and the calendar, which the standard library does not have in a browser.
//!
//! Both sides offer the same names, most of them those of `std::fs`. `system` is the standard
//! library, and `page` is the web page's `files.js`.

#[cfg(all(feature = "page", target_family = "wasm", target_os = "unknown"))]
mod page;
#[cfg(not(all(feature = "page", target_family = "wasm", target_os = "unknown")))]
mod system;

#[cfg(all(feature = "page", target_family = "wasm", target_os = "unknown"))]
pub use page::*;
#[cfg(not(all(feature = "page", target_family = "wasm", target_os = "unknown")))]
pub use system::*;
