//! Takes a recording's bytes to its file: on a thread where there is a disk to wait for, and at once
//! in a web page.

#[cfg(all(feature = "page", target_family = "wasm", target_os = "unknown"))]
mod immediate;
#[cfg(not(all(feature = "page", target_family = "wasm", target_os = "unknown")))]
mod threaded;

#[cfg(all(feature = "page", target_family = "wasm", target_os = "unknown"))]
pub use immediate::*;
#[cfg(not(all(feature = "page", target_family = "wasm", target_os = "unknown")))]
pub use threaded::*;
