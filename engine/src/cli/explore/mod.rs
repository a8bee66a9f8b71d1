//! The commands `explore` and `shrink`.

mod arguments;
mod command;
mod folder;
mod heat_map;
mod report;
mod shrink;
mod status_line;

pub(super) use arguments::{ExploreArguments, ShrinkArguments};
pub(super) use command::explore;
pub(super) use shrink::shrink;
