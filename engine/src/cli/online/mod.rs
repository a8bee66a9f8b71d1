//! `host` and `join`.

mod arguments;
mod commands;
mod headless;
mod invitation;
mod seat;

pub(super) use arguments::{HostArguments, JoinArguments};
pub(super) use commands::{host, join};
