//! The search.

mod interface;

pub(crate) use interface::*;
