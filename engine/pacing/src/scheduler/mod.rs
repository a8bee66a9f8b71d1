//! What each operating system offers a thread that must wake on time. None of it needs privileges.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod other;

#[cfg(target_os = "linux")]
pub(crate) use linux::{give_way, sleep};
#[cfg(not(target_os = "linux"))]
pub(crate) use other::{give_way, sleep};
