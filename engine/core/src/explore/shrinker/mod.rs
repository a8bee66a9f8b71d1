//! Cuts inputs down to the shortest and calmest that still show the same thing.

mod interface;

pub(crate) use interface::{Effort, Target, shrink};
