//! Passes that flag the bullets which touch a circle, and change none of them. Every instruction set
//! does the same operations in the same order, so all flag the same bullets.
//!
//! The functions here take `SWEPT` as a constant. With it they test a bullet's whole last step, and
//! without it only where the bullet is now.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod dispatch;
mod portable;

pub(crate) use dispatch::Probe;
